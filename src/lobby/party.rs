//! A club's party, in one tap.

use ninefold_protocol::{self as wire, Code::*, DialRequest, Mode, NewGame, RivalView};
use ninefold_rules::{Millis, game::mode::ModeRules};
use uuid::Uuid;

use super::{Lobby, Terms, create::TRIES};
use crate::{
    accounts::Identity,
    reply::{Failure, Result},
};

/// Nobody should be called to a lobby that was opened and forgotten.
const WAIT_MS: Millis = 30 * 60 * 1000;

impl Lobby {
    /// Seats a member in the club's open party, or opens one.
    pub async fn party(&self, caller: Identity, club: Uuid) -> Result<wire::Game> {
        let player = caller.player;
        let request = NewGame {
            seat_count: Some(*ModeRules::of(Mode::Friend).seats.end()),
            dial: Some(DialRequest {
                rival_view: Some(RivalView::Cells),
                ..DialRequest::default()
            }),
            ..NewGame::of(Mode::Friend)
        };
        let terms = Terms { wait_ms: WAIT_MS, ..Terms::check(&request)? };
        for _ in 0..TRIES {
            let open = self.store.club(club).await?.and_then(|it| it.party_code);
            if let Some(code) = &open {
                match self.accept(caller, code).await {
                    Err(Failure {
                        code:
                            GameFull | GameStarted | GameOver | GameNotFound | InviteExpired
                            | InviteNotFound,
                        ..
                    }) => {}
                    seated => return seated,
                }
            }
            self.require_room(player).await?;
            let new =
                self.draft(&terms, self.draw(player, None, None, None).await?, &[player]).await?;
            if let Some(told) = self.store.open_party(club, player, &new, open.as_deref()).await? {
                self.notices.changed(&told);
                return Ok(self.with_briefing(caller, self.first_view(&new).await?).await);
            }
        }
        Err(Failure::unavailable())
    }
}
