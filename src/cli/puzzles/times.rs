//! Solving times as people and spreadsheets write them.

use anyhow::{Context, bail};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Unit {
    Seconds,
    Minutes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl Unit {
    /// The unit in a column's name, such as `mean_seconds` or `time (min)`. A name with two, such
    /// as `min_seconds`, ends with its unit.
    pub fn in_name(name: &str) -> Option<Self> {
        words(name).rev().find_map(|word| match word {
            "s" | "sec" | "secs" | "second" | "seconds" => Some(Self::Seconds),
            "min" | "mins" | "minute" | "minutes" => Some(Self::Minutes),
            _ => None,
        })
    }
}

pub fn names_a_time(name: &str) -> bool {
    Unit::in_name(name).is_some() || words(name).any(|word| ["time", "duration"].contains(&word))
}

fn words(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    name.split(|found: char| !found.is_alphabetic())
}

/// Reads `m:ss`, `h:mm:ss` or a number of `unit`s.
pub fn minutes(text: &str, unit: Option<Unit>, mark: Option<DecimalMark>) -> anyhow::Result<f64> {
    let minutes = if text.contains(':') {
        clock_seconds(text).map(|seconds| seconds / 60.0)
    } else {
        match (number(text, mark)?, unit) {
            (None, _) => None,
            (number, Some(Unit::Minutes)) => number,
            (Some(number), Some(Unit::Seconds)) => Some(number / 60.0),
            (Some(_), None) => bail!("{text:?} could be seconds or minutes; give --time-unit"),
        }
    };
    let minutes = minutes.filter(|minutes| minutes.is_finite() && *minutes > 0.0);
    minutes.with_context(|| format!("{text:?} is not a time; write a positive number or m:ss"))
}

fn clock_seconds(text: &str) -> Option<f64> {
    let parts: Option<Vec<u32>> = text.split(':').map(|part| part.parse().ok()).collect();
    let (hours, minutes, seconds) = match parts?[..] {
        [minutes, seconds @ ..60] => (0, minutes, seconds),
        [hours, minutes @ ..60, seconds @ ..60] => (hours, minutes, seconds),
        _ => return None,
    };
    Some((f64::from(hours) * 60.0 + f64::from(minutes)) * 60.0 + f64::from(seconds))
}

fn number(text: &str, mark: Option<DecimalMark>) -> anyhow::Result<Option<f64>> {
    let (decimal, grouping) = match (mark, text.rfind(['.', ','])) {
        (Some(DecimalMark::Point), _) | (None, None) => ('.', ','),
        (Some(DecimalMark::Comma), _) => (',', '.'),
        (None, Some(last)) => {
            let (whole, fraction) = (&text[..last], &text[last + 1..]);
            let is_group = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit());
            let may_be_thousands = (1..=3).contains(&whole.len()) && !whole.starts_with('0');
            if may_be_thousands && fraction.len() == 3 && is_group(whole) && is_group(fraction) {
                bail!("{text:?} could be read two ways; give --decimal-mark");
            }
            if text[last..].starts_with('.') { ('.', ',') } else { (',', '.') }
        }
    };
    let (whole, fraction) = text.split_once(decimal).unwrap_or((text, ""));
    let mut groups = whole.split(|found: char| found == grouping || found.is_whitespace());
    let mut plain = groups.next().unwrap_or("").to_owned();
    for group in groups {
        if group.len() != 3 {
            return Ok(None);
        }
        plain += group;
    }
    if !fraction.is_empty() {
        plain = format!("{plain}.{fraction}");
    }
    Ok(plain.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_write_a_time_gives_the_same_minutes() {
        for text in
            ["1140", "1140.0", "1\u{a0}140", "1.140,0", "1,140.00", "1.14E+03", "19:00", "0:19:00"]
        {
            assert_eq!(minutes(text, Some(Unit::Seconds), None).unwrap(), 19.0, "{text}");
        }
        assert_eq!(minutes("2,5", Some(Unit::Minutes), None).unwrap(), 2.5);
    }

    #[test]
    fn a_mark_before_three_digits_is_never_guessed() {
        let read = |mark| minutes("1,140", Some(Unit::Minutes), mark);
        assert!(read(None).unwrap_err().to_string().contains("--decimal-mark"));
        assert_eq!(read(Some(DecimalMark::Point)).unwrap(), 1140.0);
        assert_eq!(read(Some(DecimalMark::Comma)).unwrap(), 1.14);
    }

    #[test]
    fn what_is_not_a_time_is_refused() {
        for text in ["n/a", "NaN", "inf", "-3", "0", "5:75", "1,5", "12 5"] {
            let error = minutes(text, Some(Unit::Seconds), Some(DecimalMark::Point)).unwrap_err();
            assert!(error.to_string().contains("is not a time"), "{text}");
        }
    }
}
