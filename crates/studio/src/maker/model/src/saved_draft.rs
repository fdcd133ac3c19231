//! A draft as JSON, in this release's form and in those before it. docs/formats.md describes them.

use super::draft::Values;
use super::{CURRENCIES, Doubt, Draft, Form, PrizeRow, Role, Setting, read_list};
use koi_card::{Field, Named};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 2;
/// In the first version, how lines with several cells were to be read: `names` or `columns`.
const READING: &str = "reading";
/// The fields that say how a card looks and plays, and nothing of any recipient.
const STYLE_FIELDS: [Field; 6] = [
    Field::Frame,
    Field::Brush,
    Field::Threshold,
    Field::Game,
    Field::Koi,
    Field::Lang,
];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedDraft {
    /// Absent from the first.
    version: u32,
    values: Values,
    /// None in a draft whose forms had all their fields in common.
    batch_values: Option<Values>,
    prizes: Vec<PrizeRow>,
}

impl Draft {
    pub fn from_json(json: &str) -> Option<Self> {
        let saved: SavedDraft = serde_json::from_str(json).ok()?;
        let is_parted = saved.batch_values.is_some();
        let mut draft = Self {
            values: saved.values,
            batch_values: saved.batch_values.unwrap_or_default(),
            prizes: saved.prizes,
            usual_currency: "",
        };
        if !is_parted {
            draft.part_forms();
        }
        if saved.version < VERSION {
            draft.name_the_currency();
            draft.apply_reading();
        }
        Some(draft)
    }

    pub fn to_json(&self) -> String {
        let saved = SavedDraft {
            version: VERSION,
            values: self.values.clone(),
            batch_values: Some(self.batch_values.clone()),
            prizes: self.prizes.clone(),
        };
        serde_json::to_string(&saved).unwrap_or_default()
    }

    /// In the first version, amounts with no chosen currency were yuan wherever the sender was.
    fn name_the_currency(&mut self) {
        let has = |setting| !self.setting(setting).is_empty();
        if !has(Setting::Currency) && (has(Setting::Total) || has(Setting::Recipients)) {
            self.set(Form::Batch, Setting::Currency.name(), CURRENCIES[0].code);
        }
    }

    /// Settles the rows that the sender has already answered for.
    fn apply_reading(&mut self) {
        let Some(reading) = self.values.remove(READING) else {
            return;
        };
        let Ok(mut table) = read_list(self.setting(Setting::Recipients)) else {
            return;
        };
        let is_columns = reading == "columns";
        table.settle_all(|table, index, doubt| match (doubt, is_columns) {
            (Doubt::Cells, false) | (Doubt::Number, true) => table.split(index),
            (Doubt::Cells | Doubt::Number, _) => table.keep(index),
            _ => {}
        });
        for role in [Role::Greeting, Role::Code] {
            let is_unclaimed =
                is_columns && !table.has_headings() && table.place_of(role).is_none();
            if let Some(place) = table.place_of(Role::Note).filter(|_| is_unclaimed) {
                table.set_role(place, role);
            }
        }
        self.set(Form::Batch, Setting::Recipients.name(), &table.to_text());
    }

    /// Gives each field to the form that it was typed for. Where both were in use, the single card keeps it.
    fn part_forms(&mut self) {
        let has = |name| self.values.contains_key(name);
        if !has(Setting::Recipients.name()) {
            return;
        }
        let has_single_card = [Field::To.name(), Field::Prize.name(), Setting::Token.name()]
            .into_iter()
            .any(has);
        for (name, value) in self.values.clone() {
            let is_style = Field::named(&name).is_some_and(|field| STYLE_FIELDS.contains(&field));
            if !has_single_card {
                self.set(Form::Single, &name, "");
            }
            if !has_single_card || is_style {
                self.set(Form::Batch, &name, &value);
            }
        }
    }
}
