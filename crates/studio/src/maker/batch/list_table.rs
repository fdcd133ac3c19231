//! How a list was read, as a table that the sender corrects.

use super::list_row::ListRow;
use super::people::TypedList;
use crate::maker::controls::Action;
use crate::maker::draft_store::DraftStore;
use crate::maker::focus::go_to_control;
use crate::maker::quoting::quoted;
use koi_card::Named;
use koi_locales::{Phrase, list_table as words};
use koi_maker_model::{Column, Mark, Role, Table};
use leptos::prelude::*;

/// Of all rows, and of marked ones beyond those.
const ROWS_AT_A_TIME: usize = 100;
const REPEATED_NAMES_SHOWN: usize = 4;

pub fn role_label(role: Role) -> Phrase {
    match role {
        Role::Name => words::NAME,
        Role::Surname => words::SURNAME,
        Role::Amount => words::AMOUNT,
        Role::Greeting => words::GREETING,
        Role::Code => words::CODE,
        Role::Note => words::NOTE,
    }
}

#[component]
pub fn ListTable(typed: TypedList) -> impl IntoView {
    let store = DraftStore::here();
    let columns = Memo::new(move |_| {
        typed
            .table
            .read()
            .as_ref()
            .map(|table| table.columns.clone())
            .unwrap_or_default()
    });
    let row_count = Memo::new(move |_| {
        typed
            .table
            .read()
            .as_ref()
            .map_or(0, |table| table.rows.len())
    });
    let most = RwSignal::new(ROWS_AT_A_TIME);
    let shown = Memo::new(move |_| {
        let first = 0..row_count.get().min(most.get());
        let list = typed.list.read();
        let marked = list.marks.range(first.end..).map(|(&index, _)| index);
        first.chain(marked.take(ROWS_AT_A_TIME)).collect::<Vec<_>>()
    });
    let selected = RwSignal::new(None);
    let people = move || typed.list.read().people.len();
    let heading = move || match typed.list.read().marks.len() {
        0 => words::ReadAs { count: people() }.get(store.lang()),
        count => words::ToSettle { count }.get(store.lang()),
    };
    let table_name = StoredValue::new(format!("{}-table", typed.setting));
    let return_focus = Callback::new(move |()| go_to_control(&table_name.read_value()));
    let show_more = move || {
        return_focus.run(());
        most.set(most.get() + ROWS_AT_A_TIME);
    };
    view! {
        <div class="understood stack close" class:unsettled=move || !typed.is_settled() data-understood=people>
            <h3 aria-live="polite" prop:textContent=heading />
            <SettleAll typed return_focus />
            <div class="list-table" id=format!("make-{}", table_name.read_value()) tabindex="0" role="group" aria-label=heading>
                <table>
                    <thead>
                        <tr>
                            <td />
                            <For each=move || 0..columns.read().len() key=|&place| place let:place><ColumnHead typed columns place /></For>
                            <td />
                        </tr>
                    </thead>
                    <For each=move || shown.get() key=|&index| index let:index><ListRow typed columns index selected return_focus /></For>
                </table>
            </div>
            <Show when=move || { row_count.get() > most.get() }>
                <div class="actions"><Action action="show-more" label=words::SHOW_MORE on_press=show_more /></div>
            </Show>
            <Remarks typed columns />
        </div>
    }
}

#[component]
fn ColumnHead(typed: TypedList, columns: Memo<Vec<Column>>, place: usize) -> impl IntoView {
    let store = DraftStore::here();
    let role = move || columns.read().get(place).map(|column| column.role);
    let heading = move || {
        columns
            .read()
            .get(place)
            .map(|column| quoted(&column.heading))
            .unwrap_or_default()
    };
    let choose = move |event| {
        let role = Role::named(&event_target_value(&event)).unwrap_or(Role::Note);
        typed.correct(|table| table.set_role(place, role));
    };
    let option = move |&(own, name): &(Role, &'static str)| {
        view! { <option value=name prop:selected=move || role() == Some(own)>{store.locale.say(role_label(own))}</option> }
    };
    view! {
        <th scope="col" data-role=move || role().map(Role::name)>
            <select name=format!("column-{place}") on:change=choose
                aria-label=move || words::ColumnNumber { number: &(place + 1) }.get(store.lang())>
                {Role::NAMES.iter().map(option).collect_view()}
            </select>
            <bdi translate="no" prop:textContent=heading />
        </th>
    }
}

#[component]
fn SettleAll(typed: TypedList, return_focus: Callback<()>) -> impl IntoView {
    let has_several = move || {
        typed
            .list
            .read()
            .marks
            .values()
            .filter(|mark| matches!(mark, Mark::Doubt(_)))
            .count()
            > 1
    };
    let settle = move |settle: fn(&mut Table, usize)| {
        return_focus.run(());
        typed.correct(|table| table.settle_all(|table, index, _| settle(table, index)));
    };
    view! {
        <Show when=has_several>
            <div class="actions">
                <Action action="split-all" label=words::SPLIT_ALL on_press=move || settle(Table::split) />
                <Action action="keep-all" label=words::KEEP_ALL on_press=move || settle(Table::keep) />
            </div>
        </Show>
    }
}

#[component]
fn Remarks(typed: TypedList, columns: Memo<Vec<Column>>) -> impl IntoView {
    let store = DraftStore::here();
    let repeated = move || {
        let list = typed.list.read();
        let line = |(name, count)| {
            words::SameName {
                name: &quoted(name),
                count: &count,
            }
            .get(store.lang())
        };
        let lines: Vec<_> = list
            .repeated_names()
            .into_iter()
            .take(REPEATED_NAMES_SHOWN)
            .map(line)
            .collect();
        lines.join("\n")
    };
    let has_headings = move || {
        columns
            .read()
            .iter()
            .any(|column| !column.heading.is_empty())
    };
    let has_columns = move || has_headings() || columns.read().len() > 2 || !typed.is_settled();
    view! {
        <p class="hint" prop:textContent=repeated />
        <label class="tick" hidden=move || !has_columns()>
            <input type="checkbox" name="has-headings" prop:checked=has_headings on:change=move |_| typed.correct(Table::switch_headings) />
            {store.locale.say(words::HAS_HEADINGS)}
        </label>
    }
}
