//! Every HTTP route but the web client's pages. A test in the server holds it to the real ones.

use super::{
    replies::{AnyObject, Done, Export},
    route::{Route, Success, get, plain, post},
};
use crate::{Code::*, *};

/// By tag.
pub fn all() -> Vec<(&'static str, Vec<Route>)> {
    vec![
        ("auth", auth()),
        ("account", account()),
        ("games", games()),
        ("queue", queue()),
        ("daily", daily()),
        ("standing", standing()),
        ("friends", friends()),
        ("server", server()),
    ]
}

fn auth() -> Vec<Route> {
    vec![
        post::<GuestRequest, SignedIn>("/v1/auth/guest", "signInAsGuest", "Sign in as a new guest")
            .refuses(400, &[InvalidName])
            .refuses(403, &[Banned])
            .refuses(409, &[NameTaken]),
        post::<PasswordRequest, SignedIn>("/v1/auth/register", "register", "Make an account")
            .note("With a guest's token it upgrades that guest, who keeps their id and games.")
            .maybe_signed_in()
            .refuses(400, &[InvalidName, WeakPassword])
            .refuses(403, &[RegistrationClosed])
            .refuses(409, &[NameTaken, AlreadyRegistered]),
        post::<PasswordRequest, SignedIn>("/v1/auth/login", "logIn", "Sign in with a password")
            .refuses(401, &[WrongPassword])
            .refuses(403, &[Banned]),
        post::<RecoverRequest, SignedIn>("/v1/auth/recover", "recover", "Use a recovery code")
            .note("Sets the password, ends all other sessions, and gives a new code.")
            .refuses(400, &[WeakPassword])
            .refuses(401, &[BadRecoveryCode])
            .refuses(403, &[Banned]),
        post::<RefreshRequest, SignedIn>("/v1/auth/refresh", "refresh", "Get new tokens")
            .note(
                "Safe to repeat: the old refresh token gives the same new one until that is used.",
            )
            .refuses(401, &[BadToken])
            .refuses(403, &[Banned]),
        post::<LogoutRequest, Done>("/v1/auth/logout", "logOut", "End this session, or all")
            .maybe_signed_in(),
    ]
}

fn account() -> Vec<Route> {
    let with_password =
        |route: Route| route.refuses(401, &[WrongPassword]).refuses(403, &[NotRegistered]);
    signed_in([
        get::<Me>("/v1/me", "getMe", "The player, with their unfinished games"),
        post::<NameChange, Player>("/v1/me/name", "changeName", "Change the name")
            .refuses(400, &[InvalidName])
            .refuses(409, &[NameTaken]),
        with_password(post::<PasswordChange, Done>(
            "/v1/me/password",
            "changePassword",
            "Change the password, and end all other sessions",
        ))
        .refuses(400, &[WeakPassword]),
        with_password(post::<Confirmation, NewRecoveryCode>(
            "/v1/me/recovery-code",
            "renewRecoveryCode",
            "Replace the recovery code",
        )),
        get::<Preferences>("/v1/me/preferences", "getPreferences", "The player's preferences"),
        post::<PreferencesChange, Preferences>(
            "/v1/me/preferences",
            "changePreferences",
            "Change some preferences",
        ),
        post::<LevelRequest, Me>("/v1/me/level", "chooseLevel", "Choose a starting level")
            .note("Gives up the player's live games.")
            .refuses(409, &[LevelChosen]),
        post::<Empty, Me>("/v1/me/reset", "resetSkill", "Start the skill rating afresh")
            .note("Gives up the player's live games."),
        get::<Export>("/v1/me/export", "exportAccount", "Download all of the player's data"),
        with_password(post::<Confirmation, Done>(
            "/v1/me/delete",
            "deleteAccount",
            "Delete the account",
        )),
    ])
}

fn games() -> Vec<Route> {
    let by_id = |route: Route| route.signed_in().refuses(404, &[GameNotFound]);
    let by_code = |route: Route| route.refuses(404, &[InviteNotFound, GameNotFound]);
    let seating = |route: Route| {
        route
            .refuses(403, &[NotInvited, NotRegistered])
            .refuses(409, &[GameFull, GameStarted, GameOver, PlayerBlocked, TooManyGames])
            .refuses(410, &[InviteExpired])
    };
    vec![
        by_id(post::<NewGame, Game>("/v1/games", "createGame", "Make a game"))
            .note(
                "Give at most one of `tier`, `puzzle`, `date` and `from_game_id`. A `solo` game \
                 resigns the player's live one, so look in `active_games` and \
                 `active_twist_games` before repeating it. Playing a twist game on needs `twist`. \
                 A `match` comes only from the queue.",
            )
            .refuses(400, &[InvalidPuzzle])
            .refuses(403, &[NotRegistered])
            .refuses(409, &[DateNotOpen, GameNotFinished, PuzzleInPlay, TooManyGames]),
        by_id(get::<Game>("/v1/games/{game_id}", "getGame", "The caller's view of a game")),
        by_id(get::<Replay>("/v1/games/{game_id}/replay", "getReplay", "A finished game's moves"))
            .refuses(409, &[GameNotFinished]),
        by_id(get::<Review>(
            "/v1/games/{game_id}/review",
            "getReview",
            "A seat's first mistake and longest pauses",
        ))
        .query::<ReviewQuery>()
        .refuses(409, &[GameNotFinished]),
        seating(by_id(post::<Empty, Game>(
            "/v1/games/{game_id}/rematch",
            "rematch",
            "Offer or accept a rematch",
        )))
        .refuses(404, &[PlayerNotFound])
        .refuses(409, &[GameNotFinished]),
        by_code(get::<Invite>("/v1/invites/{invite_code}", "getInvite", "Look at an invite"))
            .refuses(410, &[InviteExpired]),
        seating(by_code(
            post::<Empty, Game>("/v1/invites/{invite_code}/accept", "acceptInvite", "Take a seat")
                .signed_in(),
        ))
        .note("A player who has a seat gets the same game again."),
        by_code(post::<Empty, Done>(
            "/v1/invites/{invite_code}/decline",
            "declineInvite",
            "Turn down a challenge or a rematch",
        ))
        .signed_in(),
    ]
}

