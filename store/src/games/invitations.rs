//! Games that are kept for certain players, and the notices that call players to a game.

use ninefold_protocol::{Notice, Player};
use ninefold_rules::game::Header;

use super::{
    entities::{game, invitation},
    new_game::insert_game,
    seats::live_games,
};
use crate::{
    NewGame, Transition, clubs,
    notices::{self, entities::notice},
    prelude::*,
    social::friendships::blocked_pairs,
};

/// A block withdraws the notices between two players whose keys begin so.
pub(crate) const KEY_PREFIX: &str = "invite:";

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
                for player_id in told {
                    let row = invitation::Model { player_id, game_id: header.id, by_id: host };
                    let insert = invitation::Entity::insert(row.into_active_model());
                    insert.exec_without_returning(&tx).await?;
                }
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

    /// The games that wait for the player's answer, newest first.
    pub async fn invitations(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let invited = invitation::Entity::find()
            .select_only()
            .column(invitation::Column::GameId)
            .filter(invitation::Column::PlayerId.eq(player));
        let games = game::Entity::find().filter(game::Column::Id.in_subquery(invited.into_query()));
        self.game_ids(games.order_by_desc(game::Column::GameKey).limit(MAX_LIST as u64)).await
    }

    /// Withdraws the player's invitation, and tells `host`, if there is one to tell.
    pub async fn decline_invitation(
        &self,
        player: Uuid,
        header: &Header,
        host: Option<Uuid>,
    ) -> Result<()> {
        self.transact(async |tx| {
            withdraw(&tx, &[player], header.id).await?;
            let Some(host) = host else { return Ok(()) };
            let notice = Notice::ChallengeDeclined { by: by(player), game_id: header.id };
            notices::put(&tx, host, &format!("{KEY_PREFIX}no:{player}"), &notice, header.expires_at)
                .await
        })
        .await
    }
}

impl Transition<'_> {
    /// Those whose notices it may change.
    pub fn notified(&self) -> Vec<Uuid> {
        let (mut players, [called, back]) = (self.no_longer_awaited(), self.absences());
        players.extend(self.host().filter(|_| !players.is_empty()));
        let ghost = self.header.ghost.as_ref().filter(|_| self.after.finished_at.is_some());
        players.extend(ghost.map(|it| it.owner));
        [players, called, back].concat()
    }

    fn host(&self) -> Option<Uuid> {
        self.after.seats.first()?.person
    }

    fn closes_lobby(&self) -> bool {
        self.before.waiting && !self.after.waiting
    }

    /// The invited players who have just come, or for whom it is now too late.
    fn no_longer_awaited(&self) -> Vec<Uuid> {
        let is_settled = |&it: &Uuid| self.closes_lobby() || self.newcomers().any(|new| new == it);
        self.header.invited.iter().copied().filter(is_settled).collect()
    }

    /// Those who have just become absentees, and those who have ceased to be.
    fn absences(&self) -> [Vec<Uuid>; 2] {
        let (before, after) = (&self.before.absentees, &self.after.absentees);
        [(after, before), (before, after)]
            .map(|(all, but)| all.iter().copied().filter(|it| !but.contains(it)).collect())
    }
}

/// Keeps a game's invitations, and the notices about its lobby, in step with it.
pub(crate) async fn update_notices(tx: &Transaction, transition: &Transition<'_>) -> Result<()> {
    let Header { id: game_id, expires_at, ref invited, .. } = *transition.header;
    // One key, so that "the others are waiting" takes the place of "accepted".
    let lobby_key = format!("lobby:{game_id}");
    let [called, mut outdated] = transition.absences();
    withdraw(tx, &transition.no_longer_awaited(), game_id).await?;
    if let Some(host) = transition.host().filter(|_| !invited.is_empty()) {
        outdated.extend(transition.closes_lobby().then_some(host));
        if let Some(guest) = transition.newcomers().next() {
            let notice = Notice::ChallengeAccepted { by: by(guest), game_id };
            notices::put(tx, host, &lobby_key, &notice, expires_at).await?;
        }
    }
    if let Some(host) = transition.host().filter(|_| transition.closes_lobby()) {
        clubs::close_party(tx, transition.header, host).await?;
    }
    notices::withdraw(tx, &outdated, &lobby_key).await?;
    notices::put_many(tx, &called, &lobby_key, &Notice::OthersWaiting { game_id }, None).await
}

async fn withdraw(tx: &Transaction, players: &[Uuid], game: Uuid) -> Result<()> {
    if !players.is_empty() {
        invitation::Entity::delete_many()
            .filter(invitation::Column::PlayerId.is_in(players.iter().copied()))
            .filter(invitation::Column::GameId.eq(game))
            .exec(tx)
            .await?;
    }
    notices::withdraw(tx, players, &key(game)).await
}

pub(crate) async fn withdraw_between(tx: &Transaction, pair: [Uuid; 2]) -> Result<()> {
    invitation::Entity::delete_many()
        .filter(invitation::Column::PlayerId.is_in(pair))
        .filter(invitation::Column::ById.is_in(pair))
        .exec(tx)
        .await?;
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

/// A notice keeps only the id.
fn by(player: Uuid) -> Player {
    Player::person(player, String::new())
}
