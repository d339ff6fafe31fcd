//! `POST /v1/games`, for each mode.

use ninefold_engine::{Puzzle, Rules, Tier};
use ninefold_protocol::{self as wire, Code, Feedback, NewGame, TwistChoice};
use ninefold_rules::{
    Millis,
    bank::ItemDifficulty,
    bot,
    game::{
        Game, Header, Withdrawal,
        mode::{ModeRules, Others, PuzzleSource},
        view::Roster,
    },
    ratings::skill,
};
use ninefold_store::{MAX_LIVE_GAMES, StoreError};
use uuid::Uuid;

use super::{
    Lobby, Terms,
    draft::{Chosen, created},
    pasted, require_registered,
};
use crate::{
    accounts::Identity,
    daily::read_date,
    reply::{Failure, Result},
    runtime::Priority,
};

const PRACTICE_TIER: Tier = Tier::Skilled;
/// A fresh invite code is in use about once in a thousand tries, with a million invites open.
pub(super) const TRIES: usize = 5;

impl Lobby {
    pub async fn create(
        &self,
        caller: Identity,
        request: NewGame,
        id: Option<Uuid>,
    ) -> Result<wire::Game> {
        let player = caller.player;
        if let Some(game) = self.made_already(player, id).await? {
            return Ok(game);
        }
        let mut terms =
            Terms { id, briefing: self.daily.briefing_due(caller), ..Terms::check(&request)? };
        if terms.rated {
            require_registered(caller)?;
        }
        let mode = ModeRules::of(terms.mode);
        if mode.others == Others::FromQueue {
            let message = "`mode`: a match comes from the queue; POST /v1/queue";
            return Err(Failure::new(Code::InvalidValue, message));
        }
        if mode.feedback_by_preference && terms.dial.feedback.is_none() {
            let highlighted = self.store.preferences(player).await?.errors_highlighted;
            terms.dial.feedback = highlighted.then_some(Feedback::Instant);
        }
        let _admitted = if mode.is_daily() { Some(self.daily_starts.admit().await?) } else { None };
        let game = match mode.puzzle {
            PuzzleSource::Day => self.start_daily(player, &terms, request.date.as_deref()).await?,
            PuzzleSource::Level => self.start_solo(player, &terms).await?,
            PuzzleSource::Ghost => {
                self.race_ghost(player, terms, request.ghost_code.as_deref().unwrap_or_default())
                    .await?
            }
            PuzzleSource::Tier if request.puzzle.is_none() => {
                self.require_room(player).await?;
                if mode.others == Others::Bot && terms.dial.bot_strength.is_none() {
                    let skill = self.store.ratings(player).await?.skill();
                    terms.dial.bot_strength = Some(bot::strength_for(skill));
                }
                let twist = self.twist_for(request.twist.as_ref()).await?;
                self.open(player, &terms, self.draw(player, terms.tier, twist, None).await?).await?
            }
            PuzzleSource::PlayersChoice | PuzzleSource::Tier => {
                let chosen = self.choose_practice(player, &terms, request).await?;
                self.open(player, &terms, chosen).await?
            }
        };
        Ok(self.with_briefing(caller, game).await)
    }

    /// The game of an earlier try at the same request, which failed after it had stored it.
    pub(super) async fn made_already(
        &self,
        player: Uuid,
        id: Option<Uuid>,
    ) -> Result<Option<wire::Game>> {
        let Some(id) = id else { return Ok(None) };
        match self.game(player, id).await {
            Err(Failure { code: Code::GameNotFound, .. }) => Ok(None),
            found => found.map(Some),
        }
    }

    async fn open(&self, player: Uuid, terms: &Terms, chosen: Chosen) -> Result<wire::Game> {
        for _ in 0..TRIES {
            if let Some(game) = self.try_to_open(player, terms, chosen.clone()).await? {
                return Ok(game);
            }
        }
        Err(Failure::unavailable())
    }

    /// `None` if another game stands in its way.
    pub(super) async fn try_to_open(
        &self,
        player: Uuid,
        terms: &Terms,
        chosen: Chosen,
    ) -> Result<Option<wire::Game>> {
        let new = self.draft(terms, chosen, &[player]).await?;
        let Some(stored) = self.store.create_game(&new, terms.briefing).await? else {
            return Ok(None);
        };
        let mut roster = Roster { players: stored.people, rating_changes: Vec::new() };
        if let Some(rival) = new.game.header().scripted_rival() {
            roster.players.push(self.store.player(rival).await?);
        }
        let mut view = created(&new, &roster);
        self.rooms.await_first_join(new.log_end(stored.key), new.game, roster);
        if let Some((today, own)) = terms.briefing.zip(stored.days) {
            view.briefing = self.daily.briefing(today, own).await.ok();
        }
        Ok(Some(view))
    }

    /// The store enforces this too. Looking first saves a puzzle.
    pub async fn require_room(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let live_games = self.store.live_games(player, None).await?;
        if live_games.len() as u64 >= MAX_LIVE_GAMES {
            return Err(StoreError::TooManyGames.into());
        }
        Ok(live_games)
    }

    async fn start_daily(
        &self,
        player: Uuid,
        terms: &Terms,
        date: Option<&str>,
    ) -> Result<wire::Game> {
        let date = date.map_or(Ok(self.daily.today()), |it| read_date("date", it))?;
        // Most starts are first ones, so an earlier attempt is looked for only if it may be in the way.
        let started = async {
            let (record, drawn) = self.daily.open(date, PuzzleSource::Day, terms.twist).await?;
            self.try_to_open(player, terms, Chosen::from_bank(drawn, record.tier, date)).await
        };
        let failure = match started.await {
            Ok(Some(game)) => return Ok(game),
            Ok(None) => Failure::unavailable(),
            Err(failure) => failure,
        };
        let attempts = self.store.player_days(Some(player), date..=date).await?.attempts;
        let earlier = attempts.iter().find(|it| it.twist.is_some() == terms.twist);
        self.game(player, earlier.ok_or(failure)?.game_id).await
    }

