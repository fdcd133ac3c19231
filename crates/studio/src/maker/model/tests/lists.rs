//! Lists of people, as senders have them.

use koi_maker_model::*;

fn table(text: &str) -> Table {
    read_list(text).unwrap_or_else(|problem| panic!("{text}: {problem:?}"))
}

fn list(table: &Table) -> List {
    table.list(Currency::of("CNY"))
}

/// Each person as `name|amount|message|code`, without the empty ends.
#[track_caller]
fn people(table: &Table) -> Vec<String> {
    let list = list(table);
    assert_eq!(list.marks, [].into(), "{table:?}");
    let describe = |person: &Person| {
        let amount = person
            .amount
            .map(|amount| amount.to_string())
            .unwrap_or_default();
        format!(
            "{}|{amount}|{}|{}",
            person.name, person.message, person.code
        )
        .trim_end_matches('|')
        .to_owned()
    };
    list.people.iter().map(describe).collect()
}

/// As the maker does it: the correction goes into the text, which is read again.
fn corrected(text: &str, correct: impl FnOnce(&mut Table)) -> Table {
    let mut table = table(text);
    correct(&mut table);
    self::table(&table.to_text())
}

fn split_all(table: &mut Table) {
    table.settle_all(|table, index, _| table.split(index));
}

fn keep_all(table: &mut Table) {
    table.settle_all(|table, index, _| table.keep(index));
}

#[track_caller]
fn assert_all_read_as(expected: &[&str], texts: &[&str]) {
    for text in texts {
        assert_eq!(people(&table(text)), expected, "{text}");
        assert_eq!(people(&corrected(text, |_| {})), expected, "{text}");
    }
}

#[test]
fn names_alone() {
    assert_all_read_as(
        &["奶奶", "爷爷", "小表妹"],
        &[
            "奶奶\n爷爷\n小表妹",
            "\u{feff}奶奶\r\n\r\n 爷爷\u{3000}\r\n小表妹\r\n",
            "奶奶\r爷爷\r小表妹",
            "奶奶,爷爷, 小表妹",
            "奶奶，爷爷、小表妹。",
            "奶奶；爷爷;小表妹",
            "奶奶\t爷爷\t小表妹",
            "奶奶 爷爷 小表妹",
            "1.奶奶 2.爷爷 3.小表妹",
            "1、奶奶2、爷爷3、小表妹",
            "@奶奶\u{2005}@爷爷 @小表妹",
            "奶奶/爷爷/小表妹",
            "奶奶，爷爷，\n小表妹",
            "1. 奶奶\n2、爷爷\n（３）小表妹",
            "1 奶奶\n2 爷爷\n3 小表妹",
            "1,奶奶\n2,爷爷\n3,小表妹",
            "1.\t奶奶\n2.\t爷爷\n3.\t小表妹",
            "① 奶奶\n• 爷爷\n- 小表妹",
            "#接龙\n除夕到家的\n1. 奶奶\n2. 爷爷\n3. 小表妹",
            "春节红包名单\n奶奶\n爷爷\n小表妹",
            "```text\n奶奶\n---\n爷爷\n小表妹\n```",
            "名单：奶奶、爷爷、小表妹",
            "长辈：\n奶奶\n爷爷\n晚辈：\n小表妹",
            "Staff\n奶奶\n爷爷\n小表妹",
            "\t奶奶\t\n\t爷爷\t\n\t小表妹\t",
        ],
    );
}

