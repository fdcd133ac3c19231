//! Seeded chance, and the harm that it does to a text.

use fastrand::Rng;

const ODD_PIECES: [&str; 33] = [
    "\n",
    "\r",
    "\t",
    " ",
    "\u{a0}",
    "\u{3000}",
    "\u{feff}",
    "\0",
    ",",
    "，",
    "、",
    ";",
    ":",
    ".",
    "\"",
    "\\",
    "-",
    "_",
    "*",
    "#",
    "{",
    "]",
    "0",
    "９",
    "000",
    "99999999999999999999",
    "¥",
    "元",
    "🧧",
    "İ",
    "null",
    "<b>",
    "javascript:",
];

/// A generator for each round, seeded by the round's number.
pub fn rounds(count: u64) -> impl Iterator<Item = Rng> {
    let times = std::env::var("KOI_FUZZ").map_or(1, |times| times.parse().unwrap());
    (0..count * times).map(Rng::with_seed)
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// After one to three flips, cuts, repeats or insertions of bytes.
pub fn mutated(rng: &mut Rng, text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.usize(1..=3) {
        let start = rng.usize(..=bytes.len());
        let span = start..bytes.len().min(start + rng.usize(..8));
        let replacement = match rng.usize(..6) {
            0 => bytes[span.clone()]
                .iter()
                .map(|byte| byte ^ (1 << rng.u8(..7)))
                .collect(),
            1 => Vec::new(),
            2 => bytes[span.clone()].repeat(rng.usize(2..5)),
            3 => pick(rng, &ODD_PIECES).into(),
            _ => [pick(rng, &ODD_PIECES).as_bytes(), &bytes[span.clone()]].concat(),
        };
        bytes.splice(span, replacement);
    }
    // Whole characters go, as a replacement character would only get the text refused at once.
    bytes.utf8_chunks().map(|chunk| chunk.valid()).collect()
}
