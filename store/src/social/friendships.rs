//! Changes to a friendship, and who has blocked whom.

use std::collections::HashSet;

use ninefold_protocol::{Notice, Player};
use ninefold_rules::friendship::{FriendshipError, Relationship, Stance, Step};

use super::entities::friendship::{Column, Entity, Model};
use crate::{accounts::players::lock_players, games::invitations, notices, prelude::*};

impl Store {
    /// Takes the step with its notices. Both players are locked, so crossed requests meet.
    pub async fn change_friendship(
        &self,
        player: Uuid,
        other: Uuid,
        step: Step,
        now: Millis,
    ) -> Result<std::result::Result<(), FriendshipError>> {
        self.transact(async |tx| {
            let locked = lock_players(&tx, [player, other]).await?;
            let living = |id| locked.iter().find(|it| it.id == id && it.deleted_at.is_none());
            let (Some(account), Some(_)) = (living(player), living(other)) else {
                return Ok(Err(FriendshipError::NoSuchPlayer));
            };
            let before = relationship(&tx, player, other).await?;
            let after = match before.after(step) {
                Ok(after) if after != before => after,
                unchanged => return Ok(unchanged.map(drop)),
            };
            let sides = [
                (player, other, before.mine, after.mine),
                (other, player, before.theirs, after.theirs),
            ];
            for (from, to, _, stance) in sides.into_iter().filter(|side| side.2 != side.3) {
                Entity::delete_by_id((from, to)).exec(&tx).await?;
                let Some(stance) = stance else { continue };
                if of(from, stance).count(&tx).await? >= stance.limit() {
                    let mine = FriendshipError::TooManyOfMine(stance);
                    return tx.discard(Err(if from == player {
                        mine
                    } else {
                        FriendshipError::TooManyOfTheirs
                    }));
                }
                let row =
                    Model { player_id: from, friend_id: to, state: name(stance), since_at: now };
                Entity::insert(row.into_active_model()).exec_without_returning(&tx).await?;
            }
            notify(&tx, Player::person(player, account.name.clone()), other, after).await?;
            Ok(Ok(()))
        })
        .await
    }

    pub async fn relationship(&self, player: Uuid, other: Uuid) -> Result<Relationship> {
        relationship(&self.reader, player, other).await
    }

    /// The pairs among these players of whom either has blocked the other, each in both orders.
    pub async fn blocked_pairs(&self, players: &[Uuid]) -> Result<HashSet<(Uuid, Uuid)>> {
        blocked_pairs(&self.reader, players).await
    }

    /// Each of the players with each of their friends.
    pub async fn friend_pairs(&self, players: &[Uuid]) -> Result<Vec<(Uuid, Uuid)>> {
        let mut pairs = Vec::new();
        for players in players.chunks(MAX_LIST) {
            let query = pairs_from(players, Stance::Friend).into_tuple::<(Uuid, Uuid)>();
            pairs.extend(query.all(&self.reader).await?);
        }
        Ok(pairs)
    }
}

pub(crate) async fn blocked_pairs(
    database: &impl ConnectionTrait,
    players: &[Uuid],
) -> Result<HashSet<(Uuid, Uuid)>> {
    let among: HashSet<_> = players.iter().collect();
    let mut pairs = HashSet::new();
    for blockers in players.chunks(MAX_LIST) {
        let mut query = pairs_from(blockers, Stance::Blocked);
        if players.len() <= MAX_LIST {
            query = query.filter(Column::FriendId.is_in(players.iter().copied()));
        }
        for (blocker, blocked) in query.into_tuple::<(Uuid, Uuid)>().all(database).await? {
            if among.contains(&blocked) {
                pairs.extend([(blocker, blocked), (blocked, blocker)]);
            }
        }
    }
    Ok(pairs)
}

pub(crate) fn of(player: Uuid, stance: Stance) -> Select<Entity> {
    Entity::find().filter(Column::PlayerId.eq(player)).filter(Column::State.eq(name(stance)))
}

fn pairs_from(players: &[Uuid], stance: Stance) -> Select<Entity> {
    Entity::find()
        .select_only()
        .columns([Column::PlayerId, Column::FriendId])
        .filter(Column::PlayerId.is_in(players.iter().copied()))
        .filter(Column::State.eq(name(stance)))
}

pub(crate) async fn relationship(
    database: &impl ConnectionTrait,
    player: Uuid,
    other: Uuid,
) -> Result<Relationship> {
    let rows = Entity::find()
        .filter(Column::PlayerId.is_in([player, other]))
        .filter(Column::FriendId.is_in([player, other]))
        .all(database)
        .await?;
    let stance_of = |id| {
        let row = rows.iter().find(|row| row.player_id == id)?;
        let stances = [Stance::Requested, Stance::Friend, Stance::Blocked];
        stances.into_iter().find(|&it| name(it) == row.state)
    };
    Ok(Relationship { mine: stance_of(player), theirs: stance_of(other) })
}

/// Any change outdates what the two were last told of each other.
async fn notify(tx: &Transaction, by: Player, other: Uuid, after: Relationship) -> Result<()> {
    let key = |about: Uuid| format!("friend:{about}");
    let player = by.id;
    notices::withdraw(tx, &[player], &key(other)).await?;
    notices::withdraw(tx, &[other], &key(player)).await?;
    let notice = match after.mine {
        _ if after.is_blocked() => {
            return invitations::withdraw_between(tx, [player, other]).await;
        }
        Some(Stance::Requested) => Notice::FriendRequest { by },
        Some(Stance::Friend) => Notice::FriendAccepted { by },
        _ => return Ok(()),
    };
    notices::put(tx, other, &key(player), &notice, None).await
}
