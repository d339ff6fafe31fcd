//! Reading ratings, and the changes that a game or a player brings about.

pub mod audit;
pub mod corrections;
pub mod entities;
pub mod update;

use std::collections::HashMap;

use ninefold_protocol::{Level, Rating, RatingChange, RatingParts, Reason};
use ninefold_rules::ratings::{glicko::RATED_GAMES_PER_PAIR_AND_DAY, skill};

use self::{
    entities::{rating, rating_change},
    update::{Cause, RatingUpdate, rated_games_of_pair, read_change},
};
use crate::{
    Changes, PlayerRatings,
    accounts::players::lock_players,
    games::{entities::game, finish::Finish},
    leaderboards,
    prelude::*,
};

impl Store {
    pub async fn ratings(&self, player: Uuid) -> Result<PlayerRatings> {
        let query = rating::Entity::find_by_id(player);
        let row = query.one(&self.reader).await?;
        Ok(row.unwrap_or_else(|| PlayerRatings::of_newcomer(player)))
    }

    /// Each with its player, oldest first.
    pub async fn rating_changes_of_game(
        &self,
        game: GameKey,
        game_id: Uuid,
    ) -> Result<Vec<(Uuid, RatingChange)>> {
        let query = rating_change::Entity::find().filter(rating_change::Column::GameKey.eq(game));
        let mut rows = query.all(&self.reader).await?;
        rows.sort_unstable_by_key(|row| row.id);
        rows.iter().map(|row| Ok((row.player_id, read_change(row, Some(game_id))?))).collect()
    }

    /// Each with its id, newest first, from the id `up_to` down.
    pub async fn rating_changes(
        &self,
        player: Uuid,
        rating: Option<Rating>,
        up_to: i64,
        limit: u64,
    ) -> Result<Vec<(i64, RatingChange)>> {
        use rating_change::Column;
        let rows = rating_change::Entity::find()
            .filter(Column::PlayerId.eq(player))
            .filter(Column::Id.lte(up_to))
            .apply_if(rating, |rows, rating| rows.filter(Column::Rating.eq(name(rating))))
            .order_by_desc(Column::Id)
            .limit(limit)
            .all(&self.reader)
            .await?;
        let games = game::Entity::find()
            .select_only()
            .columns([game::Column::GameKey, game::Column::Id])
            .filter(game::Column::GameKey.is_in(rows.iter().filter_map(|row| row.game_key)));
        let ids: HashMap<GameKey, Uuid> =
            games.into_tuple().all(&self.reader).await?.into_iter().collect();
        let game_id = |row: &rating_change::Model| ids.get(&row.game_key?).copied();
        rows.iter().map(|row| Ok((row.id, read_change(row, game_id(row))?))).collect()
    }

    /// Starts skill afresh: at a level or, for a reset, at 0. `None` if a level is chosen already.
    pub async fn restart_skill(
        &self,
        player: Uuid,
        level: Option<Level>,
        at: Millis,
    ) -> Result<Option<Changes>> {
        self.transact(async |tx| {
            lock_players(&tx, [player]).await?;
            let mut ratings = RatingUpdate::open(&tx, [player].into_iter()).await?;
            let (reason, skill) = match level {
                Some(_) if ratings.of(player).level_chosen => return Ok(None),
                Some(level) => (Reason::LevelChosen, skill::start_of(level)),
                None => (Reason::Reset, 0),
            };
            ratings.set_skill(
                player,
                Cause { reason, game: None, at },
                skill,
                RatingParts::default(),
            );
            ratings.save(&tx).await?;
            let changes = leaderboards::correct(&tx, &[player]).await?;
            Ok(Some(changes))
        })
        .await
    }
}

pub(crate) async fn on_finish(tx: &Transaction, finish: &Finish<'_>) -> Result<()> {
    let Finish { game, header, at, after, .. } = *finish;
    let played: Vec<_> = finish.played().collect();
    if played.is_empty() || !header.moves_skill() {
        return Ok(());
    }
    let cause = |reason| Cause { reason, game: Some(game), at };
    let mut ratings = RatingUpdate::open(tx, played.iter().map(|it| it.0)).await?;
    for &(player, ending, reason) in played.iter().filter(|it| it.1.moves_skill) {
        let parts = skill::judge(ratings.of(player).skill(), header.grade.predicted_ms, &ending);
        ratings.move_skill(player, cause(reason), parts);
    }
    if let (Some((pair, score)), [first, second]) = (after.duel(), &played[..])
        && after.rated
        && !after.has_flag()
        && rated_games_of_pair(tx, pair, at).await? < RATED_GAMES_PER_PAIR_AND_DAY
    {
        ratings.rate_duel(pair, score, [first.2, second.2].map(cause));
    }
    ratings.save(tx).await
}
