//! Changes to a friendship, and who has blocked whom.

use std::collections::HashSet;

use ninefold_protocol::{Notice, Player};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseTransaction, EntityTrait, IntoActiveModel,
    PaginatorTrait, QueryFilter, QuerySelect, Select,
};
use uuid::Uuid;

use super::{
    MAX_LIST, Result, Store,
    entities::friendship::{Column, Entity, Model},
    invitations,
    names::name,
    notices,
    seats::lock_players,
};
use crate::rules::{
    Millis,
    friendship::{Bond, Obstacle, Stance, Step},
};

impl Store {
    /// Takes the step with its notices. Both players are locked, so crossed requests meet.
    pub async fn change_friendship(
        &self,
        player: Uuid,
        other: Uuid,
        step: Step,
        now: Millis,
    ) -> Result<std::result::Result<(), Obstacle>> {
        self.write(async {
            let transaction = self.begin().await?;
            let locked = lock_players(&transaction, [player, other]).await?;
            let living = |id| locked.iter().find(|it| it.id == id && it.deleted_at.is_none());
            let (Some(account), Some(_)) = (living(player), living(other)) else {
                return Ok(Err(Obstacle::NoSuchPlayer));
            };
            let before = bond(&transaction, player, other).await?;
            let after = match before.after(step) {
                Ok(after) if after != before => after,
                unchanged => return transaction.rollback().await.map(|()| unchanged.map(drop)),
            };
            let sides = [
                (player, other, before.mine, after.mine),
                (other, player, before.theirs, after.theirs),
            ];
            for (from, to, _, stance) in sides.into_iter().filter(|side| side.2 != side.3) {
                Entity::delete_by_id((from, to)).exec(&transaction).await?;
                let Some(stance) = stance else { continue };
                if of(from, stance).count(&transaction).await? >= stance.limit() {
                    let mine = Obstacle::TooManyOfMine(stance);
                    return Ok(Err(if from == player { mine } else { Obstacle::TooManyOfTheirs }));
                }
                let row =
                    Model { player_id: from, friend_id: to, state: name(stance), since_at: now };
                Entity::insert(row.into_active_model())
                    .exec_without_returning(&transaction)
                    .await?;
            }
            notify(&transaction, Player::person(player, account.name.clone()), other, after)
                .await?;
            transaction.commit().await?;
            Ok(Ok(()))
        })
        .await
    }

    pub async fn bond(&self, player: Uuid, other: Uuid) -> Result<Bond> {
        self.read(bond(&self.reader, player, other)).await
    }

    /// The pairs among these players of whom either has blocked the other, each in both orders.
    pub async fn blocked_pairs(&self, players: &[Uuid]) -> Result<HashSet<(Uuid, Uuid)>> {
        self.read(blocked_pairs(&self.reader, players)).await
    }

    /// Each of the players with each of their friends.
    pub async fn friend_pairs(&self, players: &[Uuid]) -> Result<Vec<(Uuid, Uuid)>> {
        let mut pairs = Vec::new();
        for players in players.chunks(MAX_LIST) {
            let query = pairs_from(players, Stance::Friend).into_tuple::<(Uuid, Uuid)>();
            pairs.extend(self.read(async { Ok(query.all(&self.reader).await?) }).await?);
        }
        Ok(pairs)
    }
}

pub(super) async fn blocked_pairs(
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

pub(super) fn of(player: Uuid, stance: Stance) -> Select<Entity> {
    Entity::find().filter(Column::PlayerId.eq(player)).filter(Column::State.eq(name(stance)))
}

fn pairs_from(players: &[Uuid], stance: Stance) -> Select<Entity> {
    Entity::find()
        .select_only()
        .columns([Column::PlayerId, Column::FriendId])
        .filter(Column::PlayerId.is_in(players.iter().copied()))
        .filter(Column::State.eq(name(stance)))
}

async fn bond(database: &impl ConnectionTrait, player: Uuid, other: Uuid) -> Result<Bond> {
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
    Ok(Bond { mine: stance_of(player), theirs: stance_of(other) })
}

/// Any change outdates what the two were last told of each other.
async fn notify(
    transaction: &DatabaseTransaction,
    by: Player,
    other: Uuid,
    after: Bond,
) -> Result<()> {
    let key = |about: Uuid| format!("friend:{about}");
    let player = by.id;
    notices::withdraw(transaction, &[player], &key(other)).await?;
    notices::withdraw(transaction, &[other], &key(player)).await?;
    let notice = match after.mine {
        _ if after.is_blocked() => {
            return invitations::withdraw_between(transaction, [player, other]).await;
        }
        Some(Stance::Requested) => Notice::FriendRequest { by },
        Some(Stance::Friend) => Notice::FriendAccepted { by },
        _ => return Ok(()),
    };
    notices::put(transaction, other, &key(player), &notice, None).await
}
