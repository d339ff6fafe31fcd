// Generated from the schemas by `npm run models`. Do not edit.

/// Write it as a literal: `true` or `"killer"`.
public enum BoolOrString: Codable, Hashable, Sendable, ExpressibleByBooleanLiteral, ExpressibleByStringLiteral {
    case bool(Bool)
    case string(String)

    public init(booleanLiteral value: Bool) {
        self = .bool(value)
    }

    public init(stringLiteral value: String) {
        self = .string(value)
    }

    public init(from decoder: Decoder) throws {
        let container = try decoder.singleValueContainer()
        if let value = try? container.decode(Bool.self) {
            self = .bool(value)
        } else {
            self = try .string(container.decode(String.self))
        }
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .bool(let value): try container.encode(value)
        case .string(let value): try container.encode(value)
        }
    }
}

/// Leaves a game at no cost. Once it has started, this is refused as `already_started`.
public struct AbortMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case madeMs = "made_ms"
    }
}

/// Why a seat ended as `aborted`.
/// - `left`: Its player left before the start.
/// - `removed`: The host removed its player.
/// - `left_behind`: The host started while its player was not ready, or not there.
/// - `absent`: Its player was never sent the givens.
/// - `called_off`: The host left, or too few players remained.
/// - `declined`: Those for whom the game was kept said no.
/// - `expired`: The invite or the ready check ran out.
/// - `outage`: The server was down at a deadline, or when a daily's date closed.
/// - `damaged`: The server can no longer read the game's log.
/// - `abandoned`: Its player chose a level, reset their skill or deleted their account.
public struct AbortReason: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let left = AbortReason(rawValue: "left")
    public static let removed = AbortReason(rawValue: "removed")
    public static let leftBehind = AbortReason(rawValue: "left_behind")
    public static let absent = AbortReason(rawValue: "absent")
    public static let calledOff = AbortReason(rawValue: "called_off")
    public static let declined = AbortReason(rawValue: "declined")
    public static let expired = AbortReason(rawValue: "expired")
    public static let outage = AbortReason(rawValue: "outage")
    public static let damaged = AbortReason(rawValue: "damaged")
    public static let abandoned = AbortReason(rawValue: "abandoned")
}

/// The reply to `GET /v1/about`. Both are plain text, with a blank line between paragraphs.
public struct About: Codable, Hashable, Sendable {
    public var about: String
    public var privacy: String

    public init(
        about: String,
        privacy: String
    ) {
        self.about = about
        self.privacy = privacy
    }

    private enum CodingKeys: String, CodingKey {
        case about
        case privacy
    }
}

/// The command is committed to the database.
public struct AckMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var seq: Int
    public var changes: [Change]?
    public var canUndo: Bool
    public var canRedo: Bool
    public var hint: Hint?
    /// As in `you`, after this command.
    public var wrongCells: [Int]?
    /// This command was a mistake that locks the seat until then. Unix milliseconds.
    public var unlocksAt: Int64?

    public init(
        gameId: String,
        n: Int,
        seq: Int,
        changes: [Change]? = nil,
        canUndo: Bool,
        canRedo: Bool,
        hint: Hint? = nil,
        wrongCells: [Int]? = nil,
        unlocksAt: Int64? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.seq = seq
        self.changes = changes
        self.canUndo = canUndo
        self.canRedo = canRedo
        self.hint = hint
        self.wrongCells = wrongCells
        self.unlocksAt = unlocksAt
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case seq
        case changes
        case canUndo = "can_undo"
        case canRedo = "can_redo"
        case hint
        case wrongCells = "wrong_cells"
        case unlocksAt = "unlocks_at"
    }
}

public struct Arena: Codable, Hashable, Sendable {
    public var id: String
    public var name: String
    public var status: ArenaStatus
    /// Unix milliseconds.
    public var startsAt: Int64
    /// Unix milliseconds.
    public var endsAt: Int64
    public var tier: Tier
    /// Absent for classic games.
    public var twist: Twist?
    public var clubId: String?
    /// Another follows it in a week.
    public var weekly: Bool?
    /// Absent once they have left its club, or deleted their account.
    public var host: Player?
    public var playerCount: Int
    public var items: [ArenaRow]

    public init(
        id: String,
        name: String,
        status: ArenaStatus,
        startsAt: Int64,
        endsAt: Int64,
        tier: Tier,
        twist: Twist? = nil,
        clubId: String? = nil,
        weekly: Bool? = nil,
        host: Player? = nil,
        playerCount: Int,
        items: [ArenaRow]
    ) {
        self.id = id
        self.name = name
        self.status = status
        self.startsAt = startsAt
        self.endsAt = endsAt
        self.tier = tier
        self.twist = twist
        self.clubId = clubId
        self.weekly = weekly
        self.host = host
        self.playerCount = playerCount
        self.items = items
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case name
        case status
        case startsAt = "starts_at"
        case endsAt = "ends_at"
        case tier
        case twist
        case clubId = "club_id"
        case weekly
        case host
        case playerCount = "player_count"
        case items
    }
}

public struct ArenaRow: Codable, Hashable, Sendable {
    /// One more than the players with more points.
    public var rank: Int64
    public var player: Player
    /// The points.
    public var value: Int64
    public var wins: Int
    public var draws: Int
    public var losses: Int
    /// Their next result counts double.
    public var onStreak: Bool?
    public var state: Participation
    /// The game that they are in, which anyone can watch.
    public var gameId: String?

    public init(
        rank: Int64,
        player: Player,
        value: Int64,
        wins: Int,
        draws: Int,
        losses: Int,
        onStreak: Bool? = nil,
        state: Participation,
        gameId: String? = nil
    ) {
        self.rank = rank
        self.player = player
        self.value = value
        self.wins = wins
        self.draws = draws
        self.losses = losses
        self.onStreak = onStreak
        self.state = state
        self.gameId = gameId
    }

    private enum CodingKeys: String, CodingKey {
        case rank
        case player
        case value
        case wins
        case draws
        case losses
        case onStreak = "on_streak"
        case state
        case gameId = "game_id"
    }
}

/// An arena that the player has joined, or one of their club's, starts within five minutes.
public struct ArenaStartingNotice: Codable, Hashable, Sendable {
    public var id: String
    public var arenaId: String
    public var name: String
    /// Unix milliseconds.
    public var startsAt: Int64

    public init(
        id: String,
        arenaId: String,
        name: String,
        startsAt: Int64
    ) {
        self.id = id
        self.arenaId = arenaId
        self.name = name
        self.startsAt = startsAt
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case arenaId = "arena_id"
        case name
        case startsAt = "starts_at"
    }
}

public struct ArenaStatus: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let waiting = ArenaStatus(rawValue: "waiting")
    public static let playing = ArenaStatus(rawValue: "playing")
    public static let finished = ArenaStatus(rawValue: "finished")
}

/// An arena that the socket follows, with its first 50 rows and the player's own.
public struct ArenaUpdateMessage: Codable, Hashable, Sendable {
    public var arena: Arena

    public init(
        arena: Arena
    ) {
        self.arena = arena
    }

    private enum CodingKeys: String, CodingKey {
        case arena
    }
}

/// The reply to `GET /v1/arenas`.
public struct Arenas: Codable, Hashable, Sendable {
    /// The 50 that end last, of those that did not end over a week ago.
    public var items: [ListedArena]

    public init(
        items: [ListedArena]
    ) {
        self.items = items
    }

    private enum CodingKeys: String, CodingKey {
        case items
    }
}

/// A player's one try at a daily.
public struct Attempt: Codable, Hashable, Sendable {
    public var gameId: String
    /// It was started on its own date.
    public var ranked: Bool
    /// Absent while it is being played.
    public var outcome: Outcome?
    /// Once it is solved, as is `share_text`.
    public var scoreMs: Int64?
    public var shareText: String?
    /// Once it has ended: `fill_notes` was used.
    public var autoNotes: Bool?
    public var flagged: Bool?
    public var voided: Bool?

    public init(
        gameId: String,
        ranked: Bool,
        outcome: Outcome? = nil,
        scoreMs: Int64? = nil,
        shareText: String? = nil,
        autoNotes: Bool? = nil,
        flagged: Bool? = nil,
        voided: Bool? = nil
    ) {
        self.gameId = gameId
        self.ranked = ranked
        self.outcome = outcome
        self.scoreMs = scoreMs
        self.shareText = shareText
        self.autoNotes = autoNotes
        self.flagged = flagged
        self.voided = voided
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case ranked
        case outcome
        case scoreMs = "score_ms"
        case shareText = "share_text"
        case autoNotes = "auto_notes"
        case flagged
        case voided
    }
}

public struct Badge: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let gold = Badge(rawValue: "gold")
    public static let silver = Badge(rawValue: "silver")
    public static let bronze = Badge(rawValue: "bronze")
    public static let top10 = Badge(rawValue: "top_10")
    public static let top100 = Badge(rawValue: "top_100")
}

/// The queue has found nobody so far. The ticket goes on waiting unless it is cancelled.
public struct BotOfferNotice: Codable, Hashable, Sendable {
    public var id: String
    public var botStrength: Int

    public init(
        id: String,
        botStrength: Int
    ) {
        self.id = id
        self.botStrength = botStrength
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case botStrength = "bot_strength"
    }
}

/// What a player is told of the day, once, with their first game.
public struct Briefing: Codable, Hashable, Sendable {
    public var date: String
    public var tier: Tier
    /// Absent for a day from before this server had twists.
    public var twist: Twist?
    /// The version of the schedule that gave the tier, or `event` where the host chose it.
    public var policyVersion: String
    /// The next midnight, UTC. Unix milliseconds.
    public var nextAt: Int64
    /// Once the day's puzzle is drawn.
    public var predictedMs: Int64?
    /// Once someone has started the twist daily.
    public var twistPredictedMs: Int64?
    /// For a player who is signed in, as are the four below.
    public var streak: Int?
    public var attempt: Attempt?
    public var twistAttempt: Attempt?
    /// Yesterday, while solving it would keep a streak that is otherwise lost.
    public var catchUpDate: String?
    /// In place of `catch_up_date`, when only yesterday's twist daily can still keep the streak.
    public var twistCatchUpDate: String?
    /// The same in plain sentences.
    public var message: String

    public init(
        date: String,
        tier: Tier,
        twist: Twist? = nil,
        policyVersion: String,
        nextAt: Int64,
        predictedMs: Int64? = nil,
        twistPredictedMs: Int64? = nil,
        streak: Int? = nil,
        attempt: Attempt? = nil,
        twistAttempt: Attempt? = nil,
        catchUpDate: String? = nil,
        twistCatchUpDate: String? = nil,
        message: String
    ) {
        self.date = date
        self.tier = tier
        self.twist = twist
        self.policyVersion = policyVersion
        self.nextAt = nextAt
        self.predictedMs = predictedMs
        self.twistPredictedMs = twistPredictedMs
        self.streak = streak
        self.attempt = attempt
        self.twistAttempt = twistAttempt
        self.catchUpDate = catchUpDate
        self.twistCatchUpDate = twistCatchUpDate
        self.message = message
    }

    private enum CodingKeys: String, CodingKey {
        case date
        case tier
        case twist
        case policyVersion = "policy_version"
        case nextAt = "next_at"
        case predictedMs = "predicted_ms"
        case twistPredictedMs = "twist_predicted_ms"
        case streak
        case attempt
        case twistAttempt = "twist_attempt"
        case catchUpDate = "catch_up_date"
        case twistCatchUpDate = "twist_catch_up_date"
        case message
    }
}

/// The reply to `POST /v1/me/briefing`.
public struct BriefingReply: Codable, Hashable, Sendable {
    /// Absent when the player has had today's.
    public var briefing: Briefing?

    public init(
        briefing: Briefing? = nil
    ) {
        self.briefing = briefing
    }

    private enum CodingKeys: String, CodingKey {
        case briefing
    }
}

/// The reply to `GET /v1/daily/calendar`.
public struct NinefoldCalendar: Codable, Hashable, Sendable {
    public var month: String
    public var days: [CalendarDay]

    public init(
        month: String,
        days: [CalendarDay]
    ) {
        self.month = month
        self.days = days
    }

    private enum CodingKeys: String, CodingKey {
        case month
        case days
    }
}

public struct CalendarDay: Codable, Hashable, Sendable {
    public var date: String
    public var tier: Tier
    /// Absent for a day from before this server had twists.
    public var twist: Twist?
    /// The host chose the tier.
    public var event: Bool?
    /// Missing it breaks no streak.
    public var excused: Bool?
    /// The mode in which a game can be made with this `date`, if any.
    public var openFor: Mode?
    public var attempt: Attempt?
    public var twistAttempt: Attempt?

    public init(
        date: String,
        tier: Tier,
        twist: Twist? = nil,
        event: Bool? = nil,
        excused: Bool? = nil,
        openFor: Mode? = nil,
        attempt: Attempt? = nil,
        twistAttempt: Attempt? = nil
    ) {
        self.date = date
        self.tier = tier
        self.twist = twist
        self.event = event
        self.excused = excused
        self.openFor = openFor
        self.attempt = attempt
        self.twistAttempt = twistAttempt
    }

    private enum CodingKeys: String, CodingKey {
        case date
        case tier
        case twist
        case event
        case excused
        case openFor = "open_for"
        case attempt
        case twistAttempt = "twist_attempt"
    }
}

public struct Candidate: Codable, Hashable, Sendable {
    public var cell: Int
    public var digit: Int

    public init(
        cell: Int,
        digit: Int
    ) {
        self.cell = cell
        self.digit = digit
    }

    private enum CodingKeys: String, CodingKey {
        case cell
        case digit
    }
}

/// - `fin`: What keeps a pattern from being exact.
/// - `other`: It is shown only so that the argument can be checked.
public struct CandidateRole: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let pattern = CandidateRole(rawValue: "pattern")
    public static let blue = CandidateRole(rawValue: "blue")
    public static let green = CandidateRole(rawValue: "green")
    public static let red = CandidateRole(rawValue: "red")
    public static let yellow = CandidateRole(rawValue: "yellow")
    public static let removed = CandidateRole(rawValue: "removed")
    public static let placed = CandidateRole(rawValue: "placed")
    public static let fin = CandidateRole(rawValue: "fin")
    public static let other = CandidateRole(rawValue: "other")
}

/// The body of `POST /v1/friends/{player_id}/challenge`.
public struct Challenge: Codable, Hashable, Sendable {
    /// `friend`, the default, `coop` or `claim`.
    public var mode: Mode?
    public var tier: Tier?
    public var twist: BoolOrString?
    public var rated: Bool?
    /// In `head_starts`, the challenger comes first.
    public var dial: DialRequest?

    public init(
        mode: Mode? = nil,
        tier: Tier? = nil,
        twist: BoolOrString? = nil,
        rated: Bool? = nil,
        dial: DialRequest? = nil
    ) {
        self.mode = mode
        self.tier = tier
        self.twist = twist
        self.rated = rated
        self.dial = dial
    }

    private enum CodingKeys: String, CodingKey {
        case mode
        case tier
        case twist
        case rated
        case dial
    }
}

/// A player has taken the seat that a challenge or a rematch kept for them.
public struct ChallengeAcceptedNotice: Codable, Hashable, Sendable {
    public var id: String
    public var by: Player
    public var gameId: String

    public init(
        id: String,
        by: Player,
        gameId: String
    ) {
        self.id = id
        self.by = by
        self.gameId = gameId
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case by
        case gameId = "game_id"
    }
}

/// A player has turned down a challenge or a rematch.
public struct ChallengeDeclinedNotice: Codable, Hashable, Sendable {
    public var id: String
    public var by: Player
    public var gameId: String

    public init(
        id: String,
        by: Player,
        gameId: String
    ) {
        self.id = id
        self.by = by
        self.gameId = gameId
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case by
        case gameId = "game_id"
    }
}

/// A friend has kept a seat for the player, who accepts or declines the invite code.
public struct ChallengeNotice: Codable, Hashable, Sendable {
    public var id: String
    public var by: Player
    public var gameId: String
    public var inviteCode: String
    public var mode: Mode
    public var tier: Tier
    public var twist: Twist?
    public var rated: Bool
    /// Unix milliseconds.
    public var expiresAt: Int64

    public init(
        id: String,
        by: Player,
        gameId: String,
        inviteCode: String,
        mode: Mode,
        tier: Tier,
        twist: Twist? = nil,
        rated: Bool,
        expiresAt: Int64
    ) {
        self.id = id
        self.by = by
        self.gameId = gameId
        self.inviteCode = inviteCode
        self.mode = mode
        self.tier = tier
        self.twist = twist
        self.rated = rated
        self.expiresAt = expiresAt
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case by
        case gameId = "game_id"
        case inviteCode = "invite_code"
        case mode
        case tier
        case twist
        case rated
        case expiresAt = "expires_at"
    }
}

/// The reply to `GET /v1/challenges`.
public struct Challenges: Codable, Hashable, Sendable {
    /// The challenges and rematches that wait for the player's answer, newest first.
    public var items: [Invite]

    public init(
        items: [Invite]
    ) {
        self.items = items
    }

    private enum CodingKeys: String, CodingKey {
        case items
    }
}

/// A cell that a command changed, as it now is.
public struct Change: Codable, Hashable, Sendable {
    public var cell: Int
    /// Absent when the cell is empty.
    public var digit: Int?
    /// The cell's notes.
    public var digits: [Int]
    public var corners: [Int]?
    public var colours: [Int]?

    public init(
        cell: Int,
        digit: Int? = nil,
        digits: [Int],
        corners: [Int]? = nil,
        colours: [Int]? = nil
    ) {
        self.cell = cell
        self.digit = digit
        self.digits = digits
        self.corners = corners
        self.colours = colours
    }

    private enum CodingKeys: String, CodingKey {
        case cell
        case digit
        case digits
        case corners
        case colours
    }
}

public struct Claim: Codable, Hashable, Sendable {
    public var seat: Int
    public var cell: Int
    public var digit: Int

    public init(
        seat: Int,
        cell: Int,
        digit: Int
    ) {
        self.seat = seat
        self.cell = cell
        self.digit = digit
    }

    private enum CodingKeys: String, CodingKey {
        case seat
        case cell
        case digit
    }
}

/// A seat of a `claim` game has taken a cell. That seat is told too.
public struct ClaimedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var seat: Int
    public var cell: Int
    public var digit: Int
    public var points: Int

    public init(
        gameId: String,
        seq: Int,
        seat: Int,
        cell: Int,
        digit: Int,
        points: Int
    ) {
        self.gameId = gameId
        self.seq = seq
        self.seat = seat
        self.cell = cell
        self.digit = digit
        self.points = points
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case seat
        case cell
        case digit
        case points
    }
}

/// What a client sends over the socket.
///
/// A message with an `n` is a command: `n` counts a seat's commands from 1, and `made_ms` is
/// what the game's clock read when the player made it.
public enum ClientMessage: Codable, Hashable, Sendable {
    case hello(HelloMessage)
    case join(JoinMessage)
    case leave(LeaveMessage)
    case ping(PingMessage)
    case subscribe(SubscribeMessage)
    case unsubscribe(UnsubscribeMessage)
    case followClub(FollowClubMessage)
    case followArena(FollowArenaMessage)
    case unfollow(UnfollowMessage)
    case read(ReadMessage)
    case emote(EmoteMessage)
    case select(SelectMessage)
    case ready(ReadyMessage)
    case start(StartMessage)
    case place(PlaceMessage)
    case erase(EraseMessage)
    case note(NoteMessage)
    case mark(MarkMessage)
    case fillNotes(FillNotesMessage)
    case undo(UndoMessage)
    case redo(RedoMessage)
    case hint(HintMessage)
    case pause(PauseMessage)
    case resume(ResumeMessage)
    case resign(ResignMessage)
    case abort(AbortMessage)
    /// A type from a newer server.
    case unknown(String)

    private enum TagKey: String, CodingKey {
        case type
    }

    public init(from decoder: Decoder) throws {
        let container = try decoder.container(keyedBy: TagKey.self)
        let tag = try container.decode(String.self, forKey: .type)
        switch tag {
        case "hello": self = try .hello(HelloMessage(from: decoder))
        case "join": self = try .join(JoinMessage(from: decoder))
        case "leave": self = try .leave(LeaveMessage(from: decoder))
        case "ping": self = try .ping(PingMessage(from: decoder))
        case "subscribe": self = try .subscribe(SubscribeMessage(from: decoder))
        case "unsubscribe": self = try .unsubscribe(UnsubscribeMessage(from: decoder))
        case "follow_club": self = try .followClub(FollowClubMessage(from: decoder))
        case "follow_arena": self = try .followArena(FollowArenaMessage(from: decoder))
        case "unfollow": self = try .unfollow(UnfollowMessage(from: decoder))
        case "read": self = try .read(ReadMessage(from: decoder))
        case "emote": self = try .emote(EmoteMessage(from: decoder))
        case "select": self = try .select(SelectMessage(from: decoder))
        case "ready": self = try .ready(ReadyMessage(from: decoder))
        case "start": self = try .start(StartMessage(from: decoder))
        case "place": self = try .place(PlaceMessage(from: decoder))
        case "erase": self = try .erase(EraseMessage(from: decoder))
        case "note": self = try .note(NoteMessage(from: decoder))
        case "mark": self = try .mark(MarkMessage(from: decoder))
        case "fill_notes": self = try .fillNotes(FillNotesMessage(from: decoder))
        case "undo": self = try .undo(UndoMessage(from: decoder))
        case "redo": self = try .redo(RedoMessage(from: decoder))
        case "hint": self = try .hint(HintMessage(from: decoder))
        case "pause": self = try .pause(PauseMessage(from: decoder))
        case "resume": self = try .resume(ResumeMessage(from: decoder))
        case "resign": self = try .resign(ResignMessage(from: decoder))
        case "abort": self = try .abort(AbortMessage(from: decoder))
        default: self = .unknown(tag)
        }
    }

