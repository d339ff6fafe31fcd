//! Clubs, their tables, and telling clubmates who has passed them.

use std::{collections::HashSet, sync::Arc, time::Duration};

use jiff::civil::Date;
use ninefold_protocol::{Club, ClubDaily, ClubInvite, Code, League, ServerMessage};
use ninefold_rules::{daily::day, friendship::FriendshipError, league::Week};
use ninefold_store::{ClubChange, ClubError, MAX_CLUBS, MAX_MEMBERS, Store};
use uuid::Uuid;

use crate::{
    accounts::name,
    bus::Bus,
    lobby::invite_code,
    notices::Notices,
    reply::{Failure, Result},
    runtime::{Clock, every},
    sockets::{Feeds, Outbox, Presence, Reading, Source, Subscription, to_text},
};

const TELL_EVERY: Duration = Duration::from_millis(500);
const TIDY_EVERY: Duration = Duration::from_secs(10 * 60);

/// Each in both orders.
type BlockedPairs = HashSet<(Uuid, Uuid)>;

pub struct Clubs {
    store: Arc<Store>,
    clock: Clock,
    notices: Arc<Notices>,
    presence: Arc<Presence>,
    feeds: Feeds<Uuid>,
}

impl Clubs {
    pub fn start(
        store: Arc<Store>,
        bus: Arc<Bus>,
        clock: Clock,
        notices: Arc<Notices>,
        presence: Arc<Presence>,
    ) -> Arc<Self> {
        let clubs = Arc::new(Self { store, clock, notices, presence, feeds: Feeds::new(bus) });
        every(TELL_EVERY, &clubs, |this| async move {
            while let Some(told) = this.store.tell_passed_clubmates().await? {
                this.notices.changed(&told);
            }
            Ok(())
        });
        every(TIDY_EVERY, &clubs, |this| async move {
            while this.store.delete_empty_clubs().await? > 0 {}
            Ok(())
        });
        clubs
    }

    pub async fn create(&self, owner: Uuid, typed_name: &str) -> Result<Club> {
        let (name, code) = (name::title(typed_name)?, invite_code::invent(invite_code::LONG));
        let id = self.store.create_club(owner, &name, &code, self.clock.now()).await??;
        self.get(owner, id).await
    }

    pub async fn invite(&self, caller: Option<Uuid>, typed_code: &str) -> Result<ClubInvite> {
        let code = invite_code::read(typed_code).ok_or(ClubError::UnknownCode)?;
        let mut club = self.store.club_by_code(&code).await?.ok_or(ClubError::UnknownCode)?;
        Ok(ClubInvite {
            member_count: club.members.len() as u32,
            club_id: caller.filter(|&it| has_member(&club, it)).map(|_| club.id),
            owner: club.members.swap_remove(0).player,
            name: club.name,
        })
    }

    pub async fn join(&self, player: Uuid, typed_code: &str) -> Result<Club> {
        let code = invite_code::read(typed_code).ok_or(ClubError::UnknownCode)?;
        let id = self.store.join_club(player, &code, self.clock.now()).await??;
        self.feeds.wake(&id);
        self.get(player, id).await
    }

    pub async fn change(&self, caller: Uuid, id: Uuid, change: ClubChange) -> Result<()> {
        self.store.change_club(caller, id, &change, self.clock.now()).await??;
        self.feeds.wake(&id);
        Ok(())
    }

    pub async fn get(&self, player: Uuid, id: Uuid) -> Result<Club> {
        self.require_member(player, id).await?;
        let (club, blocked) = self.with_presence(id).await?.ok_or(ClubError::NotFound)?;
        Ok(as_seen_by(player, club, &blocked))
    }

    pub async fn daily(&self, player: Uuid, id: Uuid, date: Option<Date>) -> Result<ClubDaily> {
        self.require_member(player, id).await?;
        Ok(self.store.club_daily(id, date.unwrap_or(self.today())).await?)
    }

    pub async fn league(&self, player: Uuid, id: Uuid, date: Option<Date>) -> Result<League> {
        self.require_member(player, id).await?;
        Ok(self.store.club_league(id, Week::of(date.unwrap_or(self.today()))).await?)
    }

    pub async fn follow(
        self: &Arc<Self>,
        player: Uuid,
        id: Uuid,
        outbox: &Outbox,
    ) -> Result<Subscription> {
        self.require_member(player, id).await?;
        let this = self.clone();
        let source = Source {
            read: Box::new(move || Box::pin(this.clone().read(id))),
            farewell: Some(ServerMessage::Unfollowed { id }),
        };
        self.feeds.subscribe(id, source, player, outbox).await
    }

    pub async fn require_member(&self, player: Uuid, id: Uuid) -> Result<()> {
        Ok(self.store.is_in_club(player, id).await?.then_some(()).ok_or(ClubError::NotFound)?)
    }

    fn today(&self) -> Date {
        day::date_of(self.clock.now())
    }

    async fn with_presence(&self, id: Uuid) -> Result<Option<(Club, BlockedPairs)>> {
        let Some(mut club) = self.store.club(id).await? else { return Ok(None) };
        club.members.iter_mut().for_each(|it| it.online = self.presence.is_online(it.player.id));
        let members: Vec<_> = club.members.iter().map(|it| it.player.id).collect();
        Ok(Some((club, self.store.blocked_pairs(&members).await?)))
    }

    async fn read(self: Arc<Self>, id: Uuid) -> Result<Reading> {
        let Some((club, blocked)) = self.with_presence(id).await? else {
            return Ok(Box::new(|_| None));
        };
        let daily = Box::new(self.store.club_daily(id, self.today()).await?);
        let update = move |club| {
            to_text(&ServerMessage::ClubUpdate { club: Box::new(club), daily: daily.clone() })
        };
        let for_most = update(club.clone());
        Ok(Box::new(move |player| {
            has_member(&club, player).then(|| match blocked.iter().any(|it| it.0 == player) {
                true => update(as_seen_by(player, club.clone(), &blocked)),
                false => for_most.clone(),
            })
        }))
    }
}

fn has_member(club: &Club, player: Uuid) -> bool {
    club.members.iter().any(|it| it.player.id == player)
}

fn as_seen_by(player: Uuid, mut club: Club, blocked: &BlockedPairs) -> Club {
    club.members.iter_mut().for_each(|it| it.online &= !blocked.contains(&(player, it.player.id)));
    club
}

impl From<ClubError> for Failure {
    fn from(error: ClubError) -> Self {
        match error {
            ClubError::NotFound => Self::new(Code::NotFound, "You are in no such club."),
            ClubError::UnknownCode => Self::new(
                Code::InviteNotFound,
                "No club has this link. Ask a member for a new one.",
            ),
            ClubError::NotOwner => Self::new(Code::NotHost, "Only the club's owner can do that."),
            ClubError::NoSuchMember => Self::new(
                Code::PlayerNotFound,
                "That player is not one of the club's other members.",
            ),
            ClubError::Full => Self::new(
                Code::TooManyMembers,
                format!("This club has {MAX_MEMBERS} members already."),
            ),
            ClubError::TooManyClubs => Self::new(
                Code::TooManyClubs,
                format!("You are in {MAX_CLUBS} clubs already. Leave one first."),
            ),
            ClubError::Barred => {
                Self::new(Code::NotInvited, "You cannot join this club by this link.")
            }
            ClubError::OwnerIsBlocked => FriendshipError::BlockedByMe.into(),
        }
    }
}