#[test]
fn columns() {
    assert_all_read_as(
        &["Grandma|100050|Be well, always|A-1", "Uncle"],
        &[
            "name,amount,message,code\nGrandma,\"¥1,000.50\",\"Be well, always\",A-1\nUncle,,,",
            "name, amount, message, code\nGrandma, \"1,000.50\", \"Be well, always\", A-1\nUncle",
            "sep=;\nName;Amount (¥);Greeting;Code\nGrandma;1.000,50;Be well, always;A-1\n;;;\nUncle;;;\nTotal;1.000,50",
            "Spring, 2027,,\n\n序号\t兑换码\t姓名\t祝福语\t金额\t备注\n1\tA-1\tGrandma\tBe well, always\t1000.5\tx\n2\t\tUncle",
            "Guests\nRelative,Amount,Message,Code\nGrandma,1000.5,\"Be well, always\",A-1\nUncle,-",
            "Grandma\t¥1,000.50\tBe well, always\tA-1\nUncle\t\t\t",
            "| Guest | Amount in yuan | Message | Code |\n|---|--:|---|---|\n| Grandma | 1,000.50 | Be well, always | A-1 |\n| Uncle | | | |",
            "Grandma, 1000.50, Be well, always, A-1\nUncle",
            "1. Grandma;1.000,50;Be well, always;A-1\n2. Uncle",
        ],
    );
    assert_all_read_as(
        &["奶奶|8800|新年好，身体健康"],
        &[
            "奶奶，８８元，新年好，身体健康",
            "奶奶，88，\"新年好，身体健康\"",
        ],
    );
    assert_all_read_as(
        &["奶奶||第一行\n\"第二行\""],
        &["姓名\t祝福\n奶奶\t\"第一行\n\"\"第二行\"\"\""],
    );
}

#[test]
fn an_amount_may_follow_a_name_as_in_a_chat() {
    assert_all_read_as(
        &["奶奶|8800", "爷爷|100000"],
        &[
            "姓名 金额\n奶奶 88元\n爷爷 ¥1000",
            "奶奶88元，爷爷1000块",
            "奶奶（88元）\n爷爷 (¥1,000)",
            "奶奶 - ¥88\n爷爷 - 1000",
            "奶奶：88\n爷爷: 1,000",
            "奶奶,88\n爷爷，1,000\n合计，1088",
        ],
    );
}

#[test]
fn odd_names_stay_as_they_are() {
    let names = [
        "Aunt Lister",
        "Sum",
        "Guest",
        "🧧",
        "الجدة",
        "O'Neil \"Pop\"",
        "Guest 11",
        "Guest 12",
        "王和平",
        "R2D2",
    ];
    assert_all_read_as(&names, &[&names.join("\n")]);
    let marked = ["</script>", "=1+1", "Cousin 2", "3 Aunts"];
    assert_eq!(people(&corrected(&marked.join("\n"), keep_all)), marked);
    assert_all_read_as(
        &["Uncle, the elder", "Aunt"],
        &["\"Uncle, the elder\"\nAunt"],
    );
}

#[test]
fn names_run_together_as_in_a_chat_or_a_mail() {
    assert_all_read_as(
        &["爸", "妈", "奶奶", "Lily", "小宝"],
        &["爸 妈 奶奶 Lily 小宝"],
    );
    assert_all_read_as(
        &["奶奶|20000", "爷爷|20000"],
        &[
            "奶奶、爷爷各200元",
            "奶奶，爷爷每人200",
            "奶奶, 爷爷 ¥200 each",
        ],
    );
    let mail = "Ann Lee <ann@example.com>; \"Bo Chan\" <bo@example.com>";
    assert_all_read_as(&["Ann Lee", "Bo Chan"], &[mail, &mail.replace("; ", ",\n")]);
    assert_eq!(list(&table(mail)).people[1].notes[0][1], "bo@example.com");
}

#[test]
fn the_name_column_is_found_among_others() {
    assert_all_read_as(
        &["Ann Lee", "王伟"],
        &[
            "Employee ID,Employee Name,Department\n7,Ann Lee,Sales\n8,王伟,IT",
            "工号,员工姓名,部门\n0101,Ann Lee,财务部\n0102,王伟,销售部",
            "部门,员工,金额\n财务部,Ann Lee,\n销售部,王伟,",
            "Team name,Staff,Manager\nRed,Ann Lee,Cy\nBlue,王伟,Cy",
            "First Name,Last Name\nAnn,Lee\n伟,王",
            "Last name;First name;Full name\nLee;Ann;Ann Lee\n王;伟;王伟",
        ],
    );
}

