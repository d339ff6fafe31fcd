//! Dates, which are always those of UTC.

use jiff::{Timestamp, ToSpan, civil::Date, tz::Offset};

use crate::Millis;

pub const DAY_MS: Millis = 24 * 60 * 60 * 1000;

pub fn date_of(instant: Millis) -> Date {
    Offset::UTC.to_datetime(Timestamp::from_millisecond(instant).unwrap_or_default()).date()
}

pub fn start_of(date: Date) -> Millis {
    date.duration_since(Date::constant(1970, 1, 1)).as_millis() as Millis
}

/// A daily can be played until the end of the next day.
pub fn closes_at(date: Date) -> Millis {
    start_of(date) + 2 * DAY_MS
}

pub fn before(date: Date) -> Date {
    date.saturating_sub(1.day())
}

/// Only `YYYY-MM-DD`, so that one date has one spelling.
pub fn read(text: &str) -> Option<Date> {
    text.parse::<Date>().ok().filter(|date| date.year() > 0 && date.to_string() == text)
}
