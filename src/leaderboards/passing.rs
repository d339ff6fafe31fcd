//! Tells this node's players that they have been passed.
//!
//! It follows the stored moves, knows its players' keys, and has the store review the ranks of those
//! whom a move concerns. Nothing here needs to survive a crash, since a connection starts with a review.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::{Arc, atomic::Ordering::Relaxed},
    time::{Duration, Instant},
};

use ninefold_store::{Position, RankMove, TIMEOUT};
use uuid::Uuid;

use super::Leaderboards;
use crate::reply::Result;

pub(super) const ROUND_EVERY: Duration = Duration::from_millis(250);
/// Whoever is passed again within this time gets one notice for it all.
const GATHER_FOR: Duration = Duration::from_millis(1_100);
/// Between polls, in case the bus has lost word of another node's moves.
const POLL_AFTER: Duration = Duration::from_millis(400);
const PLAYERS_PER_ROUND: usize = 250;

#[derive(Default)]
pub(super) struct Followed {
    players: HashMap<Uuid, Follower>,
    /// When each player's ranks are to be reviewed, unless they are in a game by then.
    due: HashMap<Uuid, Instant>,
    /// Those whose game has ended. They are reviewed even if their next has begun.
    released: HashSet<Uuid>,
}

#[derive(Default)]
struct Follower {
    sockets: u32,
    games: u32,
    positions: Vec<Position>,
}

/// How far this node has read the moves.
#[derive(Default)]
pub(super) struct Cursor {
    last: Option<i64>,
    /// Serials that were skipped, and since when. PostgreSQL can commit them out of order.
    gaps: BTreeMap<i64, Instant>,
    read_at: Option<Instant>,
}

/// While this lasts, its player has a socket here, or else is in a game and is not disturbed.
pub struct Following {
    leaderboards: Arc<Leaderboards>,
    player: Uuid,
    is_game: bool,
}

impl Leaderboards {
    /// For a player who connects. In a `hurry`, as when everyone connects at once, their review can wait.
    pub async fn follow(self: &Arc<Self>, player: Uuid, hurry: bool) -> Following {
        let following = self.count(player, false);
        if hurry || self.review(&[player]).await.is_err() {
            self.followed.lock().due.insert(player, Instant::now() + TIMEOUT);
        }
        following
    }

    /// Keeps news of the player's rank until the end of a game.
    pub fn hold(self: &Arc<Self>, player: Uuid) -> Following {
        self.count(player, true)
    }

    /// After the database has gone back in time.
    pub async fn forget(&self) {
        *self.cursor.lock().await = Cursor::default();
    }

    fn count(self: &Arc<Self>, player: Uuid, is_game: bool) -> Following {
        let mut followed = self.followed.lock();
        let follower = followed.players.entry(player).or_default();
        *if is_game { &mut follower.games } else { &mut follower.sockets } += 1;
        Following { leaderboards: self.clone(), player, is_game }
    }

    pub(super) async fn tell_the_passed(self: Arc<Self>) -> Result<()> {
        let (moves, now) = (self.new_moves().await?, Instant::now());
        // A review that began before these moves must first have stored its players' keys.
        drop(self.reviewing.write().await);
        let players = self.followed.lock().take_due(&moves, now);
        let reviewed = self.review(&players).await;
        if reviewed.is_err() {
            self.followed.lock().due.extend(players.into_iter().map(|it| (it, Instant::now())));
        }
        reviewed
    }

    /// Those who are away would otherwise be told only as they connect, and get no push.
    pub async fn tell_the_absent(&self, is_online: impl Fn(Uuid) -> bool) -> Result<bool> {
        let (moves, mut players) = self.store.moves_for_webhooks().await?;
        players.retain(|&it| !is_online(it));
        for players in players.chunks(PLAYERS_PER_ROUND) {
            self.review(players).await?;
        }
        if !moves.is_empty() {
            self.store.end_wait_for_webhooks(&moves).await?;
        }
        Ok(!moves.is_empty())
    }

    pub(super) async fn new_moves(&self) -> Result<Vec<RankMove>> {
        let mut cursor = self.cursor.lock().await;
        let Some(mut last) = cursor.last else {
            cursor.last = Some(self.store.last_rank_move().await?);
            return Ok(Vec::new());
        };
        let is_quiet = cursor.read_at.is_some_and(|it| it.elapsed() < POLL_AFTER);
        if !self.has_moved.swap(false, Relaxed) && is_quiet {
            return Ok(Vec::new());
        }
        let now = Instant::now();
        let moves =
            self.store.rank_moves(last, &Vec::from_iter(cursor.gaps.keys().copied())).await?;
        for serial in moves.iter().map(|it| it.serial) {
            cursor.gaps.remove(&serial);
            // A wider gap is no transaction's.
            cursor.gaps.extend((last + 1..serial).rev().take(1_000).map(|it| (it, now)));
            last = last.max(serial);
        }
        cursor.gaps.retain(|_, since| now - *since < 2 * TIMEOUT);
        (cursor.last, cursor.read_at) = (Some(last), Some(now));
        Ok(moves)
    }

    async fn review(&self, players: &[Uuid]) -> Result<()> {
        if players.is_empty() {
            return Ok(());
        }
        let _reviewing = self.reviewing.read().await;
        let review = self.store.review_ranks(players, self.clock.now()).await?;
        self.notices.changed(&review.notified);
        let followed = &mut self.followed.lock().players;
        for player in players {
            followed.get_mut(player).into_iter().for_each(|it| it.positions.clear());
        }
        for (player, position) in review.positions {
            if let Some(follower) = followed.get_mut(&player) {
                follower.positions.push(position);
            }
        }
        Ok(())
    }
}

impl Followed {
    fn take_due(&mut self, moves: &[RankMove], now: Instant) -> Vec<Uuid> {
        let idle = self.players.iter().filter(|(_, it)| it.games == 0);
        for (&player, follower) in idle.take_while(|_| !moves.is_empty()) {
            let passes =
                |it: &RankMove| follower.positions.iter().any(|(name, key)| it.passes(name, *key));
            if moves.iter().any(|it| it.player_id == player || passes(it)) {
                self.due.entry(player).or_insert(now + GATHER_FOR);
            }
        }
        self.due.retain(|player, _| self.players.get(player).is_none_or(|it| it.games == 0));
        let mut due = Vec::from_iter(
            self.due.iter().map(|(&player, &at)| (at, player)).filter(|it| it.0 <= now),
        );
        due.sort_unstable();
        let all = self.released.iter().copied().chain(due.into_iter().map(|it| it.1));
        let taken: HashSet<_> = all.take(PLAYERS_PER_ROUND).collect();
        self.released.retain(|it| !taken.contains(it));
        self.due.retain(|it, _| !taken.contains(it));
        taken.into_iter().collect()
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        let Followed { players, released, .. } = &mut *self.leaderboards.followed.lock();
        let follower = players.get_mut(&self.player).expect("this is counted there");
        *if self.is_game { &mut follower.games } else { &mut follower.sockets } -= 1;
        if self.is_game {
            released.insert(self.player);
        }
        if follower.games + follower.sockets == 0 {
            players.remove(&self.player);
        }
    }
}
