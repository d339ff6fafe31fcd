/// Why something was refused. A code means the same over HTTP and over the socket.
#[wire(Copy, Debug, PartialEq, Eq, Hash)]
pub enum Code {
    // A rule of the game refused a command, which used up its `n`.
    Duplicate,
    Given,
    OutOfRange,
    NotPlaying,
    NotWaiting,
    NotPausable,
    NotPaused,
    NothingToUndo,
    NothingToRedo,
    HintsNotAllowed,
    NoHint,
    Locked,
    NotHost,
    TooFewReady,
    Overtaken,
    AlreadyStarted,
    AutoNotesNotAllowed,
    Wrong,
    Taken,

    // A command was turned away, and its `n` is still free.
    Unavailable,
    RateLimited,
    OutOfOrder,
    Conflict,
    Replaced,
    NotJoined,
    NotSeated,
    GameOver,
    LogFull,

    // A message or a body could not be read.
    MalformedJson,
    UnknownType,
    UnknownKey,
    InvalidValue,
    BinaryFrame,
    BadFrame,
    TooLarge,

    // Who is asking.
    HelloRequired,
    AlreadyWelcomed,
    HelloTimeout,
    BadToken,
    ExpiredToken,
    OriginNotAllowed,
    NameTaken,
    WeakPassword,
    WrongPassword,
    BadRecoveryCode,
    RegistrationClosed,
    AlreadyRegistered,
    NotRegistered,
    Banned,
    BadIdToken,
    IdentityTaken,
    AlreadyLinked,
    LastWayIn,
    ProviderUnavailable,
    PrivateServer,
    NotAdmin,

    // What was asked for.
    NotFound,
    MethodNotAllowed,
    GameNotFound,
    GameNotFinished,
    NotSolved,
    GameFull,
    InviteNotFound,
    PlayerNotFound,
    InviteExpired,
    InvalidName,
    InvalidPuzzle,
    PuzzleInPlay,
    GameStarted,
    NotInvited,
    DateNotOpen,
    LevelChosen,
    QueueCooldown,
    NoRequest,
    NotFriends,
    PlayerBlocked,
    KeyReused,
    RequestInProgress,
    NotApplicable,

    // Limits, and the server's own state.
    TooManyGames,
    TooManyFriends,
    TooManyClubs,
    TooManyArenas,
    TooManyMembers,
    TooManySpectators,
    TooManySockets,
    TooSlow,
    HeartbeatTimeout,
    Restarting,
    Internal,

    /// A code from a newer server.
    #[serde(other, skip_serializing)]
    Unknown,
}

impl Code {
    /// The status of an HTTP response that has this code.
    pub fn http_status(self) -> u16 {
        use Code::*;
        match self {
            BadToken | ExpiredToken | WrongPassword | BadRecoveryCode | BadIdToken => 401,
            RegistrationClosed | NotRegistered | Banned | NotInvited | NotFriends => 403,
            OriginNotAllowed | NotHost => 403,
            PrivateServer | NotAdmin => 403,
            NotFound | GameNotFound | InviteNotFound | PlayerNotFound => 404,
            MethodNotAllowed => 405,
            TooSlow => 408,
            NameTaken | AlreadyRegistered | NoRequest | PlayerBlocked | TooManyFriends => 409,
            GameFull | GameOver | GameStarted | GameNotFinished | TooManyGames => 409,
            DateNotOpen | LevelChosen | PuzzleInPlay | RequestInProgress => 409,
            NotApplicable => 409,
            NotSolved | TooManyClubs | TooManyArenas | TooManyMembers => 409,
            IdentityTaken | AlreadyLinked | LastWayIn => 409,
            InviteExpired => 410,
            TooLarge => 413,
            KeyReused => 422,
            RateLimited | TooManySockets | QueueCooldown => 429,
            Internal => 500,
            Unavailable | Restarting | ProviderUnavailable => 503,
            _ => 400,
        }
    }
}

/// The codes with which the server closes a socket. Each tells the client what to do next.
pub mod close {
    /// The client went silent: reconnect.
    pub const SILENT: u16 = 1001;
    /// The frames broke RFC 6455: fix the client.
    pub const BAD_FRAME: u16 = 1002;
    /// A text message was not UTF-8: fix the client.
    pub const BAD_TEXT: u16 = 1007;
    /// No `hello` came in time: reconnect, and send it first.
    pub const NO_HELLO: u16 = 1008;
    /// A message was too large: do not send it again.
    pub const TOO_LARGE: u16 = 1009;
    /// The server is restarting: reconnect.
    pub const RESTARTING: u16 = 1012;
    /// The server is overloaded, or the client is too slow or over a limit: reconnect later.
    pub const TRY_LATER: u16 = 1013;
    /// The token is forged or revoked: sign in.
    pub const BAD_TOKEN: u16 = 4001;
    /// The token has expired: refresh it.
    pub const EXPIRED_TOKEN: u16 = 4002;
}
