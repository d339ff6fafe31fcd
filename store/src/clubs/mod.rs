//! Clubs and their members. A change locks its player and then the club.

pub mod entities;
mod party;
mod passing;
mod tables;

pub(crate) use party::close_party;
pub(crate) use passing::on_finish;
pub(crate) use tables::{COUNTS, score_rows};

use ninefold_protocol::{Club, ListedClub, Member, Player};
use ninefold_rules::{daily::day, friendship::Stance, league::Week};

use self::entities::{club, membership};
use crate::{accounts::players, prelude::*, social::friendships::relationship};

pub const MAX_MEMBERS: usize = 500;
/// Of one player.
pub const MAX_CLUBS: i64 = 20;

#[derive(Clone, Copy, Debug)]
pub enum ClubError {
    NotFound,
    UnknownCode,
    NotOwner,
    NoSuchMember,
    Full,
    TooManyClubs,
    /// The owner has removed or blocked the player.
    Barred,
    OwnerIsBlocked,
}

/// All but `Leave` are the owner's.
pub enum ClubChange {
    Leave,
    Rename(String),
    Remove(Uuid),
    ReplaceLink(String),
    HandOver(Uuid),
}

type Verdict<T = ()> = Result<std::result::Result<T, ClubError>>;

impl Store {
    /// Nobody in it is online.
    pub async fn club(&self, id: Uuid) -> Result<Option<Club>> {
        let row = club::Entity::find_by_id(id).one(&self.reader).await?;
        with_members(&self.reader, row).await
    }

    pub async fn club_by_code(&self, code: &str) -> Result<Option<Club>> {
        let row = club::Entity::find().filter(club::Column::InviteCode.eq(code));
        with_members(&self.reader, row.one(&self.reader).await?).await
    }

    pub async fn is_in_club(&self, player: Uuid, club: Uuid) -> Result<bool> {
        let sql = "SELECT club_id FROM memberships WHERE club_id = $1 AND player_id = $2 AND left_at IS NULL";
        Ok(list::one::<Uuid>(&self.reader, sql, values![club, player]).await?.is_some())
    }

    /// In the order of joining.
    pub async fn clubs_of(&self, player: Uuid) -> Result<Vec<ListedClub>> {
        let sql = "SELECT id, name, (SELECT count(*) FROM memberships WHERE club_id = id AND left_at IS NULL)
                   FROM memberships AS own JOIN clubs ON id = own.club_id
                   WHERE own.player_id = $1 AND own.left_at IS NULL ORDER BY own.joined_at";
        let rows = list::rows::<(_, _, i64)>(&self.reader, sql, values![player]).await?;
        let listed = |(id, name, count)| ListedClub { id, name, member_count: count as u32 };
        Ok(rows.into_iter().map(listed).collect())
    }

    pub async fn create_club(
        &self,
        owner: Uuid,
        name: &str,
        code: &str,
        now: Millis,
    ) -> Verdict<Uuid> {
        self.transact(async |tx| {
            if players::lock_living(&tx, owner).await?.is_none() {
                return Ok(Err(ClubError::NotFound));
            }
            let id = Uuid::new_v4();
            let sql =
                "INSERT INTO clubs (id, name, invite_code, created_at) VALUES ($1, $2, $3, $4)";
            tx.defer_sql(sql.to_owned(), values![id, name, code, now]).await?;
            add_member(&tx, id, owner, now).await
        })
        .await
    }

    /// A member who joins again changes nothing.
    pub async fn join_club(&self, player: Uuid, code: &str, now: Millis) -> Verdict<Uuid> {
        self.transact(async |tx| {
            let living = players::lock_living(&tx, player).await?;
            let row = club::Entity::find().filter(club::Column::InviteCode.eq(code));
            let row = row.lock(LockType::NoKeyUpdate).one(&tx).await?;
            let Some(club) = with_members(&tx, living.and(row)).await? else {
                return Ok(Err(ClubError::UnknownCode));
            };
            if has_member(&club, player) {
                return Ok(Ok(club.id));
            }
            let sql =
                "SELECT club_id FROM memberships WHERE club_id = $1 AND player_id = $2 AND barred";
            let is_barred = list::one::<Uuid>(&tx, sql, values![club.id, player]).await?.is_some();
            let with_owner = relationship(&tx, player, club.owner_id).await?;
            if with_owner.mine == Some(Stance::Blocked) {
                Ok(Err(ClubError::OwnerIsBlocked))
            } else if is_barred || with_owner.is_blocked() {
                Ok(Err(ClubError::Barred))
            } else if club.members.len() >= MAX_MEMBERS {
                Ok(Err(ClubError::Full))
            } else {
                add_member(&tx, club.id, player, now).await
            }
        })
        .await
    }

