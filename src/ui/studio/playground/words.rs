//! The playground's words. Each operator's own explanation is in its row of the table.

use super::model::{Shape, Tool};
use crate::composite::operators::{Group, Role};
use crate::ui::text::Phrase;

pub const TITLE: Phrase = Phrase(["Playground", "合成实验室", "合成實驗室"]);
pub const HEADING: Phrase = Phrase(["Compositing playground", "画布合成实验室", "畫布合成實驗室"]);
pub const LEAD: Phrase = Phrase([
    "Every globalCompositeOperation, drawn live by your browser. Drag the layers, probe any pixel, and share the view by its address.",
    "globalCompositeOperation 的每一种模式，都由你的浏览器实时绘制。拖动图层，探查任意像素，复制网址即可分享。",
    "globalCompositeOperation 的每一種模式，都由你的瀏覽器即時繪製。拖曳圖層，探查任意像素，複製網址即可分享。",
]);
pub const BAD_ADDRESS: Phrase = Phrase([
    "“{}” in the address is not valid, so its default is shown. It takes: ",
    "网址中“{}”的值无效，已改用默认值。可以是：",
    "網址中「{}」的值無效，已改用預設值。可以是：",
]);

pub const OPERATOR: Phrase = Phrase(["Operator", "合成模式", "合成模式"]);
pub const TOOL: Phrase = Phrase(["Drag:", "拖动：", "拖曳："]);
pub const STAGE_HELP: Phrase = Phrase([
    "Tap to probe. Arrow keys drag too (Shift: 1 px).",
    "轻点即可探查。方向键也能拖动（Shift：1 像素）。",
    "輕點即可探查。方向鍵也能拖曳（Shift：1 像素）。",
]);
pub const ENLARGE: Phrase = Phrase(["Enlarge", "放大", "放大"]);
pub const EXPLAIN: Phrase = Phrase(["Explain", "讲解", "講解"]);
pub const UNSUPPORTED: Phrase = Phrase(["Unsupported", "不支持", "不支援"]);
pub const UNSUPPORTED_HERE: Phrase = Phrase([
    "This browser's canvas does not support this operator.",
    "这个浏览器的画布不支持此模式。",
    "這個瀏覽器的畫布不支援此模式。",
]);

pub const SHAPE: Phrase = Phrase(["Shape", "形状", "形狀"]);
pub const COLOR: Phrase = Phrase(["Colour", "颜色", "顏色"]);
pub const ALPHA: Phrase = Phrase(["Alpha", "不透明度", "不透明度"]);
pub const SWAP: Phrase = Phrase(["Swap", "对调", "對調"]);
pub const RESET: Phrase = Phrase(["Reset", "重置", "重設"]);
pub const UNDO: Phrase = Phrase(["Undo", "撤销", "復原"]);
pub const CLEAR: Phrase = Phrase(["Clear", "清空", "清空"]);
pub const PAINT_HELP: Phrase = Phrase(["Paint on the large view.", "在大图上涂画。", "在大圖上塗畫。"]);
pub const PAINT_IS_FULL: Phrase = Phrase([
    "A layer holds 800 points of paint. Undo or clear some to go on.",
    "每层最多 800 个涂画点，撤销或清空后可以继续。",
    "每層最多 800 個塗畫點，復原或清空後可以繼續。",
]);
pub const TEXT_TOO_LONG: Phrase = Phrase([
    "The text is too long: the limit is 2,000 characters.",
    "文字太长了：最多 2,000 个字符。",
    "文字太長了：最多 2,000 個字元。",
]);
pub const CHOOSE_PICTURE: Phrase = Phrase(["Choose a picture", "选择图片", "選擇圖片"]);
pub const OPENING: Phrase = Phrase(["Opening the picture…", "正在打开图片…", "正在開啟圖片…"]);
pub const PICTURE_HELP: Phrase = Phrase([
    "A picture stays on your device, so a shared address shows a circle in its place.",
    "图片只留在你的设备上，分享的网址里会以圆形代替。",
    "圖片只留在你的裝置上，分享的網址裡會以圓形代替。",
]);

pub const CLEARS_OUTSIDE: Phrase = Phrase([
    "Also clears everything outside the source's shape.",
    "还会清除源图形以外的全部内容。",
    "還會清除來源圖形以外的全部內容。",
]);
pub const KEEPS_OUTSIDE: Phrase = Phrase([
    "Changes nothing outside the source's shape.",
    "不影响源图形以外的内容。",
    "不影響來源圖形以外的內容。",
]);
pub const PIXEL: Phrase = Phrase(["Pixel {}", "像素 {}", "像素 {}"]);
pub const EXPECTED: Phrase = Phrase(["By the formula", "公式算出", "公式算出"]);
pub const ACTUAL: Phrase = Phrase(["Your browser", "浏览器画出", "瀏覽器畫出"]);
pub const AGREES: Phrase = Phrase([
    "The browser agrees with the formula, within rounding.",
    "浏览器与公式一致（在舍入误差之内）。",
    "瀏覽器與公式一致（在捨入誤差之內）。",
]);
pub const DISAGREES: Phrase = Phrase([
    "The browser is off by {} in 255: it rounds to 8 bits on the way, or uses a formula of its own.",
    "浏览器的结果相差 {}/255：它在中途舍入到 8 位，或者用了自己的公式。",
    "瀏覽器的結果相差 {}/255：它在中途捨入到 8 位元，或者用了自己的公式。",
]);
pub const FORMULA: Phrase = Phrase(["Formula", "公式", "公式"]);
pub const SYMBOLS: Phrase = Phrase([
    "C is a colour channel and α is alpha, from 0 to 1; c is C × α. They belong to the source (s), the destination (d) or the output (o). F is the share of a layer that is kept, B the blended colour, and Cm the source with that blend mixed in.",
    "C 是颜色通道，α 是不透明度，取值 0 到 1；c 即 C × α。s 指源，d 指目标，o 指输出。F 是一层保留下来的比例，B 是混合色，Cm 是掺入混合色之后的源。",
    "C 是色版，α 是不透明度，取值 0 到 1；c 即 C × α。s 指來源，d 指目標，o 指輸出。F 是一層保留下來的比例，B 是混合色，Cm 是摻入混合色之後的來源。",
]);
pub const ARITHMETIC: Phrase = Phrase(["At the probed pixel", "代入探针处的像素", "代入探針處的像素"]);
pub const ARITHMETIC_NOTE: Phrase = Phrase([
    "Worked out in Rust, after W3C Compositing and Blending. Co and αo times 255 give the result.",
    "由 Rust 按 W3C 合成与混合规范算出。Co 和 αo 乘以 255 就是结果。",
    "由 Rust 按 W3C 合成與混合規範算出。Co 和 αo 乘以 255 就是結果。",
]);

