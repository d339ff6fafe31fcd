//! Which news is pushed to a player who is away, and in what words.

use ninefold_protocol::{GameNews, Leaderboard, Notice, Preferences, WebhookEvent};
use serde::Serialize;

use crate::clock;

/// What a service worker shows. All of it is plain text.
#[derive(Debug, Serialize)]
pub struct Push {
    pub title: String,
    pub body: String,
    /// The path of the page to open.
    pub url: String,
    /// News of the same thing has the same tag, and is pushed once.
    pub tag: String,
}

/// Whether it can become a push. [`words`] has the last say.
pub fn may_be_pushed(notice: &Notice) -> bool {
    words(&WebhookEvent::Notice(notice.clone()), &Preferences::default()).is_some()
}

/// `None` for news that is never pushed, or whose kind the player has turned off.
pub fn words(event: &WebhookEvent, wishes: &Preferences) -> Option<Push> {
    let push = |is_wanted: bool, title: String, body: &str, url: String, tag: String| {
        is_wanted.then(|| Push { title, body: body.to_owned(), url, tag })
    };
    let invite = |title, code| {
        let (url, tag) = (format!("/i/{code}"), format!("invite:{code}"));
        push(wishes.push_challenges, title, "Tap to take your seat.", url, tag)
    };
    let lobby = |title, game_id| {
        let (url, tag) = (format!("/g/{game_id}"), format!("lobby:{game_id}"));
        push(wishes.push_lobby, title, "Tap to join them.", url, tag)
    };
    let notice = match event {
        WebhookEvent::Notice(notice) => notice,
        WebhookEvent::Game(GameNews::InviteAccepted { by, game_id }) => {
            return lobby(format!("{} is waiting in your lobby", by.name), game_id);
        }
    };
    match notice {
        Notice::Challenge { by, invite_code, .. } => {
            invite(format!("{} challenges you", by.name), invite_code)
        }
        Notice::Rematch { by, invite_code, .. } => {
            invite(format!("{} wants a rematch", by.name), invite_code)
        }
        Notice::ClubParty { by, invite_code, .. } => {
            invite(format!("{} has opened a party for your club", by.name), invite_code)
        }
        Notice::OthersWaiting { game_id } => lobby("Your game is waiting for you".into(), game_id),
        Notice::GhostChallenge { by, ghost_code } => push(
            wishes.push_challenges,
            format!("{} has sent you a ghost", by.name),
            "Race it whenever you like.",
            format!("/ghosts/{ghost_code}"),
            format!("ghost:{ghost_code}"),
        ),
        Notice::GhostResult { by, ghost_code, score_ms, ghost_score_ms, .. } => {
            let has_won = score_ms.is_some_and(|it| it < *ghost_score_ms);
            let theirs = score_ms.map_or("No solve".to_owned(), clock);
            push(
                wishes.push_ghosts,
                format!("{} {} your ghost", by.name, if has_won { "beat" } else { "raced" }),
                &format!("{theirs} against your {}.", clock(*ghost_score_ms)),
                format!("/ghosts/{ghost_code}"),
                format!("ghost:{ghost_code}:{}", by.id),
            )
        }
        Notice::ArenaStarting { arena_id, name, .. } => push(
            wishes.push_arenas,
            format!("{name} is about to start"),
            "Tap to play in the arena.",
            format!("/arenas/{arena_id}"),
            format!("arena:{arena_id}"),
        ),
        Notice::RankPassed { leaderboard, club_id, by: Some(by), new_rank, .. } => {
            let board = match leaderboard {
                Leaderboard::Skill => "skill",
                Leaderboard::Duel => "duel",
                Leaderboard::Daily => "daily",
                Leaderboard::Twist => "twist",
            };
            let (table, url) = match club_id {
                Some(id) => ("in your club".to_owned(), format!("/clubs/{id}")),
                None => (format!("on the {board} leaderboard"), format!("/leaderboards/{board}")),
            };
            let (title, body) = (
                format!("{} has passed you", by.name),
                format!("You are number {new_rank} {table}."),
            );
            push(wishes.push_passed, title, &body, url, format!("passed:{}", by.id))
        }
        Notice::StreakInDanger { streak, date } => push(
            true,
            format!("Keep your {streak}-day streak"),
            "Your daily is still unsolved.",
            "/daily".to_owned(),
            format!("streak:{date}"),
        ),
        _ => None,
    }
}