    public func encode(to encoder: Encoder) throws {
        let tag: String
        switch self {
        case .hello(let value):
            tag = "hello"
            try value.encode(to: encoder)
        case .join(let value):
            tag = "join"
            try value.encode(to: encoder)
        case .leave(let value):
            tag = "leave"
            try value.encode(to: encoder)
        case .ping(let value):
            tag = "ping"
            try value.encode(to: encoder)
        case .subscribe(let value):
            tag = "subscribe"
            try value.encode(to: encoder)
        case .unsubscribe(let value):
            tag = "unsubscribe"
            try value.encode(to: encoder)
        case .followClub(let value):
            tag = "follow_club"
            try value.encode(to: encoder)
        case .followArena(let value):
            tag = "follow_arena"
            try value.encode(to: encoder)
        case .unfollow(let value):
            tag = "unfollow"
            try value.encode(to: encoder)
        case .read(let value):
            tag = "read"
            try value.encode(to: encoder)
        case .emote(let value):
            tag = "emote"
            try value.encode(to: encoder)
        case .select(let value):
            tag = "select"
            try value.encode(to: encoder)
        case .ready(let value):
            tag = "ready"
            try value.encode(to: encoder)
        case .start(let value):
            tag = "start"
            try value.encode(to: encoder)
        case .place(let value):
            tag = "place"
            try value.encode(to: encoder)
        case .erase(let value):
            tag = "erase"
            try value.encode(to: encoder)
        case .note(let value):
            tag = "note"
            try value.encode(to: encoder)
        case .mark(let value):
            tag = "mark"
            try value.encode(to: encoder)
        case .fillNotes(let value):
            tag = "fill_notes"
            try value.encode(to: encoder)
        case .undo(let value):
            tag = "undo"
            try value.encode(to: encoder)
        case .redo(let value):
            tag = "redo"
            try value.encode(to: encoder)
        case .hint(let value):
            tag = "hint"
            try value.encode(to: encoder)
        case .pause(let value):
            tag = "pause"
            try value.encode(to: encoder)
        case .resume(let value):
            tag = "resume"
            try value.encode(to: encoder)
        case .resign(let value):
            tag = "resign"
            try value.encode(to: encoder)
        case .abort(let value):
            tag = "abort"
            try value.encode(to: encoder)
        case .unknown(let value):
            tag = value
        }
        var container = encoder.container(keyedBy: TagKey.self)
        try container.encode(tag, forKey: .type)
    }
}

public struct Club: Codable, Hashable, Sendable {
    public var id: String
    public var name: String
    public var inviteCode: String
    public var ownerId: String
    /// The owner first, and then in the order in which they would take over.
    public var members: [Member]
    /// The invite code of the club's party, while its lobby is open.
    public var partyCode: String?

    public init(
        id: String,
        name: String,
        inviteCode: String,
        ownerId: String,
        members: [Member],
        partyCode: String? = nil
    ) {
        self.id = id
        self.name = name
        self.inviteCode = inviteCode
        self.ownerId = ownerId
        self.members = members
        self.partyCode = partyCode
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case name
        case inviteCode = "invite_code"
        case ownerId = "owner_id"
        case members
        case partyCode = "party_code"
    }
}

/// The body of `POST /v1/clubs/join`.
public struct ClubCode: Codable, Hashable, Sendable {
    public var inviteCode: String

    public init(
        inviteCode: String
    ) {
        self.inviteCode = inviteCode
    }

    private enum CodingKeys: String, CodingKey {
        case inviteCode = "invite_code"
    }
}

/// A club's table of one classic daily.
public struct ClubDaily: Codable, Hashable, Sendable {
    public var date: String
    public var items: [ScoreRow]
    public var playing: [Player]
    public var yetToPlay: [Player]

    public init(
        date: String,
        items: [ScoreRow],
        playing: [Player],
        yetToPlay: [Player]
    ) {
        self.date = date
        self.items = items
        self.playing = playing
        self.yetToPlay = yetToPlay
    }

    private enum CodingKeys: String, CodingKey {
        case date
        case items
        case playing
        case yetToPlay = "yet_to_play"
    }
}

/// What a club's link shows before anyone joins by it.
public struct ClubInvite: Codable, Hashable, Sendable {
    public var name: String
    public var owner: Player
    public var memberCount: Int
    /// For a member.
    public var clubId: String?

    public init(
        name: String,
        owner: Player,
        memberCount: Int,
        clubId: String? = nil
    ) {
        self.name = name
        self.owner = owner
        self.memberCount = memberCount
        self.clubId = clubId
    }

    private enum CodingKeys: String, CodingKey {
        case name
        case owner
        case memberCount = "member_count"
        case clubId = "club_id"
    }
}

/// The body of `POST /v1/clubs`, and of a renaming.
public struct ClubName: Codable, Hashable, Sendable {
    public var name: String

    public init(
        name: String
    ) {
        self.name = name
    }

    private enum CodingKeys: String, CodingKey {
        case name
    }
}

/// A clubmate has opened a party for the club.
public struct ClubPartyNotice: Codable, Hashable, Sendable {
    public var id: String
    public var by: Player
    public var clubId: String
    public var gameId: String
    public var inviteCode: String
    /// Unix milliseconds.
    public var expiresAt: Int64

    public init(
        id: String,
        by: Player,
        clubId: String,
        gameId: String,
        inviteCode: String,
        expiresAt: Int64
    ) {
        self.id = id
        self.by = by
        self.clubId = clubId
        self.gameId = gameId
        self.inviteCode = inviteCode
        self.expiresAt = expiresAt
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case by
        case clubId = "club_id"
        case gameId = "game_id"
        case inviteCode = "invite_code"
        case expiresAt = "expires_at"
    }
}

/// A club that the socket follows, and its table of today.
public struct ClubUpdateMessage: Codable, Hashable, Sendable {
    public var club: Club
    public var daily: ClubDaily

    public init(
        club: Club,
        daily: ClubDaily
    ) {
        self.club = club
        self.daily = daily
    }

    private enum CodingKeys: String, CodingKey {
        case club
        case daily
    }
}

/// The reply to `GET /v1/clubs`.
public struct Clubs: Codable, Hashable, Sendable {
    public var items: [ListedClub]

    public init(
        items: [ListedClub]
    ) {
        self.items = items
    }

    private enum CodingKeys: String, CodingKey {
        case items
    }
}

/// The reply to `GET /v1/me/coach`.
public struct Coach: Codable, Hashable, Sendable {
    /// How many finished games it rests on.
    public var games: Int
    /// With fewer than these, it has no `drill` and no `techniques`.
    public var gamesNeeded: Int
    /// Absent if no technique stands out.
    public var drill: DrillAdvice?
    /// Those that the player met, by `lost_ms` and then easiest first.
    public var techniques: [TechniqueFigures]

    public init(
        games: Int,
        gamesNeeded: Int,
        drill: DrillAdvice? = nil,
        techniques: [TechniqueFigures]
    ) {
        self.games = games
        self.gamesNeeded = gamesNeeded
        self.drill = drill
        self.techniques = techniques
    }

    private enum CodingKeys: String, CodingKey {
        case games
        case gamesNeeded = "games_needed"
        case drill
        case techniques
    }
}

/// Why something was refused. A code means the same over HTTP and over the socket.
public struct Code: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let duplicate = Code(rawValue: "duplicate")
    public static let given = Code(rawValue: "given")
    public static let outOfRange = Code(rawValue: "out_of_range")
    public static let notPlaying = Code(rawValue: "not_playing")
    public static let notWaiting = Code(rawValue: "not_waiting")
    public static let notPausable = Code(rawValue: "not_pausable")
    public static let notPaused = Code(rawValue: "not_paused")
    public static let nothingToUndo = Code(rawValue: "nothing_to_undo")
    public static let nothingToRedo = Code(rawValue: "nothing_to_redo")
    public static let hintsNotAllowed = Code(rawValue: "hints_not_allowed")
    public static let noHint = Code(rawValue: "no_hint")
    public static let locked = Code(rawValue: "locked")
    public static let notHost = Code(rawValue: "not_host")
    public static let tooFewReady = Code(rawValue: "too_few_ready")
    public static let overtaken = Code(rawValue: "overtaken")
    public static let alreadyStarted = Code(rawValue: "already_started")
    public static let autoNotesNotAllowed = Code(rawValue: "auto_notes_not_allowed")
    public static let wrong = Code(rawValue: "wrong")
    public static let taken = Code(rawValue: "taken")
    public static let unavailable = Code(rawValue: "unavailable")
    public static let rateLimited = Code(rawValue: "rate_limited")
    public static let outOfOrder = Code(rawValue: "out_of_order")
    public static let conflict = Code(rawValue: "conflict")
    public static let replaced = Code(rawValue: "replaced")
    public static let notJoined = Code(rawValue: "not_joined")
    public static let notSeated = Code(rawValue: "not_seated")
    public static let gameOver = Code(rawValue: "game_over")
    public static let logFull = Code(rawValue: "log_full")
    public static let malformedJson = Code(rawValue: "malformed_json")
    public static let unknownType = Code(rawValue: "unknown_type")
    public static let unknownKey = Code(rawValue: "unknown_key")
    public static let invalidValue = Code(rawValue: "invalid_value")
    public static let binaryFrame = Code(rawValue: "binary_frame")
    public static let badFrame = Code(rawValue: "bad_frame")
    public static let tooLarge = Code(rawValue: "too_large")
    public static let helloRequired = Code(rawValue: "hello_required")
    public static let alreadyWelcomed = Code(rawValue: "already_welcomed")
    public static let helloTimeout = Code(rawValue: "hello_timeout")
    public static let badToken = Code(rawValue: "bad_token")
    public static let expiredToken = Code(rawValue: "expired_token")
    public static let originNotAllowed = Code(rawValue: "origin_not_allowed")
    public static let nameTaken = Code(rawValue: "name_taken")
    public static let weakPassword = Code(rawValue: "weak_password")
    public static let wrongPassword = Code(rawValue: "wrong_password")
    public static let badRecoveryCode = Code(rawValue: "bad_recovery_code")
    public static let registrationClosed = Code(rawValue: "registration_closed")
    public static let alreadyRegistered = Code(rawValue: "already_registered")
    public static let notRegistered = Code(rawValue: "not_registered")
    public static let banned = Code(rawValue: "banned")
    public static let badIdToken = Code(rawValue: "bad_id_token")
    public static let identityTaken = Code(rawValue: "identity_taken")
    public static let alreadyLinked = Code(rawValue: "already_linked")
    public static let lastWayIn = Code(rawValue: "last_way_in")
    public static let providerUnavailable = Code(rawValue: "provider_unavailable")
    public static let privateServer = Code(rawValue: "private_server")
    public static let notAdmin = Code(rawValue: "not_admin")
    public static let notFound = Code(rawValue: "not_found")
    public static let methodNotAllowed = Code(rawValue: "method_not_allowed")
    public static let gameNotFound = Code(rawValue: "game_not_found")
    public static let gameNotFinished = Code(rawValue: "game_not_finished")
    public static let notSolved = Code(rawValue: "not_solved")
    public static let gameFull = Code(rawValue: "game_full")
    public static let inviteNotFound = Code(rawValue: "invite_not_found")
    public static let playerNotFound = Code(rawValue: "player_not_found")
    public static let inviteExpired = Code(rawValue: "invite_expired")
    public static let invalidName = Code(rawValue: "invalid_name")
    public static let invalidPuzzle = Code(rawValue: "invalid_puzzle")
    public static let puzzleInPlay = Code(rawValue: "puzzle_in_play")
    public static let gameStarted = Code(rawValue: "game_started")
    public static let notInvited = Code(rawValue: "not_invited")
    public static let dateNotOpen = Code(rawValue: "date_not_open")
    public static let levelChosen = Code(rawValue: "level_chosen")
    public static let queueCooldown = Code(rawValue: "queue_cooldown")
    public static let noRequest = Code(rawValue: "no_request")
    public static let notFriends = Code(rawValue: "not_friends")
    public static let playerBlocked = Code(rawValue: "player_blocked")
    public static let keyReused = Code(rawValue: "key_reused")
    public static let requestInProgress = Code(rawValue: "request_in_progress")
    public static let notApplicable = Code(rawValue: "not_applicable")
    public static let tooManyGames = Code(rawValue: "too_many_games")
    public static let tooManyFriends = Code(rawValue: "too_many_friends")
    public static let tooManyClubs = Code(rawValue: "too_many_clubs")
    public static let tooManyArenas = Code(rawValue: "too_many_arenas")
    public static let tooManyMembers = Code(rawValue: "too_many_members")
    public static let tooManySpectators = Code(rawValue: "too_many_spectators")
    public static let tooManySockets = Code(rawValue: "too_many_sockets")
    public static let tooSlow = Code(rawValue: "too_slow")
    public static let heartbeatTimeout = Code(rawValue: "heartbeat_timeout")
    public static let restarting = Code(rawValue: "restarting")
    public static let `internal` = Code(rawValue: "internal")
}

/// The body of `POST /v1/me/recovery-code` and `POST /v1/me/delete`.
public struct NinefoldConfirmation: Codable, Hashable, Sendable {
    /// A guest has none, and nor has a player who signs in only through a provider.
    public var password: String?

    public init(
        password: String? = nil
    ) {
        self.password = password
    }

    private enum CodingKeys: String, CodingKey {
        case password
    }
}

/// Play begins at `starts_at`.
public struct CountdownMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    /// Unix milliseconds.
    public var startsAt: Int64

    public init(
        gameId: String,
        seq: Int,
        startsAt: Int64
    ) {
        self.gameId = gameId
        self.seq = seq
        self.startsAt = startsAt
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case startsAt = "starts_at"
    }
}

/// The reply to `GET /v1/daily`.
public struct Daily: Codable, Hashable, Sendable {
    public var date: String
    public var tier: Tier
    /// Absent for a day from before this server had twists.
    public var twist: Twist?
    /// The version of the schedule that gave the tier, or `event` where the host chose it.
    public var policyVersion: String
    /// The next midnight, UTC. Unix milliseconds.
    public var nextAt: Int64
    /// Once the day's puzzle is drawn.
    public var predictedMs: Int64?
    /// Once someone has started the twist daily.
    public var twistPredictedMs: Int64?
    /// For a player who is signed in, as are the four below.
    public var streak: Int?
    public var attempt: Attempt?
    public var twistAttempt: Attempt?
    /// Yesterday, while solving it would keep a streak that is otherwise lost.
    public var catchUpDate: String?
    /// In place of `catch_up_date`, when only yesterday's twist daily can still keep the streak.
    public var twistCatchUpDate: String?

    public init(
        date: String,
        tier: Tier,
        twist: Twist? = nil,
        policyVersion: String,
        nextAt: Int64,
        predictedMs: Int64? = nil,
        twistPredictedMs: Int64? = nil,
        streak: Int? = nil,
        attempt: Attempt? = nil,
        twistAttempt: Attempt? = nil,
        catchUpDate: String? = nil,
        twistCatchUpDate: String? = nil
    ) {
        self.date = date
        self.tier = tier
        self.twist = twist
        self.policyVersion = policyVersion
        self.nextAt = nextAt
        self.predictedMs = predictedMs
        self.twistPredictedMs = twistPredictedMs
        self.streak = streak
        self.attempt = attempt
        self.twistAttempt = twistAttempt
        self.catchUpDate = catchUpDate
        self.twistCatchUpDate = twistCatchUpDate
    }

    private enum CodingKeys: String, CodingKey {
        case date
        case tier
        case twist
        case policyVersion = "policy_version"
        case nextAt = "next_at"
        case predictedMs = "predicted_ms"
        case twistPredictedMs = "twist_predicted_ms"
        case streak
        case attempt
        case twistAttempt = "twist_attempt"
        case catchUpDate = "catch_up_date"
        case twistCatchUpDate = "twist_catch_up_date"
    }
}

/// A game counts once for each person who played in it.
public struct DayFigures: Codable, Hashable, Sendable {
    public var date: String
    public var games: Int64
    public var solved: Int64
    /// The three times are over the solves of a whole puzzle by one person, if there are any.
    public var bestMs: Int64?
    public var medianMs: Int64?
    /// The median of what was predicted for those same solves.
    public var predictedMs: Int64?
    /// In all the games together, as is `hints`.
    public var mistakes: Int64
    public var hints: Int64

    public init(
        date: String,
        games: Int64,
        solved: Int64,
        bestMs: Int64? = nil,
        medianMs: Int64? = nil,
        predictedMs: Int64? = nil,
        mistakes: Int64,
        hints: Int64
    ) {
        self.date = date
        self.games = games
        self.solved = solved
        self.bestMs = bestMs
        self.medianMs = medianMs
        self.predictedMs = predictedMs
        self.mistakes = mistakes
        self.hints = hints
    }

    private enum CodingKeys: String, CodingKey {
        case date
        case games
        case solved
        case bestMs = "best_ms"
        case medianMs = "median_ms"
        case predictedMs = "predicted_ms"
        case mistakes
        case hints
    }
}

/// A player for whom a seat is kept has said no. Spectators are not told who.
public struct DeclinedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var playerId: String?

    public init(
        gameId: String,
        seq: Int,
        playerId: String? = nil
    ) {
        self.gameId = gameId
        self.seq = seq
        self.playerId = playerId
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case playerId = "player_id"
    }
}

/// Settings that make a round easier or harder without changing the puzzle.
public struct Dial: Codable, Hashable, Sendable {
    public var feedback: Feedback
    public var hintsAllowed: Bool
    /// Whether the game takes `fill_notes`. Absent in a game from before that command, which does not.
    public var autoNotes: Bool?
    /// Absent when there is no limit.
    public var timeLimitMs: Int64?
    /// How many cells are revealed to each seat at the start. Absent when none is.
    public var headStarts: [Int]?
    /// From 1 to 8, in a `bot` game.
    public var botStrength: Int?
    /// Absent means `counts`.
    public var rivalView: RivalView?

    public init(
        feedback: Feedback,
        hintsAllowed: Bool,
        autoNotes: Bool? = nil,
        timeLimitMs: Int64? = nil,
        headStarts: [Int]? = nil,
        botStrength: Int? = nil,
        rivalView: RivalView? = nil
    ) {
        self.feedback = feedback
        self.hintsAllowed = hintsAllowed
        self.autoNotes = autoNotes
        self.timeLimitMs = timeLimitMs
        self.headStarts = headStarts
        self.botStrength = botStrength
        self.rivalView = rivalView
    }

    private enum CodingKeys: String, CodingKey {
        case feedback
        case hintsAllowed = "hints_allowed"
        case autoNotes = "auto_notes"
        case timeLimitMs = "time_limit_ms"
        case headStarts = "head_starts"
        case botStrength = "bot_strength"
        case rivalView = "rival_view"
    }
}

/// The parts of the dial that differ from the mode's defaults.
public struct DialRequest: Codable, Hashable, Sendable {
    public var feedback: Feedback?
    public var hintsAllowed: Bool?
    public var autoNotes: Bool?
    public var timeLimitMs: Int64?
    /// A count of cells for each seat in order. Seats beyond the list get none.
    public var headStarts: [Int]?
    public var botStrength: Int?
    public var rivalView: RivalView?

    public init(
        feedback: Feedback? = nil,
        hintsAllowed: Bool? = nil,
        autoNotes: Bool? = nil,
        timeLimitMs: Int64? = nil,
        headStarts: [Int]? = nil,
        botStrength: Int? = nil,
        rivalView: RivalView? = nil
    ) {
        self.feedback = feedback
        self.hintsAllowed = hintsAllowed
        self.autoNotes = autoNotes
        self.timeLimitMs = timeLimitMs
        self.headStarts = headStarts
        self.botStrength = botStrength
        self.rivalView = rivalView
    }

    private enum CodingKeys: String, CodingKey {
        case feedback
        case hintsAllowed = "hints_allowed"
        case autoNotes = "auto_notes"
        case timeLimitMs = "time_limit_ms"
        case headStarts = "head_starts"
        case botStrength = "bot_strength"
        case rivalView = "rival_view"
    }
}

/// A reply with no keys so far.
public struct Done: Codable, Hashable, Sendable {
    public init() {}
}

/// A position in which a technique applies.
public struct Drill: Codable, Hashable, Sendable {
    public var id: String
    public var technique: String
    public var action: DrillAction
    public var board: String
    /// Of each empty cell.
    public var candidates: [Note]
    /// Absent for a classic board.
    public var rules: [Rule]?

    public init(
        id: String,
        technique: String,
        action: DrillAction,
        board: String,
        candidates: [Note],
        rules: [Rule]? = nil
    ) {
        self.id = id
        self.technique = technique
        self.action = action
        self.board = board
        self.candidates = candidates
        self.rules = rules
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case technique
        case action
        case board
        case candidates
        case rules
    }
}

/// What a drill's answer names.
/// - `place`: A digit that goes in its cell.
/// - `remove`: A candidate that is ruled out.
public struct DrillAction: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let place = DrillAction(rawValue: "place")
    public static let remove = DrillAction(rawValue: "remove")
}

/// The drill that would have saved most time.
public struct DrillAdvice: Codable, Hashable, Sendable {
    public var technique: String
    public var name: String
    public var lostMs: Int64

    public init(
        technique: String,
        name: String,
        lostMs: Int64
    ) {
        self.technique = technique
        self.name = name
        self.lostMs = lostMs
    }

    private enum CodingKeys: String, CodingKey {
        case technique
        case name
        case lostMs = "lost_ms"
    }
}

/// The body of `POST /v1/drills/{drill_id}/answer`.
public struct DrillAnswer: Codable, Hashable, Sendable {
    public var cell: Int
    public var digit: Int

    public init(
        cell: Int,
        digit: Int
    ) {
        self.cell = cell
        self.digit = digit
    }

    private enum CodingKeys: String, CodingKey {
        case cell
        case digit
    }
}

public struct DrillVerdict: Codable, Hashable, Sendable {
    public var right: Bool
    /// The instance that gives the answer or, after a wrong one, one that the player could have found.
    public var step: HintStep

    public init(
        right: Bool,
        step: HintStep
    ) {
        self.right = right
        self.step = step
    }

    private enum CodingKeys: String, CodingKey {
        case right
        case step
    }
}

/// All that players can say to one another.
public struct Emote: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let hello = Emote(rawValue: "hello")
    public static let goodLuck = Emote(rawValue: "good_luck")
    public static let nice = Emote(rawValue: "nice")
    public static let wow = Emote(rawValue: "wow")
    public static let oops = Emote(rawValue: "oops")
    public static let thinking = Emote(rawValue: "thinking")
    public static let goodGame = Emote(rawValue: "good_game")
    public static let thanks = Emote(rawValue: "thanks")
}

