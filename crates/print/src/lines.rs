//! Breaks text into lines by Unicode's rules, and never inside what a reader sees as one character.

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

/// Longer paragraphs fill their lines.
const MOST_BALANCED_LINES: usize = 6;
const BALANCING_STEPS: usize = 6;

pub type Measure<'a> = &'a dyn Fn(&str) -> f32;

/// The lines of one paragraph. A few are made about equally long, so that no word is left alone on the last.
pub fn wrap<'a>(paragraph: &'a str, room: f32, width_of: Measure) -> Vec<&'a str> {
    let breaks = breaks_in(paragraph, room, width_of);
    let mut lines = fill(paragraph, &breaks, room, width_of);
    if (2..=MOST_BALANCED_LINES).contains(&lines.len()) {
        let mut enough = room;
        for step in 1..=BALANCING_STEPS {
            let less = enough - room / (1 << step) as f32;
            let narrower = fill(paragraph, &breaks, less, width_of);
            if narrower.len() == lines.len() && narrower.iter().all(|line| width_of(line) <= less) {
                lines = narrower;
                enough = less;
            }
        }
    }
    lines
}

/// The width of the longest run that has no place to break.
pub fn widest_word(text: &str, width_of: Measure) -> f32 {
    words_in(text)
        .map(|(_, word)| width_of(word.trim_end()))
        .fold(0.0, f32::max)
}

/// The runs between the places where a line may break, each with its offset.
fn words_in(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts: Vec<_> = text.grapheme_indices(true).map(|(at, _)| at).collect();
    let ends = linebreaks(text)
        .map(|(end, _)| end)
        .filter(move |end| *end == text.len() || starts.binary_search(end).is_ok());
    ends.scan(0, |start, end| {
        let word = (*start, &text[*start..end]);
        *start = end;
        Some(word)
    })
}

fn breaks_in(text: &str, room: f32, width_of: Measure) -> Vec<usize> {
    let mut breaks = Vec::new();
    for (start, word) in words_in(text) {
        if width_of(word.trim_end()) > room {
            breaks.extend(forced_breaks(word, room, width_of).map(|at| start + at));
        }
        breaks.push(start + word.len());
    }
    breaks
}

/// A word wider than a line breaks before any letter. It breaks before punctuation only in a run as wide.
fn forced_breaks(word: &str, room: f32, width_of: Measure) -> impl Iterator<Item = usize> {
    let mut last = 0;
    word.grapheme_indices(true)
        .skip(1)
        .filter_map(move |(at, character)| {
            let may_break = character.starts_with(char::is_alphanumeric)
                || width_of(&word[last..at + character.len()]) > room;
            may_break.then(|| {
                last = at;
                at
            })
        })
}

fn fill<'a>(text: &'a str, breaks: &[usize], room: f32, width_of: Measure) -> Vec<&'a str> {
    let mut lines = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for &next in breaks {
        if end > start && width_of(text[start..next].trim_end()) > room {
            lines.push(text[start..end].trim_end());
            start = end;
        }
        end = next;
    }
    lines.push(text[start..].trim_end());
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, room: usize) -> Vec<&str> {
        wrap(text, room as f32, &|text| text.chars().count() as f32)
    }

    #[test]
    fn lines_break_between_words_and_come_out_even() {
        assert_eq!(wrapped("new year", 8), ["new year"]);
        assert_eq!(
            wrapped("may luck swim to you", 17),
            ["may luck", "swim to you"]
        );
        assert_eq!(wrapped("abcdefgh？", 4), ["abc", "def", "gh？"]);
    }

    #[test]
    fn at_any_width_punctuation_keeps_to_its_words_and_nothing_is_lost() {
        let text = "奶奶，您好吗？我们（全家）都想您！祝您「福如东海」，寿比南山。".repeat(3);
        for room in 3..40 {
            let lines = wrapped(&text, room);
            assert_eq!(lines.concat(), text);
            for line in lines {
                assert!(line.chars().count() <= room, "{line}");
                assert!(
                    !line.starts_with(['，', '？', '！', '。', '）', '」']),
                    "{line}"
                );
                assert!(!line.ends_with(['（', '「']), "{line}");
            }
        }
    }

    #[test]
    fn an_emoji_or_a_flag_stays_whole_even_where_it_does_not_fit() {
        let text = "🇨🇳🇬🇧🇨🇦👩‍👩‍👧👍🏽e\u{301}e\u{301}1\u{fe0f}\u{20e3}";
        for room in 1..12 {
            let lines = wrapped(text, room);
            let characters = lines.iter().flat_map(|line| line.graphemes(true));
            assert!(characters.eq(text.graphemes(true)), "{lines:?}");
        }
    }

    #[test]
    fn a_run_of_punctuation_is_broken_to_fit() {
        assert_eq!(wrapped("!!!!!!!!!", 4), ["!!!!", "!!!!", "!"]);
    }
}
