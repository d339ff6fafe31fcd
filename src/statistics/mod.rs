//! Profiles, histories, and figures over many games.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use jiff::ToSpan;
use ninefold_engine::{Tier, Twist};
use ninefold_protocol::{
    self as wire, Code, DayFigures, HistoryQuery, Page, PastGame, Player, Profile, TierFigures,
    TwistFigures,
};
use ninefold_rules::{
    daily::day,
    game::{tier_to_wire, twist::twist_to_wire},
    ratings::{leaderboard, skill, tally::Tally},
};
use ninefold_store::{ALL_TIME, Store};
use uuid::Uuid;

use crate::{
    reply::{Failure, Result, paging},
    runtime::{Clock, every},
};

const DEFAULT_DAYS: u32 = 30;
const MAX_DAYS: u32 = 366;
const TALLY_EVERY: Duration = Duration::from_secs(2);

pub struct Statistics {
    store: Arc<Store>,
    clock: Clock,
}

impl Statistics {
    pub fn start(store: Arc<Store>, clock: Clock) -> Self {
        every(TALLY_EVERY, &store, |store| async move {
            while store.tally_seats().await? {}
            Ok(())
        });
        Self { store, clock }
    }

    pub async fn profile(&self, id: &str) -> Result<Profile> {
        let (store, now) = (&self.store, self.clock.now());
        let unknown = || Failure::new(Code::PlayerNotFound, "There is no such player.");
        let id: Uuid = id.parse().map_err(|_| unknown())?;
        let account =
            store.account(id).await?.filter(|it| it.banned_at.is_none()).ok_or_else(unknown)?;
        let (ratings, days) = (store.ratings(id).await?, store.streak_days(Some(id)).await?);
        Ok(Profile {
            registered: account.name_key.is_some(),
            created_at: account.created_at,
            player: Player::person(id, account.name),
            skill: ratings.skill(),
            level: skill::level(ratings.skill()),
            games_completed: ratings.games_completed as u32,
            sri: leaderboard::sri(ratings.skill(), ratings.games_completed as u32),
            duel_rating: ratings.duel_rating,
            duel_provisional: ratings.duelist(now).is_provisional(),
            wins: ratings.wins as u32,
            losses: ratings.losses as u32,
            draws: ratings.draws as u32,
            streak: days.streak(day::date_of(now)),
            best_streak: days.best_streak(),
            ranks: store.ranks(id, now).await?,
        })
    }

    pub async fn history(&self, player: Uuid, query: HistoryQuery) -> Result<Page<PastGame>> {
        let (size, up_to) =
            (paging::size(query.limit)?, paging::newest_key(query.cursor.as_deref())?);
        Ok(paging::page(self.store.history(player, query.mode, up_to, size + 1).await?, size))
    }

    /// Of one player or, without one, of the whole server.
    pub async fn figures(
        &self,
        player: Option<Uuid>,
        days: Option<u32>,
    ) -> Result<wire::Statistics> {
        let days @ 1..=MAX_DAYS = days.unwrap_or(DEFAULT_DAYS) else {
            return Err(Failure::new(
                Code::InvalidValue,
                format!("`days` must be from 1 to {MAX_DAYS}"),
            ));
        };
        let since =
            day::date_of(self.clock.now()).saturating_sub(i64::from(days - 1).days()).to_string();
        let tallies = match player {
            Some(player) => self.store.player_tallies(player).await?,
            None => self.store.server_tallies(&since).await?,
        };
        let mut by_period = BTreeMap::<&str, Tally>::new();
        let (mut by_tier, mut by_twist) =
            (BTreeMap::<&str, Tally>::new(), BTreeMap::<_, Tally>::new());
        for ((period, tier, twist), tally) in
            tallies.iter().filter(|((period, ..), _)| *period >= since)
        {
            by_period.entry(period).or_default().add(tally);
            if period == ALL_TIME {
                by_tier.entry(tier).or_default().add(tally);
                by_twist.entry(*twist).or_default().add(tally);
            }
        }
        let of_tier = |tier: Tier| {
            let tally = by_tier.get(tier.name())?;
            Some(TierFigures { tier: tier_to_wire(tier), figures: tally.figures() })
        };
        let of_twist = |(twist, tally): (Option<Twist>, Tally)| TwistFigures {
            twist: twist.map(twist_to_wire),
            figures: tally.figures(),
        };
        let of_day = |(date, tally): (&str, Tally)| DayFigures {
            date: date.to_owned(),
            figures: tally.figures(),
        };
        Ok(wire::Statistics {
            figures: by_period.remove(ALL_TIME).unwrap_or_default().figures(),
            by_tier: Tier::ALL.into_iter().filter_map(of_tier).collect(),
            by_twist: by_twist.into_iter().map(of_twist).collect(),
            by_day: by_period.into_iter().map(of_day).collect(),
        })
    }
}
