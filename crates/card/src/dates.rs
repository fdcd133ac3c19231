//! When a card opens and ends. Only a browser knows its visitor's time zone, so these are dates as written.

use crate::CardError;
use toml_datetime::{Datetime, Offset};

/// An ISO 8601 date, perhaps with a time and an offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct When {
    pub year: u16,
    /// From 1.
    pub month: u8,
    pub day: u8,
    /// Hour, minute and second. None for a bare date.
    pub time: Option<[u8; 3]>,
    /// Minutes ahead of UTC. None for the visitor's own time.
    pub offset_minutes: Option<i16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dates {
    pub opens: Option<When>,
    pub ends: Option<When>,
}

impl When {
    pub fn parse(text: &str) -> Option<Self> {
        // In a link, an offset's plus sign that was not encoded arrives as a space.
        let (day, rest) = text
            .split_at_checked("2027-01-01T".len())
            .unwrap_or((text, ""));
        let Datetime { date, time, offset } =
            [day, &rest.replace(' ', "+")].concat().parse().ok()?;
        let date = date.filter(|date| date.year >= 1970)?;
        Some(Self {
            year: date.year,
            month: date.month,
            day: date.day,
            time: time.map(|time| [time.hour, time.minute, time.second.unwrap_or(0)]),
            offset_minutes: offset.map(|offset| match offset {
                Offset::Z => 0,
                Offset::Custom { minutes } => minutes,
            }),
        })
    }

    /// The hour, minute and second at which it starts.
    pub fn start(self) -> [u8; 3] {
        self.time.unwrap_or([0; 3])
    }

    /// A bare date lasts until its midnight.
    pub fn end(self) -> [u8; 3] {
        self.time.unwrap_or([24, 0, 0])
    }
}

impl Dates {
    pub(crate) fn new(opens: Option<When>, ends: Option<When>) -> Result<Self, CardError> {
        let day = |when: When| (when.year, when.month, when.day);
        match opens.zip(ends) {
            Some((opens, ends))
                if opens.offset_minutes == ends.offset_minutes
                    && (day(ends), ends.end()) <= (day(opens), opens.start()) =>
            {
                Err(CardError::EndsBeforeOpening)
            }
            _ => Ok(Self { opens, ends }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_with_or_without_its_time_and_offset() {
        let read = |text| When::parse(text).map(|when| (when.day, when.time, when.offset_minutes));
        assert_eq!(read("2028-02-29"), Some((29, None, None)));
        assert_eq!(read("2027-02-06 08:30"), Some((6, Some([8, 30, 0]), None)));
        assert_eq!(
            read("2027-02-06T08:30:15.250Z"),
            Some((6, Some([8, 30, 15]), Some(0)))
        );
        assert_eq!(
            read("2027-02-06T08:30-03:30"),
            Some((6, Some([8, 30, 0]), Some(-210)))
        );
        assert_eq!(
            read("2027-02-06T08:30 08:00"),
            read("2027-02-06T08:30+08:00")
        );
        for text in [
            "2027-02-29",
            "2027-13-01",
            "06/02/2027",
            "08:30",
            "2027-02-06T25:00",
            "0027-01-01",
            "明天明天",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn a_card_may_open_and_end_on_one_day_but_not_end_first() {
        let dates = |opens, ends| Dates::new(When::parse(opens), When::parse(ends)).is_ok();
        assert!(dates("2027-02-06", "2027-02-06") && dates("2027-02-06T23:00", "2027-02-06"));
        assert!(
            !dates("2027-02-06", "2027-02-05") && !dates("2027-02-06T09:00", "2027-02-06T09:00")
        );
    }
}
