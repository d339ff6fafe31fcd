//! What a chat app shows of a link: who sent it and what it is, as text in the page's head.

use html_escape::encode_double_quoted_attribute;
use ninefold_protocol::{ArenaStatus, Mode, Tier, Twist};
use ninefold_rules::{clock, game::tier_from_wire};

use super::{Node, address::Address, limits::RateLimit};

pub struct Preview {
    title: String,
    description: String,
}

impl Preview {
    /// `None` for any other page, a link that leads nowhere, or a private server. `path` has no first slash.
    pub async fn of(node: &Node, path: &str, address: Address) -> Option<Self> {
        let (kind, code) = path.trim_end_matches('/').split_once('/')?;
        if node.gate.is_private() || !["i", "c", "f", "ghosts", "arenas"].contains(&kind) {
            return None;
        }
        node.limits.check(RateLimit::TryInvite, address).ok()?;
        let (title, description) = match kind {
            "i" => {
                let invite = node.lobby.invite(code).await.ok()?;
                let what = match invite.mode {
                    Mode::Coop => "solve a Sudoku together",
                    Mode::Claim => "a game of claim",
                    _ if invite.seat_count > 2 => "a Sudoku party",
                    _ => "a Sudoku duel",
                };
                (
                    format!("{} invites you to {what}", invite.host.name),
                    puzzle(invite.tier, invite.twist),
                )
            }
            "c" => {
                let club = node.clubs.invite(None, code).await.ok()?;
                let about = format!(
                    "{}'s Sudoku club, with its own daily table and league.",
                    club.owner.name
                );
                (format!("Join {}", club.name), about)
            }
            "f" => {
                let name = node.friends.code_owner(code).await.ok()?.name;
                (format!("Be {name}'s friend"), "Challenge each other to Sudoku duels.".to_owned())
            }
            "ghosts" => {
                let table = node.ghosts.table(None, code).await.ok()?;
                let ghost = table.ghost;
                let own = table.items.iter().find(|it| it.player.id == ghost.owner.id);
                let score = own.map_or("time".to_owned(), |it| clock(it.value));
                (
                    format!("Can you beat {}'s {score}?", ghost.owner.name),
                    puzzle(ghost.tier, ghost.twist),
                )
            }
            _ => {
                let arena =
                    node.store.arena(code.parse().ok()?).await.ok()??.listed(node.clock.now());
                let starts_at = jiff::Timestamp::from_millisecond(arena.starts_at).ok()?;
                let when = match arena.status {
                    ArenaStatus::Waiting => {
                        starts_at.strftime("It starts on %-d %B at %H:%M UTC.").to_string()
                    }
                    ArenaStatus::Playing => "It is on now.".to_owned(),
                    ArenaStatus::Finished => "It is over.".to_owned(),
                };
                let host = arena.host.map_or("A".to_owned(), |it| format!("{}'s", it.name));
                (
                    arena.name,
                    format!("{host} Sudoku arena. {when} {}", puzzle(arena.tier, arena.twist)),
                )
            }
        };
        Some(Self { title, description })
    }

    pub fn write_into(&self, page: &[u8]) -> String {
        let (mut page, mut tags) = (String::from_utf8_lossy(page).into_owned(), String::new());
        for (property, text) in [("og:title", &self.title), ("og:description", &self.description)] {
            let opening = format!(r#"<meta property="{property}" content=""#);
            if let Some((before, rest)) = page.split_once(&opening) {
                page = format!("{before}{}", rest.split_once("/>").map_or(rest, |it| it.1));
            }
            tags += &format!(r#"{opening}{}" />"#, encode_double_quoted_attribute(text));
        }
        page.replacen("<title>", &format!("{tags}<title>"), 1)
    }
}

fn puzzle(tier: Tier, twist: Option<Twist>) -> String {
    let twist = twist.map(|it| format!(" Twist: {}.", it.name)).unwrap_or_default();
    format!("Tier: {}.{twist}", tier_from_wire(tier))
}
