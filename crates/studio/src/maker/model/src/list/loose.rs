//! A list with no header, where a separator may part either names or columns.

use super::Problem;
use super::doubts::{Doubt, Strictness, is_greeting};
use super::header::{is_heading, is_name_heading};
use super::lines::{Line, is_joint};
use super::names::{Entry, amount_for_each, mailboxes, sure_names, trailing_amount, trimmed};
use super::numbering::{counted_items, strip_numbering};
use super::table::{Column, Filler, Role, Table};
use koi_card::money::{is_amount, is_money};

const TITLE_WORDS: &str = "名单|名單|红包|紅包|接龙|接龍| list |red packet|red envelope";
const USUAL_ROLES: [Role; 4] = [Role::Name, Role::Amount, Role::Greeting, Role::Code];

/// What the lines that have several cells are taken for.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Names,
    /// Name, amount, greeting and code.
    Usual,
    /// Columns in some other order, for the sender to confirm.
    Guessed,
}

pub fn read(lines: Vec<Line>) -> Result<Table, Problem> {
    let mut lines: Vec<_> = lines.iter().flat_map(one_person_a_line).collect();
    let blanks = |line: &Line| line.cells.iter().take_while(|cell| cell.is_empty()).count();
    let margin = lines.iter().map(blanks).min().unwrap_or(0);
    lines
        .iter_mut()
        .for_each(|line| _ = line.cells.drain(..margin));
    let titles =
        strip_numbering(&mut lines).max(usize::from(lines.len() > 1 && is_title(&lines[0])));
    lines.retain(|line| !line.cells.is_empty());
    let doubtful_titles = doubtful_title_count(&lines);
    let shape = shape_of(&lines[titles.min(lines.len())..]);
    let mut filler = Filler::new(columns_for(shape, &lines))?;
    for (index, line) in lines.iter().enumerate() {
        let is_in_columns = line.cells.len() > 1 && (!line.has_colon() || is_amount(line.cell(1)));
        match shape {
            _ if line.said.is_none() && (index < titles || is_subheading(line)) => {
                filler.drop_line(line)?
            }
            Shape::Usual if is_in_columns => read_usual(&mut filler, line)?,
            Shape::Guessed if is_in_columns => filler.add(
                line,
                line.cells.clone(),
                Some(Doubt::Cells),
                Strictness::Typed,
            )?,
            _ if index < doubtful_titles => read_whole(&mut filler, line, Some(Doubt::NotAName))?,
            // `Mum Dad Grandma` alone would be one person who gets the whole total.
            _ if lines.len() == 1 && is_one_run_of_words(line) => {
                read_whole(&mut filler, line, Some(Doubt::SeveralPeople))?
            }
            _ => read_names(&mut filler, line)?,
        }
    }
    Ok(filler.finish())
}

/// Parts a line as a chat or a mail program runs people together, and mends one that a comma in its amount has parted.
fn one_person_a_line(line: &Line) -> Vec<Line> {
    let text = line.text.as_str();
    let has_comma_in_amount = trailing_amount(text).is_some_and(|(name, amount)| {
        is_money(amount) && amount.contains(',') && !name.contains(is_joint)
    });
    let parts = match counted_items(text) {
        _ if line.said.is_some() => return vec![line.clone()],
        items if items.len() > 1 => items,
        _ if text.starts_with('@') && text.matches('@').count() > 1 => text.split('@').collect(),
        _ if let Some(mailboxes) = mailboxes(text) => mailboxes,
        _ if has_comma_in_amount || amount_for_each(text).is_some() => vec![text],
        _ => return vec![line.clone()],
    };
    let parts = parts
        .into_iter()
        .map(trimmed)
        .filter(|part| !part.is_empty());
    parts.map(|part| line.holding(part)).collect()
}

fn shape_of(lines: &[Line]) -> Shape {
    let has_amounts = lines.iter().any(|line| {
        is_amount(line.cell(1))
            || (lines.len() > 1 && line.cells.len() > 2 && line.cell(1).is_empty())
    });
    let parted: Vec<_> = lines
        .iter()
        .filter(|line| line.cells.len() > 1 && !line.has_colon())
        .collect();
    let cells = || parted.iter().flat_map(|line| &line.cells);
    let is_regular = parted.len() > 1
        && parted
            .iter()
            .all(|line| line.cells.len() == parted[0].cells.len() || line.separator == Some('\t'));
    let holds_people =
        cells().any(|cell| cell.contains('、') || !Entry::read(cell, true).amount.is_empty());
    if has_amounts {
        Shape::Usual
    } else if (is_regular && !holds_people)
        || cells().any(|cell| is_greeting(cell) || is_amount(cell))
    {
        Shape::Guessed
    } else {
        Shape::Names
    }
}

fn columns_for(shape: Shape, lines: &[Line]) -> Vec<Column> {
    let widest = lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
    let mut roles = USUAL_ROLES.to_vec();
    match shape {
        Shape::Names => {}
        Shape::Usual => {
            let exact = lines
                .iter()
                .filter(|line| is_exact(line))
                .map(|line| line.cells.len());
            roles.resize(exact.max().unwrap_or(0).max(roles.len()), Role::Note);
        }
        Shape::Guessed => {
            roles.clear();
            for place in 0..widest.min(crate::limits::LIST_COLUMNS + 1) {
                let parted = lines.iter().filter(|line| line.cells.len() > 1);
                let cells: Vec<_> = parted
                    .map(|line| line.cell(place))
                    .filter(|cell| !cell.is_empty())
                    .collect();
                roles.push(guessed_role(&cells, &roles));
            }
        }
    }
    roles.into_iter().map(Column::of).collect()
}

