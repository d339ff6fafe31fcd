//! Arenas: tournaments that anyone can join late and leave early. They are all in the database.

mod matcher;

use std::{collections::HashSet, ops::RangeInclusive, sync::Arc};

use ninefold_protocol::{Arena, Code, ListedArena, NewArena, Participation, ServerMessage};
use ninefold_rules::{
    Millis, daily::day::DAY_MS, friendship::FriendshipError, game::tier_from_wire,
};
use ninefold_store::{
    ArenaError, ArenaRecord, ClubError, MAX_ARENA_PLAYERS, MAX_HOSTED_ARENAS, Store,
};
use tokio::sync::Notify;
use uuid::Uuid;

use crate::{
    accounts::name,
    bus::Bus,
    lobby::Lobby,
    notices::Notices,
    reply::{Failure, Result},
    runtime::Clock,
    sockets::{Feeds, Outbox, Presence, Reading, Sockets, Source, Subscription, to_text},
};

const DURATIONS_MS: RangeInclusive<Millis> = 60_000..=DAY_MS / 4;
const FURTHEST_AHEAD_MS: Millis = 90 * DAY_MS;
const LISTED_FOR_MS: Millis = 7 * DAY_MS;
const LIVE_ROWS: usize = 50;

pub struct Arenas {
    store: Arc<Store>,
    clock: Clock,
    notices: Arc<Notices>,
    sockets: Arc<Sockets>,
    presence: Arc<Presence>,
    lobby: Arc<Lobby>,
    feeds: Feeds<Uuid>,
    arrival: Notify,
}

impl Arenas {
    pub fn start(
        store: Arc<Store>,
        bus: Arc<Bus>,
        clock: Clock,
        notices: Arc<Notices>,
        sockets: Arc<Sockets>,
        presence: Arc<Presence>,
        lobby: Arc<Lobby>,
    ) -> Arc<Self> {
        let (feeds, arrival) = (Feeds::new(bus), Notify::new());
        let arenas =
            Arc::new(Self { store, clock, notices, sockets, presence, lobby, feeds, arrival });
        matcher::start(&arenas);
        arenas
    }

    pub async fn create(&self, host: Uuid, request: NewArena) -> Result<Arena> {
        let (now, weekly) = (self.clock.now(), request.weekly.unwrap_or(false));
        let invalid = |message| Err(Failure::new(Code::InvalidValue, message));
        if !DURATIONS_MS.contains(&request.duration_ms) {
            return invalid("`duration_ms` must be from 1 minute to 6 hours");
        } else if request.starts_at > now + FURTHEST_AHEAD_MS {
            return invalid("`starts_at` must be within 90 days, and in Unix milliseconds");
        } else if weekly && request.club_id.is_none() {
            return invalid("`weekly` needs a `club_id`");
        }
        let starts_at = request.starts_at.max(now);
        let arena = ArenaRecord {
            id: Uuid::new_v4(),
            name: name::title(&request.name)?,
            club_id: request.club_id,
            tier: tier_from_wire(request.tier),
            twist: self.lobby.twist_for(request.twist.as_ref()).await?,
            starts_at,
            ends_at: starts_at + request.duration_ms,
            weekly,
            host: None,
            player_count: 0,
        };
        self.store.create_arena(host, &arena, now).await??;
        self.get(Some(host), arena.id).await
    }

    pub async fn list(&self, player: Uuid) -> Result<Vec<ListedArena>> {
        let now = self.clock.now();
        let records = self.store.arenas_of(player, now - LISTED_FOR_MS).await?;
        Ok(records.into_iter().map(|it| it.listed(now)).collect())
    }

    pub async fn get(&self, caller: Option<Uuid>, id: Uuid) -> Result<Arena> {
        self.with_rows(self.visible_to(caller, id).await?).await
    }

    pub async fn join(&self, player: Uuid, id: Uuid) -> Result<Arena> {
        self.visible_to(Some(player), id).await?;
        self.store.join_arena(player, id, self.clock.now()).await??;
        self.arrival.notify_one();
        self.notices.changed(&[player]);
        self.get(Some(player), id).await
    }

    pub async fn leave(&self, player: Uuid, id: Uuid) -> Result<Arena> {
        let arena = self.visible_to(Some(player), id).await?;
        self.store.stop_pairing(player, id, Participation::Left).await?;
        self.with_rows(arena).await
    }

