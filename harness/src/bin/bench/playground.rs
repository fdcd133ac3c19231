//! What a drag costs in the compositing playground.

use crate::report::{figure, median, row, table};
use crate::scratch::busy_ms;
use koi_harness::{Browser, Site};

const FRAMES: usize = 120;

/// Gives the source a textured 8000 x 6000 JPEG. Returns megabytes, milliseconds, and the longest frame meanwhile.
const CHOOSE_PHOTO: &str = "
    const photo = new OffscreenCanvas(8000, 6000), context = photo.getContext('2d');
    context.fillStyle = context.createPattern($('[data-recipe=carve] canvas'), 'repeat');
    context.fillRect(0, 0, photo.width, photo.height);
    const file = new File([await photo.convertToBlob({ type: 'image/jpeg', quality: 0.9 })], 'photo.jpg');
    photo.width = 0;
    await sleep(500);
    const transfer = new DataTransfer(), input = $('[name=src-picture]'), started = performance.now();
    transfer.items.add(file);
    input.files = transfer.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
    let longest = 0;
    while (!$('[name=src-color]').disabled) {
      if ($('.editor .problem')) throw $('.editor .problem').textContent;
      const before = performance.now();
      await frames(1);
      longest = Math.max(longest, performance.now() - before);
    }
    return [file.size / 1e6, performance.now() - started, longest];";

/// Circles the source with four moves a frame. Returns each frame's length, and the canvases redrawn.
const DRAG: &str = "
    const stage = $('[data-stage]'), { left, top, width } = stage.getBoundingClientRect();
    const send = (type, angle) => stage.dispatchEvent(new PointerEvent(type, {
      pointerId: 1, buttons: 1,
      clientX: left + width * (0.5 + 0.2 * Math.cos(angle)), clientY: top + width * (0.5 + 0.2 * Math.sin(angle)),
    }));
    const context = CanvasRenderingContext2D.prototype, { clearRect } = context, lengths = [];
    let redrawn = 0;
    context.clearRect = function (...rect) { redrawn += this.canvas.isConnected; clearRect.apply(this, rect); };
    send('pointerdown', 0);
    for (let frame = 0; frame < frameCount; frame++) {
      const before = performance.now();
      // Between frames, as real input arrives. Moves sent inside a frame would be drawn every other one.
      await sleep(0);
      for (let move = 1; move <= 4; move++) send('pointermove', (frame + move / 4) / 8);
      await frames(1);
      lengths.push(performance.now() - before);
    }
    return [lengths, redrawn];";

pub fn run(browser: &Browser, site: &Site) {
    let mut openings = Vec::new();
    table(
        "Dragging in the playground",
        &[
            "Screen and source",
            "Canvases a frame",
            "Script ms",
            "Main thread ms",
            "Median frame ms",
            "Longest frame ms",
        ],
    );
    for (screen, width, height, ratio) in
        [("390 x 844", 390, 844, 3.0), ("1280 x 800", 1280, 800, 1.0)]
    {
        browser.set_screen(width, height, ratio);
        for (source, shape) in [("gradient", "shades"), ("48-megapixel photo", "picture")] {
            browser.open(&site.url(&format!("studio.html#playground?src-shape={shape}")));
            browser.wait_for("$('[data-foil]')?.toDataURL().length > 50000");
            if shape == "picture" {
                openings
                    .push(serde_json::from_value::<[f64; 3]>(browser.run(CHOOSE_PHOTO)).unwrap());
            }
            browser.run("$('.families').scrollIntoView(); await sleep(500);");
            row(&format!("{screen}, {source}"), &time_drag(browser));
        }
    }
    let [megabytes, total_ms, longest_ms] =
        [0, 1, 2].map(|part| figure(median(openings.iter().map(|one| one[part]).collect())));
    println!(
        "\nThe photo ({megabytes} MB) opens in {total_ms} ms; the longest frame meanwhile is {longest_ms} ms."
    );
}

fn time_drag(browser: &Browser) -> [f64; 5] {
    let before = busy_ms(browser);
    let (lengths, redrawn): (Vec<f64>, f64) =
        serde_json::from_value(browser.run(&format!("const frameCount = {FRAMES}; {DRAG}")))
            .unwrap();
    let after = busy_ms(browser);
    let longest = lengths.iter().copied().fold(0.0, f64::max);
    let [redrawn, tasks, script] =
        [redrawn, after[0] - before[0], after[1] - before[1]].map(|total| total / FRAMES as f64);
    [redrawn, script, tasks, median(lengths), longest]
}