    pub async fn change_club(
        &self,
        caller: Uuid,
        id: Uuid,
        change: &ClubChange,
        now: Millis,
    ) -> Verdict {
        self.transact(async |tx| {
            let leaver = if let ClubChange::Remove(member) = change { *member } else { caller };
            players::lock(&tx, leaver).await?;
            let Some(club) = lock(&tx, id).await?.filter(|it| has_member(it, caller)) else {
                return Ok(Err(ClubError::NotFound));
            };
            let statements = match change {
                ClubChange::Leave => leaving(id, leaver, false, now),
                _ if club.owner_id != caller => return Ok(Err(ClubError::NotOwner)),
                ClubChange::Remove(member) | ClubChange::HandOver(member)
                    if *member == caller || !has_member(&club, *member) =>
                {
                    return Ok(Err(ClubError::NoSuchMember));
                }
                ClubChange::Remove(_) => leaving(id, leaver, true, now),
                ClubChange::Rename(name) => {
                    vec![("UPDATE clubs SET name = $2 WHERE id = $1", values![id, name])]
                }
                ClubChange::ReplaceLink(code) => vec![
                    ("UPDATE clubs SET invite_code = $2 WHERE id = $1", values![id, code]),
                    ("UPDATE memberships SET barred = FALSE WHERE club_id = $1 AND barred", values![id]),
                ],
                ClubChange::HandOver(member) => vec![(
                    "UPDATE memberships SET seniority = (SELECT min(seniority) - 1 FROM memberships WHERE club_id = $1)
                     WHERE club_id = $1 AND player_id = $2 AND left_at IS NULL",
                    values![id, *member],
                )],
            };
            for (sql, values) in statements {
                tx.defer_sql(sql.to_owned(), values).await?;
            }
            Ok(Ok(()))
        })
        .await
    }

    /// Deletes a bounded number of the clubs whose last member has gone, with their arenas.
    pub async fn delete_empty_clubs(&self) -> Result<u64> {
        let sql = "SELECT id FROM clubs WHERE NOT EXISTS (
                     SELECT 1 FROM memberships WHERE club_id = id AND left_at IS NULL) LIMIT 20";
        let empty: Vec<Uuid> = list::rows(&self.reader, sql, values![]).await?;
        if empty.is_empty() {
            return Ok(0);
        }
        // Nobody can join an empty club, so these stay empty.
        self.execute(
            &club::Entity::delete_many().filter(club::Column::Id.is_in(empty)).into_query(),
        )
        .await
    }
}

pub(crate) fn has_member(club: &Club, player: Uuid) -> bool {
    club.members.iter().any(|it| it.player.id == player)
}

pub(crate) async fn lock(tx: &Transaction, id: Uuid) -> Result<Option<Club>> {
    with_members(tx, club::Entity::find_by_id(id).lock(LockType::NoKeyUpdate).one(tx).await?).await
}

/// A club without members is as good as gone.
async fn with_members(
    database: &impl ConnectionTrait,
    row: Option<club::Model>,
) -> Result<Option<Club>> {
    let Some(club::Model { id, name, invite_code, party_code, .. }) = row else { return Ok(None) };
    let sql = "SELECT player_id, name, joined_at FROM memberships JOIN players ON id = player_id
               WHERE club_id = $1 AND left_at IS NULL ORDER BY seniority";
    let member = |(id, name, joined_at)| Member {
        player: Player::person(id, name),
        online: false,
        joined_at,
    };
    let members: Vec<_> =
        list::rows(database, sql, values![id]).await?.into_iter().map(member).collect();
    let owner_id = members.first().map(|it| it.player.id);
    Ok(owner_id.map(|owner_id| Club { id, name, invite_code, owner_id, members, party_code }))
}

async fn add_member(tx: &Transaction, club: Uuid, player: Uuid, now: Millis) -> Verdict<Uuid> {
    let own = membership::Entity::find()
        .filter(membership::Column::PlayerId.eq(player))
        .filter(membership::Column::LeftAt.is_null());
    if own.count(tx).await? as i64 >= MAX_CLUBS {
        return tx.discard(Err(ClubError::TooManyClubs));
    }
    let sql = "INSERT INTO memberships (club_id, player_id, joined_at, seniority, barred)
               SELECT $1, $2, $3, coalesce(max(seniority), 0) + 1, FALSE FROM memberships WHERE club_id = $1";
    tx.defer_sql(sql.to_owned(), values![club, player, now]).await?;
    Ok(Ok(club))
}

fn leaving(
    club: Uuid,
    player: Uuid,
    barred: bool,
    now: Millis,
) -> Vec<(&'static str, Vec<sea_orm::Value>)> {
    let this_week_at = day::start_of(Week::of(day::date_of(now)).monday);
    vec![
        (
            "UPDATE memberships SET left_at = $3, barred = $4, solved_on = NULL
             WHERE club_id = $1 AND player_id = $2 AND left_at IS NULL",
            values![club, player, now, barred],
        ),
        // A stay that saw no week's end is in no league.
        (
            "DELETE FROM memberships WHERE club_id = $1 AND player_id = $2 AND joined_at >= $3 AND NOT barred",
            values![club, player, this_week_at],
        ),
        (
            "DELETE FROM arena_hosts WHERE player_id = $2
             AND arena_id IN (SELECT id FROM arenas WHERE club_id = $1 AND (ends_at > $3 OR weekly))",
            values![club, player, now],
        ),
        (
            "UPDATE arena_players SET state = 'left' WHERE player_id = $2
             AND arena_id IN (SELECT id FROM arenas WHERE club_id = $1 AND ends_at > $3)",
            values![club, player, now],
        ),
    ]
}