    pub async fn cancel(&self, caller: Uuid, id: Uuid) -> Result<()> {
        let is_club_owner = match self.visible_to(Some(caller), id).await?.club_id {
            Some(club) => self.store.club(club).await?.is_some_and(|it| it.owner_id == caller),
            None => false,
        };
        Ok(self.store.cancel_arena(caller, id, is_club_owner, self.clock.now()).await??)
    }

    pub async fn follow(
        self: &Arc<Self>,
        player: Uuid,
        id: Uuid,
        outbox: &Outbox,
    ) -> Result<Subscription> {
        self.visible_to(Some(player), id).await?;
        let this = self.clone();
        let source = Source {
            read: Box::new(move || Box::pin(this.clone().read(id))),
            farewell: Some(ServerMessage::Unfollowed { id }),
        };
        self.feeds.subscribe(id, source, player, outbox).await
    }

    /// A club's arena is its members' alone.
    async fn visible_to(&self, caller: Option<Uuid>, id: Uuid) -> Result<ArenaRecord> {
        let arena = self.store.arena(id).await?.ok_or(ArenaError::NotFound)?;
        match (arena.club_id, caller) {
            (None, _) => Ok(arena),
            (Some(club), Some(player)) if self.store.is_in_club(player, club).await? => Ok(arena),
            _ => Err(ArenaError::NotFound.into()),
        }
    }

    async fn with_rows(&self, record: ArenaRecord) -> Result<Arena> {
        // The status first, so that the rows of a finished arena are its last.
        let arena = record.listed(self.clock.now());
        Ok(Arena { items: self.store.arena_rows(arena.id).await?, arena })
    }

    async fn read(self: Arc<Self>, id: Uuid) -> Result<Reading> {
        let Some(record) = self.store.arena(id).await? else { return Ok(Box::new(|_| None)) };
        let mut audience = None::<HashSet<Uuid>>;
        if let Some(club) = record.club_id {
            let members = self.store.club(club).await?.into_iter().flat_map(|it| it.members);
            audience = Some(members.map(|it| it.player.id).collect());
        }
        let mut arena = Box::new(self.with_rows(record).await?);
        let further = arena.items.split_off(arena.items.len().min(LIVE_ROWS));
        let top = to_text(&ServerMessage::ArenaUpdate { arena });
        Ok(Box::new(move |player| {
            let may_see = audience.as_ref().is_none_or(|it| it.contains(&player));
            let own = further.iter().find(|it| it.player.id == player);
            // The rows end the message, so a thousand players need not each have it written anew.
            may_see.then(|| match own.zip(top.strip_suffix("]}}")) {
                Some((own, open)) => format!("{open},{}]}}}}", serde_json::json!(own)).into(),
                None => top.clone(),
            })
        }))
    }
}

impl From<ArenaError> for Failure {
    fn from(error: ArenaError) -> Self {
        match error {
            ArenaError::NotFound => {
                Self::new(Code::NotFound, "There is no such arena, or it is kept for a club.")
            }
            ArenaError::NoSuchClub => ClubError::NotFound.into(),
            ArenaError::NotOwner => {
                Self::new(Code::NotHost, "Only a club's owner can make its weekly arena.")
            }
            ArenaError::NotHost => {
                Self::new(Code::NotHost, "Only its host or its club's owner can cancel an arena.")
            }
            ArenaError::Over => Self::new(Code::GameOver, "This arena is over."),
            ArenaError::Started => {
                Self::new(Code::GameStarted, "It is too late: the arena has begun.")
            }
            ArenaError::Full => Self::new(
                Code::TooManyMembers,
                format!("This arena has {MAX_ARENA_PLAYERS} players already."),
            ),
            ArenaError::TooManyArenas => Self::new(
                Code::TooManyArenas,
                format!(
                    "You host {MAX_HOSTED_ARENAS} arenas that have not ended. Cancel one first."
                ),
            ),
            ArenaError::BlockedByHost => {
                Self::new(Code::NotInvited, "This arena is kept for others.")
            }
            ArenaError::HostIsBlocked => FriendshipError::BlockedByMe.into(),
        }
    }
}
