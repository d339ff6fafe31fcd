//! Making and withdrawing the codes that `gate` takes.

use ninefold_protocol::{self as wire, Code, NewAccessCode};
use ninefold_rules::{Millis, daily::day::DAY_MS};
use ninefold_store::AccessCode;

use super::{Admin, Subject, not_applicable};
use crate::{
    gate::access_code,
    reply::{Failure, Result},
};

const MAX_USES: u32 = 1_000_000;
const MAX_LIFE_MS: Millis = 3_650 * DAY_MS;
/// The list shows them all, so that none can be in use unseen.
const MAX_CODES: usize = 500;

impl Admin {
    pub async fn invite(&self, new: NewAccessCode) -> Result<wire::AccessCode> {
        let (NewAccessCode { uses, life_ms }, now) = (new, self.clock.now());
        let invalid = |message| Err(Failure::new(Code::InvalidValue, message));
        if uses.is_some_and(|it| !(1..=MAX_USES).contains(&it)) {
            return invalid(format!("A code has from 1 to {MAX_USES} uses."));
        }
        if life_ms.is_some_and(|it| !(1..=MAX_LIFE_MS).contains(&it)) {
            return invalid("A code expires in the future and within ten years, or never.".into());
        }
        if self.store.access_codes(now).await?.len() >= MAX_CODES {
            return Err(not_applicable(format!("{MAX_CODES} codes are open. Withdraw one first.")));
        }
        let code = AccessCode {
            code: access_code::invent(),
            created_at: now,
            expires_at: life_ms.map(|it| now + it),
            used: 0,
            uses: uses.map(u32::cast_signed),
        };
        self.store.add_access_code(code.clone()).await?;
        self.log("invite", beginning(&code.code)).await?;
        Ok(to_wire(code))
    }

    /// Those that would let someone in, newest first.
    pub async fn access_codes(&self) -> Result<Vec<wire::AccessCode>> {
        Ok(self.store.access_codes(self.clock.now()).await?.into_iter().map(to_wire).collect())
    }

    /// Those whom it has let in stay in.
    pub async fn withdraw_code(&self, typed: &str) -> Result<()> {
        match access_code::read(typed) {
            Some(code) if self.store.delete_access_code(&code).await? => {
                self.log("uninvite", beginning(&code)).await
            }
            _ => Err(not_applicable("There is no such access code.")),
        }
    }
}

/// Enough to tell codes apart in the log.
fn beginning(code: &str) -> Subject {
    Subject::detail(format!("{code:.5}…"))
}

fn to_wire(
    AccessCode { code, created_at, expires_at, used, uses }: AccessCode,
) -> wire::AccessCode {
    let (used, uses) = (used.cast_unsigned(), uses.map(i32::cast_unsigned));
    wire::AccessCode { access_code: code, created_at, expires_at, used, uses }
}