/// From a seat, also after the end. It is not stored, and has no `n`.
public struct EmoteMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var emote: Emote

    public init(
        gameId: String,
        emote: Emote
    ) {
        self.gameId = gameId
        self.emote = emote
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case emote
    }
}

/// To the seats, the sender's included, and the spectators.
public struct EmotedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seat: Int
    public var emote: Emote

    public init(
        gameId: String,
        seat: Int,
        emote: Emote
    ) {
        self.gameId = gameId
        self.seat = seat
        self.emote = emote
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seat
        case emote
    }
}

/// A body with no keys.
public struct NinefoldEmpty: Codable, Hashable, Sendable {
    public init() {}
}

/// Empties a cell of its digit, its notes and its corner marks.
public struct EraseMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var cell: Int
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        cell: Int,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.cell = cell
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case cell
        case madeMs = "made_ms"
    }
}

/// A message could not be read or a `join` failed (with its `game_id`), or a close follows.
public struct ErrorMessage: Codable, Hashable, Sendable {
    public var code: Code
    public var message: String
    public var gameId: String?

    public init(
        code: Code,
        message: String,
        gameId: String? = nil
    ) {
        self.code = code
        self.message = message
        self.gameId = gameId
    }

    private enum CodingKeys: String, CodingKey {
        case code
        case message
        case gameId = "game_id"
    }
}

public struct Feedback: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let silent = Feedback(rawValue: "silent")
    public static let instant = Feedback(rawValue: "instant")
}

/// Sets each empty cell's notes to the digits that could be placed there, as one move.
public struct FillNotesMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case madeMs = "made_ms"
    }
}

/// The game is over.
public struct FinishedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var results: [SeatResult]
    public var unratedReason: UnratedReason?
    /// Absent for a daily that was not solved, while its date is open.
    public var solution: String?

    public init(
        gameId: String,
        seq: Int,
        results: [SeatResult],
        unratedReason: UnratedReason? = nil,
        solution: String? = nil
    ) {
        self.gameId = gameId
        self.seq = seq
        self.results = results
        self.unratedReason = unratedReason
        self.solution = solution
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case results
        case unratedReason = "unrated_reason"
        case solution
    }
}

public struct FirstMistake: Codable, Hashable, Sendable {
    public var elapsedMs: Int64
    public var cell: Int
    public var digit: Int
    public var rightDigit: Int
    /// As it stood just before the move.
    public var board: String
    /// How long the digit stayed. Absent if it was still there at the end.
    public var undoneAfterMs: Int64?

    public init(
        elapsedMs: Int64,
        cell: Int,
        digit: Int,
        rightDigit: Int,
        board: String,
        undoneAfterMs: Int64? = nil
    ) {
        self.elapsedMs = elapsedMs
        self.cell = cell
        self.digit = digit
        self.rightDigit = rightDigit
        self.board = board
        self.undoneAfterMs = undoneAfterMs
    }

    private enum CodingKeys: String, CodingKey {
        case elapsedMs = "elapsed_ms"
        case cell
        case digit
        case rightDigit = "right_digit"
        case board
        case undoneAfterMs = "undone_after_ms"
    }
}

/// Why a solve was flagged.
/// - `time`: It took far less time than people need for the puzzle.
/// - `route`: Many digits went in before anything on the board could have yielded them.
public struct FlagReason: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let time = FlagReason(rawValue: "time")
    public static let route = FlagReason(rawValue: "route")
}

/// Asks for `arena_update`, now and whenever it changes.
public struct FollowArenaMessage: Codable, Hashable, Sendable {
    public var arenaId: String

    public init(
        arenaId: String
    ) {
        self.arenaId = arenaId
    }

    private enum CodingKeys: String, CodingKey {
        case arenaId = "arena_id"
    }
}

/// Asks for `club_update`, now and whenever it changes.
public struct FollowClubMessage: Codable, Hashable, Sendable {
    public var clubId: String

    public init(
        clubId: String
    ) {
        self.clubId = clubId
    }

    private enum CodingKeys: String, CodingKey {
        case clubId = "club_id"
    }
}

public struct Friend: Codable, Hashable, Sendable {
    public var player: Player
    /// They have a socket open. `presence` tells of each change.
    public var online: Bool
    /// When the request was accepted. Unix milliseconds.
    public var sinceAt: Int64
    public var record: HeadToHead

    public init(
        player: Player,
        online: Bool,
        sinceAt: Int64,
        record: HeadToHead
    ) {
        self.player = player
        self.online = online
        self.sinceAt = sinceAt
        self.record = record
    }

    private enum CodingKeys: String, CodingKey {
        case player
        case online
        case sinceAt = "since_at"
        case record
    }
}

/// A player has accepted a request to be friends.
public struct FriendAcceptedNotice: Codable, Hashable, Sendable {
    public var id: String
    public var by: Player

    public init(
        id: String,
        by: Player
    ) {
        self.id = id
        self.by = by
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case by
    }
}

/// Whoever opens it can become the player's friend without asking.
public struct FriendLink: Codable, Hashable, Sendable {
    public var friendCode: String
    public var link: String

    public init(
        friendCode: String,
        link: String
    ) {
        self.friendCode = friendCode
        self.link = link
    }

    private enum CodingKeys: String, CodingKey {
        case friendCode = "friend_code"
        case link
    }
}

/// The body of `POST /v1/me/friend-link`.
public struct FriendLinkRequest: Codable, Hashable, Sendable {
    /// Makes a new link, after which the old one leads nowhere.
    public var replace: Bool?

    public init(
        replace: Bool? = nil
    ) {
        self.replace = replace
    }

    private enum CodingKeys: String, CodingKey {
        case replace
    }
}

/// The body of `POST /v1/friends/request`. It has exactly one of the keys.
public struct FriendRequest: Codable, Hashable, Sendable {
    public var playerId: String?
    /// Of a registered player, since guests can share a name.
    public var name: String?

    public init(
        playerId: String? = nil,
        name: String? = nil
    ) {
        self.playerId = playerId
        self.name = name
    }

    private enum CodingKeys: String, CodingKey {
        case playerId = "player_id"
        case name
    }
}

/// A player asks to be friends.
public struct FriendRequestNotice: Codable, Hashable, Sendable {
    public var id: String
    public var by: Player

    public init(
        id: String,
        by: Player
    ) {
        self.id = id
        self.by = by
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case by
    }
}

/// The reply to `GET /v1/friends`, and to every change of a friendship.
public struct Friends: Codable, Hashable, Sendable {
    /// Those who are online first, and then by name.
    public var friends: [Friend]
    /// Those who have asked to be the caller's friend. This and the next two are newest first.
    public var incoming: [Player]
    /// Those whom the caller has asked.
    public var outgoing: [Player]
    /// Those whom the caller has blocked.
    public var blocked: [Player]

    public init(
        friends: [Friend],
        incoming: [Player],
        outgoing: [Player],
        blocked: [Player]
    ) {
        self.friends = friends
        self.incoming = incoming
        self.outgoing = outgoing
        self.blocked = blocked
    }

    private enum CodingKeys: String, CodingKey {
        case friends
        case incoming
        case outgoing
        case blocked
    }
}

/// One viewer's view of a game.
public struct Game: Codable, Hashable, Sendable {
    public var id: String
    public var mode: Mode
    /// It takes `pause` and `resume`.
    public var pausable: Bool?
    /// All seats write on one board: together or, where there are `claims`, as rivals.
    public var sharedBoard: Bool?
    /// Its result changes the player's skill.
    public var movesSkill: Bool?
    /// Mistakes and hints add time to `score_ms`.
    public var scored: Bool?
    /// It came from the queue, and is called off unless both seats get ready in time.
    public var readyCheck: Bool?
    public var status: Status
    /// That of the last event or `ack` that this viewer can have received.
    public var seq: Int
    public var date: String
    /// For the practice of a closed daily, that daily's date.
    public var archiveDate: String?
    public var tier: Tier
    /// Absent for a classic game.
    public var twist: Twist?
    /// The median time that players are predicted to take over the puzzle.
    public var predictedMs: Int64
    public var rated: Bool
    /// As soon as it is known, which is before the start unless the game itself is the cause.
    public var unratedReason: UnratedReason?
    /// Of a daily: it was started on its own date, and so counts for that day's board.
    public var ranked: Bool?
    public var dial: Dial
    public var seatCount: Int
    public var series: Series?
    public var arenaId: String?
    /// For the player of a `ghost` game.
    public var ghostCode: String?
    /// The score to beat, in a `ghost` game.
    public var ghostScoreMs: Int64?
    /// When the game is called off if it is still waiting, or when a daily's date closes. Unix milliseconds.
    public var expiresAt: Int64?
    /// For those who have a seat.
    public var inviteCode: String?
    /// For those who have a seat: the players for whom the seats after the host's are kept, as in a
    /// challenge or a rematch. Absent when anyone with the invite may join.
    public var invited: [String]?
    /// For those who have a seat: those of `invited` who have said no.
    public var declined: [String]?
    /// During the countdown. Unix milliseconds.
    public var startsAt: Int64?
    /// From the start on, unless paused. An absent seat gets them only by joining or getting the game.
    public var givens: String?
    /// All the rules of a twist game, its houses included. Present exactly when `givens` is.
    public var rules: [Rule]?
    /// Unix milliseconds.
    public var startedAt: Int64?
    /// When the time limit falls. Absent without a limit, before the start, and while paused. Unix milliseconds.
    public var endsAt: Int64?
    /// The length of all past pauses: a running clock reads now − `started_at` − `paused_ms`.
    /// Absent until a pause has ended.
    public var pausedMs: Int64?
    /// How long the server was down since the start. That time is off the clock.
    public var outageMs: Int64?
    /// The stopped clock, while paused.
    public var elapsedMs: Int64?
    public var seats: [Seat]
    /// In a `claim` game: the cells that have been taken, in order.
    public var claims: [Claim]?
    /// Absent for a spectator.
    public var you: You?
    public var results: [SeatResult]?
    /// After the end. While a daily's date is open, only for those who solved it.
    public var solution: String?
    /// Only in the reply that makes or seats the player's first game of the day.
    public var briefing: Briefing?

    public init(
        id: String,
        mode: Mode,
        pausable: Bool? = nil,
        sharedBoard: Bool? = nil,
        movesSkill: Bool? = nil,
        scored: Bool? = nil,
        readyCheck: Bool? = nil,
        status: Status,
        seq: Int,
        date: String,
        archiveDate: String? = nil,
        tier: Tier,
        twist: Twist? = nil,
        predictedMs: Int64,
        rated: Bool,
        unratedReason: UnratedReason? = nil,
        ranked: Bool? = nil,
        dial: Dial,
        seatCount: Int,
        series: Series? = nil,
        arenaId: String? = nil,
        ghostCode: String? = nil,
        ghostScoreMs: Int64? = nil,
        expiresAt: Int64? = nil,
        inviteCode: String? = nil,
        invited: [String]? = nil,
        declined: [String]? = nil,
        startsAt: Int64? = nil,
        givens: String? = nil,
        rules: [Rule]? = nil,
        startedAt: Int64? = nil,
        endsAt: Int64? = nil,
        pausedMs: Int64? = nil,
        outageMs: Int64? = nil,
        elapsedMs: Int64? = nil,
        seats: [Seat],
        claims: [Claim]? = nil,
        you: You? = nil,
        results: [SeatResult]? = nil,
        solution: String? = nil,
        briefing: Briefing? = nil
    ) {
        self.id = id
        self.mode = mode
        self.pausable = pausable
        self.sharedBoard = sharedBoard
        self.movesSkill = movesSkill
        self.scored = scored
        self.readyCheck = readyCheck
        self.status = status
        self.seq = seq
        self.date = date
        self.archiveDate = archiveDate
        self.tier = tier
        self.twist = twist
        self.predictedMs = predictedMs
        self.rated = rated
        self.unratedReason = unratedReason
        self.ranked = ranked
        self.dial = dial
        self.seatCount = seatCount
        self.series = series
        self.arenaId = arenaId
        self.ghostCode = ghostCode
        self.ghostScoreMs = ghostScoreMs
        self.expiresAt = expiresAt
        self.inviteCode = inviteCode
        self.invited = invited
        self.declined = declined
        self.startsAt = startsAt
        self.givens = givens
        self.rules = rules
        self.startedAt = startedAt
        self.endsAt = endsAt
        self.pausedMs = pausedMs
        self.outageMs = outageMs
        self.elapsedMs = elapsedMs
        self.seats = seats
        self.claims = claims
        self.you = you
        self.results = results
        self.solution = solution
        self.briefing = briefing
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case mode
        case pausable
        case sharedBoard = "shared_board"
        case movesSkill = "moves_skill"
        case scored
        case readyCheck = "ready_check"
        case status
        case seq
        case date
        case archiveDate = "archive_date"
        case tier
        case twist
        case predictedMs = "predicted_ms"
        case rated
        case unratedReason = "unrated_reason"
        case ranked
        case dial
        case seatCount = "seat_count"
        case series
        case arenaId = "arena_id"
        case ghostCode = "ghost_code"
        case ghostScoreMs = "ghost_score_ms"
        case expiresAt = "expires_at"
        case inviteCode = "invite_code"
        case invited
        case declined
        case startsAt = "starts_at"
        case givens
        case rules
        case startedAt = "started_at"
        case endsAt = "ends_at"
        case pausedMs = "paused_ms"
        case outageMs = "outage_ms"
        case elapsedMs = "elapsed_ms"
        case seats
        case claims
        case you
        case results
        case solution
        case briefing
    }
}

/// Someone has sent the player a ghost to race.
public struct GhostChallengeNotice: Codable, Hashable, Sendable {
    public var id: String
    public var by: Player
    public var ghostCode: String

    public init(
        id: String,
        by: Player,
        ghostCode: String
    ) {
        self.id = id
        self.by = by
        self.ghostCode = ghostCode
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case by
        case ghostCode = "ghost_code"
    }
}

public struct GhostLink: Codable, Hashable, Sendable {
    public var ghostCode: String
    public var link: String

    public init(
        ghostCode: String,
        link: String
    ) {
        self.ghostCode = ghostCode
        self.link = link
    }

    private enum CodingKeys: String, CodingKey {
        case ghostCode = "ghost_code"
        case link
    }
}

/// The body of `POST /v1/games/{id}/ghost`.
public struct GhostRequest: Codable, Hashable, Sendable {
    /// Sends it to a friend, a clubmate, or someone who has raced a ghost of the caller's.
    public var to: String?

    public init(
        to: String? = nil
    ) {
        self.to = to
    }

    private enum CodingKeys: String, CodingKey {
        case to
    }
}

/// Someone has raced the player's ghost.
public struct GhostResultNotice: Codable, Hashable, Sendable {
    public var id: String
    public var by: Player
    public var ghostCode: String
    public var outcome: Outcome
    public var scoreMs: Int64?
    public var ghostScoreMs: Int64

    public init(
        id: String,
        by: Player,
        ghostCode: String,
        outcome: Outcome,
        scoreMs: Int64? = nil,
        ghostScoreMs: Int64
    ) {
        self.id = id
        self.by = by
        self.ghostCode = ghostCode
        self.outcome = outcome
        self.scoreMs = scoreMs
        self.ghostScoreMs = ghostScoreMs
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case by
        case ghostCode = "ghost_code"
        case outcome
        case scoreMs = "score_ms"
        case ghostScoreMs = "ghost_score_ms"
    }
}

/// The reply to `GET /v1/ghosts/{ghost_code}`.
public struct GhostTable: Codable, Hashable, Sendable {
    public var ghostCode: String
    public var owner: Player
    public var tier: Tier
    /// Absent for a classic game.
    public var twist: Twist?
    /// Unix milliseconds.
    public var createdAt: Int64
    /// How many have taken it.
    public var taken: Int
    /// The best 500 solves, of the owner and of those who took it.
    public var items: [ScoreRow]
    /// Those who are still playing, or gave up.
    public var unsolved: [Player]
    /// The caller's attempt.
    public var gameId: String?

    public init(
        ghostCode: String,
        owner: Player,
        tier: Tier,
        twist: Twist? = nil,
        createdAt: Int64,
        taken: Int,
        items: [ScoreRow],
        unsolved: [Player],
        gameId: String? = nil
    ) {
        self.ghostCode = ghostCode
        self.owner = owner
        self.tier = tier
        self.twist = twist
        self.createdAt = createdAt
        self.taken = taken
        self.items = items
        self.unsolved = unsolved
        self.gameId = gameId
    }

    private enum CodingKeys: String, CodingKey {
        case ghostCode = "ghost_code"
        case owner
        case tier
        case twist
        case createdAt = "created_at"
        case taken
        case items
        case unsolved
        case gameId = "game_id"
    }
}

/// The reply to `GET /v1/ghosts`.
public struct Ghosts: Codable, Hashable, Sendable {
    /// The last 50 that the caller made or took.
    public var items: [ListedGhost]

    public init(
        items: [ListedGhost]
    ) {
        self.items = items
    }

    private enum CodingKeys: String, CodingKey {
        case items
    }
}

/// The body of `POST /v1/auth/guest`.
public struct GuestRequest: Codable, Hashable, Sendable {
    /// Without one, the server makes one up.
    public var name: String?
    /// A private server lets nobody new in without one.
    public var accessCode: String?
    /// Keep the session in a cookie, in place of a `refresh_token`.
    public var cookie: Bool?

    public init(
        name: String? = nil,
        accessCode: String? = nil,
        cookie: Bool? = nil
    ) {
        self.name = name
        self.accessCode = accessCode
        self.cookie = cookie
    }

    private enum CodingKeys: String, CodingKey {
        case name
        case accessCode = "access_code"
        case cookie
    }
}

/// How the caller has placed against one player, over all the races that both have played.
public struct HeadToHead: Codable, Hashable, Sendable {
    public var wins: Int
    public var losses: Int
    public var draws: Int

    public init(
        wins: Int,
        losses: Int,
        draws: Int
    ) {
        self.wins = wins
        self.losses = losses
        self.draws = draws
    }

    private enum CodingKeys: String, CodingKey {
        case wins
        case losses
        case draws
    }
}

/// The first message on a socket.
public struct HelloMessage: Codable, Hashable, Sendable {
    /// An access token. A page of the server's own origin can rely on its cookie instead.
    public var token: String?

    public init(
        token: String? = nil
    ) {
        self.token = token
    }

    private enum CodingKeys: String, CodingKey {
        case token
    }
}

public struct Hint: Codable, Hashable, Sendable {
    /// What was answered and charged, which never costs more than what was asked for.
    public var kind: HintKind
    /// 0 for a hint that was paid for on the same board before, which does not count as another.
    public var costMs: Int64
    /// There is no next step to give, since some digit is wrong. The hint does not say which.
    public var hasMistake: Bool?
    /// Plain sentences for the player.
    public var message: String
    /// Where to look; for a `check`, the wrong cells.
    public var cells: [Int]
    /// The code of the technique, such as `hidden_single`. Absent for a `check`.
    public var technique: String?
    /// For `explain`: the steps in order. The last one places a digit.
    public var steps: [HintStep]?

    public init(
        kind: HintKind,
        costMs: Int64,
        hasMistake: Bool? = nil,
        message: String,
        cells: [Int],
        technique: String? = nil,
        steps: [HintStep]? = nil
    ) {
        self.kind = kind
        self.costMs = costMs
        self.hasMistake = hasMistake
        self.message = message
        self.cells = cells
        self.technique = technique
        self.steps = steps
    }

    private enum CodingKeys: String, CodingKey {
        case kind
        case costMs = "cost_ms"
        case hasMistake = "has_mistake"
        case message
        case cells
        case technique
        case steps
    }
}

/// - `nudge`: Which technique, and where.
/// - `explain`: The whole reasoning, up to the next digit.
/// - `check`: Which cells are wrong.
/// - `reveal`: Places the next digit.
public struct HintKind: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let nudge = HintKind(rawValue: "nudge")
    public static let explain = HintKind(rawValue: "explain")
    public static let check = HintKind(rawValue: "check")
    public static let reveal = HintKind(rawValue: "reveal")
}

/// Asks for a hint, which comes in the `ack` and costs time.
public struct HintMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var kind: HintKind
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        kind: HintKind,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.kind = kind
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case kind
        case madeMs = "made_ms"
    }
}

public struct HintStep: Codable, Hashable, Sendable {
    public var technique: String
    /// The technique's name as people write it.
    public var name: String
    /// The cells of the pattern.
    public var cells: [Int]
    public var placement: Candidate?
    public var eliminations: [Candidate]
    /// The technique in one plain sentence, to show before `explanation`. Absent as `marks` is.
    public var summary: String?
    public var explanation: String
    /// Absent only in a hint that was given before steps were drawn.
    public var marks: Marks?

    public init(
        technique: String,
        name: String,
        cells: [Int],
        placement: Candidate? = nil,
        eliminations: [Candidate],
        summary: String? = nil,
        explanation: String,
        marks: Marks? = nil
    ) {
        self.technique = technique
        self.name = name
        self.cells = cells
        self.placement = placement
        self.eliminations = eliminations
        self.summary = summary
        self.explanation = explanation
        self.marks = marks
    }

    private enum CodingKeys: String, CodingKey {
        case technique
        case name
        case cells
        case placement
        case eliminations
        case summary
        case explanation
        case marks
    }
}

/// - `base`: Where the argument looks.
/// - `cover`: Where it removes candidates.
/// - `clue`: A cage, a line or a dot.
/// - `set`: An almost locked set.
public struct HouseRole: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let base = HouseRole(rawValue: "base")
    public static let cover = HouseRole(rawValue: "cover")
    public static let clue = HouseRole(rawValue: "clue")
    public static let set = HouseRole(rawValue: "set")
}

/// The reply to `POST /v1/auth/oidc/exchange`.
public struct IdToken: Codable, Hashable, Sendable {
    public var idToken: String

    public init(
        idToken: String
    ) {
        self.idToken = idToken
    }

    private enum CodingKeys: String, CodingKey {
        case idToken = "id_token"
    }
}