fn queue() -> Vec<Route> {
    signed_in([
        post::<QueueRequest, Ticket>("/v1/queue", "joinQueue", "Wait for a match")
            .note("Keep a socket open for `matched`, or call `GET /v1/queue` every 3 s.")
            .refuses(409, &[TooManyGames])
            .refuses(429, &[QueueCooldown]),
        get::<QueueStatus>("/v1/queue", "getQueue", "The player's ticket, match or cooldown"),
        post::<Empty, QueueLeft>("/v1/queue/cancel", "leaveQueue", "Stop waiting"),
    ])
}

fn daily() -> Vec<Route> {
    vec![
        get::<Daily>("/v1/daily", "getDaily", "One day's daily")
            .maybe_signed_in()
            .query::<DailyQuery>(),
        get::<Calendar>("/v1/daily/calendar", "getCalendar", "A month of dailies")
            .maybe_signed_in()
            .query::<CalendarQuery>(),
        post::<Empty, BriefingReply>("/v1/me/briefing", "claimBriefing", "Claim today's briefing")
            .signed_in(),
    ]
}

fn standing() -> Vec<Route> {
    vec![
        get::<LeaderboardPage>("/v1/leaderboards/{leaderboard}", "getLeaderboard", "A leaderboard")
            .note("The views `around` and `friends` need a sign-in.")
            .maybe_signed_in()
            .query::<LeaderboardQuery>(),
        get::<Page<RatingChange>>(
            "/v1/me/rating-changes",
            "listRatingChanges",
            "The changes of the player's ratings, newest first",
        )
        .signed_in()
        .query::<RatingChangesQuery>(),
        get::<Profile>("/v1/players/{player_id}", "getProfile", "A player's public profile")
            .refuses(404, &[PlayerNotFound]),
        get::<Page<PastGame>>("/v1/me/games", "listGames", "Finished games, newest first")
            .signed_in()
            .query::<HistoryQuery>(),
        get::<Statistics>("/v1/me/stats", "getOwnStatistics", "The player's statistics")
            .signed_in()
            .query::<StatisticsQuery>(),
        get::<Statistics>("/v1/stats", "getStatistics", "The statistics of all players")
            .query::<StatisticsQuery>(),
    ]
}

fn friends() -> Vec<Route> {
    let step = |path, id, summary| {
        post::<Empty, Friends>(path, id, summary).refuses(404, &[PlayerNotFound])
    };
    signed_in([
        get::<Friends>("/v1/friends", "getFriends", "Friends, requests and blocks"),
        post::<FriendRequest, Friends>("/v1/friends/request", "requestFriend", "Ask to be friends")
            .note("Accepts, if the other has asked too.")
            .refuses(404, &[PlayerNotFound])
            .refuses(409, &[PlayerBlocked, TooManyFriends]),
        step("/v1/friends/{player_id}/accept", "acceptFriend", "Accept a request")
            .refuses(409, &[NoRequest, PlayerBlocked, TooManyFriends]),
        step("/v1/friends/{player_id}/remove", "removeFriend", "End a friendship or a request"),
        step("/v1/friends/{player_id}/block", "blockPlayer", "Block a player")
            .refuses(409, &[TooManyFriends]),
        step("/v1/friends/{player_id}/unblock", "unblockPlayer", "Lift a block"),
        post::<Challenge, Game>(
            "/v1/friends/{player_id}/challenge",
            "challengeFriend",
            "Make a game for two that is kept for a friend",
        )
        .refuses(403, &[NotFriends, NotRegistered])
        .refuses(404, &[PlayerNotFound])
        .refuses(409, &[TooManyGames]),
    ])
}

fn server() -> Vec<Route> {
    let text = || Success::Text("text/plain");
    let metrics = Success::Text("application/openmetrics-text");
    vec![
        get::<ServerInfo>("/v1/server", "getServer", "The server's version and settings"),
        plain("/v1/ws", "openSocket", "Open the WebSocket", Success::Upgrade)
            .note("`/v1/asyncapi.json` describes its messages.")
            .refuses(400, &[InvalidValue])
            .refuses(429, &[TooManySockets]),
        get::<AnyObject>("/v1/openapi.json", "getOpenApi", "This document"),
        get::<AnyObject>("/v1/asyncapi.json", "getAsyncApi", "The socket's AsyncAPI document"),
        plain("/healthz", "getHealth", "Whether the process runs", text()),
        plain("/readyz", "getReadiness", "Whether the node can reach its database", text())
            .refuses(500, &[Internal])
            .refuses(503, &[Unavailable, Restarting]),
        plain("/metrics", "getMetrics", "The node's metrics, for Prometheus", metrics),
    ]
}

fn signed_in(routes: impl IntoIterator<Item = Route>) -> Vec<Route> {
    routes.into_iter().map(Route::signed_in).collect()
}
