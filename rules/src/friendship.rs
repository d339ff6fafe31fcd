//! How two players stand to each other, and what each step of one does to that.

use serde::{Deserialize, Serialize};

/// One player's side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Requested,
    Friend,
    Blocked,
}

/// Both sides, as seen by the player who takes a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Relationship {
    pub mine: Option<Stance>,
    pub theirs: Option<Stance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Request,
    Accept,
    /// Opens the other's personal link, which stands for their request.
    UseLink,
    /// Ends a friendship, declines a request or takes one back.
    Remove,
    /// Takes a request back, and leaves a friendship alone that it has led to meanwhile.
    Cancel,
    /// The same for the other's request.
    Decline,
    Block,
    Unblock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FriendshipError {
    NoSuchPlayer,
    NoRequest,
    BlockedByMe,
    TooManyOfMine(Stance),
    TooManyOfTheirs,
}

impl Stance {
    /// To how many others a player can stand like this.
    pub const fn limit(self) -> u64 {
        match self {
            Self::Requested => 100,
            Self::Friend => 200,
            Self::Blocked => 1_000,
        }
    }
}

impl Relationship {
    /// A step that has been taken already changes nothing, so any can be sent again.
    pub fn after(self, step: Step) -> Result<Self, FriendshipError> {
        use Stance::{Blocked, Friend, Requested};
        let if_block = |stance: Option<Stance>| stance.filter(|&it| it == Blocked);
        let (mine, theirs) = match (step, self.mine, self.theirs) {
            (Step::Request | Step::Accept | Step::UseLink, Some(Blocked), _) => {
                return Err(FriendshipError::BlockedByMe);
            }
            (Step::Request | Step::Accept, _, Some(Requested | Friend)) => {
                (Some(Friend), Some(Friend))
            }
            (Step::UseLink, _, theirs) if theirs != Some(Blocked) => (Some(Friend), Some(Friend)),
            (Step::Accept, ..) => return Err(FriendshipError::NoRequest),
            // Even against a block, which then looks like a request that nobody answers.
            (Step::Request | Step::UseLink, _, theirs) => (Some(Requested), theirs),
            (Step::Remove, mine, theirs) => (if_block(mine), if_block(theirs)),
            (Step::Cancel, mine, theirs) => (mine.filter(|&it| it != Requested), theirs),
            (Step::Decline, mine, theirs) => (mine, theirs.filter(|&it| it != Requested)),
            (Step::Block, _, theirs) => (Some(Blocked), if_block(theirs)),
            (Step::Unblock, Some(Blocked), theirs) => (None, if_block(theirs)),
            (Step::Unblock, mine, theirs) => (mine, theirs),
        };
        Ok(Self { mine, theirs })
    }

    pub fn is_blocked(self) -> bool {
        [self.mine, self.theirs].contains(&Some(Stance::Blocked))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STEPS: [Step; 7] = [
        Step::Request,
        Step::Accept,
        Step::Remove,
        Step::Cancel,
        Step::Decline,
        Step::Block,
        Step::Unblock,
    ];

    fn reachable() -> Vec<Relationship> {
        let (mut relationships, mut visited) = (vec![Relationship::default()], 0);
        while let Some(&relationship) = relationships.get(visited) {
            visited += 1;
            let turned = Relationship { mine: relationship.theirs, theirs: relationship.mine };
            for next in STEPS.iter().filter_map(|&it| relationship.after(it).ok()).chain([turned]) {
                if !relationships.contains(&next) {
                    relationships.push(next);
                }
            }
        }
        relationships
    }

    #[test]
    fn a_friendship_is_mutual_and_a_step_can_be_repeated() {
        for relationship in reachable() {
            let friend = Some(Stance::Friend);
            assert_eq!(
                relationship.mine == friend,
                relationship.theirs == friend,
                "{relationship:?}"
            );
            for step in STEPS {
                if let Ok(once) = relationship.after(step) {
                    assert_eq!(once.after(step), Ok(once), "{relationship:?} {step:?}");
                }
            }
        }
    }

    #[test]
    fn a_blocked_player_can_neither_lift_the_block_nor_tell_it_from_silence() {
        for relationship in reachable().into_iter().filter(|it| it.theirs == Some(Stance::Blocked))
        {
            for step in STEPS {
                let ignored = Relationship { theirs: None, ..relationship }.after(step);
                let expected = ignored.map(|it| Relationship { theirs: relationship.theirs, ..it });
                assert_eq!(relationship.after(step), expected, "{relationship:?} {step:?}");
            }
        }
    }
}