/// The reply to `GET /v1/invites/{invite_code}`, which needs no sign-in and accepts nothing.
public struct Invite: Codable, Hashable, Sendable {
    public var inviteCode: String
    public var gameId: String
    public var host: Player
    public var mode: Mode
    public var status: Status
    public var tier: Tier
    /// Absent for a classic game.
    public var twist: Twist?
    public var rated: Bool
    public var unratedReason: UnratedReason?
    /// For a rematch.
    public var previousGameId: String?
    public var seatCount: Int
    public var dial: Dial
    public var freeSeats: Int
    /// Unix milliseconds.
    public var expiresAt: Int64

    public init(
        inviteCode: String,
        gameId: String,
        host: Player,
        mode: Mode,
        status: Status,
        tier: Tier,
        twist: Twist? = nil,
        rated: Bool,
        unratedReason: UnratedReason? = nil,
        previousGameId: String? = nil,
        seatCount: Int,
        dial: Dial,
        freeSeats: Int,
        expiresAt: Int64
    ) {
        self.inviteCode = inviteCode
        self.gameId = gameId
        self.host = host
        self.mode = mode
        self.status = status
        self.tier = tier
        self.twist = twist
        self.rated = rated
        self.unratedReason = unratedReason
        self.previousGameId = previousGameId
        self.seatCount = seatCount
        self.dial = dial
        self.freeSeats = freeSeats
        self.expiresAt = expiresAt
    }

    private enum CodingKeys: String, CodingKey {
        case inviteCode = "invite_code"
        case gameId = "game_id"
        case host
        case mode
        case status
        case tier
        case twist
        case rated
        case unratedReason = "unrated_reason"
        case previousGameId = "previous_game_id"
        case seatCount = "seat_count"
        case dial
        case freeSeats = "free_seats"
        case expiresAt = "expires_at"
    }
}

/// Asks for a snapshot and the events after it, and takes the player's seat if they have one.
public struct JoinMessage: Codable, Hashable, Sendable {
    public var gameId: String

    public init(
        gameId: String
    ) {
        self.gameId = gameId
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
    }
}

/// - `twist`: Of the twist daily.
public struct Leaderboard: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let skill = Leaderboard(rawValue: "skill")
    public static let duel = Leaderboard(rawValue: "duel")
    public static let daily = Leaderboard(rawValue: "daily")
    public static let twist = Leaderboard(rawValue: "twist")
}

/// The reply to `GET /v1/leaderboards/{leaderboard}`.
public struct LeaderboardPage: Codable, Hashable, Sendable {
    /// Of the daily and twist boards.
    public var date: String?
    public var items: [Standing]
    /// The players on the whole board, whatever the view.
    public var total: Int64
    public var nextCursor: String?
    /// The caller, if signed in and on the board.
    public var you: Standing?

    public init(
        date: String? = nil,
        items: [Standing],
        total: Int64,
        nextCursor: String? = nil,
        you: Standing? = nil
    ) {
        self.date = date
        self.items = items
        self.total = total
        self.nextCursor = nextCursor
        self.you = you
    }

    private enum CodingKeys: String, CodingKey {
        case date
        case items
        case total
        case nextCursor = "next_cursor"
        case you
    }
}

/// - `around`: The page with the caller in its middle. Empty if they are not on the board.
/// - `friends`: The caller and their friends.
public struct LeaderboardView: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let top = LeaderboardView(rawValue: "top")
    public static let around = LeaderboardView(rawValue: "around")
    public static let friends = LeaderboardView(rawValue: "friends")
}

/// A club's table of one week, from Monday to Sunday.
public struct League: Codable, Hashable, Sendable {
    public var firstDate: String
    public var lastDate: String
    /// Those who have a point.
    public var items: [LeagueRow]
    /// Of the eight weeks before, those that had a winner, newest first.
    public var pastWeeks: [PastWeek]

    public init(
        firstDate: String,
        lastDate: String,
        items: [LeagueRow],
        pastWeeks: [PastWeek]
    ) {
        self.firstDate = firstDate
        self.lastDate = lastDate
        self.items = items
        self.pastWeeks = pastWeeks
    }

    private enum CodingKeys: String, CodingKey {
        case firstDate = "first_date"
        case lastDate = "last_date"
        case items
        case pastWeeks = "past_weeks"
    }
}

public struct LeagueRow: Codable, Hashable, Sendable {
    public var rank: Int64
    public var player: Player
    /// The sum of the best five `day_points`.
    public var value: Int64
    /// Seven, from Monday on.
    public var dayPoints: [Int]

    public init(
        rank: Int64,
        player: Player,
        value: Int64,
        dayPoints: [Int]
    ) {
        self.rank = rank
        self.player = player
        self.value = value
        self.dayPoints = dayPoints
    }

    private enum CodingKeys: String, CodingKey {
        case rank
        case player
        case value
        case dayPoints = "day_points"
    }
}

/// Stops a game's events.
public struct LeaveMessage: Codable, Hashable, Sendable {
    public var gameId: String

    public init(
        gameId: String
    ) {
        self.gameId = gameId
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
    }
}

/// The reply to `GET /v1/lessons/{lesson_code}`.
public struct Lesson: Codable, Hashable, Sendable {
    /// A technique's, or that of a kind of twist.
    public var code: String
    public var name: String
    public var summary: String
    public var lesson: [String]
    /// Absent for a technique that has no drill.
    public var example: WorkedExample?

    public init(
        code: String,
        name: String,
        summary: String,
        lesson: [String],
        example: WorkedExample? = nil
    ) {
        self.code = code
        self.name = name
        self.summary = summary
        self.lesson = lesson
        self.example = example
    }

    private enum CodingKeys: String, CodingKey {
        case code
        case name
        case summary
        case lesson
        case example
    }
}

/// A name for a range of skill.
public struct Level: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let beginner = Level(rawValue: "beginner")
    public static let easy = Level(rawValue: "easy")
    public static let medium = Level(rawValue: "medium")
    public static let hard = Level(rawValue: "hard")
    public static let expert = Level(rawValue: "expert")
}

/// The body of `POST /v1/me/level`.
public struct LevelRequest: Codable, Hashable, Sendable {
    public var level: Level

    public init(
        level: Level
    ) {
        self.level = level
    }

    private enum CodingKeys: String, CodingKey {
        case level
    }
}

/// That one of `cells` holds `digit`.
public struct LinkEnd: Codable, Hashable, Sendable {
    public var cells: [Int]
    public var digit: Int

    public init(
        cells: [Int],
        digit: Int
    ) {
        self.cells = cells
        self.digit = digit
    }

    private enum CodingKeys: String, CodingKey {
        case cells
        case digit
    }
}

/// The body of `POST /v1/me/providers/link`.
public struct LinkRequest: Codable, Hashable, Sendable {
    public var provider: String
    public var idToken: String
    public var nonce: String
    /// Needed if the account has one.
    public var password: String?

    public init(
        provider: String,
        idToken: String,
        nonce: String,
        password: String? = nil
    ) {
        self.provider = provider
        self.idToken = idToken
        self.nonce = nonce
        self.password = password
    }

    private enum CodingKeys: String, CodingKey {
        case provider
        case idToken = "id_token"
        case nonce
        case password
    }
}

public struct ListedArena: Codable, Hashable, Sendable {
    public var id: String
    public var name: String
    public var status: ArenaStatus
    /// Unix milliseconds.
    public var startsAt: Int64
    /// Unix milliseconds.
    public var endsAt: Int64
    public var tier: Tier
    /// Absent for classic games.
    public var twist: Twist?
    public var clubId: String?
    /// Another follows it in a week.
    public var weekly: Bool?
    /// Absent once they have left its club, or deleted their account.
    public var host: Player?
    public var playerCount: Int

    public init(
        id: String,
        name: String,
        status: ArenaStatus,
        startsAt: Int64,
        endsAt: Int64,
        tier: Tier,
        twist: Twist? = nil,
        clubId: String? = nil,
        weekly: Bool? = nil,
        host: Player? = nil,
        playerCount: Int
    ) {
        self.id = id
        self.name = name
        self.status = status
        self.startsAt = startsAt
        self.endsAt = endsAt
        self.tier = tier
        self.twist = twist
        self.clubId = clubId
        self.weekly = weekly
        self.host = host
        self.playerCount = playerCount
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case name
        case status
        case startsAt = "starts_at"
        case endsAt = "ends_at"
        case tier
        case twist
        case clubId = "club_id"
        case weekly
        case host
        case playerCount = "player_count"
    }
}

public struct ListedClub: Codable, Hashable, Sendable {
    public var id: String
    public var name: String
    public var memberCount: Int

    public init(
        id: String,
        name: String,
        memberCount: Int
    ) {
        self.id = id
        self.name = name
        self.memberCount = memberCount
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case name
        case memberCount = "member_count"
    }
}

/// A recorded solve that others can race. It shows nothing of its puzzle.
public struct ListedGhost: Codable, Hashable, Sendable {
    public var ghostCode: String
    public var owner: Player
    public var tier: Tier
    /// Absent for a classic game.
    public var twist: Twist?
    /// Unix milliseconds.
    public var createdAt: Int64
    /// How many have taken it.
    public var taken: Int

    public init(
        ghostCode: String,
        owner: Player,
        tier: Tier,
        twist: Twist? = nil,
        createdAt: Int64,
        taken: Int
    ) {
        self.ghostCode = ghostCode
        self.owner = owner
        self.tier = tier
        self.twist = twist
        self.createdAt = createdAt
        self.taken = taken
    }

    private enum CodingKeys: String, CodingKey {
        case ghostCode = "ghost_code"
        case owner
        case tier
        case twist
        case createdAt = "created_at"
        case taken
    }
}

/// The body of `POST /v1/auth/logout`.
public struct LogoutRequest: Codable, Hashable, Sendable {
    /// Without one, the cookie or else the bearer token is used.
    public var refreshToken: String?
    /// End all of the player's sessions.
    public var everywhere: Bool?

    public init(
        refreshToken: String? = nil,
        everywhere: Bool? = nil
    ) {
        self.refreshToken = refreshToken
        self.everywhere = everywhere
    }

    private enum CodingKeys: String, CodingKey {
        case refreshToken = "refresh_token"
        case everywhere
    }
}

/// A cell's notes, corner marks and colours, from a moment on.
public struct MarkChange: Codable, Hashable, Sendable {
    public var elapsedMs: Int64
    public var cell: Int
    /// The cell's notes.
    public var digits: [Int]
    public var corners: [Int]?
    public var colours: [Int]?

    public init(
        elapsedMs: Int64,
        cell: Int,
        digits: [Int],
        corners: [Int]? = nil,
        colours: [Int]? = nil
    ) {
        self.elapsedMs = elapsedMs
        self.cell = cell
        self.digits = digits
        self.corners = corners
        self.colours = colours
    }

    private enum CodingKeys: String, CodingKey {
        case elapsedMs = "elapsed_ms"
        case cell
        case digits
        case corners
        case colours
    }
}

/// Adds marks to each of `cells` or, with `remove`, takes them out, as one move. A cell that
/// holds a digit gains only colours, which are numbered from 1 to 9.
public struct MarkMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var cells: [Int]
    public var notes: [Int]?
    public var corners: [Int]?
    public var colours: [Int]?
    public var remove: Bool?
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        cells: [Int],
        notes: [Int]? = nil,
        corners: [Int]? = nil,
        colours: [Int]? = nil,
        remove: Bool? = nil,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.cells = cells
        self.notes = notes
        self.corners = corners
        self.colours = colours
        self.remove = remove
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case cells
        case notes
        case corners
        case colours
        case remove
        case madeMs = "made_ms"
    }
}

public struct MarkedCandidate: Codable, Hashable, Sendable {
    public var cell: Int
    public var digit: Int
    public var role: CandidateRole

    public init(
        cell: Int,
        digit: Int,
        role: CandidateRole
    ) {
        self.cell = cell
        self.digit = digit
        self.role = role
    }

    private enum CodingKeys: String, CodingKey {
        case cell
        case digit
        case role
    }
}

public struct MarkedHouse: Codable, Hashable, Sendable {
    /// As the explanation has it, such as `row 3`, `the cage at r1c1` or, for a set, `A`.
    public var name: String
    public var role: HouseRole
    public var cells: [Int]

    public init(
        name: String,
        role: HouseRole,
        cells: [Int]
    ) {
        self.name = name
        self.role = role
        self.cells = cells
    }

    private enum CodingKeys: String, CodingKey {
        case name
        case role
        case cells
    }
}

public struct MarkedLink: Codable, Hashable, Sendable {
    public var from: LinkEnd
    public var to: LinkEnd
    /// At least one end is true. Of a weak link's ends, at most one is.
    public var strong: Bool

    public init(
        from: LinkEnd,
        to: LinkEnd,
        strong: Bool
    ) {
        self.from = from
        self.to = to
        self.strong = strong
    }

    private enum CodingKeys: String, CodingKey {
        case from
        case to
        case strong
    }
}

/// The picture of a step. It has all that the explanation names.
public struct Marks: Codable, Hashable, Sendable {
    public var houses: [MarkedHouse]
    /// All that need drawing, whatever the player has noted. A coloured one that is removed comes twice.
    public var candidates: [MarkedCandidate]
    /// In the order of the explanation.
    public var links: [MarkedLink]
    /// Filled cells whose digits rule out the alternatives.
    public var causes: [Int]

    public init(
        houses: [MarkedHouse],
        candidates: [MarkedCandidate],
        links: [MarkedLink],
        causes: [Int]
    ) {
        self.houses = houses
        self.candidates = candidates
        self.links = links
        self.causes = causes
    }

    private enum CodingKeys: String, CodingKey {
        case houses
        case candidates
        case links
        case causes
    }
}

/// The queue or an arena has found a rival. The game waits for both to be ready, until its `expires_at`.
public struct MatchedNotice: Codable, Hashable, Sendable {
    public var id: String
    public var gameId: String
    public var twist: Twist?
    public var arenaId: String?

    public init(
        id: String,
        gameId: String,
        twist: Twist? = nil,
        arenaId: String? = nil
    ) {
        self.id = id
        self.gameId = gameId
        self.twist = twist
        self.arenaId = arenaId
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case gameId = "game_id"
        case twist
        case arenaId = "arena_id"
    }
}

/// The reply to `GET /v1/me`.
public struct Me: Codable, Hashable, Sendable {
    public var id: String
    public var name: String
    /// False for a guest.
    public var registered: Bool
    /// They can use `/v1/admin`.
    public var admin: Bool?
    /// From 0 to 100.
    public var skill: Int
    public var level: Level
    /// A level can be chosen once, and again after a reset.
    public var levelChosen: Bool
    public var gamesCompleted: Int
    public var duelRating: Double
    /// Too few recent duels stand behind the rating for it to be sure.
    public var duelProvisional: Bool
    public var streak: Int
    public var bestStreak: Int
    public var preferences: Preferences
    /// The classic ones, newest first.
    public var activeGames: [Game]
    /// Kept apart, so that a client that cannot draw a twist never resumes one.
    public var activeTwistGames: [Game]?
    /// Games that others play on after the player's seat has ended, newest first.
    public var ongoingGames: [Game]?

    public init(
        id: String,
        name: String,
        registered: Bool,
        admin: Bool? = nil,
        skill: Int,
        level: Level,
        levelChosen: Bool,
        gamesCompleted: Int,
        duelRating: Double,
        duelProvisional: Bool,
        streak: Int,
        bestStreak: Int,
        preferences: Preferences,
        activeGames: [Game],
        activeTwistGames: [Game]? = nil,
        ongoingGames: [Game]? = nil
    ) {
        self.id = id
        self.name = name
        self.registered = registered
        self.admin = admin
        self.skill = skill
        self.level = level
        self.levelChosen = levelChosen
        self.gamesCompleted = gamesCompleted
        self.duelRating = duelRating
        self.duelProvisional = duelProvisional
        self.streak = streak
        self.bestStreak = bestStreak
        self.preferences = preferences
        self.activeGames = activeGames
        self.activeTwistGames = activeTwistGames
        self.ongoingGames = ongoingGames
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case name
        case registered
        case admin
        case skill
        case level
        case levelChosen = "level_chosen"
        case gamesCompleted = "games_completed"
        case duelRating = "duel_rating"
        case duelProvisional = "duel_provisional"
        case streak
        case bestStreak = "best_streak"
        case preferences
        case activeGames = "active_games"
        case activeTwistGames = "active_twist_games"
        case ongoingGames = "ongoing_games"
    }
}

public struct Member: Codable, Hashable, Sendable {
    public var player: Player
    /// Always false across a block.
    public var online: Bool
    /// Unix milliseconds.
    public var joinedAt: Int64

    public init(
        player: Player,
        online: Bool,
        joinedAt: Int64
    ) {
        self.player = player
        self.online = online
        self.joinedAt = joinedAt
    }

    private enum CodingKeys: String, CodingKey {
        case player
        case online
        case joinedAt = "joined_at"
    }
}

/// A seat of a `claim` game has lost a point for a wrong digit. That seat is told too.
public struct MissedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var seat: Int
    public var points: Int

    public init(
        gameId: String,
        seq: Int,
        seat: Int,
        points: Int
    ) {
        self.gameId = gameId
        self.seq = seq
        self.seat = seat
        self.points = points
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case seat
        case points
    }
}

public struct Mode: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let solo = Mode(rawValue: "solo")
    public static let daily = Mode(rawValue: "daily")
    public static let practice = Mode(rawValue: "practice")
    public static let friend = Mode(rawValue: "friend")
    public static let match = Mode(rawValue: "match")
    public static let bot = Mode(rawValue: "bot")
    public static let coop = Mode(rawValue: "coop")
    public static let ghost = Mode(rawValue: "ghost")
    public static let claim = Mode(rawValue: "claim")
}

/// A digit that went into a cell or, without `digit`, out of it.
public struct Move: Codable, Hashable, Sendable {
    public var elapsedMs: Int64
    public var cell: Int
    public var digit: Int?

    public init(
        elapsedMs: Int64,
        cell: Int,
        digit: Int? = nil
    ) {
        self.elapsedMs = elapsedMs
        self.cell = cell
        self.digit = digit
    }

    private enum CodingKeys: String, CodingKey {
        case elapsedMs = "elapsed_ms"
        case cell
        case digit
    }
}

/// The body of `POST /v1/me/name`.
public struct NameChange: Codable, Hashable, Sendable {
    public var name: String

    public init(
        name: String
    ) {
        self.name = name
    }

    private enum CodingKeys: String, CodingKey {
        case name
    }
}

/// The body of `POST /v1/arenas`.
public struct NewArena: Codable, Hashable, Sendable {
    public var name: String
    /// At most 90 days ahead. One in the past means now. Unix milliseconds.
    public var startsAt: Int64
    public var durationMs: Int64
    public var tier: Tier
    public var twist: BoolOrString?
    /// Keeps it for the members of a club of the caller's.
    public var clubId: String?
    /// For that club's owner: it is held again every seven days, in place of any other such arena.
    public var weekly: Bool?

    public init(
        name: String,
        startsAt: Int64,
        durationMs: Int64,
        tier: Tier,
        twist: BoolOrString? = nil,
        clubId: String? = nil,
        weekly: Bool? = nil
    ) {
        self.name = name
        self.startsAt = startsAt
        self.durationMs = durationMs
        self.tier = tier
        self.twist = twist
        self.clubId = clubId
        self.weekly = weekly
    }

    private enum CodingKeys: String, CodingKey {
        case name
        case startsAt = "starts_at"
        case durationMs = "duration_ms"
        case tier
        case twist
        case clubId = "club_id"
        case weekly
    }
}

/// The body of `POST /v1/drills`.
public struct NewDrill: Codable, Hashable, Sendable {
    /// Its code.
    public var technique: String

    public init(
        technique: String
    ) {
        self.technique = technique
    }

    private enum CodingKeys: String, CodingKey {
        case technique
    }
}

/// The body of `POST /v1/games`.
public struct NewGame: Codable, Hashable, Sendable {
    public var mode: Mode
    public var tier: Tier?
    /// `true` asks for today's twist or, with `date`, that day's. A code is for a game that takes a `tier`.
    public var twist: BoolOrString?
    public var rated: Bool?
    public var seatCount: Int?
    public var dial: DialRequest?
    /// For practice, or an unrated game by invite: a puzzle as text, in any format that the command line reads.
    /// It may be a variant, unless `twist` is false.
    public var puzzle: String?
    /// For a daily, today or yesterday. For practice, a daily whose date has closed.
    public var date: String?
    /// For practice: a game that the player did not solve, to play on from where they were.
    public var fromGameId: String?
    /// For a `ghost` game.
    public var ghostCode: String?

    public init(
        mode: Mode,
        tier: Tier? = nil,
        twist: BoolOrString? = nil,
        rated: Bool? = nil,
        seatCount: Int? = nil,
        dial: DialRequest? = nil,
        puzzle: String? = nil,
        date: String? = nil,
        fromGameId: String? = nil,
        ghostCode: String? = nil
    ) {
        self.mode = mode
        self.tier = tier
        self.twist = twist
        self.rated = rated
        self.seatCount = seatCount
        self.dial = dial
        self.puzzle = puzzle
        self.date = date
        self.fromGameId = fromGameId
        self.ghostCode = ghostCode
    }

    private enum CodingKeys: String, CodingKey {
        case mode
        case tier
        case twist
        case rated
        case seatCount = "seat_count"
        case dial
        case puzzle
        case date
        case fromGameId = "from_game_id"
        case ghostCode = "ghost_code"
    }
}

/// The body of `POST /v1/offline-puzzles`.
public struct NewOfflinePuzzle: Codable, Hashable, Sendable {
    public var tier: Tier

    public init(
        tier: Tier
    ) {
        self.tier = tier
    }

    private enum CodingKeys: String, CodingKey {
        case tier
    }
}

/// The reply to `POST /v1/me/recovery-code`.
public struct NewRecoveryCode: Codable, Hashable, Sendable {
    public var recoveryCode: String

    public init(
        recoveryCode: String
    ) {
        self.recoveryCode = recoveryCode
    }

    private enum CodingKeys: String, CodingKey {
        case recoveryCode = "recovery_code"
    }
}

/// The body of `POST /v1/reports`.
public struct NewReport: Codable, Hashable, Sendable {
    public var playerId: String
    /// A game in which that player has a seat.
    public var gameId: String?
    /// From 1 to 500 characters, for the server's admins.
    public var reason: String

