//! One row of a list's table: its cells to edit, and what may be done with it.

use super::list_faults;
use super::list_table::role_label;
use super::people::TypedList;
use crate::maker::controls::Action;
use crate::maker::draft_store::DraftStore;
use crate::maker::quoting::first_names;
use koi_card::{Named, limits};
use koi_locales::list_table as words;
use koi_maker_model::{Column, Doubt, Mark, Role, Row, Standing, Table};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
struct Shown {
    row: Row,
    name: String,
    mark: Option<Mark>,
}

/// `selected` is the row that has been touched last, which offers its split even if it has no mark.
#[component]
pub fn ListRow(
    typed: TypedList,
    columns: Memo<Vec<Column>>,
    index: usize,
    selected: RwSignal<Option<usize>>,
    return_focus: Callback<()>,
) -> impl IntoView {
    let store = DraftStore::here();
    let shown = Memo::new(move |_| {
        let table = typed.table.read();
        let table = table.as_ref().ok()?;
        let row = table.rows.get(index)?.clone();
        let mark = typed.list.read().marks.get(&index).cloned();
        Some(Shown {
            name: table.name_in(&row),
            row,
            mark,
        })
    });
    let is_dropped = move || {
        shown
            .read()
            .as_ref()
            .is_some_and(|shown| shown.row.standing == Standing::Dropped)
    };
    let mark = Memo::new(move |_| shown.read().as_ref()?.mark.clone());
    let name = move || {
        shown
            .read()
            .as_ref()
            .map(|shown| shown.name.clone())
            .filter(|_| !is_dropped())
    };
    let in_row = move |label: &str| {
        words::InRow {
            label: &label,
            number: &(index + 1),
        }
        .get(store.lang())
    };
    let cell = move |place: usize| {
        let role = move || {
            columns
                .read()
                .get(place)
                .map_or(Role::Note, |column| column.role)
        };
        let text = move || {
            shown
                .read()
                .as_ref()
                .and_then(|shown| shown.row.cells.get(place).cloned())
                .unwrap_or_default()
        };
        let edit = move |event| {
            typed.correct(|table| table.set_cell(index, place, &event_target_value(&event)))
        };
        view! {
            <td data-role=move || role().name()>
                <input type="text" dir="auto" autocomplete="off" maxlength=limits::TEXT_CHARS.to_string() disabled=is_dropped
                    inputmode=move || (role() == Role::Amount).then_some("decimal")
                    aria-label=move || in_row(role_label(role()).get(store.lang()))
                    prop:value=text on:change=edit on:focus=move |_| selected.set(Some(index)) />
            </td>
        }
    };
    let toggle = move |_| {
        typed.correct(|table| {
            if is_dropped() {
                table.keep(index)
            } else {
                table.drop_row(index)
            }
        })
    };
    let toggle_label = move || {
        in_row(
            if is_dropped() {
                words::PUT_BACK
            } else {
                words::DROP
            }
            .get(store.lang()),
        )
    };
    let split = Memo::new(move |_| {
        let is_offered = mark.read().is_some() || selected.get() == Some(index);
        is_offered.then(|| {
            split_words(typed.table.read().as_ref().ok()?, index).filter(|_| !is_dropped())
        })?
    });
    let settle = move |settle: fn(&mut Table, usize)| {
        return_focus.run(());
        typed.correct(|table| settle(table, index));
    };
    let advice = move || {
        let cause = mark
            .read()
            .as_ref()
            .map(|mark| list_faults::mark(mark, typed.currency.get(), store.lang()));
        let may_keep = matches!(*mark.read(), Some(Mark::Doubt(_)));
        let may_drop = matches!(
            *mark.read(),
            Some(Mark::Doubt(Doubt::NotAName) | Mark::NoName)
        );
        let split = split
            .get()
            .map(|names| words::ReadAsThese { names: &names }.get(store.lang()));
        (cause.is_some() || split.is_some()).then(|| view! {
            <tr class="advice">
                <td colspan=columns.read().len() + 2>
                    <div class="actions" id=format!("make-{}", typed.mark_name(index)) tabindex="-1">
                        <p prop:textContent=cause.unwrap_or_default() />
                        {split.map(|label| view! { <button type="button" data-action="split" on:click=move |_| settle(Table::split) prop:textContent=label /> })}
                        {may_drop.then(|| view! { <Action action="drop-marked" label=words::DROP on_press=move || settle(Table::drop_row) /> })}
                        {may_keep.then(|| view! { <Action action="keep" label=words::KEEP on_press=move || settle(Table::keep) /> })}
                    </div>
                </td>
            </tr>
        })
    };
    view! {
        <tbody data-person=name data-marked=move || mark.read().is_some() data-dropped=is_dropped>
            <tr>
                <th scope="row">{index + 1}</th>
                <For each=move || 0..columns.read().len() key=|&place| place children=cell />
                <td><button type="button" data-action="drop" aria-label=toggle_label title=toggle_label on:click=toggle /></td>
            </tr>
            {advice}
        </tbody>
    }
}

/// The people that a split would give, each with any amount.
fn split_words(table: &Table, index: usize) -> Option<String> {
    table.rows.get(index)?;
    let person = |row: &Row| match table.cell(row, Role::Amount) {
        "" => table.name_in(row),
        amount => format!("{} ({amount})", table.name_in(row)),
    };
    let people: Vec<_> = table.split_of(index)?.iter().map(person).collect();
    Some(first_names(people.iter().map(String::as_str)))
}
