//! Currencies, and how their amounts are written. An amount is a whole number of minor units.

use crate::money::Written;
use std::collections::BTreeSet;
use std::sync::LazyLock;

#[derive(Debug, PartialEq, Eq)]
pub struct Currency {
    pub code: &'static str,
    pub symbol: &'static str,
    pub decimals: u32,
    /// What parts thousands wherever the currency is used, if its countries agree.
    pub thousands: Option<char>,
    /// What else people write beside an amount, parted by spaces.
    marks: &'static str,
}

const fn currency(
    code: &'static str,
    symbol: &'static str,
    decimals: u32,
    marks: &'static str,
) -> Currency {
    Currency {
        code,
        symbol,
        decimals,
        thousands: Some(','),
        marks,
    }
}

const EURO_REGIONS: &str = "AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK";

/// The first is the default.
pub const CURRENCIES: &[Currency] = &[
    currency(
        "CNY",
        "¥",
        2,
        "元 元整 圆 块 块钱 塊 RMB CN¥ yuan 人民币 人民幣",
    ),
    currency("HKD", "HK$", 2, "$ 元 蚊 港元 港币 港幣"),
    currency("TWD", "NT$", 0, "$ 元 圓 塊 NT NTD 台幣 新台幣"),
    currency("MOP", "MOP$", 2, "$ 元 蚊"),
    currency("SGD", "S$", 2, "$ 元 新元"),
    currency("MYR", "RM", 2, "令吉"),
    currency("USD", "$", 2, "US$ dollar dollars 美元"),
    currency("CAD", "CA$", 2, "$ C$ dollar dollars 加元"),
    currency("AUD", "A$", 2, "$ AU$ dollar dollars 澳元"),
    Currency {
        thousands: None,
        ..currency("EUR", "€", 2, "euro euros 欧元 歐元")
    },
    currency("GBP", "£", 2, "pound pounds 英镑 英鎊"),
    currency("JPY", "JP¥", 0, "¥ 円 yen 日元 日圓"),
    currency("KRW", "₩", 0, "원 won 韩元 韓元"),
    Currency {
        thousands: Some('.'),
        ..currency("VND", "₫", 0, "đ dong")
    },
];

/// Whether any currency has it. A list asks this many times for each name.
pub(crate) fn is_known_mark(mark: &str) -> bool {
    static MARKS: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
        CURRENCIES
            .iter()
            .flat_map(Currency::all_marks)
            .map(str::to_ascii_lowercase)
            .collect()
    });
    MARKS.contains(&mark.to_ascii_lowercase())
}

impl Currency {
    /// The default for a code that is not known.
    pub fn of(code: &str) -> &'static Self {
        CURRENCIES
            .iter()
            .find(|currency| currency.code == code)
            .unwrap_or(&CURRENCIES[0])
    }

    /// By a region's ISO 3166 code. Dollars stand in where its own currency is not among ours.
    pub fn of_region(region: &str) -> &'static Self {
        let code = match region {
            _ if EURO_REGIONS.split(' ').any(|member| member == region) => "EUR",
            // An ISO 4217 code starts with its country's.
            _ if let Some(own) = CURRENCIES.iter().find(|own| own.code[..2] == *region) => own.code,
            _ => "USD",
        };
        Self::of(code)
    }

    /// This one, unless the first of these amounts to name a currency names another.
    pub fn or_as_written<'a>(
        &'static self,
        amounts: impl IntoIterator<Item = &'a str>,
    ) -> &'static Self {
        let mut marks = amounts
            .into_iter()
            .filter_map(Written::of)
            .flat_map(|written| written.marks);
        let Some(mark) = marks.next().filter(|mark| !self.has_mark(mark)) else {
            return self;
        };
        let by_symbol = CURRENCIES.iter().find(|other| other.symbol == mark);
        by_symbol
            .or_else(|| CURRENCIES.iter().find(|other| other.has_mark(&mark)))
            .unwrap_or(self)
    }

    /// An example of a red packet, in minor units.
    pub fn usual_gift(&self) -> u64 {
        match self.code {
            "TWD" => 600,
            "JPY" => 5_000,
            "KRW" => 50_000,
            "VND" => 200_000,
            _ => 88 * self.unit(),
        }
    }

    /// Minor units in one whole unit.
    pub fn unit(&self) -> u64 {
        10_u64.pow(self.decimals)
    }

    pub fn has_mark(&self, mark: &str) -> bool {
        self.all_marks().any(|own| own.eq_ignore_ascii_case(mark))
    }

    fn all_marks(&self) -> impl Iterator<Item = &'static str> {
        [self.code, self.symbol]
            .into_iter()
            .chain(self.marks.split(' '))
    }

    /// As on a card: `¥1,000.50`, or `¥88`.
    pub fn show(&self, amount: u64) -> String {
        [self.symbol, &self.figures(amount)].concat()
    }

    /// The same with no symbol.
    pub(crate) fn figures(&self, amount: u64) -> String {
        let mut whole = (amount / self.unit()).to_string();
        for place in (1..whole.len()).rev().skip(2).step_by(3) {
            whole.insert(place, self.thousands.unwrap_or('\u{202f}'));
        }
        whole + &self.fraction(amount)
    }

    /// As a spreadsheet can add it up: `1000.50`.
    pub fn plain(&self, amount: u64) -> String {
        format!("{}{}", amount / self.unit(), self.fraction(amount))
    }

    fn fraction(&self, amount: u64) -> String {
        match amount % self.unit() {
            0 => String::new(),
            fraction => format!(".{fraction:00$}", self.decimals as usize),
        }
    }
}