    async fn start_solo(&self, player: Uuid, terms: &Terms) -> Result<wire::Game> {
        for _ in 0..TRIES {
            let mut skill = self.store.ratings(player).await?.skill();
            let mut live = None;
            if let Some(id) = self.store.live_games(player, Some(terms.mode)).await?.pop() {
                let Some(room) = self.rooms.get_unless_damaged(id).await? else { continue };
                let game = room.state().await?;
                skill = skill_after_resigning(skill, &game, self.clock.now())?;
                live = Some(room).filter(|_| !game.is_finished());
            } else {
                self.require_room(player).await?;
            }
            let hard = skill::is_in_upper_half_of_level(skill);
            let kind = if hard { ItemDifficulty::Hard } else { ItemDifficulty::Standard };
            let twist = self.twist(terms.twist).await?;
            let chosen =
                self.draw(player, Some(skill::solo_tier(skill)), twist, Some(kind)).await?;
            // The live game is resigned only now, and with the new one, so that a failure costs nothing.
            if let Some(room) = live {
                let new = self.draft(terms, chosen, &[player]).await?;
                let roster = self.roster(&new).await?;
                if room.resign_for(&new).await? {
                    return Ok(created(&new, &roster));
                }
            } else if let Some(game) = self.try_to_open(player, terms, chosen).await? {
                return Ok(game);
            }
        }
        Err(Failure::new(
            Code::Unavailable,
            "Your other devices keep starting solo games. Try again.",
        ))
    }

    async fn choose_practice(
        &self,
        player: Uuid,
        terms: &Terms,
        request: NewGame,
    ) -> Result<Chosen> {
        let live_games = self.require_room(player).await?;
        let today = self.daily.today();
        if let Some(date) = request.date {
            let (record, drawn) = self
                .daily
                .open(read_date("date", &date)?, PuzzleSource::PlayersChoice, terms.twist)
                .await?;
            Ok(Chosen::from_bank(drawn, record.tier, today))
        } else if let Some(game_id) = request.from_game_id {
            self.play_on(player, game_id, terms.twist).await
        } else if let Some(text) = request.puzzle {
            let mut in_play = self.daily.open_puzzles().await?;
            for id in live_games {
                let Some(room) = self.rooms.get_unless_damaged(id).await? else { continue };
                let game = room.state().await?;
                let Header { givens, solution, .. } = *game.header();
                in_play.push((Puzzle { givens, solution }, game.header().rules()));
                let own = game.seat_of(player).map(|seat| *game.board(seat));
                let own = own.filter(|board| board.filled() >= pasted::SHARED_BY_CHANCE);
                in_play.extend(own.map(|givens| (Puzzle { givens, solution }, Rules::classic())));
            }
            let takes_variants = request.twist != Some(TwistChoice::OfTheDay(false));
            let read = move || pasted::read(&text, takes_variants, &in_play);
            let graded = self.rooms.cpu_pool.run(Priority::Normal, player, read).await??;
            let (tier, grade) = (graded.tier.unwrap_or(graded.band.tier()), graded.grade());
            Ok(Chosen {
                puzzle_id: None,
                puzzle: graded.puzzle,
                variant: graded.variant,
                tier,
                grade,
                date: today,
                opening: None,
            })
        } else {
            self.draw(
                player,
                terms.tier.or(Some(PRACTICE_TIER)),
                self.twist_for(request.twist.as_ref()).await?,
                None,
            )
            .await
        }
    }

    async fn play_on(&self, player: Uuid, game_id: Uuid, twist: bool) -> Result<Chosen> {
        let game = self.rooms.get(game_id).await?.state().await?;
        let seat = game.seat_of(player).ok_or_else(Failure::game_not_found)?;
        let (header, opening) = (game.header(), game.opening_from(seat));

        let (code, message) = if !game.is_finished() {
            (Code::GameNotFinished, "You can play on once that game has finished.")
        } else if game.is_open_daily(self.believed_now()) {
            (Code::DateNotOpen, "A daily opens for practice once it can no longer be played.")
        } else if !game.has_started() || opening.board.is_full() {
            (Code::InvalidValue, "`from_game_id`: that game left you nothing to solve")
        } else if !twist && header.variant.is_some() {
            (Code::InvalidValue, "`twist` must be true to play a twist game on")
        } else if twist && header.variant.is_none() {
            (Code::InvalidValue, "`twist`: that game is classic, and is played on by its own rules")
        } else {
            return Ok(Chosen {
                puzzle_id: None,
                puzzle: Puzzle { givens: header.givens, solution: header.solution },
                variant: header.variant.clone(),
                tier: header.tier,
                grade: header.grade.clone(),
                date: self.daily.today(),
                opening: Some(opening),
            });
        };
        Err(Failure::new(code, message))
    }
}

fn skill_after_resigning(skill: u8, game: &Game, now: Millis) -> Result<u8> {
    let resigned = game.withdraw(0, Withdrawal::Forfeit, now).map(|it| game.summary_after(&it));
    let ending = resigned.transpose()?.flatten().and_then(|it| it.seats.first()?.ending);
    let judged = |it| skill::judge(skill, game.header().grade.predicted_ms, &it);
    Ok(ending.filter(|it| it.moves_skill).map_or(skill, |it| skill::after(skill, &judged(it))))
}
