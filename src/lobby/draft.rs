//! From checked terms and a puzzle to a pinned game that is ready to be stored.

use jiff::civil::Date;
use ninefold_engine::{Cell, Puzzle, Tier, Twist};
use ninefold_protocol::{self as wire, TwistChoice};
use ninefold_rules::{
    bank::{BankKey, ItemDifficulty},
    bot,
    daily::day,
    game::{
        Grade, Header, Opening, RULES_VERSION, bot_id,
        ghost::ghost_id,
        mode::{ModeRules, PuzzleSource, Rates},
        twist::Variant,
        view,
    },
};
use ninefold_store::{BankPuzzle, NewGame};
use rand::seq::SliceRandom;
use uuid::Uuid;

use super::{Lobby, Terms, invite_code, terms::read_twist};
use crate::{reply::Result, runtime::Priority};

/// The puzzle of a game to come.
#[derive(Clone)]
pub struct Chosen {
    /// `None` for one that is not from the bank.
    pub(super) puzzle_id: Option<i64>,
    pub(super) puzzle: Puzzle,
    pub(super) variant: Option<Box<Variant>>,
    pub(super) tier: Tier,
    pub(super) grade: Grade,
    pub(super) date: Date,
    pub(super) opening: Option<Opening>,
}

impl Chosen {
    pub(super) fn from_bank(
        BankPuzzle { id, puzzle, variant, grade }: BankPuzzle,
        tier: Tier,
        date: Date,
    ) -> Self {
        Self { puzzle_id: Some(id), puzzle, variant, tier, grade, date, opening: None }
    }
}

impl Lobby {
    /// Today's, if a twist is asked for.
    pub async fn twist(&self, asked: bool) -> Result<Option<Twist>> {
        if asked { self.daily.twist(self.daily.today()).await.map(Some) } else { Ok(None) }
    }

    /// The one that a request names, or today's if it asks for that.
    pub async fn twist_for(&self, choice: Option<&TwistChoice>) -> Result<Option<Twist>> {
        match choice {
            Some(TwistChoice::Code(code)) => read_twist(code).map(Some),
            other => self.twist(other == Some(&TwistChoice::OfTheDay(true))).await,
        }
    }

    /// A puzzle that nobody has seen: of the given tier, or else of today's.
    pub async fn draw(
        &self,
        owner: Uuid,
        tier: Option<Tier>,
        twist: Option<Twist>,
        preference: Option<ItemDifficulty>,
    ) -> Result<Chosen> {
        let today = self.daily.today();
        let tier = match tier {
            Some(chosen) => chosen,
            None => self.daily.record(today).await?.tier,
        };
        Ok(Chosen::from_bank(
            self.bank.draw(owner, BankKey { twist, tier }, preference).await?,
            tier,
            today,
        ))
    }

    /// Seats `people` in order, and after them the bot or the ghost, if there is one.
    pub async fn draft(&self, terms: &Terms, chosen: Chosen, people: &[Uuid]) -> Result<NewGame> {
        let Chosen { puzzle_id, puzzle, variant, tier, grade, date, opening } = chosen;
        let dial = terms.dial(&grade);
        let mut players = people.to_vec();
        let mut bot_moves = Vec::new();
        if let Some(strength) = dial.bot_strength {
            let skill = self.store.ratings(people[0]).await?.skill();
            let predicted_ms = bot::matched_ms(grade.predicted_ms, strength, skill);
            let rules = Variant::rules_of(variant.as_deref());
            let job = move || bot::script(&puzzle, &rules, predicted_ms, strength, rand::random());
            let script = self.rooms.cpu_pool.run(Priority::Urgent, people[0], job).await?;
            bot_moves.extend(script.into_iter().map(|it| (it.at_ms, it.cell, it.digit)));
            players.push(bot_id(strength));
        }
        if let Some((ghost, moves)) = &terms.ghost {
            bot_moves.clone_from(moves);
            players.push(ghost_id(ghost.owner));
        }
        self.rooms.uptime.confirm().await?;
        let (now, outages) = self.rooms.uptime.read();
        let header = Header {
            rules_version: RULES_VERSION,
            id: terms.id.unwrap_or_else(Uuid::new_v4),
            mode: terms.mode,
            created_at: now,
            outages_before: outages.all().len() as u32,
            date: date.to_string(),
            archive_date: terms
                .archive_date
                .as_deref()
                .and_then(day::read)
                .map(|it| it.to_string()),
            tier,
            grade,
            rated: terms.rated,
            unrated_reason: terms.unrated_reason,
            seat_count: terms.seat_count,
            countdown_ms: self.settings.countdown_ms,
            invite_code: (players.len() < usize::from(terms.seat_count))
                .then(|| invite_code::invent(invite_code::SHORT)),
            expires_at: match ModeRules::of(terms.mode).puzzle {
                PuzzleSource::Day => Some(day::closes_at(date)),
                _ => (terms.seat_count > 1).then_some(now + terms.wait_ms),
            },
            min_ms_per_cell: self.settings.min_ms_per_cell,
            givens: puzzle.givens,
            solution: puzzle.solution,
            variant,
            invited: terms.invited.clone(),
            series: terms.series.clone(),
            head_start_order: head_start_order(&puzzle, &dial.head_starts),
            dial,
            bot_moves,
            opening,
            ghost: terms.ghost.as_ref().map(|it| Box::new(it.0.clone())),
            arena_id: terms.arena_id,
            pasted: puzzle_id.is_none() && ModeRules::of(terms.mode).rates != Rates::Nothing,
        };
        Ok(NewGame::new(header, &players, puzzle_id)?)
    }

    /// The view of a game that has just been stored, for the player in its first seat.
    pub async fn first_view(&self, new: &NewGame) -> Result<wire::Game> {
        Ok(created(new, &self.roster(new).await?))
    }

    pub(super) async fn roster(&self, new: &NewGame) -> Result<view::Roster> {
        let mut roster = view::Roster::default();
        for player in new.game.players() {
            roster.players.push(self.store.player(player).await?);
        }
        Ok(roster)
    }
}

/// Logs a game that has just been stored, and gives its first seat's view.
pub(super) fn created(new: &NewGame, roster: &view::Roster) -> wire::Game {
    let Header { id, mode, tier, created_at, .. } = *new.game.header();
    tracing::info!(game_id = %id, ?mode, %tier, "game created");
    view::snapshot(&new.game, roster, Some(0), created_at)
}

/// It always leaves a cell to play for.
fn head_start_order(puzzle: &Puzzle, head_starts: &[u8]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Cell::all().filter(|&it| puzzle.givens.get(it).is_none()).collect();
    cells.shuffle(&mut rand::rng());
    let longest = head_starts.iter().copied().max().unwrap_or(0);
    cells.truncate(usize::from(longest).min(cells.len() - 1));
    cells
}
