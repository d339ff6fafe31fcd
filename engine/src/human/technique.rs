use std::{fmt, str::FromStr};

use super::{
    locked,
    search::{Flow, Search},
    singles, subsets,
};
use crate::Band;

macro_rules! techniques {
    ($($band:ident { $($variant:ident $code:literal $name:literal $phrase:literal $find:expr;)* })*) => {
        /// A way to make progress. They are ordered as the solver tries them, easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($($variant,)*)*
        }

        impl Technique {
            /// Easiest first.
            pub const ALL: &[Self] = &[$($(Self::$variant,)*)*];

            /// For people, such as `Hidden Single`.
            pub const fn name(self) -> &'static str {
                match self { $($(Self::$variant => $name,)*)* }
            }

            /// For programs, such as `hidden_single`. A code never changes.
            pub const fn code(self) -> &'static str {
                match self { $($(Self::$variant => $code,)*)* }
            }

            pub const fn band(self) -> Band {
                match self { $($(Self::$variant => Band::$band,)*)* }
            }

            pub(super) const fn in_a_sentence(self) -> &'static str {
                match self { $($(Self::$variant => $phrase,)*)* }
            }

            pub(super) fn find(self, search: &mut Search<'_>) -> Flow {
                match self { $($(Self::$variant => $find(search),)*)* }
            }
        }
    };
}

techniques! {
    VeryEasy {
        FullHouse "full_house" "Full House" "a full house" singles::full_house;
        HiddenSingle "hidden_single" "Hidden Single" "a hidden single" singles::hidden;
    }
    Easy {
        NakedSingle "naked_single" "Naked Single" "a naked single" singles::naked;
        Pointing "pointing" "Pointing" "pointing candidates" locked::pointing;
        Claiming "claiming" "Claiming" "claiming candidates" locked::claiming;
    }
    Medium {
        NakedPair "naked_pair" "Naked Pair" "a naked pair" subsets::naked::<2>;
        HiddenPair "hidden_pair" "Hidden Pair" "a hidden pair" subsets::hidden::<2>;
        NakedTriple "naked_triple" "Naked Triple" "a naked triple" subsets::naked::<3>;
        HiddenTriple "hidden_triple" "Hidden Triple" "a hidden triple" subsets::hidden::<3>;
        NakedQuad "naked_quad" "Naked Quad" "a naked quad" subsets::naked::<4>;
        HiddenQuad "hidden_quad" "Hidden Quad" "a hidden quad" subsets::hidden::<4>;
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a technique; choose one of {codes}", codes = all_codes())]
pub struct ParseTechniqueError(String);

fn all_codes() -> String {
    Technique::ALL.iter().map(|technique| technique.code()).collect::<Vec<_>>().join(", ")
}

/// Reads a code or a name, ignoring case, spaces and punctuation.
impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let plain = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
        let wanted = plain(text);
        let named = |known: &Self| plain(known.code()) == wanted || plain(known.name()) == wanted;
        Self::ALL.iter().copied().find(named).ok_or_else(|| ParseTechniqueError(text.to_owned()))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
