//! Games that are kept for certain players, and the notices that ask them to come.

use ninefold_protocol::Notice;
use ninefold_rules::game::Header;

use super::{entities::game, new_game::insert_game, seats::live_games};
use crate::{
    NewGame, Transition,
    notices::{self, entities::notice},
    prelude::*,
    social::friendships::blocked_pairs,
};

const KEY_PREFIX: &str = "invite:";

impl Store {
    /// As `create_game`, with the notice for each invited player whom no block parts from the host.
    /// `called_off` is an earlier rematch of the same game, which gives up its place.
    pub async fn create_invitation(
        &self,
        new: &NewGame,
        notice: Option<&Notice>,
        called_off: Option<Uuid>,
    ) -> Result<bool> {
        let header = new.game.header();
        self.transact(async |tx| {
            if let Some(id) = called_off {
                game::Entity::update_many()
                    .col_expr(game::Column::RematchOf, Expr::value(None::<GameKey>))
                    .filter(game::Column::Id.eq(id))
                    .exec(&tx)
                    .await?;
            }
            if insert_game(&tx, new).await?.is_none() {
                return Ok(false);
            }
            if let Some((notice, host)) = notice.zip(new.game.players().next()) {
                // The host is locked by now, so a block is either seen here or sees the notice.
                let mut told = header.invited.clone();
                let blocked = blocked_pairs(&tx, &[&told[..], &[host]].concat()).await?;
                told.retain(|&it| !blocked.contains(&(host, it)));
                let key = key(header.id);
                notices::put_many(&tx, &told, &key, notice, header.expires_at).await?;
            }
            Ok(true)
        })
        .await
    }

    pub async fn rematch_of(&self, previous: GameKey) -> Result<Option<Uuid>> {
        let query = game::Entity::find().filter(game::Column::RematchOf.eq(previous));
        Ok(query.one(&self.reader).await?.map(|row| row.id))
    }

    /// The host's live games to which the guest was invited, whether or not they have come.
    pub async fn games_kept_for(&self, host: Uuid, guest: Uuid) -> Result<Vec<Header>> {
        let query = live_games(host, None).filter(game::Column::InviteCode.is_not_null());
        let rows = query.all(&self.reader).await?;
        // A game that cannot be read cannot be joined either.
        let headers = rows.iter().filter_map(|row| Header::decode(&row.header).ok());
        Ok(headers.filter(|header| header.invited.contains(&guest)).collect())
    }

    pub async fn withdraw_invitation(&self, player: Uuid, game: Uuid) -> Result<()> {
        self.transact(async |tx| notices::withdraw(&tx, &[player], &key(game)).await).await
    }
}

impl Transition<'_> {
    /// The invited players who have just come, or for whom it is now too late.
    pub fn no_longer_awaited(&self) -> Vec<Uuid> {
        let Self { header, before, after, .. } = self;
        // A game waits for as long as its deadline is its expiry.
        let waits = |deadline_at| deadline_at == header.expires_at;
        let closed = waits(before.deadline_at) && !waits(after.deadline_at);
        let has_come =
            |player| after.seats[before.seats.len()..].iter().any(|it| it.person == Some(player));
        header.invited.iter().copied().filter(|&it| closed || has_come(it)).collect()
    }
}

pub(crate) async fn withdraw_outdated(tx: &Transaction, transition: &Transition<'_>) -> Result<()> {
    let players = transition.no_longer_awaited();
    notices::withdraw(tx, &players, &key(transition.header.id)).await
}

pub(crate) async fn withdraw_between(tx: &Transaction, pair: [Uuid; 2]) -> Result<()> {
    notice::Entity::delete_many()
        .filter(notice::Column::PlayerId.is_in(pair))
        .filter(notice::Column::ById.is_in(pair))
        .filter(notice::Column::Key.starts_with(KEY_PREFIX))
        .exec(tx)
        .await?;
    Ok(())
}

fn key(game: Uuid) -> String {
    format!("{KEY_PREFIX}{game}")
}
