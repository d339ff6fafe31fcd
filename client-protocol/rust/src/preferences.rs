use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
    #[cfg(any(test, feature = "open-enums"))]
    #[serde(other, skip_serializing)]
    Unknown,
}

macro_rules! preferences {
    ($($(#[$doc:meta])* $key:ident: $type:ty = $default:expr,)*) => {
        /// The reply to `GET` and `POST /v1/me/preferences`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
        pub struct Preferences {
            $($(#[$doc])* pub $key: $type,)*
        }

        /// The body of `POST /v1/me/preferences`. What is absent stays as it is.
        #[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
        #[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields)]
        pub struct PreferencesChange {
            $(#[serde(default, skip_serializing_if = "Option::is_none")] pub $key: Option<$type>,)*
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
}
