// The other scratch cards, at the size of ours: scratch.html#scratchcard-js or #react-scratchcard-v2, or #bare
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import ReactScratchCard, { Brushes, Covers } from "react-scratchcard-v2";
// @ts-expect-error: its types do not describe its bundle.
import { SCRATCH_TYPE, ScratchCard } from "scratchcard-js/build/scratchcard.min.js";

const [WIDTH, HEIGHT] = [360, 540];
const BRUSH_RADIUS = WIDTH * 0.06;
const container = document.body.appendChild(document.createElement("div"));
container.style.cssText = `position:relative;width:${WIDTH}px;height:${HEIGHT}px;background:#036`;
document.body.style.margin = "0";

/** @param {number} percent */
const report = (percent) => (container.dataset.progress = String(percent / 100));

if (location.hash === "#bare") {
  // The least that any card can do: one stroke a move on a canvas as dense as ours, and no coverage.
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * WIDTH, height: 2 * HEIGHT });
  container.appendChild(canvas).style.cssText = "width:100%;touch-action:none";
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(2, 2);
  context.fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(context, { globalCompositeOperation: "destination-out", lineCap: "round", lineWidth: 2 * BRUSH_RADIUS });
  let [x, y] = [0, 0];
  canvas.onpointerdown = (event) => ([x, y] = [event.clientX, event.clientY]);
  canvas.onpointermove = (event) => {
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo((x = event.clientX), (y = event.clientY));
    context.stroke();
  };
  canvas.onpointerup = () => {
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    report((100 * data.filter((value, index) => index % 4 === 3 && value < 128).length) / (data.length / 4));
  };
} else if (location.hash === "#scratchcard-js") {
  const card = new ScratchCard(container, {
    scratchType: SCRATCH_TYPE.LINE,
    containerWidth: WIDTH,
    containerHeight: HEIGHT,
    imageForwardSrc: "cover.png",
    imageBackgroundSrc: "",
    htmlBackground: "<p></p>",
    clearZoneRadius: BRUSH_RADIUS,
    percentToFinish: 100,
    callback() {},
  });
  await card.init();
  card.canvas.style.cssText = "position:absolute;left:0;top:0";
  card.canvas.addEventListener("scratch.move", () => report(card.getPercent()));
} else {
  const props = {
    width: WIDTH,
    height: HEIGHT,
    cover: Covers.image("cover.png"),
    brush: Brushes.circle(BRUSH_RADIUS),
    finishPercent: 100,
    onScratch: report,
  };
  createRoot(container).render(createElement(ReactScratchCard, props));
}
