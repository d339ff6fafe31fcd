use std::{fmt, str::FromStr};

use super::{
    almost_locked, chains, colouring, fish, forcing, locked,
    search::{CONTINUE, Flow, Search},
    singles, subsets, sue_de_coq, uniqueness, wings,
};
use crate::Band;

macro_rules! techniques {
    ($($band:ident { $($variant:ident $code:literal $name:literal $phrase:literal $find:expr;)* })*) => {
        /// A way to make progress. The classic ones are ordered as the solver tries them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($($variant,)*)*
        }

        impl Technique {
            const LISTED: &[Self] = &[$($(Self::$variant,)*)*];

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
    Hard {
        XWing "x_wing" "X-Wing" "an X-Wing" fish::basic::<2>;
        Skyscraper "skyscraper" "Skyscraper" "a Skyscraper" chains::skyscraper;
        TwoStringKite "two_string_kite" "2-String Kite" "a 2-String Kite" chains::kite;
        TurbotFish "turbot_fish" "Turbot Fish" "a Turbot Fish" chains::turbot_fish;
        SimpleColouring "simple_colouring" "Simple Colouring" "simple colouring" colouring::simple;
    }
    VeryHard {
        XyWing "xy_wing" "XY-Wing" "an XY-Wing" wings::xy_wing;
        Swordfish "swordfish" "Swordfish" "a Swordfish" fish::basic::<3>;
        RemotePairs "remote_pairs" "Remote Pairs" "remote pairs" colouring::remote_pairs;
        UniqueRectangle "unique_rectangle" "Unique Rectangle" "a unique rectangle" uniqueness::rectangle;
        BugPlusOne "bug_plus_one" "BUG+1" "a BUG+1" uniqueness::bug_plus_one;
        XyzWing "xyz_wing" "XYZ-Wing" "an XYZ-Wing" wings::xyz_wing;
        WWing "w_wing" "W-Wing" "a W-Wing" chains::w_wing;
        FinnedXWing "finned_x_wing" "Finned X-Wing" "a finned X-Wing" fish::finned::<2>;
        SashimiXWing "sashimi_x_wing" "Sashimi X-Wing" "a sashimi X-Wing" fish::sashimi::<2>;
        EmptyRectangle "empty_rectangle" "Empty Rectangle" "an Empty Rectangle" chains::empty_rectangle;
        HiddenRectangle "hidden_rectangle" "Hidden Rectangle" "a hidden rectangle" uniqueness::hidden_rectangle;
        Jellyfish "jellyfish" "Jellyfish" "a Jellyfish" fish::basic::<4>;
        XChain "x_chain" "X-Chain" "an X-Chain" chains::x_chain;
        FinnedSwordfish "finned_swordfish" "Finned Swordfish" "a finned Swordfish" fish::finned::<3>;
        SashimiSwordfish "sashimi_swordfish" "Sashimi Swordfish" "a sashimi Swordfish" fish::sashimi::<3>;
        FinnedJellyfish "finned_jellyfish" "Finned Jellyfish" "a finned Jellyfish" fish::finned::<4>;
        SashimiJellyfish "sashimi_jellyfish" "Sashimi Jellyfish" "a sashimi Jellyfish" fish::sashimi::<4>;
    }
    Expert {
        XyChain "xy_chain" "XY-Chain" "an XY-Chain" chains::xy_chain;
        MultiColouring "multi_colouring" "Multi-Colouring" "multi-colouring" colouring::multi;
        Medusa "medusa" "3D Medusa" "Medusa colouring" colouring::medusa;
        Aic "aic" "AIC" "an alternating inference chain" chains::aic;
        SueDeCoq "sue_de_coq" "Sue de Coq" "a Sue de Coq" sue_de_coq::find;
        GroupedAic "grouped_aic" "Grouped AIC" "an alternating inference chain with groups" chains::grouped_aic;
        AlsXz "als_xz" "ALS-XZ" "two linked almost locked sets" almost_locked::xz;
        AlsXyWing "als_xy_wing" "ALS-XY-Wing" "three linked almost locked sets" almost_locked::xy_wing;
        AlsChain "als_chain" "ALS Chain" "a chain of almost locked sets" almost_locked::chain;
        AlsAic "als_aic" "ALS-AIC" "an alternating inference chain through almost locked sets" chains::als_aic;
        DeathBlossom "death_blossom" "Death Blossom" "a Death Blossom" almost_locked::death_blossom;
    }
    Extreme {
        ForcingChain "forcing_chain" "Forcing Chain" "a forcing chain" forcing::chain;
        ForcingNet "forcing_net" "Forcing Net" "a forcing net" forcing::net;
        TrialAndError "trial_and_error" "Trial and Error" "a cell to settle by trial and error" forcing::trial_and_error;
    }
    // From here on they need variant rules, so a classic position has none.
    VeryEasy {
        RuleSingle "rule_single" "Rule Single" "a cell that has one digit left" needs_variant;
    }
    Easy {
        RuleCombinations "rule_combinations" "Rule Combinations" "the combinations" needs_variant;
    }
    Medium {
        RequiredDigit "required_digit" "Required Digit" "a required digit" needs_variant;
        RuleOf45 "rule_of_45" "Rule of 45" "a use for the rule of 45" needs_variant;
        Leftovers "leftovers" "Law of Leftovers" "leftovers" needs_variant;
    }
}

fn needs_variant(_: &mut Search<'_>) -> Flow {
    CONTINUE
}

impl Technique {
    /// The classic techniques, easiest first.
    pub const ALL: &[Self] = Self::LISTED.split_at(Self::RuleSingle as usize).0;
    /// The techniques that only variant rules give, easiest first.
    pub const VARIANT: &[Self] = Self::LISTED.split_at(Self::RuleSingle as usize).1;

    /// Whether it places the last digit of a cell, or a digit in its last place in a house.
    pub const fn is_single(self) -> bool {
        matches!(self, Self::FullHouse | Self::HiddenSingle | Self::NakedSingle | Self::RuleSingle)
    }

    pub(crate) const fn assumes_one_solution(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::HiddenRectangle | Self::BugPlusOne)
    }

    /// Those of `hardest` and the easier bands, easiest first.
    pub(crate) fn up_to(hardest: Band) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().take_while(move |technique| technique.band() <= hardest)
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
