//! What each theme is made of. style/themes.css has the frames.

use crate::art::foil::{Metal, Motif};
use crate::art::scenery::Season;
use crate::card::Theme;

/// The system's serif faces, for Latin and Chinese, as in the style sheets.
pub const SERIF: &str = r#""Iowan Old Style",Georgia,"Noto Serif","Liberation Serif","DejaVu Serif","Songti SC","Noto Serif CJK SC",serif"#;

pub struct ThemeKit {
    pub season: Season,
    pub metal: Metal,
    pub motif: Motif,
    /// Each in English, Simplified Chinese and Traditional Chinese.
    pub title: [&'static str; 3],
    pub greeting: [&'static str; 3],
}

pub fn of(theme: Theme) -> &'static ThemeKit {
    match theme {
        Theme::NewYear => &ThemeKit {
            season: Season::Spring,
            metal: Metal::Gold,
            motif: Motif::Koi,
            title: ["Happy New Year", "新年快乐", "新年快樂"],
            greeting: ["May luck swim your way", "年年有余", "年年有餘"],
        },
        Theme::MidAutumn => &ThemeKit {
            season: Season::Night,
            metal: Metal::Gold,
            motif: Motif::Moon,
            title: ["Happy Mid-Autumn", "中秋快乐", "中秋快樂"],
            greeting: ["Under the same full moon", "花好月圆", "花好月圓"],
        },
        Theme::Winter => &ThemeKit {
            season: Season::Winter,
            metal: Metal::Silver,
            motif: Motif::Snowflake,
            title: ["Season’s Greetings", "冬日安康", "冬日安康"],
            greeting: ["Warmest wishes", "瑞雪兆丰年", "瑞雪兆豐年"],
        },
        Theme::Birthday => &ThemeKit {
            season: Season::Summer,
            metal: Metal::Red,
            motif: Motif::Lotus,
            title: ["Happy Birthday", "生日快乐", "生日快樂"],
            greeting: ["Many happy returns", "岁岁欢喜", "歲歲歡喜"],
        },
        Theme::Rain => &ThemeKit {
            season: Season::Rain,
            metal: Metal::Silver,
            motif: Motif::Rain,
            title: ["Thinking of You", "见字如面", "見字如面"],
            greeting: ["Clear skies are coming", "雨过天晴", "雨過天晴"],
        },
        Theme::Plain => &ThemeKit {
            season: Season::Calm,
            metal: Metal::Silver,
            motif: Motif::Plain,
            title: ["A Little Surprise", "一份小惊喜", "一份小驚喜"],
            greeting: ["Good luck", "好运连连", "好運連連"],
        },
    }
}

/// What the studio calls a theme, in the three languages.
#[cfg(feature = "studio")]
pub fn name(theme: Theme) -> [&'static str; 3] {
    match theme {
        Theme::NewYear => ["New Year", "新年", "新年"],
        Theme::MidAutumn => ["Mid-Autumn", "中秋", "中秋"],
        Theme::Winter => ["Winter", "冬日", "冬日"],
        Theme::Birthday => ["Birthday", "生日", "生日"],
        Theme::Rain => ["Rain", "雨天", "雨天"],
        Theme::Plain => ["Plain", "素雅", "素雅"],
    }
}
