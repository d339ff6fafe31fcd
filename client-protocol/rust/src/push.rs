/// The body of `POST /v1/me/push`: a browser's `PushSubscription`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct PushSubscription {
    pub endpoint: String,
    pub keys: PushKeys,
}

/// Both are in Base64url.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: String,
}

/// The body of `POST /v1/me/push/remove`.
#[wire(Debug)]
#[serde(deny_unknown_fields)]
pub struct PushEndpoint {
    pub endpoint: String,
}

/// The body of `POST /v1/me/reminder`.
#[wire(Copy, Debug)]
#[serde(deny_unknown_fields)]
pub struct Reminder {
    /// When to say that a streak is in danger. Without it, never.
    pub utc_hour: Option<u8>,
}

#[wire(Debug)]
pub struct PushSettings {
    pub endpoints: Vec<String>,
    /// Of the reminder, if it is on.
    pub utc_hour: Option<u8>,
}