    public init(
        playerId: String,
        gameId: String? = nil,
        reason: String
    ) {
        self.playerId = playerId
        self.gameId = gameId
        self.reason = reason
    }

    private enum CodingKeys: String, CodingKey {
        case playerId = "player_id"
        case gameId = "game_id"
        case reason
    }
}

/// The reply to `POST /v1/auth/oidc/nonce`.
public struct Nonce: Codable, Hashable, Sendable {
    /// Keep it, and send it back with the ID token.
    public var nonce: String
    /// Its SHA-256 in hex. Give this to the provider as its `nonce`.
    public var hashedNonce: String
    /// Unix milliseconds.
    public var expiresAt: Int64

    public init(
        nonce: String,
        hashedNonce: String,
        expiresAt: Int64
    ) {
        self.nonce = nonce
        self.hashedNonce = hashedNonce
        self.expiresAt = expiresAt
    }

    private enum CodingKeys: String, CodingKey {
        case nonce
        case hashedNonce = "hashed_nonce"
        case expiresAt = "expires_at"
    }
}

public struct Note: Codable, Hashable, Sendable {
    public var cell: Int
    public var digits: [Int]

    public init(
        cell: Int,
        digits: [Int]
    ) {
        self.cell = cell
        self.digits = digits
    }

    private enum CodingKeys: String, CodingKey {
        case cell
        case digits
    }
}

/// Sets a cell's notes to exactly `digits`.
public struct NoteMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var cell: Int
    public var digits: [Int]
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        cell: Int,
        digits: [Int],
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.cell = cell
        self.digits = digits
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case cell
        case digits
        case madeMs = "made_ms"
    }
}

/// A game's kinds of variant rule.
public struct OfferedTwist: Codable, Hashable, Sendable {
    /// The kinds, joined by `+`. It never changes.
    public var code: String
    /// For people, such as `Diagonal and Thermo`.
    public var name: String
    public var kinds: [TwistKind]
    /// What each of `kinds` means.
    public var sentences: [String]
    /// Those of a sample puzzle, to draw.
    public var rules: [Rule]

    public init(
        code: String,
        name: String,
        kinds: [TwistKind],
        sentences: [String],
        rules: [Rule]
    ) {
        self.code = code
        self.name = name
        self.kinds = kinds
        self.sentences = sentences
        self.rules = rules
    }

    private enum CodingKeys: String, CodingKey {
        case code
        case name
        case kinds
        case sentences
        case rules
    }
}

/// A classic puzzle for a device to keep. No game on the server will ever have it.
public struct OfflinePuzzle: Codable, Hashable, Sendable {
    public var tier: Tier
    public var givens: String
    public var solution: String
    public var predictedMs: Int64

    public init(
        tier: Tier,
        givens: String,
        solution: String,
        predictedMs: Int64
    ) {
        self.tier = tier
        self.givens = givens
        self.solution = solution
        self.predictedMs = predictedMs
    }

    private enum CodingKeys: String, CodingKey {
        case tier
        case givens
        case solution
        case predictedMs = "predicted_ms"
    }
}

/// The body of `POST /v1/auth/oidc/exchange`.
public struct OidcExchange: Codable, Hashable, Sendable {
    public var provider: String
    public var code: String
    public var nonce: String

    public init(
        provider: String,
        code: String,
        nonce: String
    ) {
        self.provider = provider
        self.code = code
        self.nonce = nonce
    }

    private enum CodingKeys: String, CodingKey {
        case provider
        case code
        case nonce
    }
}

/// The reply to `POST /v1/auth/oidc/start`.
public struct OidcRedirect: Codable, Hashable, Sendable {
    /// Send the browser there. It comes back to `/oidc/{provider}` with `code` and `state`.
    public var url: String
    /// Keep it in this tab alone, and go on only if the same comes back.
    public var state: String
    public var nonce: String

    public init(
        url: String,
        state: String,
        nonce: String
    ) {
        self.url = url
        self.state = state
        self.nonce = nonce
    }

    private enum CodingKeys: String, CodingKey {
        case url
        case state
        case nonce
    }
}

/// The body of `POST /v1/auth/oidc`.
public struct OidcRequest: Codable, Hashable, Sendable {
    public var provider: String
    public var idToken: String
    public var nonce: String
    /// For a new account. Without one, a guest keeps theirs, or the server makes one up.
    public var name: String?
    /// After `identity_taken`: the guest has chosen that account, and leaves their own games behind.
    public var leaveGuest: Bool?
    /// A private server lets nobody new in without one.
    public var accessCode: String?
    /// Keep the session in a cookie, in place of a `refresh_token`.
    public var cookie: Bool?

    public init(
        provider: String,
        idToken: String,
        nonce: String,
        name: String? = nil,
        leaveGuest: Bool? = nil,
        accessCode: String? = nil,
        cookie: Bool? = nil
    ) {
        self.provider = provider
        self.idToken = idToken
        self.nonce = nonce
        self.name = name
        self.leaveGuest = leaveGuest
        self.accessCode = accessCode
        self.cookie = cookie
    }

    private enum CodingKeys: String, CodingKey {
        case provider
        case idToken = "id_token"
        case nonce
        case name
        case leaveGuest = "leave_guest"
        case accessCode = "access_code"
        case cookie
    }
}

/// The body of `POST /v1/auth/oidc/start`.
public struct OidcStart: Codable, Hashable, Sendable {
    public var provider: String

    public init(
        provider: String
    ) {
        self.provider = provider
    }

    private enum CodingKeys: String, CodingKey {
        case provider
    }
}

/// The player has a seat and is not there, while others are ready or have begun.
public struct OthersWaitingNotice: Codable, Hashable, Sendable {
    public var id: String
    public var gameId: String

    public init(
        id: String,
        gameId: String
    ) {
        self.id = id
        self.gameId = gameId
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case gameId = "game_id"
    }
}

/// - `expired`: A daily's date closed before it was solved.
public struct Outcome: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let solved = Outcome(rawValue: "solved")
    public static let beaten = Outcome(rawValue: "beaten")
    public static let wonByDefault = Outcome(rawValue: "won_by_default")
    public static let resigned = Outcome(rawValue: "resigned")
    public static let timedOut = Outcome(rawValue: "timed_out")
    public static let aborted = Outcome(rawValue: "aborted")
    public static let expired = Outcome(rawValue: "expired")
}

/// How a solve went, as counts only.
public struct Pace: Codable, Hashable, Sendable {
    public var player: Player
    public var scoreMs: Int64
    public var steps: [PaceStep]

    public init(
        player: Player,
        scoreMs: Int64,
        steps: [PaceStep]
    ) {
        self.player = player
        self.scoreMs = scoreMs
        self.steps = steps
    }

    private enum CodingKeys: String, CodingKey {
        case player
        case scoreMs = "score_ms"
        case steps
    }
}

public struct PaceStep: Codable, Hashable, Sendable {
    public var elapsedMs: Int64
    public var filled: Int

    public init(
        elapsedMs: Int64,
        filled: Int
    ) {
        self.elapsedMs = elapsedMs
        self.filled = filled
    }

    private enum CodingKeys: String, CodingKey {
        case elapsedMs = "elapsed_ms"
        case filled
    }
}

/// The caller's friends and clubmates who have solved a daily: the best 100.
public struct Paces: Codable, Hashable, Sendable {
    public var items: [ScoreRow]

    public init(
        items: [ScoreRow]
    ) {
        self.items = items
    }

    private enum CodingKeys: String, CodingKey {
        case items
    }
}

/// - `paused`: They missed a game, and are not paired until they join again.
public struct Participation: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let active = Participation(rawValue: "active")
    public static let left = Participation(rawValue: "left")
    public static let paused = Participation(rawValue: "paused")
}

/// The body of `POST /v1/me/password`.
public struct PasswordChange: Codable, Hashable, Sendable {
    public var password: String
    public var newPassword: String

    public init(
        password: String,
        newPassword: String
    ) {
        self.password = password
        self.newPassword = newPassword
    }

    private enum CodingKeys: String, CodingKey {
        case password
        case newPassword = "new_password"
    }
}

/// The body of `POST /v1/auth/login`.
public struct PasswordRequest: Codable, Hashable, Sendable {
    public var name: String
    public var password: String
    /// Keep the session in a cookie, in place of a `refresh_token`.
    public var cookie: Bool?

    public init(
        name: String,
        password: String,
        cookie: Bool? = nil
    ) {
        self.name = name
        self.password = password
        self.cookie = cookie
    }

    private enum CodingKeys: String, CodingKey {
        case name
        case password
        case cookie
    }
}

/// A finished game in a player's history.
public struct PastGame: Codable, Hashable, Sendable {
    public var gameId: String
    public var mode: Mode
    public var tier: Tier
    /// Absent for a classic game.
    public var twist: Twist?
    public var date: String
    /// As in the game.
    public var archiveDate: String?
    public var rated: Bool
    /// Why a `rated` duel moved no duel rating.
    public var unratedReason: UnratedReason?
    public var predictedMs: Int64
    /// Unix milliseconds.
    public var finishedAt: Int64
    /// The player's own.
    public var seat: Int
    public var seats: [PastSeat]

    public init(
        gameId: String,
        mode: Mode,
        tier: Tier,
        twist: Twist? = nil,
        date: String,
        archiveDate: String? = nil,
        rated: Bool,
        unratedReason: UnratedReason? = nil,
        predictedMs: Int64,
        finishedAt: Int64,
        seat: Int,
        seats: [PastSeat]
    ) {
        self.gameId = gameId
        self.mode = mode
        self.tier = tier
        self.twist = twist
        self.date = date
        self.archiveDate = archiveDate
        self.rated = rated
        self.unratedReason = unratedReason
        self.predictedMs = predictedMs
        self.finishedAt = finishedAt
        self.seat = seat
        self.seats = seats
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case mode
        case tier
        case twist
        case date
        case archiveDate = "archive_date"
        case rated
        case unratedReason = "unrated_reason"
        case predictedMs = "predicted_ms"
        case finishedAt = "finished_at"
        case seat
        case seats
    }
}

/// One page of a list.
public struct PastGamePage: Codable, Hashable, Sendable {
    public var items: [PastGame]
    /// Send it as `cursor` for the next page. Absent on the last.
    public var nextCursor: String?

    public init(
        items: [PastGame],
        nextCursor: String? = nil
    ) {
        self.items = items
        self.nextCursor = nextCursor
    }

    private enum CodingKeys: String, CodingKey {
        case items
        case nextCursor = "next_cursor"
    }
}

public struct PastSeat: Codable, Hashable, Sendable {
    public var seat: Int
    public var player: Player
    public var outcome: Outcome
    public var place: Int
    public var elapsedMs: Int64
    public var mistakes: Int
    public var hints: Int

    public init(
        seat: Int,
        player: Player,
        outcome: Outcome,
        place: Int,
        elapsedMs: Int64,
        mistakes: Int,
        hints: Int
    ) {
        self.seat = seat
        self.player = player
        self.outcome = outcome
        self.place = place
        self.elapsedMs = elapsedMs
        self.mistakes = mistakes
        self.hints = hints
    }

    private enum CodingKeys: String, CodingKey {
        case seat
        case player
        case outcome
        case place
        case elapsedMs = "elapsed_ms"
        case mistakes
        case hints
    }
}

public struct PastWeek: Codable, Hashable, Sendable {
    public var firstDate: String
    public var winners: [Player]
    public var points: Int

    public init(
        firstDate: String,
        winners: [Player],
        points: Int
    ) {
        self.firstDate = firstDate
        self.winners = winners
        self.points = points
    }

    private enum CodingKeys: String, CodingKey {
        case firstDate = "first_date"
        case winners
        case points
    }
}

/// A stretch in which no digit on the board changed.
public struct Pause: Codable, Hashable, Sendable {
    /// When it began.
    public var elapsedMs: Int64
    public var pauseMs: Int64
    public var board: String
    public var wrongCells: [Int]
    /// A way to the next digit, once the wrong cells are emptied. Empty if none was found in time.
    public var steps: [HintStep]

    public init(
        elapsedMs: Int64,
        pauseMs: Int64,
        board: String,
        wrongCells: [Int],
        steps: [HintStep]
    ) {
        self.elapsedMs = elapsedMs
        self.pauseMs = pauseMs
        self.board = board
        self.wrongCells = wrongCells
        self.steps = steps
    }

    private enum CodingKeys: String, CodingKey {
        case elapsedMs = "elapsed_ms"
        case pauseMs = "pause_ms"
        case board
        case wrongCells = "wrong_cells"
        case steps
    }
}

/// Stops the clock of a game for one, and hides its board.
public struct PauseMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case madeMs = "made_ms"
    }
}

/// The clock has stopped, and the givens, rules, board and marks are hidden.
public struct PausedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var elapsedMs: Int64

    public init(
        gameId: String,
        seq: Int,
        elapsedMs: Int64
    ) {
        self.gameId = gameId
        self.seq = seq
        self.elapsedMs = elapsedMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case elapsedMs = "elapsed_ms"
    }
}

/// Asks for a `pong`.
public struct PingMessage: Codable, Hashable, Sendable {
    public init() {}
}

/// Sets a cell's digit, clears its notes and corner marks, and clears the digit from its peers'.
public struct PlaceMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var cell: Int
    public var digit: Int
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        cell: Int,
        digit: Int,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.cell = cell
        self.digit = digit
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case cell
        case digit
        case madeMs = "made_ms"
    }
}

/// A partner in a co-op game has set or, without `digit`, emptied a cell of the shared board.
public struct PlayedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var seat: Int
    public var cell: Int
    public var digit: Int?
    public var filled: Int
    /// As in `you`.
    public var wrongCells: [Int]?

    public init(
        gameId: String,
        seq: Int,
        seat: Int,
        cell: Int,
        digit: Int? = nil,
        filled: Int,
        wrongCells: [Int]? = nil
    ) {
        self.gameId = gameId
        self.seq = seq
        self.seat = seat
        self.cell = cell
        self.digit = digit
        self.filled = filled
        self.wrongCells = wrongCells
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case seat
        case cell
        case digit
        case filled
        case wrongCells = "wrong_cells"
    }
}

public struct Player: Codable, Hashable, Sendable {
    public var id: String
    public var name: String
    public var bot: Bool?

    public init(
        id: String,
        name: String,
        bot: Bool? = nil
    ) {
        self.id = id
        self.name = name
        self.bot = bot
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case name
        case bot
    }
}

/// The answer to `ping`.
public struct PongMessage: Codable, Hashable, Sendable {
    /// Unix milliseconds.
    public var serverAt: Int64

    public init(
        serverAt: Int64
    ) {
        self.serverAt = serverAt
    }

    private enum CodingKeys: String, CodingKey {
        case serverAt = "server_at"
    }
}

/// The reply to `GET` and `POST /v1/me/preferences`.
public struct Preferences: Codable, Hashable, Sendable {
    public var theme: Theme
    public var timerShown: Bool
    /// Turns on instant feedback in new solo and practice games.
    public var errorsHighlighted: Bool
    /// The selected cell's row, column and box.
    public var relatedHighlighted: Bool
    /// Shows corner marks, colours and the other tools beside the simple keypad.
    public var solverTools: Bool?
    /// A digit is chosen first, and then the cells that it goes in.
    public var digitFirst: Bool?
    /// Sound and vibration for the countdown, a rival's finish and a result.
    public var sounds: Bool?
    /// Challenges, rematches, a club's parties and ghosts that are sent to the player.
    public var pushChallenges: Bool?
    public var pushLobby: Bool?
    public var pushArenas: Bool?
    /// The results of those who race the player's ghosts.
    public var pushGhosts: Bool?
    public var pushPassed: Bool?

    public init(
        theme: Theme,
        timerShown: Bool,
        errorsHighlighted: Bool,
        relatedHighlighted: Bool,
        solverTools: Bool? = nil,
        digitFirst: Bool? = nil,
        sounds: Bool? = nil,
        pushChallenges: Bool? = nil,
        pushLobby: Bool? = nil,
        pushArenas: Bool? = nil,
        pushGhosts: Bool? = nil,
        pushPassed: Bool? = nil
    ) {
        self.theme = theme
        self.timerShown = timerShown
        self.errorsHighlighted = errorsHighlighted
        self.relatedHighlighted = relatedHighlighted
        self.solverTools = solverTools
        self.digitFirst = digitFirst
        self.sounds = sounds
        self.pushChallenges = pushChallenges
        self.pushLobby = pushLobby
        self.pushArenas = pushArenas
        self.pushGhosts = pushGhosts
        self.pushPassed = pushPassed
    }

    private enum CodingKeys: String, CodingKey {
        case theme
        case timerShown = "timer_shown"
        case errorsHighlighted = "errors_highlighted"
        case relatedHighlighted = "related_highlighted"
        case solverTools = "solver_tools"
        case digitFirst = "digit_first"
        case sounds
        case pushChallenges = "push_challenges"
        case pushLobby = "push_lobby"
        case pushArenas = "push_arenas"
        case pushGhosts = "push_ghosts"
        case pushPassed = "push_passed"
    }
}

/// The body of `POST /v1/me/preferences`. What is absent stays as it is.
public struct PreferencesChange: Codable, Hashable, Sendable {
    public var theme: Theme?
    public var timerShown: Bool?
    public var errorsHighlighted: Bool?
    public var relatedHighlighted: Bool?
    public var solverTools: Bool?
    public var digitFirst: Bool?
    public var sounds: Bool?
    public var pushChallenges: Bool?
    public var pushLobby: Bool?
    public var pushArenas: Bool?
    public var pushGhosts: Bool?
    public var pushPassed: Bool?

    public init(
        theme: Theme? = nil,
        timerShown: Bool? = nil,
        errorsHighlighted: Bool? = nil,
        relatedHighlighted: Bool? = nil,
        solverTools: Bool? = nil,
        digitFirst: Bool? = nil,
        sounds: Bool? = nil,
        pushChallenges: Bool? = nil,
        pushLobby: Bool? = nil,
        pushArenas: Bool? = nil,
        pushGhosts: Bool? = nil,
        pushPassed: Bool? = nil
    ) {
        self.theme = theme
        self.timerShown = timerShown
        self.errorsHighlighted = errorsHighlighted
        self.relatedHighlighted = relatedHighlighted
        self.solverTools = solverTools
        self.digitFirst = digitFirst
        self.sounds = sounds
        self.pushChallenges = pushChallenges
        self.pushLobby = pushLobby
        self.pushArenas = pushArenas
        self.pushGhosts = pushGhosts
        self.pushPassed = pushPassed
    }

    private enum CodingKeys: String, CodingKey {
        case theme
        case timerShown = "timer_shown"
        case errorsHighlighted = "errors_highlighted"
        case relatedHighlighted = "related_highlighted"
        case solverTools = "solver_tools"
        case digitFirst = "digit_first"
        case sounds
        case pushChallenges = "push_challenges"
        case pushLobby = "push_lobby"
        case pushArenas = "push_arenas"
        case pushGhosts = "push_ghosts"
        case pushPassed = "push_passed"
    }
}

/// A friend has opened their first socket, or closed their last.
public struct PresenceMessage: Codable, Hashable, Sendable {
    public var playerId: String
    public var online: Bool

    public init(
        playerId: String,
        online: Bool
    ) {
        self.playerId = playerId
        self.online = online
    }

    private enum CodingKeys: String, CodingKey {
        case playerId = "player_id"
        case online
    }
}

/// An RFC 9457 problem document: the body of every HTTP error.
public struct Problem: Codable, Hashable, Sendable {
    public var type: String
    public var title: String
    public var status: Int
    public var code: Code
    public var detail: String

    public init(
        type: String,
        title: String,
        status: Int,
        code: Code,
        detail: String
    ) {
        self.type = type
        self.title = title
        self.status = status
        self.code = code
        self.detail = detail
    }

    private enum CodingKeys: String, CodingKey {
        case type
        case title
        case status
        case code
        case detail
    }
}

/// The reply to `GET /v1/players/{id}`.
public struct Profile: Codable, Hashable, Sendable {
    public var player: Player
    public var registered: Bool
    /// Unix milliseconds.
    public var createdAt: Int64
    public var skill: Int
    public var level: Level
    public var gamesCompleted: Int
    /// What the skill board ranks by.
    public var sri: Double
    public var duelRating: Double
    public var duelProvisional: Bool
    /// In rated duels, as are `losses` and `draws`.
    public var wins: Int
    public var losses: Int
    public var draws: Int
    public var streak: Int
    public var bestStreak: Int
    public var ranks: Ranks

    public init(
        player: Player,
        registered: Bool,
        createdAt: Int64,
        skill: Int,
        level: Level,
        gamesCompleted: Int,
        sri: Double,
        duelRating: Double,
        duelProvisional: Bool,
        wins: Int,
        losses: Int,
        draws: Int,
        streak: Int,
        bestStreak: Int,
        ranks: Ranks
    ) {
        self.player = player
        self.registered = registered
        self.createdAt = createdAt
        self.skill = skill
        self.level = level
        self.gamesCompleted = gamesCompleted
        self.sri = sri
        self.duelRating = duelRating
        self.duelProvisional = duelProvisional
        self.wins = wins
        self.losses = losses
        self.draws = draws
        self.streak = streak
        self.bestStreak = bestStreak
        self.ranks = ranks
    }

    private enum CodingKeys: String, CodingKey {
        case player
        case registered
        case createdAt = "created_at"
        case skill
        case level
        case gamesCompleted = "games_completed"
        case sri
        case duelRating = "duel_rating"
        case duelProvisional = "duel_provisional"
        case wins
        case losses
        case draws
        case streak
        case bestStreak = "best_streak"
        case ranks
    }
}

/// A seat's count of digits has changed. A seat's own moves are told in its `ack`s instead.
public struct ProgressMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var seat: Int
    public var filled: Int
    /// As in the seat.
    public var filledCells: [Int]?

    public init(
        gameId: String,
        seq: Int,
        seat: Int,
        filled: Int,
        filledCells: [Int]? = nil
    ) {
        self.gameId = gameId
        self.seq = seq
        self.seat = seat
        self.filled = filled
        self.filledCells = filledCells
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case seat
        case filled
        case filledCells = "filled_cells"
    }
}