#[test]
fn other_columns_stay_beside_their_rows() {
    let list = list(&table("姓名,部门\n王伟,财务部\n王伟,研发部"));
    assert_eq!(list.repeated_names(), [("王伟", 2)]);
    assert_eq!(list.people[1].notes, [["部门", "研发部"]]);
}

#[test]
fn a_row_unlike_a_name_is_marked_and_can_be_split_or_kept() {
    for (text, split) in [
        ("大伯和二叔", &["大伯", "二叔"][..]),
        ("爸和妈", &["爸", "妈"]),
        ("Ann & Bo", &["Ann", "Bo"]),
        ("奶奶 爷爷", &["奶奶", "爷爷"]),
        ("Mum Dad Grandma", &["Mum", "Dad", "Grandma"]),
        ("还有小宝", &["小宝"]),
        ("Mum's side: Grandma, Grandpa", &["Grandma", "Grandpa"]),
        ("奶奶 88", &["奶奶|8800"]),
        ("奶奶 88 爷爷 66", &["奶奶|8800", "爷爷|6600"]),
        ("奶奶,88,爷爷,66", &["奶奶|8800", "爷爷|6600"]),
        ("奶奶、爷爷 200元", &["奶奶|20000", "爷爷|20000"]),
        ("奶奶、爷爷：200", &["奶奶|20000", "爷爷|20000"]),
        ("奶奶,平安\n爷爷,顺遂", &["奶奶", "平安", "爷爷", "顺遂"]),
    ] {
        assert_eq!(list(&table(text)).people, [], "{text}");
        assert_eq!(list(&corrected(text, |_| {})).people, [], "{text}");
        assert_eq!(people(&corrected(text, split_all)), split, "{text}");
        assert_eq!(
            people(&corrected(text, keep_all)).len(),
            text.lines().count(),
            "{text}"
        );
    }
}

#[test]
fn a_mark_names_its_row_and_its_cause() {
    let amount = |text: &str, error| Mark::Amount(text.into(), error);
    let comma = |text: &str| Mark::Doubt(Doubt::CommaInAmount(text.into()));
    for (text, index, mark) in [
        ("奶奶\n就这些了", 1, Mark::Doubt(Doubt::NotAName)),
        ("奶奶\n李四 2人", 1, Mark::Doubt(Doubt::Number)),
        ("Ann\nBo x2", 1, Mark::Doubt(Doubt::Number)),
        ("Ann\nbo@example.com", 1, Mark::Doubt(Doubt::NotAName)),
        ("Our family\nName\nAnn", 0, Mark::Doubt(Doubt::NotAName)),
        (
            "Spring,\n,\nAunt,8\nUncle,9",
            0,
            Mark::Doubt(Doubt::NotAName),
        ),
        (
            "Aunt,8\n\nUncle,lots",
            1,
            amount("lots", AmountError::NotANumber),
        ),
        (
            "name;amount\nAunt;1.234",
            0,
            amount("1.234", AmountError::Ambiguous),
        ),
        (
            "name,message,amount\nAunt,\"a\nb\",1\nUncle,,0",
            1,
            amount("0", AmountError::NotPositive),
        ),
        (
            "Aunt;1000,500",
            0,
            amount("1000,500", AmountError::Ambiguous),
        ),
        ("Aunt,¥1,000.50", 0, comma("¥1,000.50")),
        ("name,amount,message\nAunt,8,50", 0, comma("8,50")),
        (
            "name,message\nAunt,Be well, always",
            0,
            Mark::Doubt(Doubt::Cells),
        ),
        ("88,奶奶", 0, Mark::Doubt(Doubt::Cells)),
        ("name,amount\n,88", 0, Mark::NoName),
        ("name,amount,金额\nAunt,1,2", 0, Mark::Doubt(Doubt::Cells)),
    ] {
        assert_eq!(list(&table(text)).marks, [(index, mark)].into(), "{text}");
    }
}

