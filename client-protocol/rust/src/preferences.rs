#[open_enum]
pub enum Theme {
    System,
    Light,
    Dark,
}

macro_rules! preferences {
    ($($(#[$doc:meta])* $key:ident: $type:ty = $default:expr,)*) => {
        /// The reply to `GET` and `POST /v1/me/preferences`.
        #[wire(Copy, Debug, PartialEq, Eq)]
        pub struct Preferences {
            $($(#[$doc])* pub $key: $type,)*
        }

        /// The body of `POST /v1/me/preferences`. What is absent stays as it is.
        #[wire(Copy, Debug, Default)]
        #[serde(deny_unknown_fields)]
        pub struct PreferencesChange {
            $(pub $key: Option<$type>,)*
        }

        impl Default for Preferences {
            fn default() -> Self {
                Self { $($key: $default,)* }
            }
        }
    };
}

preferences! {
    theme: Theme = Theme::System,
    timer_shown: bool = true,
    /// Turns on instant feedback in new solo and practice games.
    errors_highlighted: bool = false,
    /// The selected cell's row, column and box.
    related_highlighted: bool = true,
    /// Shows corner marks, colours and the other tools beside the simple keypad.
    solver_tools: bool = false,
    /// A digit is chosen first, and then the cells that it goes in.
    digit_first: bool = false,
    /// Sound and vibration for the countdown, a rival's finish and a result.
    sounds: bool = true,
    /// Challenges, rematches, a club's parties and ghosts that are sent to the player.
    push_challenges: bool = true,
    push_lobby: bool = true,
    push_arenas: bool = true,
    /// The results of those who race the player's ghosts.
    push_ghosts: bool = true,
    push_passed: bool = true,
}
