//! A list whose columns are named by a header.

use super::Problem;
use super::doubts::{Doubt, Strictness};
use super::lines::{Line, Lines};
use super::table::{Column, Filler, Role, Standing, Table};
use koi_card::Named;
use koi_card::money::{is_amount, is_digits, narrow};

/// How many lines of titles may stand above a header.
const MOST_LINES_ABOVE: usize = 8;

// Headings are compared in lower case, with no spaces or punctuation.
const NAME_WORDS: &str = "name names fullname 姓名 名字 名称 名稱 称呼 稱呼 昵称 暱稱";
const GIVEN_NAME_WORDS: &str = "firstname givenname forename 名";
const PEOPLE_WORDS: &str = "recipient recipients people guests staff employee employees member members \
    收件人 收礼人 收禮人 收卡人 接收人 人员 人員 员工 員工 职工 職工 成员 成員";
/// With a word for "name" after them, as in `Student name`.
const PERSON_WORDS: &str = "guest customer client student child person display 客户 客戶 学生 學生";
const OTHER_ROLES: [(Role, &str); 5] = [
    (Role::Surname, "lastname surname familyname 姓 姓氏"),
    (
        Role::Amount,
        "amount amounts fixedamount money value 金额 金額 红包 紅包 红包金额 紅包金額 固定金额 固定金額 数额 數額 \
         钱数 压岁钱 壓歲錢 利是",
    ),
    (
        Role::Greeting,
        "message messages greeting greetings wish wishes 祝福 祝福语 祝福語 留言 寄语 寄語 贺词 賀詞 消息 訊息",
    ),
    (
        Role::Code,
        "code codes coupon couponcode claimcode voucher 兑换码 兌換碼 优惠码 優惠碼 口令 红包口令 紅包口令 券码 券碼 \
         代码 代碼 领取码 領取碼",
    ),
    (
        Role::Note,
        "no number id department email phone note notes 序号 序號 编号 編號 工号 工號 部门 部門 电话 電話 邮箱 备注 備註",
    ),
];
/// Amounts that went unread would give wrong sums, so their heading need only hold one of these.
const AMOUNT_WORDS: [&str; 5] = ["amount", "bonus", "金额", "金額", "奖金"];

/// How surely a heading stands over people's names, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    Name,
    GivenName,
    People,
    /// Such as `Relative` or `Team name`.
    Unknown,
}

pub struct Header {
    line: Line,
    columns: Vec<Column>,
    /// Each heading gives its role in brackets, as in a corrected list, so nothing is guessed.
    is_explicit: bool,
    /// Two columns could be the same thing.
    is_doubtful: bool,
}

impl Header {
    pub fn find(text: &str) -> Option<Self> {
        let lines = Lines::new(text, None).map_while(Result::ok);
        let unsigned = lines
            .take(MOST_LINES_ABOVE + 1)
            .filter(|line| line.said.is_none());
        let first = Lines::new(text, Some('\t')).next()?.ok()?;
        Self::explicit(first).or_else(|| unsigned.into_iter().find_map(Self::guessed))
    }

    fn explicit(line: Line) -> Option<Self> {
        let mut columns: Vec<Column> = Vec::new();
        for cell in &line.cells {
            let (heading, role) = cell.strip_suffix(']')?.rsplit_once('[')?;
            let role = Role::named(role)?;
            let is_taken = columns.iter().any(|column| column.role == role);
            columns.push(Column {
                heading: heading.trim().to_owned(),
                role: if is_taken { Role::Note } else { role },
            });
        }
        Some(Self {
            line,
            columns,
            is_explicit: true,
            is_doubtful: false,
        })
    }

    fn guessed(line: Line) -> Option<Self> {
        let is_header = line.cells.len() > 1
            && !line.has_colon()
            && line.cells.iter().any(|cell| is_heading(cell))
            && !line.cells.iter().any(|cell| is_amount(cell));
        if !is_header {
            return None;
        }
        let (columns, is_doubtful) = columns_headed(&line.cells)?;
        Some(Self {
            line,
            columns,
            is_explicit: false,
            is_doubtful,
        })
    }

    pub fn separator(&self) -> char {
        self.line.separator.unwrap_or('\t')
    }