/// The body of `POST /v1/me/push/remove`.
public struct PushEndpoint: Codable, Hashable, Sendable {
    public var endpoint: String

    public init(
        endpoint: String
    ) {
        self.endpoint = endpoint
    }

    private enum CodingKeys: String, CodingKey {
        case endpoint
    }
}

/// Both are in Base64url.
public struct PushKeys: Codable, Hashable, Sendable {
    public var p256dh: String
    public var auth: String

    public init(
        p256dh: String,
        auth: String
    ) {
        self.p256dh = p256dh
        self.auth = auth
    }

    private enum CodingKeys: String, CodingKey {
        case p256dh
        case auth
    }
}

public struct PushSettings: Codable, Hashable, Sendable {
    public var endpoints: [String]
    /// Of the reminder, if it is on.
    public var utcHour: Int?

    public init(
        endpoints: [String],
        utcHour: Int? = nil
    ) {
        self.endpoints = endpoints
        self.utcHour = utcHour
    }

    private enum CodingKeys: String, CodingKey {
        case endpoints
        case utcHour = "utc_hour"
    }
}

/// The body of `POST /v1/me/push`: a browser's `PushSubscription`.
public struct PushSubscription: Codable, Hashable, Sendable {
    public var endpoint: String
    public var keys: PushKeys

    public init(
        endpoint: String,
        keys: PushKeys
    ) {
        self.endpoint = endpoint
        self.keys = keys
    }

    private enum CodingKeys: String, CodingKey {
        case endpoint
        case keys
    }
}

/// The reply to `POST /v1/queue/cancel`.
public struct QueueLeft: Codable, Hashable, Sendable {
    /// The match, if one came first.
    public var game: Game?

    public init(
        game: Game? = nil
    ) {
        self.game = game
    }

    private enum CodingKeys: String, CodingKey {
        case game
    }
}

/// The body of `POST /v1/queue`.
public struct QueueRequest: Codable, Hashable, Sendable {
    /// It is played if the rival asked for it too. Otherwise a match has the tier of the day.
    public var tier: Tier?
    /// Asks for an unrated match with the day's twist, against a rival who asked for it too.
    public var twist: Bool?

    public init(
        tier: Tier? = nil,
        twist: Bool? = nil
    ) {
        self.tier = tier
        self.twist = twist
    }

    private enum CodingKeys: String, CodingKey {
        case tier
        case twist
    }
}

/// The reply to `GET /v1/queue`.
public struct QueueStatus: Codable, Hashable, Sendable {
    /// While the player waits for a rival.
    public var ticket: Ticket?
    /// The player's match, until it is over.
    public var gameId: String?
    /// Until then the player cannot queue. Unix milliseconds.
    public var cooldownEndsAt: Int64?

    public init(
        ticket: Ticket? = nil,
        gameId: String? = nil,
        cooldownEndsAt: Int64? = nil
    ) {
        self.ticket = ticket
        self.gameId = gameId
        self.cooldownEndsAt = cooldownEndsAt
    }

    private enum CodingKeys: String, CodingKey {
        case ticket
        case gameId = "game_id"
        case cooldownEndsAt = "cooldown_ends_at"
    }
}

/// Others have gone ahead. `old_rank` is from before the first of them that is still unread.
public struct RankPassedNotice: Codable, Hashable, Sendable {
    public var id: String
    public var leaderboard: Leaderboard
    /// For the daily and twist boards.
    public var date: String?
    /// The ranks are those of this club's table.
    public var clubId: String?
    /// The last to pass. Absent if the fall was found only when the player connected.
    public var by: Player?
    public var oldRank: Int64
    public var newRank: Int64

    public init(
        id: String,
        leaderboard: Leaderboard,
        date: String? = nil,
        clubId: String? = nil,
        by: Player? = nil,
        oldRank: Int64,
        newRank: Int64
    ) {
        self.id = id
        self.leaderboard = leaderboard
        self.date = date
        self.clubId = clubId
        self.by = by
        self.oldRank = oldRank
        self.newRank = newRank
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case leaderboard
        case date
        case clubId = "club_id"
        case by
        case oldRank = "old_rank"
        case newRank = "new_rank"
    }
}

/// A player's ranks, on the boards that they are on. `daily` and `twist` are today's.
public struct Ranks: Codable, Hashable, Sendable {
    public var skill: Int64?
    public var duel: Int64?
    public var daily: Int64?
    public var twist: Int64?

    public init(
        skill: Int64? = nil,
        duel: Int64? = nil,
        daily: Int64? = nil,
        twist: Int64? = nil
    ) {
        self.skill = skill
        self.duel = duel
        self.daily = daily
        self.twist = twist
    }

    private enum CodingKeys: String, CodingKey {
        case skill
        case duel
        case daily
        case twist
    }
}

public struct Rating: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let skill = Rating(rawValue: "skill")
    public static let duel = Rating(rawValue: "duel")
}

public struct RatingChange: Codable, Hashable, Sendable {
    public var rating: Rating
    public var reason: Reason
    public var gameId: String?
    public var before: Double
    public var after: Double
    /// Unix milliseconds.
    public var createdAt: Int64
    public var parts: RatingParts

    public init(
        rating: Rating,
        reason: Reason,
        gameId: String? = nil,
        before: Double,
        after: Double,
        createdAt: Int64,
        parts: RatingParts
    ) {
        self.rating = rating
        self.reason = reason
        self.gameId = gameId
        self.before = before
        self.after = after
        self.createdAt = createdAt
        self.parts = parts
    }

    private enum CodingKeys: String, CodingKey {
        case rating
        case reason
        case gameId = "game_id"
        case before
        case after
        case createdAt = "created_at"
        case parts
    }
}

/// One page of a list.
public struct RatingChangePage: Codable, Hashable, Sendable {
    public var items: [RatingChange]
    /// Send it as `cursor` for the next page. Absent on the last.
    public var nextCursor: String?

    public init(
        items: [RatingChange],
        nextCursor: String? = nil
    ) {
        self.items = items
        self.nextCursor = nextCursor
    }

    private enum CodingKeys: String, CodingKey {
        case items
        case nextCursor = "next_cursor"
    }
}

/// Why a rating moved as far as it did. Each key is present only where it played a part.
///
/// The `*_points` add up to a change of skill, before that is kept within 0–100.
public struct RatingParts: Codable, Hashable, Sendable {
    /// The time expected of a player of this skill.
    public var parMs: Int64?
    public var pacePoints: Int?
    public var resignationPoints: Int?
    public var mistakePoints: Int?
    public var hintPoints: Int?
    public var invalidPoints: Int?
    /// The gain that a flagged solve forgoes; for `flag_cleared`, the same given back.
    public var flagPoints: Int?
    /// For `voided`: what the game had brought, taken back.
    public var voidPoints: Int?
    /// What this added to the count of completed games.
    public var gamesAdded: Int?
    /// Of a duel: 1 for a win, 0.5 for a draw and 0 for a loss.
    public var score: Double?
    public var expectedScore: Double?
    public var rivalRating: Double?
    public var rivalDeviation: Double?
    /// With what idle time had added.
    public var deviationBefore: Double?
    public var deviationAfter: Double?
    public var volatilityBefore: Double?

    public init(
        parMs: Int64? = nil,
        pacePoints: Int? = nil,
        resignationPoints: Int? = nil,
        mistakePoints: Int? = nil,
        hintPoints: Int? = nil,
        invalidPoints: Int? = nil,
        flagPoints: Int? = nil,
        voidPoints: Int? = nil,
        gamesAdded: Int? = nil,
        score: Double? = nil,
        expectedScore: Double? = nil,
        rivalRating: Double? = nil,
        rivalDeviation: Double? = nil,
        deviationBefore: Double? = nil,
        deviationAfter: Double? = nil,
        volatilityBefore: Double? = nil
    ) {
        self.parMs = parMs
        self.pacePoints = pacePoints
        self.resignationPoints = resignationPoints
        self.mistakePoints = mistakePoints
        self.hintPoints = hintPoints
        self.invalidPoints = invalidPoints
        self.flagPoints = flagPoints
        self.voidPoints = voidPoints
        self.gamesAdded = gamesAdded
        self.score = score
        self.expectedScore = expectedScore
        self.rivalRating = rivalRating
        self.rivalDeviation = rivalDeviation
        self.deviationBefore = deviationBefore
        self.deviationAfter = deviationAfter
        self.volatilityBefore = volatilityBefore
    }

    private enum CodingKeys: String, CodingKey {
        case parMs = "par_ms"
        case pacePoints = "pace_points"
        case resignationPoints = "resignation_points"
        case mistakePoints = "mistake_points"
        case hintPoints = "hint_points"
        case invalidPoints = "invalid_points"
        case flagPoints = "flag_points"
        case voidPoints = "void_points"
        case gamesAdded = "games_added"
        case score
        case expectedScore = "expected_score"
        case rivalRating = "rival_rating"
        case rivalDeviation = "rival_deviation"
        case deviationBefore = "deviation_before"
        case deviationAfter = "deviation_after"
        case volatilityBefore = "volatility_before"
    }
}

/// Acknowledges a notice, which then comes no more.
public struct ReadMessage: Codable, Hashable, Sendable {
    public var id: String

    public init(
        id: String
    ) {
        self.id = id
    }

    private enum CodingKeys: String, CodingKey {
        case id
    }
}

/// A seat is ready.
public struct ReadiedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var seat: Int

    public init(
        gameId: String,
        seq: Int,
        seat: Int
    ) {
        self.gameId = gameId
        self.seq = seq
        self.seat = seat
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case seat
    }
}

/// The player is ready for the countdown.
public struct ReadyMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case madeMs = "made_ms"
    }
}

/// How the player's seat ended, or what else moved the rating.
/// - `flag_cleared`: The host accepted a flagged solve, which now counts.
/// - `voided`: The host took back a daily result.
public struct Reason: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let solved = Reason(rawValue: "solved")
    public static let beaten = Reason(rawValue: "beaten")
    public static let wonByDefault = Reason(rawValue: "won_by_default")
    public static let resigned = Reason(rawValue: "resigned")
    public static let timedOut = Reason(rawValue: "timed_out")
    public static let expired = Reason(rawValue: "expired")
    public static let levelChosen = Reason(rawValue: "level_chosen")
    public static let reset = Reason(rawValue: "reset")
    public static let flagCleared = Reason(rawValue: "flag_cleared")
    public static let voided = Reason(rawValue: "voided")
}

/// The body of `POST /v1/auth/recover`.
public struct RecoverRequest: Codable, Hashable, Sendable {
    public var name: String
    public var recoveryCode: String
    /// The new one.
    public var password: String
    /// Keep the session in a cookie, in place of a `refresh_token`.
    public var cookie: Bool?

    public init(
        name: String,
        recoveryCode: String,
        password: String,
        cookie: Bool? = nil
    ) {
        self.name = name
        self.recoveryCode = recoveryCode
        self.password = password
        self.cookie = cookie
    }

    private enum CodingKeys: String, CodingKey {
        case name
        case recoveryCode = "recovery_code"
        case password
        case cookie
    }
}

/// Makes the move that was last taken back again.
public struct RedoMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case madeMs = "made_ms"
    }
}

/// The body of `POST /v1/auth/refresh`.
public struct RefreshRequest: Codable, Hashable, Sendable {
    /// Without one, the cookie is used.
    public var refreshToken: String?

    public init(
        refreshToken: String? = nil
    ) {
        self.refreshToken = refreshToken
    }

    private enum CodingKeys: String, CodingKey {
        case refreshToken = "refresh_token"
    }
}

/// The command had no effect on the board. It used up its `n` if a rule of the game refused it.
public struct RefusedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var code: Code
    public var message: String
    public var nextN: Int
    /// For `duplicate`: the cells whose digits stand in the way. A twist's rule can be broken with
    /// none, and `message` names it.
    public var cells: [Int]?
    /// With `can_redo`, for `overtaken`, which drops a move from the history.
    public var canUndo: Bool?
    public var canRedo: Bool?
    /// For `wrong`, which locks the seat until then. Unix milliseconds.
    public var unlocksAt: Int64?

    public init(
        gameId: String,
        n: Int,
        code: Code,
        message: String,
        nextN: Int,
        cells: [Int]? = nil,
        canUndo: Bool? = nil,
        canRedo: Bool? = nil,
        unlocksAt: Int64? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.code = code
        self.message = message
        self.nextN = nextN
        self.cells = cells
        self.canUndo = canUndo
        self.canRedo = canRedo
        self.unlocksAt = unlocksAt
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case code
        case message
        case nextN = "next_n"
        case cells
        case canUndo = "can_undo"
        case canRedo = "can_redo"
        case unlocksAt = "unlocks_at"
    }
}

/// The body of `POST /v1/auth/register`.
public struct RegisterRequest: Codable, Hashable, Sendable {
    public var name: String
    public var password: String
    /// A private server lets nobody new in without one. A guest who is in needs none.
    public var accessCode: String?
    /// Keep the session in a cookie, in place of a `refresh_token`.
    public var cookie: Bool?

    public init(
        name: String,
        password: String,
        accessCode: String? = nil,
        cookie: Bool? = nil
    ) {
        self.name = name
        self.password = password
        self.accessCode = accessCode
        self.cookie = cookie
    }

    private enum CodingKeys: String, CodingKey {
        case name
        case password
        case accessCode = "access_code"
        case cookie
    }
}

/// As a challenge. Asking for a rematch of `previous_game_id` also accepts it.
public struct RematchNotice: Codable, Hashable, Sendable {
    public var id: String
    public var by: Player
    public var gameId: String
    public var previousGameId: String
    public var twist: Twist?
    public var inviteCode: String
    /// Unix milliseconds.
    public var expiresAt: Int64

    public init(
        id: String,
        by: Player,
        gameId: String,
        previousGameId: String,
        twist: Twist? = nil,
        inviteCode: String,
        expiresAt: Int64
    ) {
        self.id = id
        self.by = by
        self.gameId = gameId
        self.previousGameId = previousGameId
        self.twist = twist
        self.inviteCode = inviteCode
        self.expiresAt = expiresAt
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case by
        case gameId = "game_id"
        case previousGameId = "previous_game_id"
        case twist
        case inviteCode = "invite_code"
        case expiresAt = "expires_at"
    }
}

/// The body of `POST /v1/me/reminder`.
public struct Reminder: Codable, Hashable, Sendable {
    /// When to say that a streak is in danger. Without it, never.
    public var utcHour: Int?

    public init(
        utcHour: Int? = nil
    ) {
        self.utcHour = utcHour
    }

    private enum CodingKeys: String, CodingKey {
        case utcHour = "utc_hour"
    }
}

/// The body of a request that removes a player, or hands a club over to one.
public struct Removal: Codable, Hashable, Sendable {
    public var playerId: String

    public init(
        playerId: String
    ) {
        self.playerId = playerId
    }

    private enum CodingKeys: String, CodingKey {
        case playerId = "player_id"
    }
}

/// A newer connection has taken this seat, or another player the one that was left. No more of the game's events follow.
public struct ReplacedMessage: Codable, Hashable, Sendable {
    public var gameId: String

    public init(
        gameId: String
    ) {
        self.gameId = gameId
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
    }
}

/// The reply to `GET /v1/games/{id}/replay`, once the game has finished.
public struct Replay: Codable, Hashable, Sendable {
    public var gameId: String
    public var givens: String
    /// With `rules`, for a twist game.
    public var twist: Twist?
    public var rules: [Rule]?
    /// Absent where the game's is.
    public var solution: String?
    public var seats: [SeatReplay]

    public init(
        gameId: String,
        givens: String,
        twist: Twist? = nil,
        rules: [Rule]? = nil,
        solution: String? = nil,
        seats: [SeatReplay]
    ) {
        self.gameId = gameId
        self.givens = givens
        self.twist = twist
        self.rules = rules
        self.solution = solution
        self.seats = seats
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case givens
        case twist
        case rules
        case solution
        case seats
    }
}

/// Gives up. Before the start it is free, and after it a loss.
public struct ResignMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case madeMs = "made_ms"
    }
}

/// Ends a pause.
public struct ResumeMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case madeMs = "made_ms"
    }
}

/// Brings back what the pause hid. It also comes before a paused game finishes.
public struct ResumedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var givens: String
    /// Of a twist game.
    public var rules: [Rule]?
    public var board: String
    public var notes: [Note]
    public var corners: [Note]?
    public var colours: [Note]?
    public var pausedMs: Int64
    /// Unix milliseconds.
    public var endsAt: Int64?

    public init(
        gameId: String,
        seq: Int,
        givens: String,
        rules: [Rule]? = nil,
        board: String,
        notes: [Note],
        corners: [Note]? = nil,
        colours: [Note]? = nil,
        pausedMs: Int64,
        endsAt: Int64? = nil
    ) {
        self.gameId = gameId
        self.seq = seq
        self.givens = givens
        self.rules = rules
        self.board = board
        self.notes = notes
        self.corners = corners
        self.colours = colours
        self.pausedMs = pausedMs
        self.endsAt = endsAt
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case givens
        case rules
        case board
        case notes
        case corners
        case colours
        case pausedMs = "paused_ms"
        case endsAt = "ends_at"
    }
}

/// Where one seat of a finished game went wrong, and where it was stuck.
public struct Review: Codable, Hashable, Sendable {
    public var gameId: String
    public var seat: Int
    /// Absent if the seat placed no wrong digit.
    public var firstMistake: FirstMistake?
    /// At most three, longest first.
    public var pauses: [Pause]
    /// Absent if no technique held the seat up, and on a shared board.
    public var drill: DrillAdvice?

    public init(
        gameId: String,
        seat: Int,
        firstMistake: FirstMistake? = nil,
        pauses: [Pause],
        drill: DrillAdvice? = nil
    ) {
        self.gameId = gameId
        self.seat = seat
        self.firstMistake = firstMistake
        self.pauses = pauses
        self.drill = drill
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seat
        case firstMistake = "first_mistake"
        case pauses
        case drill
    }
}

/// What rivals and spectators see of a board in a race.
/// - `cells`: Also which cells are filled, but never the digits.
public struct RivalView: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let counts = RivalView(rawValue: "counts")
    public static let cells = RivalView(rawValue: "cells")
}

/// One rule of a twist game, as the puzzle file states it.
public struct Rule: Codable, Hashable, Sendable {
    /// `box_grid`, `grid`, `box`, `region`, `cage`, `line`, `arrow`, `edge`, `neighbours` or `cell`.
    public var type: String
    /// `diagonal`, `window`, `thermo`, `kropki`, `antiknight`, `antiking`, `odd` or `even`. A pasted
    /// puzzle may also have `disjoint`, `extra`, `nonconsecutive`, `whisper`, `renban` or `xv`.
    public var kind: String?
    /// Of a `box_grid`: a box's height and width.
    public var box: [Int]?
    /// Of a `box_grid`: the boxes down and across.
    public var count: [Int]?
    /// Of a `cage`.
    public var sum: Int?
    /// Of a `kropki` dot: `white` or `black`.
    public var color: String?
    /// By name, as in the puzzle file: `r1c1` is cell 0. A thermometer starts at its bulb.
    public var cells: [String]?
    /// Of an `xv` mark: `X` or `V`.
    public var letter: String?
    /// Of a `whisper`: the least difference between neighbours.
    public var value: Int?
    /// Of a line that is a loop.
    public var closed: Bool?
    /// Of an `arrow`: the one or two cells of its number.
    public var bulb: [String]?
    /// Of an `arrow`: each adds up to the number.
    public var lines: [[String]]?

    public init(
        type: String,
        kind: String? = nil,
        box: [Int]? = nil,
        count: [Int]? = nil,
        sum: Int? = nil,
        color: String? = nil,
        cells: [String]? = nil,
        letter: String? = nil,
        value: Int? = nil,
        closed: Bool? = nil,
        bulb: [String]? = nil,
        lines: [[String]]? = nil
    ) {
        self.type = type
        self.kind = kind
        self.box = box
        self.count = count
        self.sum = sum
        self.color = color
        self.cells = cells
        self.letter = letter
        self.value = value
        self.closed = closed
        self.bulb = bulb
        self.lines = lines
    }

    private enum CodingKeys: String, CodingKey {
        case type
        case kind
        case box
        case count
        case sum
        case color
        case cells
        case letter
        case value
        case closed
        case bulb
        case lines
    }
}

/// A line of a table of scores.
public struct ScoreRow: Codable, Hashable, Sendable {
    /// One more than the players with a better value.
    public var rank: Int64
    public var player: Player
    /// The score in milliseconds.
    public var value: Int64
    public var elapsedMs: Int64
    public var mistakes: Int
    public var hints: Int

    public init(
        rank: Int64,
        player: Player,
        value: Int64,
        elapsedMs: Int64,
        mistakes: Int,
        hints: Int
    ) {
        self.rank = rank
        self.player = player
        self.value = value
        self.elapsedMs = elapsedMs
        self.mistakes = mistakes
        self.hints = hints
    }

    private enum CodingKeys: String, CodingKey {
        case rank
        case player
        case value
        case elapsedMs = "elapsed_ms"
        case mistakes
        case hints
    }
}

public struct Seat: Codable, Hashable, Sendable {
    public var seat: Int
    public var player: Player
    public var ready: Bool
    /// In a game of several seats: a connection of its player has joined, and has not gone.
    public var present: Bool?
    /// Digits beyond the givens, right or wrong, a head start included.
    public var filled: Int
    /// Which those are, where `rival_view` is `cells`. Absent for the viewer's own seat.
    public var filledCells: [Int]?
    /// In a `claim` game: its cells, less its wrong digits.
    public var points: Int?
    /// Once this seat has ended.
    public var outcome: Outcome?
    public var abortReason: AbortReason?

    public init(
        seat: Int,
        player: Player,
        ready: Bool,
        present: Bool? = nil,
        filled: Int,
        filledCells: [Int]? = nil,
        points: Int? = nil,
        outcome: Outcome? = nil,
        abortReason: AbortReason? = nil
    ) {
        self.seat = seat
        self.player = player
        self.ready = ready
        self.present = present
        self.filled = filled
        self.filledCells = filledCells
        self.points = points
        self.outcome = outcome
        self.abortReason = abortReason
    }

    private enum CodingKeys: String, CodingKey {
        case seat
        case player
        case ready
        case present
        case filled
        case filledCells = "filled_cells"
        case points
        case outcome
        case abortReason = "abort_reason"
    }
}