#[test]
fn the_sender_says_what_each_column_is() {
    let headless = "0101,王伟,财务部,200\n0102,李秀英,销售部,";
    assert_eq!(list(&table(headless)).marks.len(), 2);
    assert_eq!(
        people(&corrected(headless, keep_all)),
        ["王伟|20000", "李秀英"]
    );
    let as_code = corrected(headless, |table| table.set_role(0, Role::Code));
    assert_eq!(people(&as_code), ["王伟|20000||0101", "李秀英|||0102"]);

    let headed = "姓名,部门,金额\n王伟,财务部,200";
    let changed = corrected(headed, |table| {
        table.set_role(1, Role::Name);
        table.set_role(2, Role::Note);
    });
    assert_eq!(people(&changed), ["财务部"]);
    assert_eq!(
        list(&changed).people[0].notes,
        [["姓名", "王伟"], ["金额", "200"]]
    );
}

#[test]
fn rows_are_edited_dropped_and_put_back() {
    let text = "红包名单\n奶奶\n李四 2人\n就这些了";
    let mut settled = corrected(text, |table| {
        table.set_cell(2, 0, "李四");
        table.set_cell(1, 1, "88");
        table.drop_row(3);
    });
    assert_eq!(settled.to_text(), "# 红包名单\n奶奶\t88\n李四\n# 就这些了");
    settled.keep(0);
    assert_eq!(
        people(&table(&settled.to_text())),
        ["红包名单", "奶奶|8800", "李四"]
    );
}

#[test]
fn the_first_row_can_be_headings_or_a_person() {
    assert_eq!(
        people(&corrected("Wer,Betrag\nAnn,5", Table::switch_headings)),
        ["Ann|500"]
    );
    assert_eq!(
        people(&corrected("Ann,Note\nBo,x", Table::switch_headings)),
        ["Ann", "Bo"]
    );
}

#[test]
fn a_text_that_gives_no_table_names_its_line_and_cause() {
    let long = format!("name,message\nAunt,{}", "福".repeat(2_001));
    let crowd: String = (1..=2_001)
        .map(|number| format!("Guest {number}\n"))
        .collect();
    for (text, line, cause) in [
        ("\"Aunt\",5\" nail\n\"Uncle\",6\" nail", 1, Cause::OpenQuote),
        ("Aunt\n\"Uncle,8\nCousin", 2, Cause::OpenQuote),
        ("Aunt\n\u{fffd}\u{fffd}", 2, Cause::Garbled),
        (&long, 2, Cause::TooLong),
        (&crowd, 2_001, Cause::TooManyPeople),
    ] {
        assert_eq!(read_list(text), Err(Problem { line, cause }), "{text}");
    }
}

#[test]
fn any_kind_of_space_reads_as_a_plain_one() {
    for text in [
        "1. Ann\n2. Bo",
        "- Ann\n- Bo",
        "@ Ann\nBo 。",
        "Ann,33: \"Bo, Cy\",A-1",
        "name, amount, message\nAnn, \"1,000\", \"Be well, always\"",
    ] {
        let cells_of = |table: Table| {
            let cells = table.rows.into_iter().flat_map(|row| row.cells);
            cells
                .inspect(|cell| assert_eq!(cell, cell.trim(), "{text:?}"))
                .map(|cell| cell.replace(char::is_whitespace, " "))
                .collect::<Vec<_>>()
        };
        for space in ["\u{a0}", "\u{2009}", "\u{3000}", "\u{c}"] {
            let spaced = text.replace(' ', space);
            assert_eq!(
                cells_of(table(&spaced)),
                cells_of(table(text)),
                "{spaced:?}"
            );
        }
    }
}