pub const CODE: Phrase = Phrase(["Code for this view", "画出此图的代码", "畫出此圖的程式碼"]);
pub const CODE_NOTE: Phrase = Phrase([
    "Each layer has a canvas of its own, so that one call composites all of it. Run the JavaScript in a console or a module.",
    "每层各用一张画布，这样一次绘制就能合成整层。JavaScript 可以在控制台或模块中运行。",
    "每層各用一張畫布，這樣一次繪製就能合成整層。JavaScript 可以在主控台或模組中執行。",
]);
pub const COPY_REFUSED: Phrase = Phrase([
    "The browser would not copy. The code is selected for you to copy.",
    "浏览器不允许复制。代码已选中，请手动复制。",
    "瀏覽器不允許複製。程式碼已選取，請手動複製。",
]);

pub const SCRATCH_WITH: Phrase = Phrase(["Scratch with {}", "用 {} 来刮", "用 {} 來刮"]);
pub const SCRATCH_NOTE: Phrase = Phrase([
    "The foil is the destination, and the brush has the source's colour and alpha. Each move is a call of its own, so an operator that clears outside its shape takes the whole foil.",
    "涂层是目标，笔刷用源的颜色和不透明度。每一步都是单独的一次绘制，所以会清除图形以外内容的模式会带走整张涂层。",
    "塗層是目標，筆刷用來源的顏色和不透明度。每一步都是單獨的一次繪製，所以會清除圖形以外內容的模式會帶走整張塗層。",
]);
pub const PAD: Phrase = Phrase([
    "Foil. Scratch by dragging, or with the arrow keys.",
    "涂层。拖动或按方向键刮开。",
    "塗層。拖曳或按方向鍵刮開。",
]);
pub const NEW_FOIL: Phrase = Phrase(["New foil", "换张涂层", "換張塗層"]);

pub fn role(role: Role) -> Phrase {
    Phrase(match role {
        Role::Source => ["Source", "源", "來源"],
        Role::Destination => ["Destination", "目标", "目標"],
    })
}

pub fn role_gist(role: Role) -> Phrase {
    Phrase(match role {
        Role::Source => ["drawn second", "后画的", "後畫的"],
        Role::Destination => ["drawn first", "先画的", "先畫的"],
    })
}

pub fn tool(tool: Tool) -> Phrase {
    Phrase(match tool {
        Tool::Move(moved) => role(moved).0,
        Tool::Probe => ["Probe", "探针", "探針"],
        Tool::Paint(Role::Source) => ["Paint source", "涂画源", "塗畫來源"],
        Tool::Paint(Role::Destination) => ["Paint destination", "涂画目标", "塗畫目標"],
    })
}

pub fn shape(shape: Shape) -> Phrase {
    Phrase(match shape {
        Shape::Circle => ["Circle", "圆形", "圓形"],
        Shape::Square => ["Square", "方形", "方形"],
        Shape::Star => ["Star", "星形", "星形"],
        Shape::Shades => ["Shades", "明暗渐变", "明暗漸層"],
        Shape::Spectrum => ["Spectrum", "色相渐变", "色相漸層"],
        Shape::Glow => ["Glow", "光晕", "光暈"],
        Shape::Koi => ["Koi", "锦鲤", "錦鯉"],
        Shape::Text => ["Text", "文字", "文字"],
        Shape::Paint => ["Paint", "手绘", "手繪"],
        Shape::Picture => ["Picture", "我的图片", "我的圖片"],
    })
}

/// Its name, and what its operators have in common.
pub fn group(group: Group) -> [Phrase; 2] {
    let phrases = match group {
        Group::PorterDuff => [
            ["Porter-Duff", "Porter-Duff", "Porter-Duff"],
            ["Alpha decides which layer is kept.", "由透明度决定留下哪一层。", "由透明度決定留下哪一層。"],
        ],
        Group::Separable => [
            ["Separable blends", "可分离混合", "可分離混合"],
            ["Red, green and blue mix each on its own.", "红、绿、蓝各自混合。", "紅、綠、藍各自混合。"],
        ],
        Group::NonSeparable => [
            ["Non-separable blends", "不可分离混合", "不可分離混合"],
            ["Whole colours mix.", "整体混合颜色。", "整體混合顏色。"],
        ],
        Group::Uncommon => [
            ["Uncommon", "少见的模式", "少見的模式"],
            ["Not in every browser.", "并非处处可用。", "並非處處可用。"],
        ],
    };
    phrases.map(Phrase)
}
