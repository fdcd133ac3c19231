//! Reads .xlsx, .xls and .ods, within the limits of any list.

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets, open_workbook_auto_from_rs};
use koi_maker_model::{FileFault, Sheet, limits};
use std::collections::BTreeMap;
use std::io::Cursor;

/// XML takes many times the room of the text that it holds.
const UNPACKED_BYTES: usize = 16 * limits::LIST_BYTES;
/// A spreadsheet shows no more, so its 0.1 + 0.2 is 0.3.
const SIGNIFICANT_DIGITS: usize = 15;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// The sheets that are on show and hold anything.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, FileFault> {
    let unpacked =
        zip::ZipArchive::new(Cursor::new(bytes)).map(|archive| archive.decompressed_size());
    if unpacked.is_ok_and(|size| size > Some(UNPACKED_BYTES as u128)) {
        return Err(FileFault::Oversized);
    }
    let mut workbook =
        open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| FileFault::Unreadable)?;
    let mut budget = Budget::default();
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            let text = text_of(&cells_of(&mut workbook, &sheet.name, &mut budget)?)?;
            sheets.extend((!text.is_empty()).then_some(Sheet {
                name: sheet.name,
                text,
            }));
        }
    }
    if sheets.is_empty() {
        Err(FileFault::NotAList)
    } else {
        Ok(sheets)
    }
}

/// By row and column, for cells that hold anything.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

/// What a whole workbook has used of a list's limits.
#[derive(Default)]
struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    fn put(
        &mut self,
        cells: &mut Cells,
        (row, column): (u32, u32),
        text: String,
    ) -> Result<(), FileFault> {
        if text.trim().is_empty() {
            return Ok(());
        }
        self.cells += 1;
        self.bytes += text.len();
        cells.entry(row).or_default().insert(column, text);
        let fits = self.cells <= limits::LIST_CELLS
            && self.bytes <= limits::LIST_BYTES
            && cells.len() <= limits::LIST_LINES;
        fits.then_some(()).ok_or(FileFault::Oversized)
    }
}

fn cells_of(workbook: &mut Workbook, name: &str, budget: &mut Budget) -> Result<Cells, FileFault> {
    let mut cells = Cells::new();
    if let Sheets::Xlsx(workbook) = workbook {
        // Cell by cell, so that a vast sheet is refused before it is all read.
        let mut reader = workbook
            .worksheet_cells_reader(name)
            .map_err(|_| FileFault::Unreadable)?;
        while let Some(cell) = reader
            .next_cell_with_formula()
            .map_err(|_| FileFault::Unreadable)?
        {
            let text = match (Data::from(cell.value), cell.formula) {
                // Left blank, an amount that was never worked out would pass for a share of the total.
                (Data::Empty, Some(formula)) => format!("={formula}"),
                (value, _) => shown(&value),
            };
            budget.put(&mut cells, cell.pos, text)?;
        }
    } else {
        let range = workbook
            .worksheet_range(name)
            .map_err(|_| FileFault::Unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            budget.put(
                &mut cells,
                (top + row as u32, left + column as u32),
                shown(value),
            )?;
        }
    }
    Ok(cells)
}

fn shown(value: &Data) -> String {
    match value {
        Data::Float(number) => {
            let rounded = format!("{number:.*e}", SIGNIFICANT_DIGITS - 1);
            rounded.parse().unwrap_or(*number).to_string()
        }
        Data::DateTime(date) if date.is_datetime() => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}

/// Empty columns are left out, and a run of empty rows becomes one.
fn text_of(cells: &Cells) -> Result<String, FileFault> {
    let columns: std::collections::BTreeSet<_> = cells.values().flat_map(BTreeMap::keys).collect();
    if columns.len() > limits::LIST_COLUMNS {
        return Err(FileFault::Oversized);
    }
    let mut lines = Vec::new();
    for (&number, row) in cells {
        if !lines.is_empty() && !cells.contains_key(&(number - 1)) {
            lines.push(String::new());
        }
        let in_column = |column| row.get(column).cloned().unwrap_or_default();
        lines.push(koi_maker_model::line_of(
            &columns.iter().copied().map(in_column).collect::<Vec<_>>(),
        ));
    }
    Ok(lines.join("\n"))
}
