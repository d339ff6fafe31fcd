//! Who is on a leaderboard, in what order, and who has passed whom.

use jiff::civil::Date;
use ninefold_protocol::{Badge, Leaderboard};

use crate::daily::day;

/// A value as an integer of [`KEY_BITS`] bits, lower being better on every leaderboard.
pub type SortKey = i32;
/// Room for a daily score of twelve days, which is more than a full log of hints can cost.
pub const KEY_BITS: u32 = 30;
/// One short of the range, so that the key after any key is in range too.
pub const WORST_KEY: SortKey = (1 << KEY_BITS) - 2;

const MIN_GAMES: u32 = 3;
/// Where higher is better, a key is this less the value in hundredths.
const CEILING: f64 = 10_000_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LeaderboardId {
    Skill,
    Duel,
    Daily(Date),
    Twist(Date),
}

/// After the date, in the name of a twist daily's leaderboard.
pub const TWIST_SUFFIX: &str = "+twist";

impl LeaderboardId {
    pub fn date(self) -> Option<Date> {
        match self {
            Self::Skill | Self::Duel => None,
            Self::Daily(date) | Self::Twist(date) => Some(date),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Skill => "skill".to_owned(),
            Self::Duel => "duel".to_owned(),
            Self::Daily(date) => date.to_string(),
            Self::Twist(date) => format!("{date}{TWIST_SUFFIX}"),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        match name {
            "skill" => Some(Self::Skill),
            "duel" => Some(Self::Duel),
            _ => match name.strip_suffix(TWIST_SUFFIX) {
                Some(date) => day::read(date).map(Self::Twist),
                None => day::read(name).map(Self::Daily),
            },
        }
    }

    pub fn to_wire(self) -> (Leaderboard, Option<String>) {
        match self {
            Self::Skill => (Leaderboard::Skill, None),
            Self::Duel => (Leaderboard::Duel, None),
            Self::Daily(date) => (Leaderboard::Daily, Some(date.to_string())),
            Self::Twist(date) => (Leaderboard::Twist, Some(date.to_string())),
        }
    }

    /// `figure` is the skill, the duel rating or the score. `None` if `games` are too few.
    pub fn key(self, figure: f64, games: u32) -> Option<SortKey> {
        let key = match self {
            Self::Daily(_) | Self::Twist(_) => figure,
            _ if games < MIN_GAMES => return None,
            Self::Skill => CEILING - (sri(figure as u8, games) * 100.0).round(),
            Self::Duel => CEILING - (figure * 100.0).round(),
        };
        Some((key as SortKey).clamp(0, WORST_KEY))
    }

    pub fn value(self, key: SortKey) -> f64 {
        match self {
            Self::Daily(_) | Self::Twist(_) => key.into(),
            Self::Skill | Self::Duel => (CEILING - f64::from(key)) / 100.0,
        }
    }
}

/// Rounded, so that players who are shown the same index share a rank.
pub fn sri(skill: u8, games_completed: u32) -> f64 {
    (100.0 * f64::from(skill) + 200.0 * f64::from(games_completed).sqrt()).round() / 100.0
}

pub fn badge(rank: u64) -> Option<Badge> {
    match rank {
        1 => Some(Badge::Gold),
        2 => Some(Badge::Silver),
        3 => Some(Badge::Bronze),
        4..=10 => Some(Badge::Top10),
        11..=100 => Some(Badge::Top100),
        _ => None,
    }
}

pub fn percentile(rank: u64, total: u64) -> u8 {
    (100 * (total + 1).saturating_sub(rank)).checked_div(total).unwrap_or(0).min(100) as u8
}

/// A player's key before and after a change. `None` is off the leaderboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shift {
    pub from: Option<SortKey>,
    pub to: Option<SortKey>,
}

impl Shift {
    /// The keys that it has gone ahead of: those above the first, up to and with the second.
    pub fn climb(self) -> Option<(SortKey, SortKey)> {
        Some((self.to?, self.from.unwrap_or(WORST_KEY))).filter(|(to, from)| to < from)
    }

    /// It was not ahead of the other, and by its own climb now is.
    pub fn passes(self, other: Self) -> bool {
        let (Some((to, from)), Some(was), Some(is)) = (self.climb(), other.from, other.to) else {
            return false;
        };
        from >= was && to < is
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_better_value_has_a_lower_key_that_gives_it_back() {
        let daily = LeaderboardId::Daily(Date::constant(2027, 1, 31));
        let cases = [
            (LeaderboardId::Skill, (50.0, 3), 53.46, (49.0, 4)),
            (LeaderboardId::Duel, (1464.06, 3), 1464.06, (-20.0, 9)),
            (daily, (61_001.0, 0), 61_001.0, (61_002.0, 0)),
            (LeaderboardId::Twist(Date::constant(2027, 1, 31)), (5.0, 0), 5.0, (6.0, 0)),
        ];
        for (leaderboard, (figure, games), value, (worse, its_games)) in cases {
            let key = leaderboard.key(figure, games).unwrap();
            assert_eq!(leaderboard.value(key), value);
            assert!(key < leaderboard.key(worse, its_games).unwrap());
            assert_eq!(LeaderboardId::named(&leaderboard.name()), Some(leaderboard));
        }
        assert_eq!(LeaderboardId::Skill.key(50.0, 4), LeaderboardId::Skill.key(48.0, 9));
        assert_eq!(
            [LeaderboardId::Skill.key(100.0, 2), LeaderboardId::Duel.key(2000.0, 2)],
            [None, None]
        );
    }

    #[test]
    fn passing_takes_a_climb_from_level_or_behind_to_ahead() {
        let shift = |from, to| Shift { from, to: Some(to) };
        let other = shift(Some(10), 10);
        assert!(shift(Some(11), 9).passes(other));
        assert!(shift(Some(10), 9).passes(other));
        assert!(shift(None, 9).passes(other));
        assert!(!shift(Some(11), 10).passes(other));
        assert!(!shift(Some(9), 8).passes(other));
        assert!(shift(Some(12), 11).passes(shift(Some(10), 13)));
        assert!(!shift(Some(11), 12).passes(shift(Some(10), 13)));
        assert!(!shift(None, 9).passes(shift(None, 10)));
    }
}