/// What cannot be told stays off the cards.
fn guessed_role(cells: &[&str], earlier: &[Role]) -> Role {
    let are_numbers = cells.iter().all(|cell| is_amount(cell));
    let role = match are_numbers {
        _ if cells.is_empty() => Role::Note,
        false if !earlier.contains(&Role::Name) => Role::Name,
        false if cells.iter().any(|cell| is_greeting(cell)) => Role::Greeting,
        true if earlier.contains(&Role::Name) => Role::Amount,
        _ => Role::Note,
    };
    if earlier.contains(&role) {
        Role::Note
    } else {
        role
    }
}

/// Whether no cell can hold its separator.
fn is_exact(line: &Line) -> bool {
    line.is_quoted || line.separator == Some('\t')
}

fn strictness_of(line: &Line) -> Strictness {
    if line.is_quoted {
        Strictness::Tabular
    } else {
        Strictness::Typed
    }
}

fn read_usual(filler: &mut Filler, line: &Line) -> Result<(), Problem> {
    let count = line.cells.len();
    let mut cells = line.cells.clone();
    if !is_exact(line) && count > 3 {
        // A typed greeting has commas of its own, so only what looks like a code ends it.
        let greeting_end = count - usize::from(looks_like_code(line.cell(count - 1)));
        cells.splice(2..greeting_end, [line.joined(2..greeting_end)]);
    }
    let has_stray_amount = !is_exact(line) && line.cells[2..].iter().any(|cell| is_amount(cell));
    let misfit = (has_stray_amount || cells.len() > USUAL_ROLES.len()).then_some(Doubt::Cells);
    let parted_amount = line.parted_amount(1).filter(|_| !line.is_quoted);
    let doubt = parted_amount.map(Doubt::CommaInAmount).or(misfit);
    filler.add(line, cells, doubt, strictness_of(line))
}

fn read_whole(filler: &mut Filler, line: &Line, doubt: Option<Doubt>) -> Result<(), Problem> {
    let cells = filler.cells_for(&line.joined(0..line.cells.len()));
    filler.add(line, cells, doubt, strictness_of(line))
}

fn read_names(filler: &mut Filler, line: &Line) -> Result<(), Problem> {
    let has_label = line.has_colon() && line.cells.len() > 1;
    if line.said.is_some() || (has_label && !has_title_word(line.cell(0))) {
        return read_whole(filler, line, None);
    }
    let mut names = Vec::new();
    let mut for_each = "";
    for cell in &line.cells[usize::from(has_label)..] {
        let text;
        (text, for_each) = amount_for_each(cell).unwrap_or((cell, ""));
        let is_whole = line.is_quoted || !Entry::read(text, true).address.is_empty();
        names.extend(if is_whole {
            vec![text]
        } else {
            sure_names(text)
        });
    }
    // An amount after the last of several names may be for that one, for each, or for all of them together.
    let has_amount = |name: &&str| !Entry::read(name, true).amount.is_empty();
    if names.len() > 1 && names.iter().position(has_amount) == Some(names.len() - 1) {
        return read_whole(filler, line, Some(Doubt::SeveralPeople));
    }
    for name in names.into_iter().filter(|name| !name.is_empty()) {
        let text = if for_each.is_empty() {
            name.to_owned()
        } else {
            format!("{name}: {for_each}")
        };
        filler.add(line, filler.cells_for(&text), None, strictness_of(line))?;
    }
    Ok(())
}

fn is_one_run_of_words(line: &Line) -> bool {
    let name = Entry::read(line.cell(0), true).name;
    line.cells.len() == 1 && sure_names(name).len() == 1 && name.split_whitespace().count() > 2
}

fn has_title_word(text: &str) -> bool {
    let padded = format!(" {} ", text.to_lowercase());
    TITLE_WORDS.split('|').any(|word| padded.contains(word))
}

fn is_title(line: &Line) -> bool {
    let [text] = &line.cells[..] else {
        return false;
    };
    let is_spaced_header =
        text.contains(char::is_whitespace) && text.split_whitespace().all(is_heading);
    has_title_word(text) || text.starts_with('#') || text == "sep=" || is_spaced_header
}

/// `Mother's side:`, or the heading of a list that has one column.
fn is_subheading(line: &Line) -> bool {
    line.cells.len() == 1 && (line.has_colon() || is_name_heading(line.cell(0)))
}

/// How many of the first lines stand above a heading, or are set apart from the rest by a blank line.
fn doubtful_title_count(lines: &[Line]) -> usize {
    let ends_titles = |(count, [last, next]): &(usize, &[Line; 2])| {
        let rest = &lines[count + 1..];
        let is_set_apart = last.number + 1 < next.number
            && lines[..=*count].iter().all(|line| line.cells.len() == 1)
            && (rest.len() > 2 || (rest.len() == 2 && next.cells.len() > 1))
            && rest
                .array_windows()
                .all(|[one, other]| other.number <= one.number + 1);
        is_name_heading(next.cell(0)) || is_set_apart
    };
    let end = lines.array_windows().enumerate().take(2).find(ends_titles);
    end.map_or(0, |(index, _)| index + 1)
}

fn looks_like_code(cell: &str) -> bool {
    cell.chars()
        .all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter))
        && (cell.contains(|letter: char| letter.is_ascii_digit())
            || cell == cell.to_ascii_uppercase())
}