/// One seat has ended. With three or more, the others may play on.
public struct SeatFinishedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var seat: Int
    public var outcome: Outcome
    public var abortReason: AbortReason?

    public init(
        gameId: String,
        seq: Int,
        seat: Int,
        outcome: Outcome,
        abortReason: AbortReason? = nil
    ) {
        self.gameId = gameId
        self.seq = seq
        self.seat = seat
        self.outcome = outcome
        self.abortReason = abortReason
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case seat
        case outcome
        case abortReason = "abort_reason"
    }
}

/// A seat's player has joined the game, or has gone.
public struct SeatPresenceMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var seat: Int
    public var present: Bool

    public init(
        gameId: String,
        seq: Int,
        seat: Int,
        present: Bool
    ) {
        self.gameId = gameId
        self.seq = seq
        self.seat = seat
        self.present = present
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case seat
        case present
    }
}

public struct SeatReplay: Codable, Hashable, Sendable {
    public var seat: Int
    public var player: Player
    /// Where the seat began: the givens, with a head start or the digits of a game played on.
    public var board: String
    /// Every change of a digit that the seat made, in order.
    public var moves: [Move]
    /// Only for the seat's own player, in order.
    public var marks: [MarkChange]?

    public init(
        seat: Int,
        player: Player,
        board: String,
        moves: [Move],
        marks: [MarkChange]? = nil
    ) {
        self.seat = seat
        self.player = player
        self.board = board
        self.moves = moves
        self.marks = marks
    }

    private enum CodingKeys: String, CodingKey {
        case seat
        case player
        case board
        case moves
        case marks
    }
}

public struct SeatResult: Codable, Hashable, Sendable {
    public var seat: Int
    public var outcome: Outcome
    public var abortReason: AbortReason?
    /// From 1. Seats that draw share a place.
    public var place: Int
    public var elapsedMs: Int64
    public var mistakes: Int
    public var invalidAttempts: Int
    public var hints: Int
    /// The seat used `fill_notes`.
    public var autoNotes: Bool?
    /// Of a solve in a `scored` game: the time, with the cost of mistakes and hints.
    public var scoreMs: Int64?
    /// In a `claim` game, where they decide the places.
    public var points: Int?
    /// Of a seat that timed out, as is `wrong_digits`. Their difference decides its place.
    public var rightDigits: Int?
    public var wrongDigits: Int?
    /// The solve was implausible, and gains nothing until the host clears it.
    public var flagged: Bool?
    public var flagReason: FlagReason?
    /// The same for both seats of a duel.
    public var unratedReason: UnratedReason?
    /// Empty for a game that moves no rating.
    public var ratingChanges: [RatingChange]
    public var firstMistake: Move?

    public init(
        seat: Int,
        outcome: Outcome,
        abortReason: AbortReason? = nil,
        place: Int,
        elapsedMs: Int64,
        mistakes: Int,
        invalidAttempts: Int,
        hints: Int,
        autoNotes: Bool? = nil,
        scoreMs: Int64? = nil,
        points: Int? = nil,
        rightDigits: Int? = nil,
        wrongDigits: Int? = nil,
        flagged: Bool? = nil,
        flagReason: FlagReason? = nil,
        unratedReason: UnratedReason? = nil,
        ratingChanges: [RatingChange],
        firstMistake: Move? = nil
    ) {
        self.seat = seat
        self.outcome = outcome
        self.abortReason = abortReason
        self.place = place
        self.elapsedMs = elapsedMs
        self.mistakes = mistakes
        self.invalidAttempts = invalidAttempts
        self.hints = hints
        self.autoNotes = autoNotes
        self.scoreMs = scoreMs
        self.points = points
        self.rightDigits = rightDigits
        self.wrongDigits = wrongDigits
        self.flagged = flagged
        self.flagReason = flagReason
        self.unratedReason = unratedReason
        self.ratingChanges = ratingChanges
        self.firstMistake = firstMistake
    }

    private enum CodingKeys: String, CodingKey {
        case seat
        case outcome
        case abortReason = "abort_reason"
        case place
        case elapsedMs = "elapsed_ms"
        case mistakes
        case invalidAttempts = "invalid_attempts"
        case hints
        case autoNotes = "auto_notes"
        case scoreMs = "score_ms"
        case points
        case rightDigits = "right_digits"
        case wrongDigits = "wrong_digits"
        case flagged
        case flagReason = "flag_reason"
        case unratedReason = "unrated_reason"
        case ratingChanges = "rating_changes"
        case firstMistake = "first_mistake"
    }
}

/// A player has taken a seat: a new one, or one that was left before the start.
public struct SeatedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var seat: Int
    public var player: Player
    /// Where seats have it.
    public var present: Bool?
    /// In a rematch, the dial's anew, since each player brings theirs to the seat they take.
    public var headStarts: [Int]?
    /// The game's anew, since a `daily_limit` goes with the guest whom it was about.
    public var unratedReason: UnratedReason?

    public init(
        gameId: String,
        seq: Int,
        seat: Int,
        player: Player,
        present: Bool? = nil,
        headStarts: [Int]? = nil,
        unratedReason: UnratedReason? = nil
    ) {
        self.gameId = gameId
        self.seq = seq
        self.seat = seat
        self.player = player
        self.present = present
        self.headStarts = headStarts
        self.unratedReason = unratedReason
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case seat
        case player
        case present
        case headStarts = "head_starts"
        case unratedReason = "unrated_reason"
    }
}

/// Shows co-op partners which cell is selected or, without `cell`, that none is.
public struct SelectMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var cell: Int?

    public init(
        gameId: String,
        cell: Int? = nil
    ) {
        self.gameId = gameId
        self.cell = cell
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case cell
    }
}

/// A co-op partner's selection. Those that stand follow each snapshot.
public struct SelectedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seat: Int
    public var cell: Int?

    public init(
        gameId: String,
        seat: Int,
        cell: Int? = nil
    ) {
        self.gameId = gameId
        self.seat = seat
        self.cell = cell
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seat
        case cell
    }
}

/// The score of a run of rematches, before the game that it comes with.
public struct Series: Codable, Hashable, Sendable {
    /// 2 for the first rematch.
    public var gameNumber: Int
    public var previousGameId: String
    public var wins: [SeriesWins]
    public var draws: Int

    public init(
        gameNumber: Int,
        previousGameId: String,
        wins: [SeriesWins],
        draws: Int
    ) {
        self.gameNumber = gameNumber
        self.previousGameId = previousGameId
        self.wins = wins
        self.draws = draws
    }

    private enum CodingKeys: String, CodingKey {
        case gameNumber = "game_number"
        case previousGameId = "previous_game_id"
        case wins
        case draws
    }
}

public struct SeriesWins: Codable, Hashable, Sendable {
    public var playerId: String
    public var wins: Int

    public init(
        playerId: String,
        wins: Int
    ) {
        self.playerId = playerId
        self.wins = wins
    }

    private enum CodingKeys: String, CodingKey {
        case playerId = "player_id"
        case wins
    }
}

/// The reply to `GET /v1/server`.
public struct ServerInfo: Codable, Hashable, Sendable {
    public var version: String
    public var registrationOpen: Bool
    public var guestsOnBoards: Bool
    /// The public key for Web Push, in Base64url: a browser's `applicationServerKey`.
    public var pushKey: String?
    /// What it can do that the first release could not, which does not send this key.
    public var features: [String]?
    /// Absent when the host has set up none.
    public var providers: [SignInProvider]?
    /// Newcomers need an `access_code`, and only those who are signed in can read anything.
    public var `private`: Bool?
    /// On a private server, the code of a member's invite serves as an `access_code`.
    public var memberInvites: Bool?
    /// The host's message to everyone, as plain text.
    public var banner: String?
    /// For a client on the server's own machine: the address at which other devices reach it.
    public var shareUrl: String?

    public init(
        version: String,
        registrationOpen: Bool,
        guestsOnBoards: Bool,
        pushKey: String? = nil,
        features: [String]? = nil,
        providers: [SignInProvider]? = nil,
        `private`: Bool? = nil,
        memberInvites: Bool? = nil,
        banner: String? = nil,
        shareUrl: String? = nil
    ) {
        self.version = version
        self.registrationOpen = registrationOpen
        self.guestsOnBoards = guestsOnBoards
        self.pushKey = pushKey
        self.features = features
        self.providers = providers
        self.`private` = `private`
        self.memberInvites = memberInvites
        self.banner = banner
        self.shareUrl = shareUrl
    }

    private enum CodingKeys: String, CodingKey {
        case version
        case registrationOpen = "registration_open"
        case guestsOnBoards = "guests_on_boards"
        case pushKey = "push_key"
        case features
        case providers
        case `private` = "private"
        case memberInvites = "member_invites"
        case banner
        case shareUrl = "share_url"
    }
}

/// What the server sends over the socket. A message with a `seq`, an `ack` aside, is an event.
public enum ServerMessage: Codable, Hashable, Sendable {
    case welcome(WelcomeMessage)
    case pong(PongMessage)
    case snapshot(SnapshotMessage)
    case ack(AckMessage)
    case refused(RefusedMessage)
    case seated(SeatedMessage)
    case readied(ReadiedMessage)
    case seatPresence(SeatPresenceMessage)
    case declined(DeclinedMessage)
    case unrated(UnratedMessage)
    case skillWaived(SkillWaivedMessage)
    case timeAdded(TimeAddedMessage)
    case countdown(CountdownMessage)
    case started(StartedMessage)
    case played(PlayedMessage)
    case progress(ProgressMessage)
    case claimed(ClaimedMessage)
    case missed(MissedMessage)
    case paused(PausedMessage)
    case resumed(ResumedMessage)
    case seatFinished(SeatFinishedMessage)
    case finished(FinishedMessage)
    case emoted(EmotedMessage)
    case selected(SelectedMessage)
    case presence(PresenceMessage)
    case replaced(ReplacedMessage)
    case standings(StandingsMessage)
    case clubUpdate(ClubUpdateMessage)
    case arenaUpdate(ArenaUpdateMessage)
    case unfollowed(UnfollowedMessage)
    case withdrawn(WithdrawnMessage)
    case error(ErrorMessage)
    case matched(MatchedNotice)
    case botOffer(BotOfferNotice)
    case rankPassed(RankPassedNotice)
    case friendRequest(FriendRequestNotice)
    case friendAccepted(FriendAcceptedNotice)
    case challenge(ChallengeNotice)
    case rematch(RematchNotice)
    case challengeAccepted(ChallengeAcceptedNotice)
    case challengeDeclined(ChallengeDeclinedNotice)
    case othersWaiting(OthersWaitingNotice)
    case clubParty(ClubPartyNotice)
    case ghostResult(GhostResultNotice)
    case ghostChallenge(GhostChallengeNotice)
    case arenaStarting(ArenaStartingNotice)
    case streakInDanger(StreakInDangerNotice)
    /// A type from a newer server.
    case unknown(String)

    private enum TagKey: String, CodingKey {
        case type
    }

    public init(from decoder: Decoder) throws {
        let container = try decoder.container(keyedBy: TagKey.self)
        let tag = try container.decode(String.self, forKey: .type)
        switch tag {
        case "welcome": self = try .welcome(WelcomeMessage(from: decoder))
        case "pong": self = try .pong(PongMessage(from: decoder))
        case "snapshot": self = try .snapshot(SnapshotMessage(from: decoder))
        case "ack": self = try .ack(AckMessage(from: decoder))
        case "refused": self = try .refused(RefusedMessage(from: decoder))
        case "seated": self = try .seated(SeatedMessage(from: decoder))
        case "readied": self = try .readied(ReadiedMessage(from: decoder))
        case "seat_presence": self = try .seatPresence(SeatPresenceMessage(from: decoder))
        case "declined": self = try .declined(DeclinedMessage(from: decoder))
        case "unrated": self = try .unrated(UnratedMessage(from: decoder))
        case "skill_waived": self = try .skillWaived(SkillWaivedMessage(from: decoder))
        case "time_added": self = try .timeAdded(TimeAddedMessage(from: decoder))
        case "countdown": self = try .countdown(CountdownMessage(from: decoder))
        case "started": self = try .started(StartedMessage(from: decoder))
        case "played": self = try .played(PlayedMessage(from: decoder))
        case "progress": self = try .progress(ProgressMessage(from: decoder))
        case "claimed": self = try .claimed(ClaimedMessage(from: decoder))
        case "missed": self = try .missed(MissedMessage(from: decoder))
        case "paused": self = try .paused(PausedMessage(from: decoder))
        case "resumed": self = try .resumed(ResumedMessage(from: decoder))
        case "seat_finished": self = try .seatFinished(SeatFinishedMessage(from: decoder))
        case "finished": self = try .finished(FinishedMessage(from: decoder))
        case "emoted": self = try .emoted(EmotedMessage(from: decoder))
        case "selected": self = try .selected(SelectedMessage(from: decoder))
        case "presence": self = try .presence(PresenceMessage(from: decoder))
        case "replaced": self = try .replaced(ReplacedMessage(from: decoder))
        case "standings": self = try .standings(StandingsMessage(from: decoder))
        case "club_update": self = try .clubUpdate(ClubUpdateMessage(from: decoder))
        case "arena_update": self = try .arenaUpdate(ArenaUpdateMessage(from: decoder))
        case "unfollowed": self = try .unfollowed(UnfollowedMessage(from: decoder))
        case "withdrawn": self = try .withdrawn(WithdrawnMessage(from: decoder))
        case "error": self = try .error(ErrorMessage(from: decoder))
        case "matched": self = try .matched(MatchedNotice(from: decoder))
        case "bot_offer": self = try .botOffer(BotOfferNotice(from: decoder))
        case "rank_passed": self = try .rankPassed(RankPassedNotice(from: decoder))
        case "friend_request": self = try .friendRequest(FriendRequestNotice(from: decoder))
        case "friend_accepted": self = try .friendAccepted(FriendAcceptedNotice(from: decoder))
        case "challenge": self = try .challenge(ChallengeNotice(from: decoder))
        case "rematch": self = try .rematch(RematchNotice(from: decoder))
        case "challenge_accepted": self = try .challengeAccepted(ChallengeAcceptedNotice(from: decoder))
        case "challenge_declined": self = try .challengeDeclined(ChallengeDeclinedNotice(from: decoder))
        case "others_waiting": self = try .othersWaiting(OthersWaitingNotice(from: decoder))
        case "club_party": self = try .clubParty(ClubPartyNotice(from: decoder))
        case "ghost_result": self = try .ghostResult(GhostResultNotice(from: decoder))
        case "ghost_challenge": self = try .ghostChallenge(GhostChallengeNotice(from: decoder))
        case "arena_starting": self = try .arenaStarting(ArenaStartingNotice(from: decoder))
        case "streak_in_danger": self = try .streakInDanger(StreakInDangerNotice(from: decoder))
        default: self = .unknown(tag)
        }
    }

    public func encode(to encoder: Encoder) throws {
        let tag: String
        switch self {
        case .welcome(let value):
            tag = "welcome"
            try value.encode(to: encoder)
        case .pong(let value):
            tag = "pong"
            try value.encode(to: encoder)
        case .snapshot(let value):
            tag = "snapshot"
            try value.encode(to: encoder)
        case .ack(let value):
            tag = "ack"
            try value.encode(to: encoder)
        case .refused(let value):
            tag = "refused"
            try value.encode(to: encoder)
        case .seated(let value):
            tag = "seated"
            try value.encode(to: encoder)
        case .readied(let value):
            tag = "readied"
            try value.encode(to: encoder)
        case .seatPresence(let value):
            tag = "seat_presence"
            try value.encode(to: encoder)
        case .declined(let value):
            tag = "declined"
            try value.encode(to: encoder)
        case .unrated(let value):
            tag = "unrated"
            try value.encode(to: encoder)
        case .skillWaived(let value):
            tag = "skill_waived"
            try value.encode(to: encoder)
        case .timeAdded(let value):
            tag = "time_added"
            try value.encode(to: encoder)
        case .countdown(let value):
            tag = "countdown"
            try value.encode(to: encoder)
        case .started(let value):
            tag = "started"
            try value.encode(to: encoder)
        case .played(let value):
            tag = "played"
            try value.encode(to: encoder)
        case .progress(let value):
            tag = "progress"
            try value.encode(to: encoder)
        case .claimed(let value):
            tag = "claimed"
            try value.encode(to: encoder)
        case .missed(let value):
            tag = "missed"
            try value.encode(to: encoder)
        case .paused(let value):
            tag = "paused"
            try value.encode(to: encoder)
        case .resumed(let value):
            tag = "resumed"
            try value.encode(to: encoder)
        case .seatFinished(let value):
            tag = "seat_finished"
            try value.encode(to: encoder)
        case .finished(let value):
            tag = "finished"
            try value.encode(to: encoder)
        case .emoted(let value):
            tag = "emoted"
            try value.encode(to: encoder)
        case .selected(let value):
            tag = "selected"
            try value.encode(to: encoder)
        case .presence(let value):
            tag = "presence"
            try value.encode(to: encoder)
        case .replaced(let value):
            tag = "replaced"
            try value.encode(to: encoder)
        case .standings(let value):
            tag = "standings"
            try value.encode(to: encoder)
        case .clubUpdate(let value):
            tag = "club_update"
            try value.encode(to: encoder)
        case .arenaUpdate(let value):
            tag = "arena_update"
            try value.encode(to: encoder)
        case .unfollowed(let value):
            tag = "unfollowed"
            try value.encode(to: encoder)
        case .withdrawn(let value):
            tag = "withdrawn"
            try value.encode(to: encoder)
        case .error(let value):
            tag = "error"
            try value.encode(to: encoder)
        case .matched(let value):
            tag = "matched"
            try value.encode(to: encoder)
        case .botOffer(let value):
            tag = "bot_offer"
            try value.encode(to: encoder)
        case .rankPassed(let value):
            tag = "rank_passed"
            try value.encode(to: encoder)
        case .friendRequest(let value):
            tag = "friend_request"
            try value.encode(to: encoder)
        case .friendAccepted(let value):
            tag = "friend_accepted"
            try value.encode(to: encoder)
        case .challenge(let value):
            tag = "challenge"
            try value.encode(to: encoder)
        case .rematch(let value):
            tag = "rematch"
            try value.encode(to: encoder)
        case .challengeAccepted(let value):
            tag = "challenge_accepted"
            try value.encode(to: encoder)
        case .challengeDeclined(let value):
            tag = "challenge_declined"
            try value.encode(to: encoder)
        case .othersWaiting(let value):
            tag = "others_waiting"
            try value.encode(to: encoder)
        case .clubParty(let value):
            tag = "club_party"
            try value.encode(to: encoder)
        case .ghostResult(let value):
            tag = "ghost_result"
            try value.encode(to: encoder)
        case .ghostChallenge(let value):
            tag = "ghost_challenge"
            try value.encode(to: encoder)
        case .arenaStarting(let value):
            tag = "arena_starting"
            try value.encode(to: encoder)
        case .streakInDanger(let value):
            tag = "streak_in_danger"
            try value.encode(to: encoder)
        case .unknown(let value):
            tag = value
        }
        var container = encoder.container(keyedBy: TagKey.self)
        try container.encode(tag, forKey: .type)
    }
}

/// How a player can sign in.
public struct SignInMethods: Codable, Hashable, Sendable {
    public var hasPassword: Bool
    /// The ids of the linked providers.
    public var providers: [String]

    public init(
        hasPassword: Bool,
        providers: [String]
    ) {
        self.hasPassword = hasPassword
        self.providers = providers
    }

    private enum CodingKeys: String, CodingKey {
        case hasPassword = "has_password"
        case providers
    }
}

public struct SignInProvider: Codable, Hashable, Sendable {
    /// What requests call it.
    public var id: String
    /// What players call it.
    public var name: String
    /// Browsers can use it, and not only apps.
    public var web: Bool?

    public init(
        id: String,
        name: String,
        web: Bool? = nil
    ) {
        self.id = id
        self.name = name
        self.web = web
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case name
        case web
    }
}

/// The reply to a sign-in or a refresh.
public struct SignedIn: Codable, Hashable, Sendable {
    public var accessToken: String
    /// When the access token expires. Unix milliseconds.
    public var expiresAt: Int64
    /// Absent when the session is in a cookie.
    public var refreshToken: String?
    public var player: Player
    /// After registering or recovering. It is never shown again.
    public var recoveryCode: String?

    public init(
        accessToken: String,
        expiresAt: Int64,
        refreshToken: String? = nil,
        player: Player,
        recoveryCode: String? = nil
    ) {
        self.accessToken = accessToken
        self.expiresAt = expiresAt
        self.refreshToken = refreshToken
        self.player = player
        self.recoveryCode = recoveryCode
    }

    private enum CodingKeys: String, CodingKey {
        case accessToken = "access_token"
        case expiresAt = "expires_at"
        case refreshToken = "refresh_token"
        case player
        case recoveryCode = "recovery_code"
    }
}

/// The game no longer moves the skill of a seat's player, who has chosen a level or reset it.
public struct SkillWaivedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var seat: Int

    public init(
        gameId: String,
        seq: Int,
        seat: Int
    ) {
        self.gameId = gameId
        self.seq = seq
        self.seat = seat
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case seat
    }
}

/// The whole view of a joined game. It replaces any earlier one.
public struct SnapshotMessage: Codable, Hashable, Sendable {
    public var game: Game

    public init(
        game: Game
    ) {
        self.game = game
    }

    private enum CodingKeys: String, CodingKey {
        case game
    }
}

/// One line of a leaderboard.
///
/// The skill board adds `skill`, `level`, `games_completed` and perhaps `badge`. The duel board adds
/// `provisional`, `wins`, `losses` and `draws`, and the daily and twist boards `elapsed_ms`,
/// `mistakes`, `hints`, `percentile` and perhaps `auto_notes` and `game_id`.
public struct Standing: Codable, Hashable, Sendable {
    /// One more than the players with a better value.
    public var rank: Int64
    public var player: Player
    /// The SRI or the duel rating, to two decimals, or the daily's score in milliseconds.
    public var value: Double
    public var skill: Int?
    public var level: Level?
    public var gamesCompleted: Int?
    public var badge: Badge?
    public var provisional: Bool?
    public var wins: Int?
    public var losses: Int?
    public var draws: Int?
    public var elapsedMs: Int64?
    public var mistakes: Int?
    public var hints: Int?
    /// `fill_notes` was used.
    public var autoNotes: Bool?
    /// The percentage of the board that is not ahead, rounded down. The leader has 100.
    public var percentile: Int?
    /// Once the date has closed, when anyone can see the game and its replay.
    public var gameId: String?