    pub fn read(&self, lines: Vec<Line>) -> Result<Table, Problem> {
        let below = lines.iter().filter(|line| line.number > self.line.number);
        let widest = below.map(|line| line.cells.len()).max().unwrap_or(0);
        let mut columns = self.columns.clone();
        columns.resize(widest.max(columns.len()), Column::of(Role::Note));
        let mut filler = Filler::new(columns)?;
        for line in lines.iter().filter(|line| line.number != self.line.number) {
            let cells = line.cells.clone();
            if self.is_explicit {
                filler.add_as_it_is(line, cells, Standing::Plain, Strictness::Typed)?;
            } else if self.is_no_one(line) {
                filler.drop_line(line)?;
            } else {
                filler.add(line, cells, self.doubt_of(line), Strictness::Tabular)?;
            }
        }
        Ok(filler.finish())
    }

    /// A title, the header again, or a row that has only its number so far.
    fn is_no_one(&self, line: &Line) -> bool {
        let is_only_counted =
            line.cells.len() == 1 && self.columns[0].role == Role::Note && is_digits(line.cell(0));
        line.number < self.line.number || line.cells == self.line.cells || is_only_counted
    }

    fn doubt_of(&self, line: &Line) -> Option<Doubt> {
        let has_extra = line.cells.len() > self.columns.len();
        let amount_place = self
            .columns
            .iter()
            .position(|column| column.role == Role::Amount);
        let parted_amount = amount_place.and_then(|place| {
            let next = self.columns.get(place + 1);
            let is_before_greeting = next.is_some_and(|next| next.role == Role::Greeting);
            line.parted_amount(place)
                .filter(|_| has_extra || (is_before_greeting && !line.is_quoted))
        });
        let misfit = (has_extra || self.is_doubtful).then_some(Doubt::Cells);
        parted_amount.map(Doubt::CommaInAmount).or(misfit)
    }
}

/// Also whether two columns could be the same thing. None if no column could hold names.
fn columns_headed(headings: &[String]) -> Option<(Vec<Column>, bool)> {
    let namings: Vec<_> = headings.iter().map(|heading| naming_of(heading)).collect();
    let surest = namings.iter().flatten().min()?;
    let rivals = namings.iter().flatten().filter(|naming| *naming == surest);
    let mut is_doubtful = rivals.count() > 1;
    let mut columns: Vec<Column> = Vec::new();
    for (heading, naming) in headings.iter().zip(&namings) {
        let role = match role_of(heading) {
            _ if naming.as_ref() == Some(surest) => Role::Name,
            // A full name has its surname already.
            Some(Role::Surname)
                if namings.contains(&Some(Naming::GivenName)) && *surest == Naming::Name =>
            {
                Role::Note
            }
            role => role.unwrap_or(Role::Note),
        };
        let is_taken = role != Role::Note && columns.iter().any(|column| column.role == role);
        is_doubtful |= is_taken;
        columns.push(Column {
            heading: heading.clone(),
            role: if is_taken { Role::Note } else { role },
        });
    }
    Some((columns, is_doubtful))
}

pub fn is_heading(text: &str) -> bool {
    is_name_heading(text)
        || OTHER_ROLES
            .iter()
            .any(|(_, words)| is_among(words, &bare(text)))
}

pub fn is_name_heading(text: &str) -> bool {
    naming_of(text).is_some_and(|naming| naming != Naming::Unknown)
}

fn naming_of(heading: &str) -> Option<Naming> {
    let word = bare(heading);
    let is_persons_name = ["name", "姓名", "名字"]
        .iter()
        .filter_map(|ending| word.strip_suffix(ending))
        .any(|owner| is_among(PEOPLE_WORDS, owner) || is_among(PERSON_WORDS, owner));
    if is_among(NAME_WORDS, &word) || is_persons_name {
        Some(Naming::Name)
    } else if is_among(GIVEN_NAME_WORDS, &word) {
        Some(Naming::GivenName)
    } else if is_among(PEOPLE_WORDS, &word) {
        Some(Naming::People)
    } else {
        (word.len() > 1 && role_of(heading).is_none()).then_some(Naming::Unknown)
    }
}

fn role_of(heading: &str) -> Option<Role> {
    let word = bare(heading);
    let known = OTHER_ROLES.iter().find(|(_, words)| is_among(words, &word));
    let mentions_amount = AMOUNT_WORDS.iter().any(|amount| word.contains(amount));
    known
        .map(|&(role, _)| role)
        .or(mentions_amount.then_some(Role::Amount))
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// `Amount (¥)` and `金额/元` lose their units too.
fn bare(heading: &str) -> String {
    let letters = heading.chars().map(narrow);
    letters
        .take_while(|letter| !"(/[".contains(*letter))
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}
