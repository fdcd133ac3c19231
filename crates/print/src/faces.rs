//! The serif faces for text on a canvas. style/themes.css has the same for text on a page.

use gloo::utils::document_element;
use koi_locales::Lang;

const LATIN: &str = r#""Iowan Old Style",Georgia,"Noto Serif","Liberation Serif","DejaVu Serif""#;

/// For the page's language, as one character has different shapes in Chinese, Japanese and Korean.
pub fn serif() -> String {
    let lang = document_element()
        .get_attribute("lang")
        .and_then(|tag| Lang::from_tag(&tag));
    let asian = match lang {
        Some(Lang::TraditionalChinese) => r#""Songti TC","Noto Serif CJK TC""#,
        Some(Lang::Japanese) => r#""Hiragino Mincho ProN","Yu Mincho","Noto Serif CJK JP""#,
        Some(Lang::Korean) => r#"AppleMyungjo,Batang,"Noto Serif CJK KR""#,
        _ => r#""Songti SC","Noto Serif CJK SC""#,
    };
    // Georgia lacks Vietnamese's stacked accents, and would borrow single letters from another face.
    let first = if lang == Some(Lang::Vietnamese) {
        r#""Times New Roman","Noto Serif","#
    } else {
        ""
    };
    format!("{first}{LATIN},{asian},serif")
}