    public init(
        rank: Int64,
        player: Player,
        value: Double,
        skill: Int? = nil,
        level: Level? = nil,
        gamesCompleted: Int? = nil,
        badge: Badge? = nil,
        provisional: Bool? = nil,
        wins: Int? = nil,
        losses: Int? = nil,
        draws: Int? = nil,
        elapsedMs: Int64? = nil,
        mistakes: Int? = nil,
        hints: Int? = nil,
        autoNotes: Bool? = nil,
        percentile: Int? = nil,
        gameId: String? = nil
    ) {
        self.rank = rank
        self.player = player
        self.value = value
        self.skill = skill
        self.level = level
        self.gamesCompleted = gamesCompleted
        self.badge = badge
        self.provisional = provisional
        self.wins = wins
        self.losses = losses
        self.draws = draws
        self.elapsedMs = elapsedMs
        self.mistakes = mistakes
        self.hints = hints
        self.autoNotes = autoNotes
        self.percentile = percentile
        self.gameId = gameId
    }

    private enum CodingKeys: String, CodingKey {
        case rank
        case player
        case value
        case skill
        case level
        case gamesCompleted = "games_completed"
        case badge
        case provisional
        case wins
        case losses
        case draws
        case elapsedMs = "elapsed_ms"
        case mistakes
        case hints
        case autoNotes = "auto_notes"
        case percentile
        case gameId = "game_id"
    }
}

/// The first page of a board that the socket subscribes to.
public struct StandingsMessage: Codable, Hashable, Sendable {
    public var leaderboard: Leaderboard
    public var date: String?
    public var items: [Standing]
    public var total: Int64

    public init(
        leaderboard: Leaderboard,
        date: String? = nil,
        items: [Standing],
        total: Int64
    ) {
        self.leaderboard = leaderboard
        self.date = date
        self.items = items
        self.total = total
    }

    private enum CodingKeys: String, CodingKey {
        case leaderboard
        case date
        case items
        case total
    }
}

/// The host of a party begins the countdown with those who are ready.
public struct StartMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case madeMs = "made_ms"
    }
}

/// Play has begun.
public struct StartedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var givens: String
    /// Of a twist game.
    public var rules: [Rule]?
    /// With `fixed_cells`, for a seat that has a head start.
    public var board: String?
    public var fixedCells: [Int]?
    /// Unix milliseconds.
    public var startedAt: Int64
    /// Unix milliseconds.
    public var endsAt: Int64?

    public init(
        gameId: String,
        seq: Int,
        givens: String,
        rules: [Rule]? = nil,
        board: String? = nil,
        fixedCells: [Int]? = nil,
        startedAt: Int64,
        endsAt: Int64? = nil
    ) {
        self.gameId = gameId
        self.seq = seq
        self.givens = givens
        self.rules = rules
        self.board = board
        self.fixedCells = fixedCells
        self.startedAt = startedAt
        self.endsAt = endsAt
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case givens
        case rules
        case board
        case fixedCells = "fixed_cells"
        case startedAt = "started_at"
        case endsAt = "ends_at"
    }
}

/// Tiers, twists and days without a game are left out.
public struct Statistics: Codable, Hashable, Sendable {
    public var games: Int64
    public var solved: Int64
    /// The three times are over the solves of a whole puzzle by one person, if there are any.
    public var bestMs: Int64?
    public var medianMs: Int64?
    /// The median of what was predicted for those same solves.
    public var predictedMs: Int64?
    /// In all the games together, as is `hints`.
    public var mistakes: Int64
    public var hints: Int64
    public var byTier: [TierFigures]
    /// Classic games first, and then each twist.
    public var byTwist: [TwistFigures]
    /// Oldest first.
    public var byDay: [DayFigures]

    public init(
        games: Int64,
        solved: Int64,
        bestMs: Int64? = nil,
        medianMs: Int64? = nil,
        predictedMs: Int64? = nil,
        mistakes: Int64,
        hints: Int64,
        byTier: [TierFigures],
        byTwist: [TwistFigures],
        byDay: [DayFigures]
    ) {
        self.games = games
        self.solved = solved
        self.bestMs = bestMs
        self.medianMs = medianMs
        self.predictedMs = predictedMs
        self.mistakes = mistakes
        self.hints = hints
        self.byTier = byTier
        self.byTwist = byTwist
        self.byDay = byDay
    }

    private enum CodingKeys: String, CodingKey {
        case games
        case solved
        case bestMs = "best_ms"
        case medianMs = "median_ms"
        case predictedMs = "predicted_ms"
        case mistakes
        case hints
        case byTier = "by_tier"
        case byTwist = "by_twist"
        case byDay = "by_day"
    }
}

public struct Status: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let waiting = Status(rawValue: "waiting")
    public static let countdown = Status(rawValue: "countdown")
    public static let playing = Status(rawValue: "playing")
    public static let paused = Status(rawValue: "paused")
    public static let finished = Status(rawValue: "finished")
}

/// At the hour that the player chose, the daily of `date` that keeps their streak is unsolved.
public struct StreakInDangerNotice: Codable, Hashable, Sendable {
    public var id: String
    public var streak: Int
    public var date: String

    public init(
        id: String,
        streak: Int,
        date: String
    ) {
        self.id = id
        self.streak = streak
        self.date = date
    }

    private enum CodingKeys: String, CodingKey {
        case id
        case streak
        case date
    }
}

/// Asks for a board's `standings`, now and whenever they change. The daily's `date` is today's
/// unless given.
public struct SubscribeMessage: Codable, Hashable, Sendable {
    public var leaderboard: Leaderboard
    public var date: String?

    public init(
        leaderboard: Leaderboard,
        date: String? = nil
    ) {
        self.leaderboard = leaderboard
        self.date = date
    }

    private enum CodingKeys: String, CodingKey {
        case leaderboard
        case date
    }
}

public struct Technique: Codable, Hashable, Sendable {
    public var code: String
    public var name: String
    /// `Very Easy`, `Easy`, `Medium`, `Hard`, `Very Hard`, `Expert` or `Extreme`.
    public var band: String
    /// One plain sentence.
    public var summary: String
    /// The paragraphs that follow `summary`, as plain text.
    public var lesson: [String]
    /// Only a twist's rules give it.
    public var variant: Bool?
    /// `POST /v1/drills` takes it.
    public var drill: Bool

    public init(
        code: String,
        name: String,
        band: String,
        summary: String,
        lesson: [String],
        variant: Bool? = nil,
        drill: Bool
    ) {
        self.code = code
        self.name = name
        self.band = band
        self.summary = summary
        self.lesson = lesson
        self.variant = variant
        self.drill = drill
    }

    private enum CodingKeys: String, CodingKey {
        case code
        case name
        case band
        case summary
        case lesson
        case variant
        case drill
    }
}

public struct TechniqueFigures: Codable, Hashable, Sendable {
    public var code: String
    public var name: String
    /// How often it stood between the player and their next digit.
    public var met: Int
    /// How many of those were long pauses.
    public var pauses: Int
    /// How many games' first mistakes were made there.
    public var mistakes: Int
    public var spentMs: Int64
    public var predictedMs: Int64
    /// What the long pauses took beyond the player's own pace. 0 if they are about as common elsewhere.
    public var lostMs: Int64
    /// In the older half of the games, if it was met there.
    public var earlier: TechniqueTimes?
    /// In the newer half.
    public var recent: TechniqueTimes?

    public init(
        code: String,
        name: String,
        met: Int,
        pauses: Int,
        mistakes: Int,
        spentMs: Int64,
        predictedMs: Int64,
        lostMs: Int64,
        earlier: TechniqueTimes? = nil,
        recent: TechniqueTimes? = nil
    ) {
        self.code = code
        self.name = name
        self.met = met
        self.pauses = pauses
        self.mistakes = mistakes
        self.spentMs = spentMs
        self.predictedMs = predictedMs
        self.lostMs = lostMs
        self.earlier = earlier
        self.recent = recent
    }

    private enum CodingKeys: String, CodingKey {
        case code
        case name
        case met
        case pauses
        case mistakes
        case spentMs = "spent_ms"
        case predictedMs = "predicted_ms"
        case lostMs = "lost_ms"
        case earlier
        case recent
    }
}

public struct TechniqueTimes: Codable, Hashable, Sendable {
    public var met: Int
    public var spentMs: Int64
    public var predictedMs: Int64

    public init(
        met: Int,
        spentMs: Int64,
        predictedMs: Int64
    ) {
        self.met = met
        self.spentMs = spentMs
        self.predictedMs = predictedMs
    }

    private enum CodingKeys: String, CodingKey {
        case met
        case spentMs = "spent_ms"
        case predictedMs = "predicted_ms"
    }
}

/// The reply to `GET /v1/techniques`.
public struct Techniques: Codable, Hashable, Sendable {
    /// In the order in which to learn them.
    public var items: [Technique]

    public init(
        items: [Technique]
    ) {
        self.items = items
    }

    private enum CodingKeys: String, CodingKey {
        case items
    }
}

public struct Theme: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let system = Theme(rawValue: "system")
    public static let light = Theme(rawValue: "light")
    public static let dark = Theme(rawValue: "dark")
}

/// A player's place in the queue.
public struct Ticket: Codable, Hashable, Sendable {
    /// Unix milliseconds.
    public var queuedAt: Int64
    public var tier: Tier?
    /// Today's, if the player asked for a twist.
    public var twist: Twist?
    /// When a bot is offered, if no rival has been found by then. Unix milliseconds.
    public var botOfferAt: Int64
    /// The match that the player has already, in which case the ticket is not waiting.
    public var gameId: String?

    public init(
        queuedAt: Int64,
        tier: Tier? = nil,
        twist: Twist? = nil,
        botOfferAt: Int64,
        gameId: String? = nil
    ) {
        self.queuedAt = queuedAt
        self.tier = tier
        self.twist = twist
        self.botOfferAt = botOfferAt
        self.gameId = gameId
    }

    private enum CodingKeys: String, CodingKey {
        case queuedAt = "queued_at"
        case tier
        case twist
        case botOfferAt = "bot_offer_at"
        case gameId = "game_id"
    }
}

public struct Tier: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let novice = Tier(rawValue: "novice")
    public static let skilled = Tier(rawValue: "skilled")
    public static let advanced = Tier(rawValue: "advanced")
    public static let expert = Tier(rawValue: "expert")
    public static let fiendish = Tier(rawValue: "fiendish")
    public static let ultimate = Tier(rawValue: "ultimate")
}

/// A game counts once for each person who played in it.
public struct TierFigures: Codable, Hashable, Sendable {
    public var tier: Tier
    public var games: Int64
    public var solved: Int64
    /// The three times are over the solves of a whole puzzle by one person, if there are any.
    public var bestMs: Int64?
    public var medianMs: Int64?
    /// The median of what was predicted for those same solves.
    public var predictedMs: Int64?
    /// In all the games together, as is `hints`.
    public var mistakes: Int64
    public var hints: Int64

    public init(
        tier: Tier,
        games: Int64,
        solved: Int64,
        bestMs: Int64? = nil,
        medianMs: Int64? = nil,
        predictedMs: Int64? = nil,
        mistakes: Int64,
        hints: Int64
    ) {
        self.tier = tier
        self.games = games
        self.solved = solved
        self.bestMs = bestMs
        self.medianMs = medianMs
        self.predictedMs = predictedMs
        self.mistakes = mistakes
        self.hints = hints
    }

    private enum CodingKeys: String, CodingKey {
        case tier
        case games
        case solved
        case bestMs = "best_ms"
        case medianMs = "median_ms"
        case predictedMs = "predicted_ms"
        case mistakes
        case hints
    }
}

/// A command's `made_ms` has moved time from the pauses to the clock.
public struct TimeAddedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var pausedMs: Int64?
    /// Unix milliseconds.
    public var endsAt: Int64?
    /// While paused.
    public var elapsedMs: Int64?

    public init(
        gameId: String,
        seq: Int,
        pausedMs: Int64? = nil,
        endsAt: Int64? = nil,
        elapsedMs: Int64? = nil
    ) {
        self.gameId = gameId
        self.seq = seq
        self.pausedMs = pausedMs
        self.endsAt = endsAt
        self.elapsedMs = elapsedMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case pausedMs = "paused_ms"
        case endsAt = "ends_at"
        case elapsedMs = "elapsed_ms"
    }
}

/// A game's kinds of variant rule.
public struct Twist: Codable, Hashable, Sendable {
    /// The kinds, joined by `+`. It never changes.
    public var code: String
    /// For people, such as `Diagonal and Thermo`.
    public var name: String
    public var kinds: [TwistKind]

    public init(
        code: String,
        name: String,
        kinds: [TwistKind]
    ) {
        self.code = code
        self.name = name
        self.kinds = kinds
    }

    private enum CodingKeys: String, CodingKey {
        case code
        case name
        case kinds
    }
}

/// A game counts once for each person who played in it.
public struct TwistFigures: Codable, Hashable, Sendable {
    /// Absent for the classic games.
    public var twist: Twist?
    public var games: Int64
    public var solved: Int64
    /// The three times are over the solves of a whole puzzle by one person, if there are any.
    public var bestMs: Int64?
    public var medianMs: Int64?
    /// The median of what was predicted for those same solves.
    public var predictedMs: Int64?
    /// In all the games together, as is `hints`.
    public var mistakes: Int64
    public var hints: Int64

    public init(
        twist: Twist? = nil,
        games: Int64,
        solved: Int64,
        bestMs: Int64? = nil,
        medianMs: Int64? = nil,
        predictedMs: Int64? = nil,
        mistakes: Int64,
        hints: Int64
    ) {
        self.twist = twist
        self.games = games
        self.solved = solved
        self.bestMs = bestMs
        self.medianMs = medianMs
        self.predictedMs = predictedMs
        self.mistakes = mistakes
        self.hints = hints
    }

    private enum CodingKeys: String, CodingKey {
        case twist
        case games
        case solved
        case bestMs = "best_ms"
        case medianMs = "median_ms"
        case predictedMs = "predicted_ms"
        case mistakes
        case hints
    }
}

public struct TwistKind: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let diagonal = TwistKind(rawValue: "diagonal")
    public static let window = TwistKind(rawValue: "window")
    public static let jigsaw = TwistKind(rawValue: "jigsaw")
    public static let antiKnight = TwistKind(rawValue: "anti_knight")
    public static let antiKing = TwistKind(rawValue: "anti_king")
    public static let killer = TwistKind(rawValue: "killer")
    public static let thermo = TwistKind(rawValue: "thermo")
    public static let kropki = TwistKind(rawValue: "kropki")
    public static let oddEven = TwistKind(rawValue: "odd_even")
    public static let disjoint = TwistKind(rawValue: "disjoint")
    public static let extra = TwistKind(rawValue: "extra")
    public static let nonconsecutive = TwistKind(rawValue: "nonconsecutive")
    public static let whisper = TwistKind(rawValue: "whisper")
    public static let renban = TwistKind(rawValue: "renban")
    public static let arrow = TwistKind(rawValue: "arrow")
    public static let xv = TwistKind(rawValue: "xv")
}

/// The reply to `GET /v1/twists`.
public struct Twists: Codable, Hashable, Sendable {
    /// Each kind alone, and then the pairs.
    public var items: [OfferedTwist]

    public init(
        items: [OfferedTwist]
    ) {
        self.items = items
    }

    private enum CodingKeys: String, CodingKey {
        case items
    }
}

/// Takes back the seat's last move.
public struct UndoMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var n: Int
    public var madeMs: Int?

    public init(
        gameId: String,
        n: Int,
        madeMs: Int? = nil
    ) {
        self.gameId = gameId
        self.n = n
        self.madeMs = madeMs
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case n
        case madeMs = "made_ms"
    }
}

/// Stops the updates of a club or an arena.
public struct UnfollowMessage: Codable, Hashable, Sendable {
    public var id: String

    public init(
        id: String
    ) {
        self.id = id
    }

    private enum CodingKeys: String, CodingKey {
        case id
    }
}

/// A club or an arena is gone, or is not the player's to see. No more updates follow.
public struct UnfollowedMessage: Codable, Hashable, Sendable {
    public var id: String

    public init(
        id: String
    ) {
        self.id = id
    }

    private enum CodingKeys: String, CodingKey {
        case id
    }
}

/// The body of `POST /v1/me/providers/unlink`.
public struct UnlinkRequest: Codable, Hashable, Sendable {
    public var provider: String
    /// Needed if the account has one.
    public var password: String?

    public init(
        provider: String,
        password: String? = nil
    ) {
        self.provider = provider
        self.password = password
    }

    private enum CodingKeys: String, CodingKey {
        case provider
        case password
    }
}

/// The duel will move no duel rating.
public struct UnratedMessage: Codable, Hashable, Sendable {
    public var gameId: String
    public var seq: Int
    public var unratedReason: UnratedReason

    public init(
        gameId: String,
        seq: Int,
        unratedReason: UnratedReason
    ) {
        self.gameId = gameId
        self.seq = seq
        self.unratedReason = unratedReason
    }

    private enum CodingKeys: String, CodingKey {
        case gameId = "game_id"
        case seq
        case unratedReason = "unrated_reason"
    }
}

/// Why a duel that would be rated moves no duel rating.
/// - `guest`: One of the two is a guest.
/// - `daily_limit`: The two have played as many rated duels today as a pair can.
/// - `flagged`: The solve was flagged.
/// - `absent`: One of the two was never sent the givens.
/// - `outage`: The server was down for over 30 s of the race, which then moves no skill either.
public struct UnratedReason: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(from decoder: Decoder) throws {
        self.rawValue = try decoder.singleValueContainer().decode(String.self)
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(rawValue)
    }

    public static let guest = UnratedReason(rawValue: "guest")
    public static let dailyLimit = UnratedReason(rawValue: "daily_limit")
    public static let flagged = UnratedReason(rawValue: "flagged")
    public static let absent = UnratedReason(rawValue: "absent")
    public static let outage = UnratedReason(rawValue: "outage")
}

/// Without a `date`, it leaves every daily board.
public struct UnsubscribeMessage: Codable, Hashable, Sendable {
    public var leaderboard: Leaderboard
    public var date: String?

    public init(
        leaderboard: Leaderboard,
        date: String? = nil
    ) {
        self.leaderboard = leaderboard
        self.date = date
    }

    private enum CodingKeys: String, CodingKey {
        case leaderboard
        case date
    }
}

/// The answer to `hello`.
public struct WelcomeMessage: Codable, Hashable, Sendable {
    public var player: Player
    /// Unix milliseconds.
    public var serverAt: Int64

    public init(
        player: Player,
        serverAt: Int64
    ) {
        self.player = player
        self.serverAt = serverAt
    }

    private enum CodingKeys: String, CodingKey {
        case player
        case serverAt = "server_at"
    }
}

/// A notice no longer holds, has been replaced by a newer one, or was read on another device.
public struct WithdrawnMessage: Codable, Hashable, Sendable {
    public var id: String

    public init(
        id: String
    ) {
        self.id = id
    }

    private enum CodingKeys: String, CodingKey {
        case id
    }
}

public struct WorkedExample: Codable, Hashable, Sendable {
    public var board: String
    /// Of each empty cell, before the step.
    public var candidates: [Note]
    /// Absent for a classic board.
    public var rules: [Rule]?
    public var step: HintStep

    public init(
        board: String,
        candidates: [Note],
        rules: [Rule]? = nil,
        step: HintStep
    ) {
        self.board = board
        self.candidates = candidates
        self.rules = rules
        self.step = step
    }

    private enum CodingKeys: String, CodingKey {
        case board
        case candidates
        case rules
        case step
    }
}

/// What only a seat's own player sees.
public struct You: Codable, Hashable, Sendable {
    public var seat: Int
    /// The last command number used.
    public var n: Int
    /// Givens and the player's digits. Present exactly when `givens` is.
    public var board: String?
    /// The cells that have notes, in reading order. Present exactly when `givens` is.
    public var notes: [Note]?
    /// As `notes`, but absent when there are none.
    public var corners: [Note]?
    /// As `corners`. The colours are numbered from 1 to 9.
    public var colours: [Note]?
    /// The cells of a head start, from the start on. They are refused as `given`.
    public var fixedCells: [Int]?
    public var canUndo: Bool
    public var canRedo: Bool
    public var hints: Int
    /// The sum of the hints' `cost_ms`.
    public var hintCostMs: Int64
    /// With instant feedback, every cell that holds a wrong digit. Otherwise, once a `check` is
    /// paid for, those that it named and that have not changed since.
    public var wrongCells: [Int]?
    /// The end of the seat's latest lockout, which may have passed. Unix milliseconds.
    public var unlocksAt: Int64?

    public init(
        seat: Int,
        n: Int,
        board: String? = nil,
        notes: [Note]? = nil,
        corners: [Note]? = nil,
        colours: [Note]? = nil,
        fixedCells: [Int]? = nil,
        canUndo: Bool,
        canRedo: Bool,
        hints: Int,
        hintCostMs: Int64,
        wrongCells: [Int]? = nil,
        unlocksAt: Int64? = nil
    ) {
        self.seat = seat
        self.n = n
        self.board = board
        self.notes = notes
        self.corners = corners
        self.colours = colours
        self.fixedCells = fixedCells
        self.canUndo = canUndo
        self.canRedo = canRedo
        self.hints = hints
        self.hintCostMs = hintCostMs
        self.wrongCells = wrongCells
        self.unlocksAt = unlocksAt
    }

    private enum CodingKeys: String, CodingKey {
        case seat
        case n
        case board
        case notes
        case corners
        case colours
        case fixedCells = "fixed_cells"
        case canUndo = "can_undo"
        case canRedo = "can_redo"
        case hints
        case hintCostMs = "hint_cost_ms"
        case wrongCells = "wrong_cells"
        case unlocksAt = "unlocks_at"
    }
}
