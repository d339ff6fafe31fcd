// Generated from the schemas by `npm run models`. Do not edit.

package ninefold

import org.json.JSONObject

/** Leaves a game at no cost. Once it has started, this is refused as `already_started`. */
data class AbortMessage(
    val gameId: String,
    val n: Int,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "abort",
        "game_id" to gameId,
        "n" to n,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): AbortMessage = AbortMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

/**
 * Why a seat ended as `aborted`.
 * - `left`: Its player left before the start.
 * - `removed`: The host removed its player.
 * - `left_behind`: The host started while its player was not ready, or not there.
 * - `absent`: Its player was never sent the givens.
 * - `called_off`: The host left, or too few players remained.
 * - `declined`: Those for whom the game was kept said no.
 * - `expired`: The invite or the ready check ran out.
 * - `outage`: The server was down at a deadline, or when a daily's date closed.
 * - `damaged`: The server can no longer read the game's log.
 * - `abandoned`: Its player chose a level, reset their skill or deleted their account.
 */
enum class AbortReason(override val wire: String) : WireEnum {
    LEFT("left"),
    REMOVED("removed"),
    LEFT_BEHIND("left_behind"),
    ABSENT("absent"),
    CALLED_OFF("called_off"),
    DECLINED("declined"),
    EXPIRED("expired"),
    OUTAGE("outage"),
    DAMAGED("damaged"),
    ABANDONED("abandoned"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** The reply to `GET /v1/about`. Both are plain text, with a blank line between paragraphs. */
data class About(
    val about: String,
    val privacy: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "about" to about,
        "privacy" to privacy,
    )

    companion object {
        fun fromJson(json: JSONObject): About = About(
            about = asString(json.get("about")),
            privacy = asString(json.get("privacy")),
        )
    }
}

/** The command is committed to the database. */
data class AckMessage(
    override val gameId: String,
    val n: Int,
    val seq: Int,
    val changes: List<Change>? = null,
    val canUndo: Boolean,
    val canRedo: Boolean,
    val hint: Hint? = null,
    /** As in `you`, after this command. */
    val wrongCells: List<Int>? = null,
    /** This command was a mistake that locks the seat until then. Unix milliseconds. */
    val unlocksAt: Long? = null,
) : GameMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "ack",
        "game_id" to gameId,
        "n" to n,
        "seq" to seq,
        "changes" to changes,
        "can_undo" to canUndo,
        "can_redo" to canRedo,
        "hint" to hint,
        "wrong_cells" to wrongCells,
        "unlocks_at" to unlocksAt,
    )

    companion object {
        fun fromJson(json: JSONObject): AckMessage = AckMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            seq = asInt(json.get("seq")),
            changes = json.find("changes")?.let { asList(it).map { item -> Change.fromJson(asObject(item)) } },
            canUndo = asBoolean(json.get("can_undo")),
            canRedo = asBoolean(json.get("can_redo")),
            hint = json.find("hint")?.let { Hint.fromJson(asObject(it)) },
            wrongCells = json.find("wrong_cells")?.let { asList(it).map { item -> asInt(item) } },
            unlocksAt = json.find("unlocks_at")?.let { asLong(it) },
        )
    }
}

data class Arena(
    val id: String,
    val name: String,
    val status: ArenaStatus,
    /** Unix milliseconds. */
    val startsAt: Long,
    /** Unix milliseconds. */
    val endsAt: Long,
    val tier: Tier,
    /** Absent for classic games. */
    val twist: Twist? = null,
    val clubId: String? = null,
    /** Another follows it in a week. */
    val weekly: Boolean? = null,
    /** Absent once they have left its club, or deleted their account. */
    val host: Player? = null,
    val playerCount: Int,
    val items: List<ArenaRow>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "id" to id,
        "name" to name,
        "status" to status,
        "starts_at" to startsAt,
        "ends_at" to endsAt,
        "tier" to tier,
        "twist" to twist,
        "club_id" to clubId,
        "weekly" to weekly,
        "host" to host,
        "player_count" to playerCount,
        "items" to items,
    )

    companion object {
        fun fromJson(json: JSONObject): Arena = Arena(
            id = asString(json.get("id")),
            name = asString(json.get("name")),
            status = asEnum(json.get("status"), ArenaStatus.entries),
            startsAt = asLong(json.get("starts_at")),
            endsAt = asLong(json.get("ends_at")),
            tier = asEnum(json.get("tier"), Tier.entries),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            clubId = json.find("club_id")?.let { asString(it) },
            weekly = json.find("weekly")?.let { asBoolean(it) },
            host = json.find("host")?.let { Player.fromJson(asObject(it)) },
            playerCount = asInt(json.get("player_count")),
            items = asList(json.get("items")).map { item -> ArenaRow.fromJson(asObject(item)) },
        )
    }
}

data class ArenaRow(
    /** One more than the players with more points. */
    val rank: Long,
    val player: Player,
    /** The points. */
    val value: Long,
    val wins: Int,
    val draws: Int,
    val losses: Int,
    /** Their next result counts double. */
    val onStreak: Boolean? = null,
    val state: Participation,
    /** The game that they are in, which anyone can watch. */
    val gameId: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "rank" to rank,
        "player" to player,
        "value" to value,
        "wins" to wins,
        "draws" to draws,
        "losses" to losses,
        "on_streak" to onStreak,
        "state" to state,
        "game_id" to gameId,
    )

    companion object {
        fun fromJson(json: JSONObject): ArenaRow = ArenaRow(
            rank = asLong(json.get("rank")),
            player = Player.fromJson(asObject(json.get("player"))),
            value = asLong(json.get("value")),
            wins = asInt(json.get("wins")),
            draws = asInt(json.get("draws")),
            losses = asInt(json.get("losses")),
            onStreak = json.find("on_streak")?.let { asBoolean(it) },
            state = asEnum(json.get("state"), Participation.entries),
            gameId = json.find("game_id")?.let { asString(it) },
        )
    }
}

/** An arena that the player has joined, or one of their club's, starts within five minutes. */
data class ArenaStartingNotice(
    override val id: String,
    val arenaId: String,
    val name: String,
    /** Unix milliseconds. */
    val startsAt: Long,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "arena_starting",
        "id" to id,
        "arena_id" to arenaId,
        "name" to name,
        "starts_at" to startsAt,
    )

    companion object {
        fun fromJson(json: JSONObject): ArenaStartingNotice = ArenaStartingNotice(
            id = asString(json.get("id")),
            arenaId = asString(json.get("arena_id")),
            name = asString(json.get("name")),
            startsAt = asLong(json.get("starts_at")),
        )
    }
}

enum class ArenaStatus(override val wire: String) : WireEnum {
    WAITING("waiting"),
    PLAYING("playing"),
    FINISHED("finished"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** An arena that the socket follows, with its first 50 rows and the player's own. */
data class ArenaUpdateMessage(
    val arena: Arena,
) : ServerMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "arena_update",
        "arena" to arena,
    )

    companion object {
        fun fromJson(json: JSONObject): ArenaUpdateMessage = ArenaUpdateMessage(
            arena = Arena.fromJson(asObject(json.get("arena"))),
        )
    }
}

/** The reply to `GET /v1/arenas`. */
data class Arenas(
    /** The 50 that end last, of those that did not end over a week ago. */
    val items: List<ListedArena>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "items" to items,
    )

    companion object {
        fun fromJson(json: JSONObject): Arenas = Arenas(
            items = asList(json.get("items")).map { item -> ListedArena.fromJson(asObject(item)) },
        )
    }
}

/** A player's one try at a daily. */
data class Attempt(
    val gameId: String,
    /** It was started on its own date. */
    val ranked: Boolean,
    /** Absent while it is being played. */
    val outcome: Outcome? = null,
    /** Once it is solved, as is `share_text`. */
    val scoreMs: Long? = null,
    val shareText: String? = null,
    /** Once it has ended: `fill_notes` was used. */
    val autoNotes: Boolean? = null,
    val flagged: Boolean? = null,
    val voided: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "game_id" to gameId,
        "ranked" to ranked,
        "outcome" to outcome,
        "score_ms" to scoreMs,
        "share_text" to shareText,
        "auto_notes" to autoNotes,
        "flagged" to flagged,
        "voided" to voided,
    )

    companion object {
        fun fromJson(json: JSONObject): Attempt = Attempt(
            gameId = asString(json.get("game_id")),
            ranked = asBoolean(json.get("ranked")),
            outcome = json.find("outcome")?.let { asEnum(it, Outcome.entries) },
            scoreMs = json.find("score_ms")?.let { asLong(it) },
            shareText = json.find("share_text")?.let { asString(it) },
            autoNotes = json.find("auto_notes")?.let { asBoolean(it) },
            flagged = json.find("flagged")?.let { asBoolean(it) },
            voided = json.find("voided")?.let { asBoolean(it) },
        )
    }
}

enum class Badge(override val wire: String) : WireEnum {
    GOLD("gold"),
    SILVER("silver"),
    BRONZE("bronze"),
    TOP_10("top_10"),
    TOP_100("top_100"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** The queue has found nobody so far. The ticket goes on waiting unless it is cancelled. */
data class BotOfferNotice(
    override val id: String,
    val botStrength: Int,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "bot_offer",
        "id" to id,
        "bot_strength" to botStrength,
    )

    companion object {
        fun fromJson(json: JSONObject): BotOfferNotice = BotOfferNotice(
            id = asString(json.get("id")),
            botStrength = asInt(json.get("bot_strength")),
        )
    }
}

/** What a player is told of the day, once, with their first game. */
data class Briefing(
    val date: String,
    val tier: Tier,
    /** Absent for a day from before this server had twists. */
    val twist: Twist? = null,
    /** The version of the schedule that gave the tier, or `event` where the host chose it. */
    val policyVersion: String,
    /** The next midnight, UTC. Unix milliseconds. */
    val nextAt: Long,
    /** Once the day's puzzle is drawn. */
    val predictedMs: Long? = null,
    /** Once someone has started the twist daily. */
    val twistPredictedMs: Long? = null,
    /** For a player who is signed in, as are the four below. */
    val streak: Int? = null,
    val attempt: Attempt? = null,
    val twistAttempt: Attempt? = null,
    /** Yesterday, while solving it would keep a streak that is otherwise lost. */
    val catchUpDate: String? = null,
    /** In place of `catch_up_date`, when only yesterday's twist daily can still keep the streak. */
    val twistCatchUpDate: String? = null,
    /** The same in plain sentences. */
    val message: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "date" to date,
        "tier" to tier,
        "twist" to twist,
        "policy_version" to policyVersion,
        "next_at" to nextAt,
        "predicted_ms" to predictedMs,
        "twist_predicted_ms" to twistPredictedMs,
        "streak" to streak,
        "attempt" to attempt,
        "twist_attempt" to twistAttempt,
        "catch_up_date" to catchUpDate,
        "twist_catch_up_date" to twistCatchUpDate,
        "message" to message,
    )

    companion object {
        fun fromJson(json: JSONObject): Briefing = Briefing(
            date = asString(json.get("date")),
            tier = asEnum(json.get("tier"), Tier.entries),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            policyVersion = asString(json.get("policy_version")),
            nextAt = asLong(json.get("next_at")),
            predictedMs = json.find("predicted_ms")?.let { asLong(it) },
            twistPredictedMs = json.find("twist_predicted_ms")?.let { asLong(it) },
            streak = json.find("streak")?.let { asInt(it) },
            attempt = json.find("attempt")?.let { Attempt.fromJson(asObject(it)) },
            twistAttempt = json.find("twist_attempt")?.let { Attempt.fromJson(asObject(it)) },
            catchUpDate = json.find("catch_up_date")?.let { asString(it) },
            twistCatchUpDate = json.find("twist_catch_up_date")?.let { asString(it) },
            message = asString(json.get("message")),
        )
    }
}

/** The reply to `POST /v1/me/briefing`. */
data class BriefingReply(
    /** Absent when the player has had today's. */
    val briefing: Briefing? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "briefing" to briefing,
    )

    companion object {
        fun fromJson(json: JSONObject): BriefingReply = BriefingReply(
            briefing = json.find("briefing")?.let { Briefing.fromJson(asObject(it)) },
        )
    }
}

/** The reply to `GET /v1/daily/calendar`. */
data class Calendar(
    val month: String,
    val days: List<CalendarDay>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "month" to month,
        "days" to days,
    )

    companion object {
        fun fromJson(json: JSONObject): Calendar = Calendar(
            month = asString(json.get("month")),
            days = asList(json.get("days")).map { item -> CalendarDay.fromJson(asObject(item)) },
        )
    }
}

data class CalendarDay(
    val date: String,
    val tier: Tier,
    /** Absent for a day from before this server had twists. */
    val twist: Twist? = null,
    /** The host chose the tier. */
    val event: Boolean? = null,
    /** Missing it breaks no streak. */
    val excused: Boolean? = null,
    /** The mode in which a game can be made with this `date`, if any. */
    val openFor: Mode? = null,
    val attempt: Attempt? = null,
    val twistAttempt: Attempt? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "date" to date,
        "tier" to tier,
        "twist" to twist,
        "event" to event,
        "excused" to excused,
        "open_for" to openFor,
        "attempt" to attempt,
        "twist_attempt" to twistAttempt,
    )

    companion object {
        fun fromJson(json: JSONObject): CalendarDay = CalendarDay(
            date = asString(json.get("date")),
            tier = asEnum(json.get("tier"), Tier.entries),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            event = json.find("event")?.let { asBoolean(it) },
            excused = json.find("excused")?.let { asBoolean(it) },
            openFor = json.find("open_for")?.let { asEnum(it, Mode.entries) },
            attempt = json.find("attempt")?.let { Attempt.fromJson(asObject(it)) },
            twistAttempt = json.find("twist_attempt")?.let { Attempt.fromJson(asObject(it)) },
        )
    }
}

data class Candidate(
    val cell: Int,
    val digit: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "cell" to cell,
        "digit" to digit,
    )

    companion object {
        fun fromJson(json: JSONObject): Candidate = Candidate(
            cell = asInt(json.get("cell")),
            digit = asInt(json.get("digit")),
        )
    }
}

/**
 * - `fin`: What keeps a pattern from being exact.
 * - `other`: It is shown only so that the argument can be checked.
 */
enum class CandidateRole(override val wire: String) : WireEnum {
    PATTERN("pattern"),
    BLUE("blue"),
    GREEN("green"),
    RED("red"),
    YELLOW("yellow"),
    REMOVED("removed"),
    PLACED("placed"),
    FIN("fin"),
    OTHER("other"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** The body of `POST /v1/friends/{player_id}/challenge`. */
data class Challenge(
    /** `friend`, the default, `coop` or `claim`. */
    val mode: Mode? = null,
    val tier: Tier? = null,
    val twist: Any? = null,
    val rated: Boolean? = null,
    /** In `head_starts`, the challenger comes first. */
    val dial: DialRequest? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "mode" to mode,
        "tier" to tier,
        "twist" to twist,
        "rated" to rated,
        "dial" to dial,
    )

    companion object {
        fun fromJson(json: JSONObject): Challenge = Challenge(
            mode = json.find("mode")?.let { asEnum(it, Mode.entries) },
            tier = json.find("tier")?.let { asEnum(it, Tier.entries) },
            twist = json.find("twist")?.let { it },
            rated = json.find("rated")?.let { asBoolean(it) },
            dial = json.find("dial")?.let { DialRequest.fromJson(asObject(it)) },
        )
    }
}

/** A player has taken the seat that a challenge or a rematch kept for them. */
data class ChallengeAcceptedNotice(
    override val id: String,
    val by: Player,
    val gameId: String,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "challenge_accepted",
        "id" to id,
        "by" to by,
        "game_id" to gameId,
    )

    companion object {
        fun fromJson(json: JSONObject): ChallengeAcceptedNotice = ChallengeAcceptedNotice(
            id = asString(json.get("id")),
            by = Player.fromJson(asObject(json.get("by"))),
            gameId = asString(json.get("game_id")),
        )
    }
}

/** A player has turned down a challenge or a rematch. */
data class ChallengeDeclinedNotice(
    override val id: String,
    val by: Player,
    val gameId: String,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "challenge_declined",
        "id" to id,
        "by" to by,
        "game_id" to gameId,
    )

    companion object {
        fun fromJson(json: JSONObject): ChallengeDeclinedNotice = ChallengeDeclinedNotice(
            id = asString(json.get("id")),
            by = Player.fromJson(asObject(json.get("by"))),
            gameId = asString(json.get("game_id")),
        )
    }
}

/** A friend has kept a seat for the player, who accepts or declines the invite code. */
data class ChallengeNotice(
    override val id: String,
    val by: Player,
    val gameId: String,
    val inviteCode: String,
    val mode: Mode,
    val tier: Tier,
    val twist: Twist? = null,
    val rated: Boolean,
    /** Unix milliseconds. */
    val expiresAt: Long,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "challenge",
        "id" to id,
        "by" to by,
        "game_id" to gameId,
        "invite_code" to inviteCode,
        "mode" to mode,
        "tier" to tier,
        "twist" to twist,
        "rated" to rated,
        "expires_at" to expiresAt,
    )

    companion object {
        fun fromJson(json: JSONObject): ChallengeNotice = ChallengeNotice(
            id = asString(json.get("id")),
            by = Player.fromJson(asObject(json.get("by"))),
            gameId = asString(json.get("game_id")),
            inviteCode = asString(json.get("invite_code")),
            mode = asEnum(json.get("mode"), Mode.entries),
            tier = asEnum(json.get("tier"), Tier.entries),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            rated = asBoolean(json.get("rated")),
            expiresAt = asLong(json.get("expires_at")),
        )
    }
}

/** The reply to `GET /v1/challenges`. */
data class Challenges(
    /** The challenges and rematches that wait for the player's answer, newest first. */
    val items: List<Invite>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "items" to items,
    )

    companion object {
        fun fromJson(json: JSONObject): Challenges = Challenges(
            items = asList(json.get("items")).map { item -> Invite.fromJson(asObject(item)) },
        )
    }
}

/** A cell that a command changed, as it now is. */
data class Change(
    val cell: Int,
    /** Absent when the cell is empty. */
    val digit: Int? = null,
    /** The cell's notes. */
    val digits: List<Int>,
    val corners: List<Int>? = null,
    val colours: List<Int>? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "cell" to cell,
        "digit" to digit,
        "digits" to digits,
        "corners" to corners,
        "colours" to colours,
    )

    companion object {
        fun fromJson(json: JSONObject): Change = Change(
            cell = asInt(json.get("cell")),
            digit = json.find("digit")?.let { asInt(it) },
            digits = asList(json.get("digits")).map { item -> asInt(item) },
            corners = json.find("corners")?.let { asList(it).map { item -> asInt(item) } },
            colours = json.find("colours")?.let { asList(it).map { item -> asInt(item) } },
        )
    }
}

data class Claim(
    val seat: Int,
    val cell: Int,
    val digit: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "seat" to seat,
        "cell" to cell,
        "digit" to digit,
    )

    companion object {
        fun fromJson(json: JSONObject): Claim = Claim(
            seat = asInt(json.get("seat")),
            cell = asInt(json.get("cell")),
            digit = asInt(json.get("digit")),
        )
    }
}

/** A seat of a `claim` game has taken a cell. That seat is told too. */
data class ClaimedMessage(
    override val gameId: String,
    override val seq: Int,
    val seat: Int,
    val cell: Int,
    val digit: Int,
    val points: Int,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "claimed",
        "game_id" to gameId,
        "seq" to seq,
        "seat" to seat,
        "cell" to cell,
        "digit" to digit,
        "points" to points,
    )

    companion object {
        fun fromJson(json: JSONObject): ClaimedMessage = ClaimedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            seat = asInt(json.get("seat")),
            cell = asInt(json.get("cell")),
            digit = asInt(json.get("digit")),
            points = asInt(json.get("points")),
        )
    }
}

/**
 * What a client sends over the socket.
 *
 * A message with an `n` is a command: `n` counts a seat's commands from 1, and `made_ms` is
 * what the game's clock read when the player made it.
 */
sealed interface ClientMessage : Model {
    /** A type from a newer server. */
    class Unknown(val json: JSONObject) : ClientMessage {
        override fun toJson(): JSONObject = json
    }

    companion object {
        fun fromJson(json: JSONObject): ClientMessage = when (json.getString("type")) {
            "hello" -> HelloMessage.fromJson(json)
            "join" -> JoinMessage.fromJson(json)
            "leave" -> LeaveMessage.fromJson(json)
            "ping" -> PingMessage.fromJson(json)
            "subscribe" -> SubscribeMessage.fromJson(json)
            "unsubscribe" -> UnsubscribeMessage.fromJson(json)
            "follow_club" -> FollowClubMessage.fromJson(json)
            "follow_arena" -> FollowArenaMessage.fromJson(json)
            "unfollow" -> UnfollowMessage.fromJson(json)
            "read" -> ReadMessage.fromJson(json)
            "emote" -> EmoteMessage.fromJson(json)
            "select" -> SelectMessage.fromJson(json)
            "ready" -> ReadyMessage.fromJson(json)
            "start" -> StartMessage.fromJson(json)
            "place" -> PlaceMessage.fromJson(json)
            "erase" -> EraseMessage.fromJson(json)
            "note" -> NoteMessage.fromJson(json)
            "mark" -> MarkMessage.fromJson(json)
            "fill_notes" -> FillNotesMessage.fromJson(json)
            "undo" -> UndoMessage.fromJson(json)
            "redo" -> RedoMessage.fromJson(json)
            "hint" -> HintMessage.fromJson(json)
            "pause" -> PauseMessage.fromJson(json)
            "resume" -> ResumeMessage.fromJson(json)
            "resign" -> ResignMessage.fromJson(json)
            "abort" -> AbortMessage.fromJson(json)
            else -> Unknown(json)
        }
    }
}

data class Club(
    val id: String,
    val name: String,
    val inviteCode: String,
    val ownerId: String,
    /** The owner first, and then in the order in which they would take over. */
    val members: List<Member>,
    /** The invite code of the club's party, while its lobby is open. */
    val partyCode: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "id" to id,
        "name" to name,
        "invite_code" to inviteCode,
        "owner_id" to ownerId,
        "members" to members,
        "party_code" to partyCode,
    )

    companion object {
        fun fromJson(json: JSONObject): Club = Club(
            id = asString(json.get("id")),
            name = asString(json.get("name")),
            inviteCode = asString(json.get("invite_code")),
            ownerId = asString(json.get("owner_id")),
            members = asList(json.get("members")).map { item -> Member.fromJson(asObject(item)) },
            partyCode = json.find("party_code")?.let { asString(it) },
        )
    }
}

/** The body of `POST /v1/clubs/join`. */
data class ClubCode(
    val inviteCode: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "invite_code" to inviteCode,
    )

    companion object {
        fun fromJson(json: JSONObject): ClubCode = ClubCode(
            inviteCode = asString(json.get("invite_code")),
        )
    }
}

/** A club's table of one classic daily. */
data class ClubDaily(
    val date: String,
    val items: List<ScoreRow>,
    val playing: List<Player>,
    val yetToPlay: List<Player>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "date" to date,
        "items" to items,
        "playing" to playing,
        "yet_to_play" to yetToPlay,
    )

    companion object {
        fun fromJson(json: JSONObject): ClubDaily = ClubDaily(
            date = asString(json.get("date")),
            items = asList(json.get("items")).map { item -> ScoreRow.fromJson(asObject(item)) },
            playing = asList(json.get("playing")).map { item -> Player.fromJson(asObject(item)) },
            yetToPlay = asList(json.get("yet_to_play")).map { item -> Player.fromJson(asObject(item)) },
        )
    }
}

/** What a club's link shows before anyone joins by it. */
data class ClubInvite(
    val name: String,
    val owner: Player,
    val memberCount: Int,
    /** For a member. */
    val clubId: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "name" to name,
        "owner" to owner,
        "member_count" to memberCount,
        "club_id" to clubId,
    )

    companion object {
        fun fromJson(json: JSONObject): ClubInvite = ClubInvite(
            name = asString(json.get("name")),
            owner = Player.fromJson(asObject(json.get("owner"))),
            memberCount = asInt(json.get("member_count")),
            clubId = json.find("club_id")?.let { asString(it) },
        )
    }
}

/** The body of `POST /v1/clubs`, and of a renaming. */
data class ClubName(
    val name: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "name" to name,
    )

    companion object {
        fun fromJson(json: JSONObject): ClubName = ClubName(
            name = asString(json.get("name")),
        )
    }
}

/** A clubmate has opened a party for the club. */
data class ClubPartyNotice(
    override val id: String,
    val by: Player,
    val clubId: String,
    val gameId: String,
    val inviteCode: String,
    /** Unix milliseconds. */
    val expiresAt: Long,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "club_party",
        "id" to id,
        "by" to by,
        "club_id" to clubId,
        "game_id" to gameId,
        "invite_code" to inviteCode,
        "expires_at" to expiresAt,
    )

    companion object {
        fun fromJson(json: JSONObject): ClubPartyNotice = ClubPartyNotice(
            id = asString(json.get("id")),
            by = Player.fromJson(asObject(json.get("by"))),
            clubId = asString(json.get("club_id")),
            gameId = asString(json.get("game_id")),
            inviteCode = asString(json.get("invite_code")),
            expiresAt = asLong(json.get("expires_at")),
        )
    }
}

/** A club that the socket follows, and its table of today. */
data class ClubUpdateMessage(
    val club: Club,
    val daily: ClubDaily,
) : ServerMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "club_update",
        "club" to club,
        "daily" to daily,
    )

    companion object {
        fun fromJson(json: JSONObject): ClubUpdateMessage = ClubUpdateMessage(
            club = Club.fromJson(asObject(json.get("club"))),
            daily = ClubDaily.fromJson(asObject(json.get("daily"))),
        )
    }
}

/** The reply to `GET /v1/clubs`. */
data class Clubs(
    val items: List<ListedClub>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "items" to items,
    )

    companion object {
        fun fromJson(json: JSONObject): Clubs = Clubs(
            items = asList(json.get("items")).map { item -> ListedClub.fromJson(asObject(item)) },
        )
    }
}

/** The reply to `GET /v1/me/coach`. */
data class Coach(
    /** How many finished games it rests on. */
    val games: Int,
    /** With fewer than these, it has no `drill` and no `techniques`. */
    val gamesNeeded: Int,
    /** Absent if no technique stands out. */
    val drill: DrillAdvice? = null,
    /** Those that the player met, by `lost_ms` and then easiest first. */
    val techniques: List<TechniqueFigures>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "games" to games,
        "games_needed" to gamesNeeded,
        "drill" to drill,
        "techniques" to techniques,
    )

    companion object {
        fun fromJson(json: JSONObject): Coach = Coach(
            games = asInt(json.get("games")),
            gamesNeeded = asInt(json.get("games_needed")),
            drill = json.find("drill")?.let { DrillAdvice.fromJson(asObject(it)) },
            techniques = asList(json.get("techniques")).map { item -> TechniqueFigures.fromJson(asObject(item)) },
        )
    }
}

/** Why something was refused. A code means the same over HTTP and over the socket. */
enum class Code(override val wire: String) : WireEnum {
    DUPLICATE("duplicate"),
    GIVEN("given"),
    OUT_OF_RANGE("out_of_range"),
    NOT_PLAYING("not_playing"),
    NOT_WAITING("not_waiting"),
    NOT_PAUSABLE("not_pausable"),
    NOT_PAUSED("not_paused"),
    NOTHING_TO_UNDO("nothing_to_undo"),
    NOTHING_TO_REDO("nothing_to_redo"),
    HINTS_NOT_ALLOWED("hints_not_allowed"),
    NO_HINT("no_hint"),
    LOCKED("locked"),
    NOT_HOST("not_host"),
    TOO_FEW_READY("too_few_ready"),
    OVERTAKEN("overtaken"),
    ALREADY_STARTED("already_started"),
    AUTO_NOTES_NOT_ALLOWED("auto_notes_not_allowed"),
    WRONG("wrong"),
    TAKEN("taken"),
    UNAVAILABLE("unavailable"),
    RATE_LIMITED("rate_limited"),
    OUT_OF_ORDER("out_of_order"),
    CONFLICT("conflict"),
    REPLACED("replaced"),
    NOT_JOINED("not_joined"),
    NOT_SEATED("not_seated"),
    GAME_OVER("game_over"),
    LOG_FULL("log_full"),
    MALFORMED_JSON("malformed_json"),
    UNKNOWN_TYPE("unknown_type"),
    UNKNOWN_KEY("unknown_key"),
    INVALID_VALUE("invalid_value"),
    BINARY_FRAME("binary_frame"),
    BAD_FRAME("bad_frame"),
    TOO_LARGE("too_large"),
    HELLO_REQUIRED("hello_required"),
    ALREADY_WELCOMED("already_welcomed"),
    HELLO_TIMEOUT("hello_timeout"),
    BAD_TOKEN("bad_token"),
    EXPIRED_TOKEN("expired_token"),
    ORIGIN_NOT_ALLOWED("origin_not_allowed"),
    NAME_TAKEN("name_taken"),
    WEAK_PASSWORD("weak_password"),
    WRONG_PASSWORD("wrong_password"),
    BAD_RECOVERY_CODE("bad_recovery_code"),
    REGISTRATION_CLOSED("registration_closed"),
    ALREADY_REGISTERED("already_registered"),
    NOT_REGISTERED("not_registered"),
    BANNED("banned"),
    BAD_ID_TOKEN("bad_id_token"),
    IDENTITY_TAKEN("identity_taken"),
    ALREADY_LINKED("already_linked"),
    LAST_WAY_IN("last_way_in"),
    PROVIDER_UNAVAILABLE("provider_unavailable"),
    PRIVATE_SERVER("private_server"),
    NOT_ADMIN("not_admin"),
    NOT_FOUND("not_found"),
    METHOD_NOT_ALLOWED("method_not_allowed"),
    GAME_NOT_FOUND("game_not_found"),
    GAME_NOT_FINISHED("game_not_finished"),
    NOT_SOLVED("not_solved"),
    GAME_FULL("game_full"),
    INVITE_NOT_FOUND("invite_not_found"),
    PLAYER_NOT_FOUND("player_not_found"),
    INVITE_EXPIRED("invite_expired"),
    INVALID_NAME("invalid_name"),
    INVALID_PUZZLE("invalid_puzzle"),
    PUZZLE_IN_PLAY("puzzle_in_play"),
    GAME_STARTED("game_started"),
    NOT_INVITED("not_invited"),
    DATE_NOT_OPEN("date_not_open"),
    LEVEL_CHOSEN("level_chosen"),
    QUEUE_COOLDOWN("queue_cooldown"),
    NO_REQUEST("no_request"),
    NOT_FRIENDS("not_friends"),
    PLAYER_BLOCKED("player_blocked"),
    KEY_REUSED("key_reused"),
    REQUEST_IN_PROGRESS("request_in_progress"),
    NOT_APPLICABLE("not_applicable"),
    TOO_MANY_GAMES("too_many_games"),
    TOO_MANY_FRIENDS("too_many_friends"),
    TOO_MANY_CLUBS("too_many_clubs"),
    TOO_MANY_ARENAS("too_many_arenas"),
    TOO_MANY_MEMBERS("too_many_members"),
    TOO_MANY_SPECTATORS("too_many_spectators"),
    TOO_MANY_SOCKETS("too_many_sockets"),
    TOO_SLOW("too_slow"),
    HEARTBEAT_TIMEOUT("heartbeat_timeout"),
    RESTARTING("restarting"),
    INTERNAL("internal"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** The body of `POST /v1/me/recovery-code` and `POST /v1/me/delete`. */
data class Confirmation(
    /** A guest has none, and nor has a player who signs in only through a provider. */
    val password: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "password" to password,
    )

    override fun toString(): String = "Confirmation(secret)"

    companion object {
        fun fromJson(json: JSONObject): Confirmation = Confirmation(
            password = json.find("password")?.let { asString(it) },
        )
    }
}

/** Play begins at `starts_at`. */
data class CountdownMessage(
    override val gameId: String,
    override val seq: Int,
    /** Unix milliseconds. */
    val startsAt: Long,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "countdown",
        "game_id" to gameId,
        "seq" to seq,
        "starts_at" to startsAt,
    )

    companion object {
        fun fromJson(json: JSONObject): CountdownMessage = CountdownMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            startsAt = asLong(json.get("starts_at")),
        )
    }
}

/** The reply to `GET /v1/daily`. */
data class Daily(
    val date: String,
    val tier: Tier,
    /** Absent for a day from before this server had twists. */
    val twist: Twist? = null,
    /** The version of the schedule that gave the tier, or `event` where the host chose it. */
    val policyVersion: String,
    /** The next midnight, UTC. Unix milliseconds. */
    val nextAt: Long,
    /** Once the day's puzzle is drawn. */
    val predictedMs: Long? = null,
    /** Once someone has started the twist daily. */
    val twistPredictedMs: Long? = null,
    /** For a player who is signed in, as are the four below. */
    val streak: Int? = null,
    val attempt: Attempt? = null,
    val twistAttempt: Attempt? = null,
    /** Yesterday, while solving it would keep a streak that is otherwise lost. */
    val catchUpDate: String? = null,
    /** In place of `catch_up_date`, when only yesterday's twist daily can still keep the streak. */
    val twistCatchUpDate: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "date" to date,
        "tier" to tier,
        "twist" to twist,
        "policy_version" to policyVersion,
        "next_at" to nextAt,
        "predicted_ms" to predictedMs,
        "twist_predicted_ms" to twistPredictedMs,
        "streak" to streak,
        "attempt" to attempt,
        "twist_attempt" to twistAttempt,
        "catch_up_date" to catchUpDate,
        "twist_catch_up_date" to twistCatchUpDate,
    )

    companion object {
        fun fromJson(json: JSONObject): Daily = Daily(
            date = asString(json.get("date")),
            tier = asEnum(json.get("tier"), Tier.entries),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            policyVersion = asString(json.get("policy_version")),
            nextAt = asLong(json.get("next_at")),
            predictedMs = json.find("predicted_ms")?.let { asLong(it) },
            twistPredictedMs = json.find("twist_predicted_ms")?.let { asLong(it) },
            streak = json.find("streak")?.let { asInt(it) },
            attempt = json.find("attempt")?.let { Attempt.fromJson(asObject(it)) },
            twistAttempt = json.find("twist_attempt")?.let { Attempt.fromJson(asObject(it)) },
            catchUpDate = json.find("catch_up_date")?.let { asString(it) },
            twistCatchUpDate = json.find("twist_catch_up_date")?.let { asString(it) },
        )
    }
}

/** A game counts once for each person who played in it. */
data class DayFigures(
    val date: String,
    val games: Long,
    val solved: Long,
    /** The three times are over the solves of a whole puzzle by one person, if there are any. */
    val bestMs: Long? = null,
    val medianMs: Long? = null,
    /** The median of what was predicted for those same solves. */
    val predictedMs: Long? = null,
    /** In all the games together, as is `hints`. */
    val mistakes: Long,
    val hints: Long,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "date" to date,
        "games" to games,
        "solved" to solved,
        "best_ms" to bestMs,
        "median_ms" to medianMs,
        "predicted_ms" to predictedMs,
        "mistakes" to mistakes,
        "hints" to hints,
    )

    companion object {
        fun fromJson(json: JSONObject): DayFigures = DayFigures(
            date = asString(json.get("date")),
            games = asLong(json.get("games")),
            solved = asLong(json.get("solved")),
            bestMs = json.find("best_ms")?.let { asLong(it) },
            medianMs = json.find("median_ms")?.let { asLong(it) },
            predictedMs = json.find("predicted_ms")?.let { asLong(it) },
            mistakes = asLong(json.get("mistakes")),
            hints = asLong(json.get("hints")),
        )
    }
}

/** A player for whom a seat is kept has said no. Spectators are not told who. */
data class DeclinedMessage(
    override val gameId: String,
    override val seq: Int,
    val playerId: String? = null,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "declined",
        "game_id" to gameId,
        "seq" to seq,
        "player_id" to playerId,
    )

    companion object {
        fun fromJson(json: JSONObject): DeclinedMessage = DeclinedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            playerId = json.find("player_id")?.let { asString(it) },
        )
    }
}

/** Settings that make a round easier or harder without changing the puzzle. */
data class Dial(
    val feedback: Feedback,
    val hintsAllowed: Boolean,
    /** Whether the game takes `fill_notes`. Absent in a game from before that command, which does not. */
    val autoNotes: Boolean? = null,
    /** Absent when there is no limit. */
    val timeLimitMs: Long? = null,
    /** How many cells are revealed to each seat at the start. Absent when none is. */
    val headStarts: List<Int>? = null,
    /** From 1 to 8, in a `bot` game. */
    val botStrength: Int? = null,
    /** Absent means `counts`. */
    val rivalView: RivalView? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "feedback" to feedback,
        "hints_allowed" to hintsAllowed,
        "auto_notes" to autoNotes,
        "time_limit_ms" to timeLimitMs,
        "head_starts" to headStarts,
        "bot_strength" to botStrength,
        "rival_view" to rivalView,
    )

    companion object {
        fun fromJson(json: JSONObject): Dial = Dial(
            feedback = asEnum(json.get("feedback"), Feedback.entries),
            hintsAllowed = asBoolean(json.get("hints_allowed")),
            autoNotes = json.find("auto_notes")?.let { asBoolean(it) },
            timeLimitMs = json.find("time_limit_ms")?.let { asLong(it) },
            headStarts = json.find("head_starts")?.let { asList(it).map { item -> asInt(item) } },
            botStrength = json.find("bot_strength")?.let { asInt(it) },
            rivalView = json.find("rival_view")?.let { asEnum(it, RivalView.entries) },
        )
    }
}

/** The parts of the dial that differ from the mode's defaults. */
data class DialRequest(
    val feedback: Feedback? = null,
    val hintsAllowed: Boolean? = null,
    val autoNotes: Boolean? = null,
    val timeLimitMs: Long? = null,
    /** A count of cells for each seat in order. Seats beyond the list get none. */
    val headStarts: List<Int>? = null,
    val botStrength: Int? = null,
    val rivalView: RivalView? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "feedback" to feedback,
        "hints_allowed" to hintsAllowed,
        "auto_notes" to autoNotes,
        "time_limit_ms" to timeLimitMs,
        "head_starts" to headStarts,
        "bot_strength" to botStrength,
        "rival_view" to rivalView,
    )

    companion object {
        fun fromJson(json: JSONObject): DialRequest = DialRequest(
            feedback = json.find("feedback")?.let { asEnum(it, Feedback.entries) },
            hintsAllowed = json.find("hints_allowed")?.let { asBoolean(it) },
            autoNotes = json.find("auto_notes")?.let { asBoolean(it) },
            timeLimitMs = json.find("time_limit_ms")?.let { asLong(it) },
            headStarts = json.find("head_starts")?.let { asList(it).map { item -> asInt(item) } },
            botStrength = json.find("bot_strength")?.let { asInt(it) },
            rivalView = json.find("rival_view")?.let { asEnum(it, RivalView.entries) },
        )
    }
}

/** A reply with no keys so far. */
data object Done : Model {
    override fun toJson(): JSONObject = jsonOf()

    fun fromJson(@Suppress("UNUSED_PARAMETER") json: JSONObject) = this
}

/** A position in which a technique applies. */
data class Drill(
    val id: String,
    val technique: String,
    val action: DrillAction,
    val board: String,
    /** Of each empty cell. */
    val candidates: List<Note>,
    /** Absent for a classic board. */
    val rules: List<Rule>? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "id" to id,
        "technique" to technique,
        "action" to action,
        "board" to board,
        "candidates" to candidates,
        "rules" to rules,
    )

    companion object {
        fun fromJson(json: JSONObject): Drill = Drill(
            id = asString(json.get("id")),
            technique = asString(json.get("technique")),
            action = asEnum(json.get("action"), DrillAction.entries),
            board = asString(json.get("board")),
            candidates = asList(json.get("candidates")).map { item -> Note.fromJson(asObject(item)) },
            rules = json.find("rules")?.let { asList(it).map { item -> Rule.fromJson(asObject(item)) } },
        )
    }
}

/**
 * What a drill's answer names.
 * - `place`: A digit that goes in its cell.
 * - `remove`: A candidate that is ruled out.
 */
enum class DrillAction(override val wire: String) : WireEnum {
    PLACE("place"),
    REMOVE("remove"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** The drill that would have saved most time. */
data class DrillAdvice(
    val technique: String,
    val name: String,
    val lostMs: Long,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "technique" to technique,
        "name" to name,
        "lost_ms" to lostMs,
    )

    companion object {
        fun fromJson(json: JSONObject): DrillAdvice = DrillAdvice(
            technique = asString(json.get("technique")),
            name = asString(json.get("name")),
            lostMs = asLong(json.get("lost_ms")),
        )
    }
}

/** The body of `POST /v1/drills/{drill_id}/answer`. */
data class DrillAnswer(
    val cell: Int,
    val digit: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "cell" to cell,
        "digit" to digit,
    )

    companion object {
        fun fromJson(json: JSONObject): DrillAnswer = DrillAnswer(
            cell = asInt(json.get("cell")),
            digit = asInt(json.get("digit")),
        )
    }
}

data class DrillVerdict(
    val right: Boolean,
    /** The instance that gives the answer or, after a wrong one, one that the player could have found. */
    val step: HintStep,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "right" to right,
        "step" to step,
    )

    companion object {
        fun fromJson(json: JSONObject): DrillVerdict = DrillVerdict(
            right = asBoolean(json.get("right")),
            step = HintStep.fromJson(asObject(json.get("step"))),
        )
    }
}

/** All that players can say to one another. */
enum class Emote(override val wire: String) : WireEnum {
    HELLO("hello"),
    GOOD_LUCK("good_luck"),
    NICE("nice"),
    WOW("wow"),
    OOPS("oops"),
    THINKING("thinking"),
    GOOD_GAME("good_game"),
    THANKS("thanks"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** From a seat, also after the end. It is not stored, and has no `n`. */
data class EmoteMessage(
    val gameId: String,
    val emote: Emote,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "emote",
        "game_id" to gameId,
        "emote" to emote,
    )

    companion object {
        fun fromJson(json: JSONObject): EmoteMessage = EmoteMessage(
            gameId = asString(json.get("game_id")),
            emote = asEnum(json.get("emote"), Emote.entries),
        )
    }
}

/** To the seats, the sender's included, and the spectators. */
data class EmotedMessage(
    override val gameId: String,
    val seat: Int,
    val emote: Emote,
) : GameMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "emoted",
        "game_id" to gameId,
        "seat" to seat,
        "emote" to emote,
    )

    companion object {
        fun fromJson(json: JSONObject): EmotedMessage = EmotedMessage(
            gameId = asString(json.get("game_id")),
            seat = asInt(json.get("seat")),
            emote = asEnum(json.get("emote"), Emote.entries),
        )
    }
}

/** A body with no keys. */
data object Empty : Model {
    override fun toJson(): JSONObject = jsonOf()

    fun fromJson(@Suppress("UNUSED_PARAMETER") json: JSONObject) = this
}

/** Empties a cell of its digit, its notes and its corner marks. */
data class EraseMessage(
    val gameId: String,
    val n: Int,
    val cell: Int,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "erase",
        "game_id" to gameId,
        "n" to n,
        "cell" to cell,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): EraseMessage = EraseMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            cell = asInt(json.get("cell")),
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

/** A message could not be read or a `join` failed (with its `game_id`), or a close follows. */
data class ErrorMessage(
    val code: Code,
    val message: String,
    val gameId: String? = null,
) : ServerMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "error",
        "code" to code,
        "message" to message,
        "game_id" to gameId,
    )

    companion object {
        fun fromJson(json: JSONObject): ErrorMessage = ErrorMessage(
            code = asEnum(json.get("code"), Code.entries),
            message = asString(json.get("message")),
            gameId = json.find("game_id")?.let { asString(it) },
        )
    }
}

enum class Feedback(override val wire: String) : WireEnum {
    SILENT("silent"),
    INSTANT("instant"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** Sets each empty cell's notes to the digits that could be placed there, as one move. */
data class FillNotesMessage(
    val gameId: String,
    val n: Int,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "fill_notes",
        "game_id" to gameId,
        "n" to n,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): FillNotesMessage = FillNotesMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

/** The game is over. */
data class FinishedMessage(
    override val gameId: String,
    override val seq: Int,
    val results: List<SeatResult>,
    val unratedReason: UnratedReason? = null,
    /** Absent for a daily that was not solved, while its date is open. */
    val solution: String? = null,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "finished",
        "game_id" to gameId,
        "seq" to seq,
        "results" to results,
        "unrated_reason" to unratedReason,
        "solution" to solution,
    )

    companion object {
        fun fromJson(json: JSONObject): FinishedMessage = FinishedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            results = asList(json.get("results")).map { item -> SeatResult.fromJson(asObject(item)) },
            unratedReason = json.find("unrated_reason")?.let { asEnum(it, UnratedReason.entries) },
            solution = json.find("solution")?.let { asString(it) },
        )
    }
}

data class FirstMistake(
    val elapsedMs: Long,
    val cell: Int,
    val digit: Int,
    val rightDigit: Int,
    /** As it stood just before the move. */
    val board: String,
    /** How long the digit stayed. Absent if it was still there at the end. */
    val undoneAfterMs: Long? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "elapsed_ms" to elapsedMs,
        "cell" to cell,
        "digit" to digit,
        "right_digit" to rightDigit,
        "board" to board,
        "undone_after_ms" to undoneAfterMs,
    )

    companion object {
        fun fromJson(json: JSONObject): FirstMistake = FirstMistake(
            elapsedMs = asLong(json.get("elapsed_ms")),
            cell = asInt(json.get("cell")),
            digit = asInt(json.get("digit")),
            rightDigit = asInt(json.get("right_digit")),
            board = asString(json.get("board")),
            undoneAfterMs = json.find("undone_after_ms")?.let { asLong(it) },
        )
    }
}

/**
 * Why a solve was flagged.
 * - `time`: It took far less time than people need for the puzzle.
 * - `route`: Many digits went in before anything on the board could have yielded them.
 */
enum class FlagReason(override val wire: String) : WireEnum {
    TIME("time"),
    ROUTE("route"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** Asks for `arena_update`, now and whenever it changes. */
data class FollowArenaMessage(
    val arenaId: String,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "follow_arena",
        "arena_id" to arenaId,
    )

    companion object {
        fun fromJson(json: JSONObject): FollowArenaMessage = FollowArenaMessage(
            arenaId = asString(json.get("arena_id")),
        )
    }
}

/** Asks for `club_update`, now and whenever it changes. */
data class FollowClubMessage(
    val clubId: String,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "follow_club",
        "club_id" to clubId,
    )

    companion object {
        fun fromJson(json: JSONObject): FollowClubMessage = FollowClubMessage(
            clubId = asString(json.get("club_id")),
        )
    }
}

data class Friend(
    val player: Player,
    /** They have a socket open. `presence` tells of each change. */
    val online: Boolean,
    /** When the request was accepted. Unix milliseconds. */
    val sinceAt: Long,
    val record: HeadToHead,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "player" to player,
        "online" to online,
        "since_at" to sinceAt,
        "record" to record,
    )

    companion object {
        fun fromJson(json: JSONObject): Friend = Friend(
            player = Player.fromJson(asObject(json.get("player"))),
            online = asBoolean(json.get("online")),
            sinceAt = asLong(json.get("since_at")),
            record = HeadToHead.fromJson(asObject(json.get("record"))),
        )
    }
}

/** A player has accepted a request to be friends. */
data class FriendAcceptedNotice(
    override val id: String,
    val by: Player,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "friend_accepted",
        "id" to id,
        "by" to by,
    )

    companion object {
        fun fromJson(json: JSONObject): FriendAcceptedNotice = FriendAcceptedNotice(
            id = asString(json.get("id")),
            by = Player.fromJson(asObject(json.get("by"))),
        )
    }
}

/** Whoever opens it can become the player's friend without asking. */
data class FriendLink(
    val friendCode: String,
    val link: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "friend_code" to friendCode,
        "link" to link,
    )

    companion object {
        fun fromJson(json: JSONObject): FriendLink = FriendLink(
            friendCode = asString(json.get("friend_code")),
            link = asString(json.get("link")),
        )
    }
}

/** The body of `POST /v1/me/friend-link`. */
data class FriendLinkRequest(
    /** Makes a new link, after which the old one leads nowhere. */
    val replace: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "replace" to replace,
    )

    companion object {
        fun fromJson(json: JSONObject): FriendLinkRequest = FriendLinkRequest(
            replace = json.find("replace")?.let { asBoolean(it) },
        )
    }
}

/** The body of `POST /v1/friends/request`. It has exactly one of the keys. */
data class FriendRequest(
    val playerId: String? = null,
    /** Of a registered player, since guests can share a name. */
    val name: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "player_id" to playerId,
        "name" to name,
    )

    companion object {
        fun fromJson(json: JSONObject): FriendRequest = FriendRequest(
            playerId = json.find("player_id")?.let { asString(it) },
            name = json.find("name")?.let { asString(it) },
        )
    }
}

/** A player asks to be friends. */
data class FriendRequestNotice(
    override val id: String,
    val by: Player,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "friend_request",
        "id" to id,
        "by" to by,
    )

    companion object {
        fun fromJson(json: JSONObject): FriendRequestNotice = FriendRequestNotice(
            id = asString(json.get("id")),
            by = Player.fromJson(asObject(json.get("by"))),
        )
    }
}

/** The reply to `GET /v1/friends`, and to every change of a friendship. */
data class Friends(
    /** Those who are online first, and then by name. */
    val friends: List<Friend>,
    /** Those who have asked to be the caller's friend. This and the next two are newest first. */
    val incoming: List<Player>,
    /** Those whom the caller has asked. */
    val outgoing: List<Player>,
    /** Those whom the caller has blocked. */
    val blocked: List<Player>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "friends" to friends,
        "incoming" to incoming,
        "outgoing" to outgoing,
        "blocked" to blocked,
    )

    companion object {
        fun fromJson(json: JSONObject): Friends = Friends(
            friends = asList(json.get("friends")).map { item -> Friend.fromJson(asObject(item)) },
            incoming = asList(json.get("incoming")).map { item -> Player.fromJson(asObject(item)) },
            outgoing = asList(json.get("outgoing")).map { item -> Player.fromJson(asObject(item)) },
            blocked = asList(json.get("blocked")).map { item -> Player.fromJson(asObject(item)) },
        )
    }
}

/** One viewer's view of a game. */
data class Game(
    val id: String,
    val mode: Mode,
    /** It takes `pause` and `resume`. */
    val pausable: Boolean? = null,
    /** All seats write on one board: together or, where there are `claims`, as rivals. */
    val sharedBoard: Boolean? = null,
    /** Its result changes the player's skill. */
    val movesSkill: Boolean? = null,
    /** Mistakes and hints add time to `score_ms`. */
    val scored: Boolean? = null,
    /** It came from the queue, and is called off unless both seats get ready in time. */
    val readyCheck: Boolean? = null,
    val status: Status,
    /** That of the last event or `ack` that this viewer can have received. */
    val seq: Int,
    val date: String,
    /** For the practice of a closed daily, that daily's date. */
    val archiveDate: String? = null,
    val tier: Tier,
    /** Absent for a classic game. */
    val twist: Twist? = null,
    /** The median time that players are predicted to take over the puzzle. */
    val predictedMs: Long,
    val rated: Boolean,
    /** As soon as it is known, which is before the start unless the game itself is the cause. */
    val unratedReason: UnratedReason? = null,
    /** Of a daily: it was started on its own date, and so counts for that day's board. */
    val ranked: Boolean? = null,
    val dial: Dial,
    val seatCount: Int,
    val series: Series? = null,
    val arenaId: String? = null,
    /** For the player of a `ghost` game. */
    val ghostCode: String? = null,
    /** The score to beat, in a `ghost` game. */
    val ghostScoreMs: Long? = null,
    /** When the game is called off if it is still waiting, or when a daily's date closes. Unix milliseconds. */
    val expiresAt: Long? = null,
    /** For those who have a seat. */
    val inviteCode: String? = null,
    /**
     * For those who have a seat: the players for whom the seats after the host's are kept, as in a
     * challenge or a rematch. Absent when anyone with the invite may join.
     */
    val invited: List<String>? = null,
    /** For those who have a seat: those of `invited` who have said no. */
    val declined: List<String>? = null,
    /** During the countdown. Unix milliseconds. */
    val startsAt: Long? = null,
    /** From the start on, unless paused. An absent seat gets them only by joining or getting the game. */
    val givens: String? = null,
    /** All the rules of a twist game, its houses included. Present exactly when `givens` is. */
    val rules: List<Rule>? = null,
    /** Unix milliseconds. */
    val startedAt: Long? = null,
    /** When the time limit falls. Absent without a limit, before the start, and while paused. Unix milliseconds. */
    val endsAt: Long? = null,
    /**
     * The length of all past pauses: a running clock reads now − `started_at` − `paused_ms`.
     * Absent until a pause has ended.
     */
    val pausedMs: Long? = null,
    /** How long the server was down since the start. That time is off the clock. */
    val outageMs: Long? = null,
    /** The stopped clock, while paused. */
    val elapsedMs: Long? = null,
    val seats: List<Seat>,
    /** In a `claim` game: the cells that have been taken, in order. */
    val claims: List<Claim>? = null,
    /** Absent for a spectator. */
    val you: You? = null,
    val results: List<SeatResult>? = null,
    /** After the end. While a daily's date is open, only for those who solved it. */
    val solution: String? = null,
    /** Only in the reply that makes or seats the player's first game of the day. */
    val briefing: Briefing? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "id" to id,
        "mode" to mode,
        "pausable" to pausable,
        "shared_board" to sharedBoard,
        "moves_skill" to movesSkill,
        "scored" to scored,
        "ready_check" to readyCheck,
        "status" to status,
        "seq" to seq,
        "date" to date,
        "archive_date" to archiveDate,
        "tier" to tier,
        "twist" to twist,
        "predicted_ms" to predictedMs,
        "rated" to rated,
        "unrated_reason" to unratedReason,
        "ranked" to ranked,
        "dial" to dial,
        "seat_count" to seatCount,
        "series" to series,
        "arena_id" to arenaId,
        "ghost_code" to ghostCode,
        "ghost_score_ms" to ghostScoreMs,
        "expires_at" to expiresAt,
        "invite_code" to inviteCode,
        "invited" to invited,
        "declined" to declined,
        "starts_at" to startsAt,
        "givens" to givens,
        "rules" to rules,
        "started_at" to startedAt,
        "ends_at" to endsAt,
        "paused_ms" to pausedMs,
        "outage_ms" to outageMs,
        "elapsed_ms" to elapsedMs,
        "seats" to seats,
        "claims" to claims,
        "you" to you,
        "results" to results,
        "solution" to solution,
        "briefing" to briefing,
    )

    companion object {
        fun fromJson(json: JSONObject): Game = Game(
            id = asString(json.get("id")),
            mode = asEnum(json.get("mode"), Mode.entries),
            pausable = json.find("pausable")?.let { asBoolean(it) },
            sharedBoard = json.find("shared_board")?.let { asBoolean(it) },
            movesSkill = json.find("moves_skill")?.let { asBoolean(it) },
            scored = json.find("scored")?.let { asBoolean(it) },
            readyCheck = json.find("ready_check")?.let { asBoolean(it) },
            status = asEnum(json.get("status"), Status.entries),
            seq = asInt(json.get("seq")),
            date = asString(json.get("date")),
            archiveDate = json.find("archive_date")?.let { asString(it) },
            tier = asEnum(json.get("tier"), Tier.entries),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            predictedMs = asLong(json.get("predicted_ms")),
            rated = asBoolean(json.get("rated")),
            unratedReason = json.find("unrated_reason")?.let { asEnum(it, UnratedReason.entries) },
            ranked = json.find("ranked")?.let { asBoolean(it) },
            dial = Dial.fromJson(asObject(json.get("dial"))),
            seatCount = asInt(json.get("seat_count")),
            series = json.find("series")?.let { Series.fromJson(asObject(it)) },
            arenaId = json.find("arena_id")?.let { asString(it) },
            ghostCode = json.find("ghost_code")?.let { asString(it) },
            ghostScoreMs = json.find("ghost_score_ms")?.let { asLong(it) },
            expiresAt = json.find("expires_at")?.let { asLong(it) },
            inviteCode = json.find("invite_code")?.let { asString(it) },
            invited = json.find("invited")?.let { asList(it).map { item -> asString(item) } },
            declined = json.find("declined")?.let { asList(it).map { item -> asString(item) } },
            startsAt = json.find("starts_at")?.let { asLong(it) },
            givens = json.find("givens")?.let { asString(it) },
            rules = json.find("rules")?.let { asList(it).map { item -> Rule.fromJson(asObject(item)) } },
            startedAt = json.find("started_at")?.let { asLong(it) },
            endsAt = json.find("ends_at")?.let { asLong(it) },
            pausedMs = json.find("paused_ms")?.let { asLong(it) },
            outageMs = json.find("outage_ms")?.let { asLong(it) },
            elapsedMs = json.find("elapsed_ms")?.let { asLong(it) },
            seats = asList(json.get("seats")).map { item -> Seat.fromJson(asObject(item)) },
            claims = json.find("claims")?.let { asList(it).map { item -> Claim.fromJson(asObject(item)) } },
            you = json.find("you")?.let { You.fromJson(asObject(it)) },
            results = json.find("results")?.let { asList(it).map { item -> SeatResult.fromJson(asObject(item)) } },
            solution = json.find("solution")?.let { asString(it) },
            briefing = json.find("briefing")?.let { Briefing.fromJson(asObject(it)) },
        )
    }
}

/** Someone has sent the player a ghost to race. */
data class GhostChallengeNotice(
    override val id: String,
    val by: Player,
    val ghostCode: String,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "ghost_challenge",
        "id" to id,
        "by" to by,
        "ghost_code" to ghostCode,
    )

    companion object {
        fun fromJson(json: JSONObject): GhostChallengeNotice = GhostChallengeNotice(
            id = asString(json.get("id")),
            by = Player.fromJson(asObject(json.get("by"))),
            ghostCode = asString(json.get("ghost_code")),
        )
    }
}

data class GhostLink(
    val ghostCode: String,
    val link: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "ghost_code" to ghostCode,
        "link" to link,
    )

    companion object {
        fun fromJson(json: JSONObject): GhostLink = GhostLink(
            ghostCode = asString(json.get("ghost_code")),
            link = asString(json.get("link")),
        )
    }
}

/** The body of `POST /v1/games/{id}/ghost`. */
data class GhostRequest(
    /** Sends it to a friend, a clubmate, or someone who has raced a ghost of the caller's. */
    val to: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "to" to to,
    )

    companion object {
        fun fromJson(json: JSONObject): GhostRequest = GhostRequest(
            to = json.find("to")?.let { asString(it) },
        )
    }
}

/** Someone has raced the player's ghost. */
data class GhostResultNotice(
    override val id: String,
    val by: Player,
    val ghostCode: String,
    val outcome: Outcome,
    val scoreMs: Long? = null,
    val ghostScoreMs: Long,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "ghost_result",
        "id" to id,
        "by" to by,
        "ghost_code" to ghostCode,
        "outcome" to outcome,
        "score_ms" to scoreMs,
        "ghost_score_ms" to ghostScoreMs,
    )

    companion object {
        fun fromJson(json: JSONObject): GhostResultNotice = GhostResultNotice(
            id = asString(json.get("id")),
            by = Player.fromJson(asObject(json.get("by"))),
            ghostCode = asString(json.get("ghost_code")),
            outcome = asEnum(json.get("outcome"), Outcome.entries),
            scoreMs = json.find("score_ms")?.let { asLong(it) },
            ghostScoreMs = asLong(json.get("ghost_score_ms")),
        )
    }
}

/** The reply to `GET /v1/ghosts/{ghost_code}`. */
data class GhostTable(
    val ghostCode: String,
    val owner: Player,
    val tier: Tier,
    /** Absent for a classic game. */
    val twist: Twist? = null,
    /** Unix milliseconds. */
    val createdAt: Long,
    /** How many have taken it. */
    val taken: Int,
    /** The best 500 solves, of the owner and of those who took it. */
    val items: List<ScoreRow>,
    /** Those who are still playing, or gave up. */
    val unsolved: List<Player>,
    /** The caller's attempt. */
    val gameId: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "ghost_code" to ghostCode,
        "owner" to owner,
        "tier" to tier,
        "twist" to twist,
        "created_at" to createdAt,
        "taken" to taken,
        "items" to items,
        "unsolved" to unsolved,
        "game_id" to gameId,
    )

    companion object {
        fun fromJson(json: JSONObject): GhostTable = GhostTable(
            ghostCode = asString(json.get("ghost_code")),
            owner = Player.fromJson(asObject(json.get("owner"))),
            tier = asEnum(json.get("tier"), Tier.entries),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            createdAt = asLong(json.get("created_at")),
            taken = asInt(json.get("taken")),
            items = asList(json.get("items")).map { item -> ScoreRow.fromJson(asObject(item)) },
            unsolved = asList(json.get("unsolved")).map { item -> Player.fromJson(asObject(item)) },
            gameId = json.find("game_id")?.let { asString(it) },
        )
    }
}

/** The reply to `GET /v1/ghosts`. */
data class Ghosts(
    /** The last 50 that the caller made or took. */
    val items: List<ListedGhost>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "items" to items,
    )

    companion object {
        fun fromJson(json: JSONObject): Ghosts = Ghosts(
            items = asList(json.get("items")).map { item -> ListedGhost.fromJson(asObject(item)) },
        )
    }
}

/** The body of `POST /v1/auth/guest`. */
data class GuestRequest(
    /** Without one, the server makes one up. */
    val name: String? = null,
    /** A private server lets nobody new in without one. */
    val accessCode: String? = null,
    /** Keep the session in a cookie, in place of a `refresh_token`. */
    val cookie: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "name" to name,
        "access_code" to accessCode,
        "cookie" to cookie,
    )

    override fun toString(): String = "GuestRequest(secret)"

    companion object {
        fun fromJson(json: JSONObject): GuestRequest = GuestRequest(
            name = json.find("name")?.let { asString(it) },
            accessCode = json.find("access_code")?.let { asString(it) },
            cookie = json.find("cookie")?.let { asBoolean(it) },
        )
    }
}

/** How the caller has placed against one player, over all the races that both have played. */
data class HeadToHead(
    val wins: Int,
    val losses: Int,
    val draws: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "wins" to wins,
        "losses" to losses,
        "draws" to draws,
    )

    companion object {
        fun fromJson(json: JSONObject): HeadToHead = HeadToHead(
            wins = asInt(json.get("wins")),
            losses = asInt(json.get("losses")),
            draws = asInt(json.get("draws")),
        )
    }
}

/** The first message on a socket. */
data class HelloMessage(
    /** An access token. A page of the server's own origin can rely on its cookie instead. */
    val token: String? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "hello",
        "token" to token,
    )

    override fun toString(): String = "HelloMessage(secret)"

    companion object {
        fun fromJson(json: JSONObject): HelloMessage = HelloMessage(
            token = json.find("token")?.let { asString(it) },
        )
    }
}

data class Hint(
    /** What was answered and charged, which never costs more than what was asked for. */
    val kind: HintKind,
    /** 0 for a hint that was paid for on the same board before, which does not count as another. */
    val costMs: Long,
    /** There is no next step to give, since some digit is wrong. The hint does not say which. */
    val hasMistake: Boolean? = null,
    /** Plain sentences for the player. */
    val message: String,
    /** Where to look; for a `check`, the wrong cells. */
    val cells: List<Int>,
    /** The code of the technique, such as `hidden_single`. Absent for a `check`. */
    val technique: String? = null,
    /** For `explain`: the steps in order. The last one places a digit. */
    val steps: List<HintStep>? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "kind" to kind,
        "cost_ms" to costMs,
        "has_mistake" to hasMistake,
        "message" to message,
        "cells" to cells,
        "technique" to technique,
        "steps" to steps,
    )

    companion object {
        fun fromJson(json: JSONObject): Hint = Hint(
            kind = asEnum(json.get("kind"), HintKind.entries),
            costMs = asLong(json.get("cost_ms")),
            hasMistake = json.find("has_mistake")?.let { asBoolean(it) },
            message = asString(json.get("message")),
            cells = asList(json.get("cells")).map { item -> asInt(item) },
            technique = json.find("technique")?.let { asString(it) },
            steps = json.find("steps")?.let { asList(it).map { item -> HintStep.fromJson(asObject(item)) } },
        )
    }
}

/**
 * - `nudge`: Which technique, and where.
 * - `explain`: The whole reasoning, up to the next digit.
 * - `check`: Which cells are wrong.
 * - `reveal`: Places the next digit.
 */
enum class HintKind(override val wire: String) : WireEnum {
    NUDGE("nudge"),
    EXPLAIN("explain"),
    CHECK("check"),
    REVEAL("reveal"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** Asks for a hint, which comes in the `ack` and costs time. */
data class HintMessage(
    val gameId: String,
    val n: Int,
    val kind: HintKind,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "hint",
        "game_id" to gameId,
        "n" to n,
        "kind" to kind,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): HintMessage = HintMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            kind = asEnum(json.get("kind"), HintKind.entries),
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

data class HintStep(
    val technique: String,
    /** The technique's name as people write it. */
    val name: String,
    /** The cells of the pattern. */
    val cells: List<Int>,
    val placement: Candidate? = null,
    val eliminations: List<Candidate>,
    /** The technique in one plain sentence, to show before `explanation`. Absent as `marks` is. */
    val summary: String? = null,
    val explanation: String,
    /** Absent only in a hint that was given before steps were drawn. */
    val marks: Marks? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "technique" to technique,
        "name" to name,
        "cells" to cells,
        "placement" to placement,
        "eliminations" to eliminations,
        "summary" to summary,
        "explanation" to explanation,
        "marks" to marks,
    )

    companion object {
        fun fromJson(json: JSONObject): HintStep = HintStep(
            technique = asString(json.get("technique")),
            name = asString(json.get("name")),
            cells = asList(json.get("cells")).map { item -> asInt(item) },
            placement = json.find("placement")?.let { Candidate.fromJson(asObject(it)) },
            eliminations = asList(json.get("eliminations")).map { item -> Candidate.fromJson(asObject(item)) },
            summary = json.find("summary")?.let { asString(it) },
            explanation = asString(json.get("explanation")),
            marks = json.find("marks")?.let { Marks.fromJson(asObject(it)) },
        )
    }
}

/**
 * - `base`: Where the argument looks.
 * - `cover`: Where it removes candidates.
 * - `clue`: A cage, a line or a dot.
 * - `set`: An almost locked set.
 */
enum class HouseRole(override val wire: String) : WireEnum {
    BASE("base"),
    COVER("cover"),
    CLUE("clue"),
    SET("set"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** The reply to `POST /v1/auth/oidc/exchange`. */
data class IdToken(
    val idToken: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "id_token" to idToken,
    )

    override fun toString(): String = "IdToken(secret)"

    companion object {
        fun fromJson(json: JSONObject): IdToken = IdToken(
            idToken = asString(json.get("id_token")),
        )
    }
}

/** The reply to `GET /v1/invites/{invite_code}`, which needs no sign-in and accepts nothing. */
data class Invite(
    val inviteCode: String,
    val gameId: String,
    val host: Player,
    val mode: Mode,
    val status: Status,
    val tier: Tier,
    /** Absent for a classic game. */
    val twist: Twist? = null,
    val rated: Boolean,
    val unratedReason: UnratedReason? = null,
    /** For a rematch. */
    val previousGameId: String? = null,
    val seatCount: Int,
    val dial: Dial,
    val freeSeats: Int,
    /** Unix milliseconds. */
    val expiresAt: Long,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "invite_code" to inviteCode,
        "game_id" to gameId,
        "host" to host,
        "mode" to mode,
        "status" to status,
        "tier" to tier,
        "twist" to twist,
        "rated" to rated,
        "unrated_reason" to unratedReason,
        "previous_game_id" to previousGameId,
        "seat_count" to seatCount,
        "dial" to dial,
        "free_seats" to freeSeats,
        "expires_at" to expiresAt,
    )

    companion object {
        fun fromJson(json: JSONObject): Invite = Invite(
            inviteCode = asString(json.get("invite_code")),
            gameId = asString(json.get("game_id")),
            host = Player.fromJson(asObject(json.get("host"))),
            mode = asEnum(json.get("mode"), Mode.entries),
            status = asEnum(json.get("status"), Status.entries),
            tier = asEnum(json.get("tier"), Tier.entries),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            rated = asBoolean(json.get("rated")),
            unratedReason = json.find("unrated_reason")?.let { asEnum(it, UnratedReason.entries) },
            previousGameId = json.find("previous_game_id")?.let { asString(it) },
            seatCount = asInt(json.get("seat_count")),
            dial = Dial.fromJson(asObject(json.get("dial"))),
            freeSeats = asInt(json.get("free_seats")),
            expiresAt = asLong(json.get("expires_at")),
        )
    }
}

/** Asks for a snapshot and the events after it, and takes the player's seat if they have one. */
data class JoinMessage(
    val gameId: String,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "join",
        "game_id" to gameId,
    )

    companion object {
        fun fromJson(json: JSONObject): JoinMessage = JoinMessage(
            gameId = asString(json.get("game_id")),
        )
    }
}

/** - `twist`: Of the twist daily. */
enum class Leaderboard(override val wire: String) : WireEnum {
    SKILL("skill"),
    DUEL("duel"),
    DAILY("daily"),
    TWIST("twist"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** The reply to `GET /v1/leaderboards/{leaderboard}`. */
data class LeaderboardPage(
    /** Of the daily and twist boards. */
    val date: String? = null,
    val items: List<Standing>,
    /** The players on the whole board, whatever the view. */
    val total: Long,
    val nextCursor: String? = null,
    /** The caller, if signed in and on the board. */
    val you: Standing? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "date" to date,
        "items" to items,
        "total" to total,
        "next_cursor" to nextCursor,
        "you" to you,
    )

    companion object {
        fun fromJson(json: JSONObject): LeaderboardPage = LeaderboardPage(
            date = json.find("date")?.let { asString(it) },
            items = asList(json.get("items")).map { item -> Standing.fromJson(asObject(item)) },
            total = asLong(json.get("total")),
            nextCursor = json.find("next_cursor")?.let { asString(it) },
            you = json.find("you")?.let { Standing.fromJson(asObject(it)) },
        )
    }
}

/**
 * - `around`: The page with the caller in its middle. Empty if they are not on the board.
 * - `friends`: The caller and their friends.
 */
enum class LeaderboardView(override val wire: String) : WireEnum {
    TOP("top"),
    AROUND("around"),
    FRIENDS("friends"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** A club's table of one week, from Monday to Sunday. */
data class League(
    val firstDate: String,
    val lastDate: String,
    /** Those who have a point. */
    val items: List<LeagueRow>,
    /** Of the eight weeks before, those that had a winner, newest first. */
    val pastWeeks: List<PastWeek>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "first_date" to firstDate,
        "last_date" to lastDate,
        "items" to items,
        "past_weeks" to pastWeeks,
    )

    companion object {
        fun fromJson(json: JSONObject): League = League(
            firstDate = asString(json.get("first_date")),
            lastDate = asString(json.get("last_date")),
            items = asList(json.get("items")).map { item -> LeagueRow.fromJson(asObject(item)) },
            pastWeeks = asList(json.get("past_weeks")).map { item -> PastWeek.fromJson(asObject(item)) },
        )
    }
}

data class LeagueRow(
    val rank: Long,
    val player: Player,
    /** The sum of the best five `day_points`. */
    val value: Long,
    /** Seven, from Monday on. */
    val dayPoints: List<Int>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "rank" to rank,
        "player" to player,
        "value" to value,
        "day_points" to dayPoints,
    )

    companion object {
        fun fromJson(json: JSONObject): LeagueRow = LeagueRow(
            rank = asLong(json.get("rank")),
            player = Player.fromJson(asObject(json.get("player"))),
            value = asLong(json.get("value")),
            dayPoints = asList(json.get("day_points")).map { item -> asInt(item) },
        )
    }
}

/** Stops a game's events. */
data class LeaveMessage(
    val gameId: String,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "leave",
        "game_id" to gameId,
    )

    companion object {
        fun fromJson(json: JSONObject): LeaveMessage = LeaveMessage(
            gameId = asString(json.get("game_id")),
        )
    }
}

/** The reply to `GET /v1/lessons/{lesson_code}`. */
data class Lesson(
    /** A technique's, or that of a kind of twist. */
    val code: String,
    val name: String,
    val summary: String,
    val lesson: List<String>,
    /** Absent for a technique that has no drill. */
    val example: WorkedExample? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "code" to code,
        "name" to name,
        "summary" to summary,
        "lesson" to lesson,
        "example" to example,
    )

    companion object {
        fun fromJson(json: JSONObject): Lesson = Lesson(
            code = asString(json.get("code")),
            name = asString(json.get("name")),
            summary = asString(json.get("summary")),
            lesson = asList(json.get("lesson")).map { item -> asString(item) },
            example = json.find("example")?.let { WorkedExample.fromJson(asObject(it)) },
        )
    }
}

/** A name for a range of skill. */
enum class Level(override val wire: String) : WireEnum {
    BEGINNER("beginner"),
    EASY("easy"),
    MEDIUM("medium"),
    HARD("hard"),
    EXPERT("expert"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** The body of `POST /v1/me/level`. */
data class LevelRequest(
    val level: Level,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "level" to level,
    )

    companion object {
        fun fromJson(json: JSONObject): LevelRequest = LevelRequest(
            level = asEnum(json.get("level"), Level.entries),
        )
    }
}

/** That one of `cells` holds `digit`. */
data class LinkEnd(
    val cells: List<Int>,
    val digit: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "cells" to cells,
        "digit" to digit,
    )

    companion object {
        fun fromJson(json: JSONObject): LinkEnd = LinkEnd(
            cells = asList(json.get("cells")).map { item -> asInt(item) },
            digit = asInt(json.get("digit")),
        )
    }
}

/** The body of `POST /v1/me/providers/link`. */
data class LinkRequest(
    val provider: String,
    val idToken: String,
    val nonce: String,
    /** Needed if the account has one. */
    val password: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "provider" to provider,
        "id_token" to idToken,
        "nonce" to nonce,
        "password" to password,
    )

    override fun toString(): String = "LinkRequest(secret)"

    companion object {
        fun fromJson(json: JSONObject): LinkRequest = LinkRequest(
            provider = asString(json.get("provider")),
            idToken = asString(json.get("id_token")),
            nonce = asString(json.get("nonce")),
            password = json.find("password")?.let { asString(it) },
        )
    }
}

data class ListedArena(
    val id: String,
    val name: String,
    val status: ArenaStatus,
    /** Unix milliseconds. */
    val startsAt: Long,
    /** Unix milliseconds. */
    val endsAt: Long,
    val tier: Tier,
    /** Absent for classic games. */
    val twist: Twist? = null,
    val clubId: String? = null,
    /** Another follows it in a week. */
    val weekly: Boolean? = null,
    /** Absent once they have left its club, or deleted their account. */
    val host: Player? = null,
    val playerCount: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "id" to id,
        "name" to name,
        "status" to status,
        "starts_at" to startsAt,
        "ends_at" to endsAt,
        "tier" to tier,
        "twist" to twist,
        "club_id" to clubId,
        "weekly" to weekly,
        "host" to host,
        "player_count" to playerCount,
    )

    companion object {
        fun fromJson(json: JSONObject): ListedArena = ListedArena(
            id = asString(json.get("id")),
            name = asString(json.get("name")),
            status = asEnum(json.get("status"), ArenaStatus.entries),
            startsAt = asLong(json.get("starts_at")),
            endsAt = asLong(json.get("ends_at")),
            tier = asEnum(json.get("tier"), Tier.entries),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            clubId = json.find("club_id")?.let { asString(it) },
            weekly = json.find("weekly")?.let { asBoolean(it) },
            host = json.find("host")?.let { Player.fromJson(asObject(it)) },
            playerCount = asInt(json.get("player_count")),
        )
    }
}

data class ListedClub(
    val id: String,
    val name: String,
    val memberCount: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "id" to id,
        "name" to name,
        "member_count" to memberCount,
    )

    companion object {
        fun fromJson(json: JSONObject): ListedClub = ListedClub(
            id = asString(json.get("id")),
            name = asString(json.get("name")),
            memberCount = asInt(json.get("member_count")),
        )
    }
}

/** A recorded solve that others can race. It shows nothing of its puzzle. */
data class ListedGhost(
    val ghostCode: String,
    val owner: Player,
    val tier: Tier,
    /** Absent for a classic game. */
    val twist: Twist? = null,
    /** Unix milliseconds. */
    val createdAt: Long,
    /** How many have taken it. */
    val taken: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "ghost_code" to ghostCode,
        "owner" to owner,
        "tier" to tier,
        "twist" to twist,
        "created_at" to createdAt,
        "taken" to taken,
    )

    companion object {
        fun fromJson(json: JSONObject): ListedGhost = ListedGhost(
            ghostCode = asString(json.get("ghost_code")),
            owner = Player.fromJson(asObject(json.get("owner"))),
            tier = asEnum(json.get("tier"), Tier.entries),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            createdAt = asLong(json.get("created_at")),
            taken = asInt(json.get("taken")),
        )
    }
}

/** The body of `POST /v1/auth/logout`. */
data class LogoutRequest(
    /** Without one, the cookie or else the bearer token is used. */
    val refreshToken: String? = null,
    /** End all of the player's sessions. */
    val everywhere: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "refresh_token" to refreshToken,
        "everywhere" to everywhere,
    )

    override fun toString(): String = "LogoutRequest(secret)"

    companion object {
        fun fromJson(json: JSONObject): LogoutRequest = LogoutRequest(
            refreshToken = json.find("refresh_token")?.let { asString(it) },
            everywhere = json.find("everywhere")?.let { asBoolean(it) },
        )
    }
}

/** A cell's notes, corner marks and colours, from a moment on. */
data class MarkChange(
    val elapsedMs: Long,
    val cell: Int,
    /** The cell's notes. */
    val digits: List<Int>,
    val corners: List<Int>? = null,
    val colours: List<Int>? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "elapsed_ms" to elapsedMs,
        "cell" to cell,
        "digits" to digits,
        "corners" to corners,
        "colours" to colours,
    )

    companion object {
        fun fromJson(json: JSONObject): MarkChange = MarkChange(
            elapsedMs = asLong(json.get("elapsed_ms")),
            cell = asInt(json.get("cell")),
            digits = asList(json.get("digits")).map { item -> asInt(item) },
            corners = json.find("corners")?.let { asList(it).map { item -> asInt(item) } },
            colours = json.find("colours")?.let { asList(it).map { item -> asInt(item) } },
        )
    }
}

/**
 * Adds marks to each of `cells` or, with `remove`, takes them out, as one move. A cell that
 * holds a digit gains only colours, which are numbered from 1 to 9.
 */
data class MarkMessage(
    val gameId: String,
    val n: Int,
    val cells: List<Int>,
    val notes: List<Int>? = null,
    val corners: List<Int>? = null,
    val colours: List<Int>? = null,
    val remove: Boolean? = null,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "mark",
        "game_id" to gameId,
        "n" to n,
        "cells" to cells,
        "notes" to notes,
        "corners" to corners,
        "colours" to colours,
        "remove" to remove,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): MarkMessage = MarkMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            cells = asList(json.get("cells")).map { item -> asInt(item) },
            notes = json.find("notes")?.let { asList(it).map { item -> asInt(item) } },
            corners = json.find("corners")?.let { asList(it).map { item -> asInt(item) } },
            colours = json.find("colours")?.let { asList(it).map { item -> asInt(item) } },
            remove = json.find("remove")?.let { asBoolean(it) },
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

data class MarkedCandidate(
    val cell: Int,
    val digit: Int,
    val role: CandidateRole,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "cell" to cell,
        "digit" to digit,
        "role" to role,
    )

    companion object {
        fun fromJson(json: JSONObject): MarkedCandidate = MarkedCandidate(
            cell = asInt(json.get("cell")),
            digit = asInt(json.get("digit")),
            role = asEnum(json.get("role"), CandidateRole.entries),
        )
    }
}

data class MarkedHouse(
    /** As the explanation has it, such as `row 3`, `the cage at r1c1` or, for a set, `A`. */
    val name: String,
    val role: HouseRole,
    val cells: List<Int>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "name" to name,
        "role" to role,
        "cells" to cells,
    )

    companion object {
        fun fromJson(json: JSONObject): MarkedHouse = MarkedHouse(
            name = asString(json.get("name")),
            role = asEnum(json.get("role"), HouseRole.entries),
            cells = asList(json.get("cells")).map { item -> asInt(item) },
        )
    }
}

data class MarkedLink(
    val from: LinkEnd,
    val to: LinkEnd,
    /** At least one end is true. Of a weak link's ends, at most one is. */
    val strong: Boolean,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "from" to from,
        "to" to to,
        "strong" to strong,
    )

    companion object {
        fun fromJson(json: JSONObject): MarkedLink = MarkedLink(
            from = LinkEnd.fromJson(asObject(json.get("from"))),
            to = LinkEnd.fromJson(asObject(json.get("to"))),
            strong = asBoolean(json.get("strong")),
        )
    }
}

/** The picture of a step. It has all that the explanation names. */
data class Marks(
    val houses: List<MarkedHouse>,
    /** All that need drawing, whatever the player has noted. A coloured one that is removed comes twice. */
    val candidates: List<MarkedCandidate>,
    /** In the order of the explanation. */
    val links: List<MarkedLink>,
    /** Filled cells whose digits rule out the alternatives. */
    val causes: List<Int>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "houses" to houses,
        "candidates" to candidates,
        "links" to links,
        "causes" to causes,
    )

    companion object {
        fun fromJson(json: JSONObject): Marks = Marks(
            houses = asList(json.get("houses")).map { item -> MarkedHouse.fromJson(asObject(item)) },
            candidates = asList(json.get("candidates")).map { item -> MarkedCandidate.fromJson(asObject(item)) },
            links = asList(json.get("links")).map { item -> MarkedLink.fromJson(asObject(item)) },
            causes = asList(json.get("causes")).map { item -> asInt(item) },
        )
    }
}

/** The queue or an arena has found a rival. The game waits for both to be ready, until its `expires_at`. */
data class MatchedNotice(
    override val id: String,
    val gameId: String,
    val twist: Twist? = null,
    val arenaId: String? = null,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "matched",
        "id" to id,
        "game_id" to gameId,
        "twist" to twist,
        "arena_id" to arenaId,
    )

    companion object {
        fun fromJson(json: JSONObject): MatchedNotice = MatchedNotice(
            id = asString(json.get("id")),
            gameId = asString(json.get("game_id")),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            arenaId = json.find("arena_id")?.let { asString(it) },
        )
    }
}

/** The reply to `GET /v1/me`. */
data class Me(
    val id: String,
    val name: String,
    /** False for a guest. */
    val registered: Boolean,
    /** They can use `/v1/admin`. */
    val admin: Boolean? = null,
    /** From 0 to 100. */
    val skill: Int,
    val level: Level,
    /** A level can be chosen once, and again after a reset. */
    val levelChosen: Boolean,
    val gamesCompleted: Int,
    val duelRating: Double,
    /** Too few recent duels stand behind the rating for it to be sure. */
    val duelProvisional: Boolean,
    val streak: Int,
    val bestStreak: Int,
    val preferences: Preferences,
    /** The classic ones, newest first. */
    val activeGames: List<Game>,
    /** Kept apart, so that a client that cannot draw a twist never resumes one. */
    val activeTwistGames: List<Game>? = null,
    /** Games that others play on after the player's seat has ended, newest first. */
    val ongoingGames: List<Game>? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "id" to id,
        "name" to name,
        "registered" to registered,
        "admin" to admin,
        "skill" to skill,
        "level" to level,
        "level_chosen" to levelChosen,
        "games_completed" to gamesCompleted,
        "duel_rating" to duelRating,
        "duel_provisional" to duelProvisional,
        "streak" to streak,
        "best_streak" to bestStreak,
        "preferences" to preferences,
        "active_games" to activeGames,
        "active_twist_games" to activeTwistGames,
        "ongoing_games" to ongoingGames,
    )

    companion object {
        fun fromJson(json: JSONObject): Me = Me(
            id = asString(json.get("id")),
            name = asString(json.get("name")),
            registered = asBoolean(json.get("registered")),
            admin = json.find("admin")?.let { asBoolean(it) },
            skill = asInt(json.get("skill")),
            level = asEnum(json.get("level"), Level.entries),
            levelChosen = asBoolean(json.get("level_chosen")),
            gamesCompleted = asInt(json.get("games_completed")),
            duelRating = asDouble(json.get("duel_rating")),
            duelProvisional = asBoolean(json.get("duel_provisional")),
            streak = asInt(json.get("streak")),
            bestStreak = asInt(json.get("best_streak")),
            preferences = Preferences.fromJson(asObject(json.get("preferences"))),
            activeGames = asList(json.get("active_games")).map { item -> Game.fromJson(asObject(item)) },
            activeTwistGames = json.find("active_twist_games")?.let { asList(it).map { item -> Game.fromJson(asObject(item)) } },
            ongoingGames = json.find("ongoing_games")?.let { asList(it).map { item -> Game.fromJson(asObject(item)) } },
        )
    }
}

data class Member(
    val player: Player,
    /** Always false across a block. */
    val online: Boolean,
    /** Unix milliseconds. */
    val joinedAt: Long,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "player" to player,
        "online" to online,
        "joined_at" to joinedAt,
    )

    companion object {
        fun fromJson(json: JSONObject): Member = Member(
            player = Player.fromJson(asObject(json.get("player"))),
            online = asBoolean(json.get("online")),
            joinedAt = asLong(json.get("joined_at")),
        )
    }
}

/** A seat of a `claim` game has lost a point for a wrong digit. That seat is told too. */
data class MissedMessage(
    override val gameId: String,
    override val seq: Int,
    val seat: Int,
    val points: Int,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "missed",
        "game_id" to gameId,
        "seq" to seq,
        "seat" to seat,
        "points" to points,
    )

    companion object {
        fun fromJson(json: JSONObject): MissedMessage = MissedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            seat = asInt(json.get("seat")),
            points = asInt(json.get("points")),
        )
    }
}

enum class Mode(override val wire: String) : WireEnum {
    SOLO("solo"),
    DAILY("daily"),
    PRACTICE("practice"),
    FRIEND("friend"),
    MATCH("match"),
    BOT("bot"),
    COOP("coop"),
    GHOST("ghost"),
    CLAIM("claim"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** A digit that went into a cell or, without `digit`, out of it. */
data class Move(
    val elapsedMs: Long,
    val cell: Int,
    val digit: Int? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "elapsed_ms" to elapsedMs,
        "cell" to cell,
        "digit" to digit,
    )

    companion object {
        fun fromJson(json: JSONObject): Move = Move(
            elapsedMs = asLong(json.get("elapsed_ms")),
            cell = asInt(json.get("cell")),
            digit = json.find("digit")?.let { asInt(it) },
        )
    }
}

/** The body of `POST /v1/me/name`. */
data class NameChange(
    val name: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "name" to name,
    )

    companion object {
        fun fromJson(json: JSONObject): NameChange = NameChange(
            name = asString(json.get("name")),
        )
    }
}

/** The body of `POST /v1/arenas`. */
data class NewArena(
    val name: String,
    /** At most 90 days ahead. One in the past means now. Unix milliseconds. */
    val startsAt: Long,
    val durationMs: Long,
    val tier: Tier,
    val twist: Any? = null,
    /** Keeps it for the members of a club of the caller's. */
    val clubId: String? = null,
    /** For that club's owner: it is held again every seven days, in place of any other such arena. */
    val weekly: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "name" to name,
        "starts_at" to startsAt,
        "duration_ms" to durationMs,
        "tier" to tier,
        "twist" to twist,
        "club_id" to clubId,
        "weekly" to weekly,
    )

    companion object {
        fun fromJson(json: JSONObject): NewArena = NewArena(
            name = asString(json.get("name")),
            startsAt = asLong(json.get("starts_at")),
            durationMs = asLong(json.get("duration_ms")),
            tier = asEnum(json.get("tier"), Tier.entries),
            twist = json.find("twist")?.let { it },
            clubId = json.find("club_id")?.let { asString(it) },
            weekly = json.find("weekly")?.let { asBoolean(it) },
        )
    }
}

/** The body of `POST /v1/drills`. */
data class NewDrill(
    /** Its code. */
    val technique: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "technique" to technique,
    )

    companion object {
        fun fromJson(json: JSONObject): NewDrill = NewDrill(
            technique = asString(json.get("technique")),
        )
    }
}

/** The body of `POST /v1/games`. */
data class NewGame(
    val mode: Mode,
    val tier: Tier? = null,
    /** `true` asks for today's twist or, with `date`, that day's. A code is for a game that takes a `tier`. */
    val twist: Any? = null,
    val rated: Boolean? = null,
    val seatCount: Int? = null,
    val dial: DialRequest? = null,
    /**
     * For practice, or an unrated game by invite: a puzzle as text, in any format that the command line reads.
     * It may be a variant, unless `twist` is false.
     */
    val puzzle: String? = null,
    /** For a daily, today or yesterday. For practice, a daily whose date has closed. */
    val date: String? = null,
    /** For practice: a game that the player did not solve, to play on from where they were. */
    val fromGameId: String? = null,
    /** For a `ghost` game. */
    val ghostCode: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "mode" to mode,
        "tier" to tier,
        "twist" to twist,
        "rated" to rated,
        "seat_count" to seatCount,
        "dial" to dial,
        "puzzle" to puzzle,
        "date" to date,
        "from_game_id" to fromGameId,
        "ghost_code" to ghostCode,
    )

    companion object {
        fun fromJson(json: JSONObject): NewGame = NewGame(
            mode = asEnum(json.get("mode"), Mode.entries),
            tier = json.find("tier")?.let { asEnum(it, Tier.entries) },
            twist = json.find("twist")?.let { it },
            rated = json.find("rated")?.let { asBoolean(it) },
            seatCount = json.find("seat_count")?.let { asInt(it) },
            dial = json.find("dial")?.let { DialRequest.fromJson(asObject(it)) },
            puzzle = json.find("puzzle")?.let { asString(it) },
            date = json.find("date")?.let { asString(it) },
            fromGameId = json.find("from_game_id")?.let { asString(it) },
            ghostCode = json.find("ghost_code")?.let { asString(it) },
        )
    }
}

/** The body of `POST /v1/offline-puzzles`. */
data class NewOfflinePuzzle(
    val tier: Tier,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "tier" to tier,
    )

    companion object {
        fun fromJson(json: JSONObject): NewOfflinePuzzle = NewOfflinePuzzle(
            tier = asEnum(json.get("tier"), Tier.entries),
        )
    }
}

/** The reply to `POST /v1/me/recovery-code`. */
data class NewRecoveryCode(
    val recoveryCode: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "recovery_code" to recoveryCode,
    )

    override fun toString(): String = "NewRecoveryCode(secret)"

    companion object {
        fun fromJson(json: JSONObject): NewRecoveryCode = NewRecoveryCode(
            recoveryCode = asString(json.get("recovery_code")),
        )
    }
}

/** The body of `POST /v1/reports`. */
data class NewReport(
    val playerId: String,
    /** A game in which that player has a seat. */
    val gameId: String? = null,
    /** From 1 to 500 characters, for the server's admins. */
    val reason: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "player_id" to playerId,
        "game_id" to gameId,
        "reason" to reason,
    )

    companion object {
        fun fromJson(json: JSONObject): NewReport = NewReport(
            playerId = asString(json.get("player_id")),
            gameId = json.find("game_id")?.let { asString(it) },
            reason = asString(json.get("reason")),
        )
    }
}

/** The reply to `POST /v1/auth/oidc/nonce`. */
data class Nonce(
    /** Keep it, and send it back with the ID token. */
    val nonce: String,
    /** Its SHA-256 in hex. Give this to the provider as its `nonce`. */
    val hashedNonce: String,
    /** Unix milliseconds. */
    val expiresAt: Long,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "nonce" to nonce,
        "hashed_nonce" to hashedNonce,
        "expires_at" to expiresAt,
    )

    override fun toString(): String = "Nonce(secret)"

    companion object {
        fun fromJson(json: JSONObject): Nonce = Nonce(
            nonce = asString(json.get("nonce")),
            hashedNonce = asString(json.get("hashed_nonce")),
            expiresAt = asLong(json.get("expires_at")),
        )
    }
}

data class Note(
    val cell: Int,
    val digits: List<Int>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "cell" to cell,
        "digits" to digits,
    )

    companion object {
        fun fromJson(json: JSONObject): Note = Note(
            cell = asInt(json.get("cell")),
            digits = asList(json.get("digits")).map { item -> asInt(item) },
        )
    }
}

/** Sets a cell's notes to exactly `digits`. */
data class NoteMessage(
    val gameId: String,
    val n: Int,
    val cell: Int,
    val digits: List<Int>,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "note",
        "game_id" to gameId,
        "n" to n,
        "cell" to cell,
        "digits" to digits,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): NoteMessage = NoteMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            cell = asInt(json.get("cell")),
            digits = asList(json.get("digits")).map { item -> asInt(item) },
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

/** A game's kinds of variant rule. */
data class OfferedTwist(
    /** The kinds, joined by `+`. It never changes. */
    val code: String,
    /** For people, such as `Diagonal and Thermo`. */
    val name: String,
    val kinds: List<TwistKind>,
    /** What each of `kinds` means. */
    val sentences: List<String>,
    /** Those of a sample puzzle, to draw. */
    val rules: List<Rule>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "code" to code,
        "name" to name,
        "kinds" to kinds,
        "sentences" to sentences,
        "rules" to rules,
    )

    companion object {
        fun fromJson(json: JSONObject): OfferedTwist = OfferedTwist(
            code = asString(json.get("code")),
            name = asString(json.get("name")),
            kinds = asList(json.get("kinds")).map { item -> asEnum(item, TwistKind.entries) },
            sentences = asList(json.get("sentences")).map { item -> asString(item) },
            rules = asList(json.get("rules")).map { item -> Rule.fromJson(asObject(item)) },
        )
    }
}

/** A classic puzzle for a device to keep. No game on the server will ever have it. */
data class OfflinePuzzle(
    val tier: Tier,
    val givens: String,
    val solution: String,
    val predictedMs: Long,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "tier" to tier,
        "givens" to givens,
        "solution" to solution,
        "predicted_ms" to predictedMs,
    )

    companion object {
        fun fromJson(json: JSONObject): OfflinePuzzle = OfflinePuzzle(
            tier = asEnum(json.get("tier"), Tier.entries),
            givens = asString(json.get("givens")),
            solution = asString(json.get("solution")),
            predictedMs = asLong(json.get("predicted_ms")),
        )
    }
}

/** The body of `POST /v1/auth/oidc/exchange`. */
data class OidcExchange(
    val provider: String,
    val code: String,
    val nonce: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "provider" to provider,
        "code" to code,
        "nonce" to nonce,
    )

    override fun toString(): String = "OidcExchange(secret)"

    companion object {
        fun fromJson(json: JSONObject): OidcExchange = OidcExchange(
            provider = asString(json.get("provider")),
            code = asString(json.get("code")),
            nonce = asString(json.get("nonce")),
        )
    }
}

/** The reply to `POST /v1/auth/oidc/start`. */
data class OidcRedirect(
    /** Send the browser there. It comes back to `/oidc/{provider}` with `code` and `state`. */
    val url: String,
    /** Keep it in this tab alone, and go on only if the same comes back. */
    val state: String,
    val nonce: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "url" to url,
        "state" to state,
        "nonce" to nonce,
    )

    override fun toString(): String = "OidcRedirect(secret)"

    companion object {
        fun fromJson(json: JSONObject): OidcRedirect = OidcRedirect(
            url = asString(json.get("url")),
            state = asString(json.get("state")),
            nonce = asString(json.get("nonce")),
        )
    }
}

/** The body of `POST /v1/auth/oidc`. */
data class OidcRequest(
    val provider: String,
    val idToken: String,
    val nonce: String,
    /** For a new account. Without one, a guest keeps theirs, or the server makes one up. */
    val name: String? = null,
    /** After `identity_taken`: the guest has chosen that account, and leaves their own games behind. */
    val leaveGuest: Boolean? = null,
    /** A private server lets nobody new in without one. */
    val accessCode: String? = null,
    /** Keep the session in a cookie, in place of a `refresh_token`. */
    val cookie: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "provider" to provider,
        "id_token" to idToken,
        "nonce" to nonce,
        "name" to name,
        "leave_guest" to leaveGuest,
        "access_code" to accessCode,
        "cookie" to cookie,
    )

    override fun toString(): String = "OidcRequest(secret)"

    companion object {
        fun fromJson(json: JSONObject): OidcRequest = OidcRequest(
            provider = asString(json.get("provider")),
            idToken = asString(json.get("id_token")),
            nonce = asString(json.get("nonce")),
            name = json.find("name")?.let { asString(it) },
            leaveGuest = json.find("leave_guest")?.let { asBoolean(it) },
            accessCode = json.find("access_code")?.let { asString(it) },
            cookie = json.find("cookie")?.let { asBoolean(it) },
        )
    }
}

/** The body of `POST /v1/auth/oidc/start`. */
data class OidcStart(
    val provider: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "provider" to provider,
    )

    companion object {
        fun fromJson(json: JSONObject): OidcStart = OidcStart(
            provider = asString(json.get("provider")),
        )
    }
}

/** The player has a seat and is not there, while others are ready or have begun. */
data class OthersWaitingNotice(
    override val id: String,
    val gameId: String,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "others_waiting",
        "id" to id,
        "game_id" to gameId,
    )

    companion object {
        fun fromJson(json: JSONObject): OthersWaitingNotice = OthersWaitingNotice(
            id = asString(json.get("id")),
            gameId = asString(json.get("game_id")),
        )
    }
}

/** - `expired`: A daily's date closed before it was solved. */
enum class Outcome(override val wire: String) : WireEnum {
    SOLVED("solved"),
    BEATEN("beaten"),
    WON_BY_DEFAULT("won_by_default"),
    RESIGNED("resigned"),
    TIMED_OUT("timed_out"),
    ABORTED("aborted"),
    EXPIRED("expired"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** How a solve went, as counts only. */
data class Pace(
    val player: Player,
    val scoreMs: Long,
    val steps: List<PaceStep>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "player" to player,
        "score_ms" to scoreMs,
        "steps" to steps,
    )

    companion object {
        fun fromJson(json: JSONObject): Pace = Pace(
            player = Player.fromJson(asObject(json.get("player"))),
            scoreMs = asLong(json.get("score_ms")),
            steps = asList(json.get("steps")).map { item -> PaceStep.fromJson(asObject(item)) },
        )
    }
}

data class PaceStep(
    val elapsedMs: Long,
    val filled: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "elapsed_ms" to elapsedMs,
        "filled" to filled,
    )

    companion object {
        fun fromJson(json: JSONObject): PaceStep = PaceStep(
            elapsedMs = asLong(json.get("elapsed_ms")),
            filled = asInt(json.get("filled")),
        )
    }
}

/** The caller's friends and clubmates who have solved a daily: the best 100. */
data class Paces(
    val items: List<ScoreRow>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "items" to items,
    )

    companion object {
        fun fromJson(json: JSONObject): Paces = Paces(
            items = asList(json.get("items")).map { item -> ScoreRow.fromJson(asObject(item)) },
        )
    }
}

/** - `paused`: They missed a game, and are not paired until they join again. */
enum class Participation(override val wire: String) : WireEnum {
    ACTIVE("active"),
    LEFT("left"),
    PAUSED("paused"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** The body of `POST /v1/me/password`. */
data class PasswordChange(
    val password: String,
    val newPassword: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "password" to password,
        "new_password" to newPassword,
    )

    override fun toString(): String = "PasswordChange(secret)"

    companion object {
        fun fromJson(json: JSONObject): PasswordChange = PasswordChange(
            password = asString(json.get("password")),
            newPassword = asString(json.get("new_password")),
        )
    }
}

/** The body of `POST /v1/auth/login`. */
data class PasswordRequest(
    val name: String,
    val password: String,
    /** Keep the session in a cookie, in place of a `refresh_token`. */
    val cookie: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "name" to name,
        "password" to password,
        "cookie" to cookie,
    )

    override fun toString(): String = "PasswordRequest(secret)"

    companion object {
        fun fromJson(json: JSONObject): PasswordRequest = PasswordRequest(
            name = asString(json.get("name")),
            password = asString(json.get("password")),
            cookie = json.find("cookie")?.let { asBoolean(it) },
        )
    }
}

/** A finished game in a player's history. */
data class PastGame(
    val gameId: String,
    val mode: Mode,
    val tier: Tier,
    /** Absent for a classic game. */
    val twist: Twist? = null,
    val date: String,
    /** As in the game. */
    val archiveDate: String? = null,
    val rated: Boolean,
    /** Why a `rated` duel moved no duel rating. */
    val unratedReason: UnratedReason? = null,
    val predictedMs: Long,
    /** Unix milliseconds. */
    val finishedAt: Long,
    /** The player's own. */
    val seat: Int,
    val seats: List<PastSeat>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "game_id" to gameId,
        "mode" to mode,
        "tier" to tier,
        "twist" to twist,
        "date" to date,
        "archive_date" to archiveDate,
        "rated" to rated,
        "unrated_reason" to unratedReason,
        "predicted_ms" to predictedMs,
        "finished_at" to finishedAt,
        "seat" to seat,
        "seats" to seats,
    )

    companion object {
        fun fromJson(json: JSONObject): PastGame = PastGame(
            gameId = asString(json.get("game_id")),
            mode = asEnum(json.get("mode"), Mode.entries),
            tier = asEnum(json.get("tier"), Tier.entries),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            date = asString(json.get("date")),
            archiveDate = json.find("archive_date")?.let { asString(it) },
            rated = asBoolean(json.get("rated")),
            unratedReason = json.find("unrated_reason")?.let { asEnum(it, UnratedReason.entries) },
            predictedMs = asLong(json.get("predicted_ms")),
            finishedAt = asLong(json.get("finished_at")),
            seat = asInt(json.get("seat")),
            seats = asList(json.get("seats")).map { item -> PastSeat.fromJson(asObject(item)) },
        )
    }
}

/** One page of a list. */
data class PastGamePage(
    val items: List<PastGame>,
    /** Send it as `cursor` for the next page. Absent on the last. */
    val nextCursor: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "items" to items,
        "next_cursor" to nextCursor,
    )

    companion object {
        fun fromJson(json: JSONObject): PastGamePage = PastGamePage(
            items = asList(json.get("items")).map { item -> PastGame.fromJson(asObject(item)) },
            nextCursor = json.find("next_cursor")?.let { asString(it) },
        )
    }
}

data class PastSeat(
    val seat: Int,
    val player: Player,
    val outcome: Outcome,
    val place: Int,
    val elapsedMs: Long,
    val mistakes: Int,
    val hints: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "seat" to seat,
        "player" to player,
        "outcome" to outcome,
        "place" to place,
        "elapsed_ms" to elapsedMs,
        "mistakes" to mistakes,
        "hints" to hints,
    )

    companion object {
        fun fromJson(json: JSONObject): PastSeat = PastSeat(
            seat = asInt(json.get("seat")),
            player = Player.fromJson(asObject(json.get("player"))),
            outcome = asEnum(json.get("outcome"), Outcome.entries),
            place = asInt(json.get("place")),
            elapsedMs = asLong(json.get("elapsed_ms")),
            mistakes = asInt(json.get("mistakes")),
            hints = asInt(json.get("hints")),
        )
    }
}

data class PastWeek(
    val firstDate: String,
    val winners: List<Player>,
    val points: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "first_date" to firstDate,
        "winners" to winners,
        "points" to points,
    )

    companion object {
        fun fromJson(json: JSONObject): PastWeek = PastWeek(
            firstDate = asString(json.get("first_date")),
            winners = asList(json.get("winners")).map { item -> Player.fromJson(asObject(item)) },
            points = asInt(json.get("points")),
        )
    }
}

/** A stretch in which no digit on the board changed. */
data class Pause(
    /** When it began. */
    val elapsedMs: Long,
    val pauseMs: Long,
    val board: String,
    val wrongCells: List<Int>,
    /** A way to the next digit, once the wrong cells are emptied. Empty if none was found in time. */
    val steps: List<HintStep>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "elapsed_ms" to elapsedMs,
        "pause_ms" to pauseMs,
        "board" to board,
        "wrong_cells" to wrongCells,
        "steps" to steps,
    )

    companion object {
        fun fromJson(json: JSONObject): Pause = Pause(
            elapsedMs = asLong(json.get("elapsed_ms")),
            pauseMs = asLong(json.get("pause_ms")),
            board = asString(json.get("board")),
            wrongCells = asList(json.get("wrong_cells")).map { item -> asInt(item) },
            steps = asList(json.get("steps")).map { item -> HintStep.fromJson(asObject(item)) },
        )
    }
}

/** Stops the clock of a game for one, and hides its board. */
data class PauseMessage(
    val gameId: String,
    val n: Int,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "pause",
        "game_id" to gameId,
        "n" to n,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): PauseMessage = PauseMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

/** The clock has stopped, and the givens, rules, board and marks are hidden. */
data class PausedMessage(
    override val gameId: String,
    override val seq: Int,
    val elapsedMs: Long,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "paused",
        "game_id" to gameId,
        "seq" to seq,
        "elapsed_ms" to elapsedMs,
    )

    companion object {
        fun fromJson(json: JSONObject): PausedMessage = PausedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            elapsedMs = asLong(json.get("elapsed_ms")),
        )
    }
}

/** Asks for a `pong`. */
data object PingMessage : ClientMessage {
    override fun toJson(): JSONObject = jsonOf("type" to "ping")

    fun fromJson(@Suppress("UNUSED_PARAMETER") json: JSONObject) = this
}

/** Sets a cell's digit, clears its notes and corner marks, and clears the digit from its peers'. */
data class PlaceMessage(
    val gameId: String,
    val n: Int,
    val cell: Int,
    val digit: Int,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "place",
        "game_id" to gameId,
        "n" to n,
        "cell" to cell,
        "digit" to digit,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): PlaceMessage = PlaceMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            cell = asInt(json.get("cell")),
            digit = asInt(json.get("digit")),
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

/** A partner in a co-op game has set or, without `digit`, emptied a cell of the shared board. */
data class PlayedMessage(
    override val gameId: String,
    override val seq: Int,
    val seat: Int,
    val cell: Int,
    val digit: Int? = null,
    val filled: Int,
    /** As in `you`. */
    val wrongCells: List<Int>? = null,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "played",
        "game_id" to gameId,
        "seq" to seq,
        "seat" to seat,
        "cell" to cell,
        "digit" to digit,
        "filled" to filled,
        "wrong_cells" to wrongCells,
    )

    companion object {
        fun fromJson(json: JSONObject): PlayedMessage = PlayedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            seat = asInt(json.get("seat")),
            cell = asInt(json.get("cell")),
            digit = json.find("digit")?.let { asInt(it) },
            filled = asInt(json.get("filled")),
            wrongCells = json.find("wrong_cells")?.let { asList(it).map { item -> asInt(item) } },
        )
    }
}

data class Player(
    val id: String,
    val name: String,
    val bot: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "id" to id,
        "name" to name,
        "bot" to bot,
    )

    companion object {
        fun fromJson(json: JSONObject): Player = Player(
            id = asString(json.get("id")),
            name = asString(json.get("name")),
            bot = json.find("bot")?.let { asBoolean(it) },
        )
    }
}

/** The answer to `ping`. */
data class PongMessage(
    /** Unix milliseconds. */
    val serverAt: Long,
) : ServerMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "pong",
        "server_at" to serverAt,
    )

    companion object {
        fun fromJson(json: JSONObject): PongMessage = PongMessage(
            serverAt = asLong(json.get("server_at")),
        )
    }
}

/** The reply to `GET` and `POST /v1/me/preferences`. */
data class Preferences(
    val theme: Theme,
    val timerShown: Boolean,
    /** Turns on instant feedback in new solo and practice games. */
    val errorsHighlighted: Boolean,
    /** The selected cell's row, column and box. */
    val relatedHighlighted: Boolean,
    /** Shows corner marks, colours and the other tools beside the simple keypad. */
    val solverTools: Boolean? = null,
    /** A digit is chosen first, and then the cells that it goes in. */
    val digitFirst: Boolean? = null,
    /** Sound and vibration for the countdown, a rival's finish and a result. */
    val sounds: Boolean? = null,
    /** Challenges, rematches, a club's parties and ghosts that are sent to the player. */
    val pushChallenges: Boolean? = null,
    val pushLobby: Boolean? = null,
    val pushArenas: Boolean? = null,
    /** The results of those who race the player's ghosts. */
    val pushGhosts: Boolean? = null,
    val pushPassed: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "theme" to theme,
        "timer_shown" to timerShown,
        "errors_highlighted" to errorsHighlighted,
        "related_highlighted" to relatedHighlighted,
        "solver_tools" to solverTools,
        "digit_first" to digitFirst,
        "sounds" to sounds,
        "push_challenges" to pushChallenges,
        "push_lobby" to pushLobby,
        "push_arenas" to pushArenas,
        "push_ghosts" to pushGhosts,
        "push_passed" to pushPassed,
    )

    companion object {
        fun fromJson(json: JSONObject): Preferences = Preferences(
            theme = asEnum(json.get("theme"), Theme.entries),
            timerShown = asBoolean(json.get("timer_shown")),
            errorsHighlighted = asBoolean(json.get("errors_highlighted")),
            relatedHighlighted = asBoolean(json.get("related_highlighted")),
            solverTools = json.find("solver_tools")?.let { asBoolean(it) },
            digitFirst = json.find("digit_first")?.let { asBoolean(it) },
            sounds = json.find("sounds")?.let { asBoolean(it) },
            pushChallenges = json.find("push_challenges")?.let { asBoolean(it) },
            pushLobby = json.find("push_lobby")?.let { asBoolean(it) },
            pushArenas = json.find("push_arenas")?.let { asBoolean(it) },
            pushGhosts = json.find("push_ghosts")?.let { asBoolean(it) },
            pushPassed = json.find("push_passed")?.let { asBoolean(it) },
        )
    }
}

/** The body of `POST /v1/me/preferences`. What is absent stays as it is. */
data class PreferencesChange(
    val theme: Theme? = null,
    val timerShown: Boolean? = null,
    val errorsHighlighted: Boolean? = null,
    val relatedHighlighted: Boolean? = null,
    val solverTools: Boolean? = null,
    val digitFirst: Boolean? = null,
    val sounds: Boolean? = null,
    val pushChallenges: Boolean? = null,
    val pushLobby: Boolean? = null,
    val pushArenas: Boolean? = null,
    val pushGhosts: Boolean? = null,
    val pushPassed: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "theme" to theme,
        "timer_shown" to timerShown,
        "errors_highlighted" to errorsHighlighted,
        "related_highlighted" to relatedHighlighted,
        "solver_tools" to solverTools,
        "digit_first" to digitFirst,
        "sounds" to sounds,
        "push_challenges" to pushChallenges,
        "push_lobby" to pushLobby,
        "push_arenas" to pushArenas,
        "push_ghosts" to pushGhosts,
        "push_passed" to pushPassed,
    )

    companion object {
        fun fromJson(json: JSONObject): PreferencesChange = PreferencesChange(
            theme = json.find("theme")?.let { asEnum(it, Theme.entries) },
            timerShown = json.find("timer_shown")?.let { asBoolean(it) },
            errorsHighlighted = json.find("errors_highlighted")?.let { asBoolean(it) },
            relatedHighlighted = json.find("related_highlighted")?.let { asBoolean(it) },
            solverTools = json.find("solver_tools")?.let { asBoolean(it) },
            digitFirst = json.find("digit_first")?.let { asBoolean(it) },
            sounds = json.find("sounds")?.let { asBoolean(it) },
            pushChallenges = json.find("push_challenges")?.let { asBoolean(it) },
            pushLobby = json.find("push_lobby")?.let { asBoolean(it) },
            pushArenas = json.find("push_arenas")?.let { asBoolean(it) },
            pushGhosts = json.find("push_ghosts")?.let { asBoolean(it) },
            pushPassed = json.find("push_passed")?.let { asBoolean(it) },
        )
    }
}

/** A friend has opened their first socket, or closed their last. */
data class PresenceMessage(
    val playerId: String,
    val online: Boolean,
) : ServerMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "presence",
        "player_id" to playerId,
        "online" to online,
    )

    companion object {
        fun fromJson(json: JSONObject): PresenceMessage = PresenceMessage(
            playerId = asString(json.get("player_id")),
            online = asBoolean(json.get("online")),
        )
    }
}

/** An RFC 9457 problem document: the body of every HTTP error. */
data class Problem(
    val type: String,
    val title: String,
    val status: Int,
    val code: Code,
    val detail: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "type" to type,
        "title" to title,
        "status" to status,
        "code" to code,
        "detail" to detail,
    )

    companion object {
        fun fromJson(json: JSONObject): Problem = Problem(
            type = asString(json.get("type")),
            title = asString(json.get("title")),
            status = asInt(json.get("status")),
            code = asEnum(json.get("code"), Code.entries),
            detail = asString(json.get("detail")),
        )
    }
}

/** The reply to `GET /v1/players/{id}`. */
data class Profile(
    val player: Player,
    val registered: Boolean,
    /** Unix milliseconds. */
    val createdAt: Long,
    val skill: Int,
    val level: Level,
    val gamesCompleted: Int,
    /** What the skill board ranks by. */
    val sri: Double,
    val duelRating: Double,
    val duelProvisional: Boolean,
    /** In rated duels, as are `losses` and `draws`. */
    val wins: Int,
    val losses: Int,
    val draws: Int,
    val streak: Int,
    val bestStreak: Int,
    val ranks: Ranks,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "player" to player,
        "registered" to registered,
        "created_at" to createdAt,
        "skill" to skill,
        "level" to level,
        "games_completed" to gamesCompleted,
        "sri" to sri,
        "duel_rating" to duelRating,
        "duel_provisional" to duelProvisional,
        "wins" to wins,
        "losses" to losses,
        "draws" to draws,
        "streak" to streak,
        "best_streak" to bestStreak,
        "ranks" to ranks,
    )

    companion object {
        fun fromJson(json: JSONObject): Profile = Profile(
            player = Player.fromJson(asObject(json.get("player"))),
            registered = asBoolean(json.get("registered")),
            createdAt = asLong(json.get("created_at")),
            skill = asInt(json.get("skill")),
            level = asEnum(json.get("level"), Level.entries),
            gamesCompleted = asInt(json.get("games_completed")),
            sri = asDouble(json.get("sri")),
            duelRating = asDouble(json.get("duel_rating")),
            duelProvisional = asBoolean(json.get("duel_provisional")),
            wins = asInt(json.get("wins")),
            losses = asInt(json.get("losses")),
            draws = asInt(json.get("draws")),
            streak = asInt(json.get("streak")),
            bestStreak = asInt(json.get("best_streak")),
            ranks = Ranks.fromJson(asObject(json.get("ranks"))),
        )
    }
}

/** A seat's count of digits has changed. A seat's own moves are told in its `ack`s instead. */
data class ProgressMessage(
    override val gameId: String,
    override val seq: Int,
    val seat: Int,
    val filled: Int,
    /** As in the seat. */
    val filledCells: List<Int>? = null,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "progress",
        "game_id" to gameId,
        "seq" to seq,
        "seat" to seat,
        "filled" to filled,
        "filled_cells" to filledCells,
    )

    companion object {
        fun fromJson(json: JSONObject): ProgressMessage = ProgressMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            seat = asInt(json.get("seat")),
            filled = asInt(json.get("filled")),
            filledCells = json.find("filled_cells")?.let { asList(it).map { item -> asInt(item) } },
        )
    }
}

/** The body of `POST /v1/me/push/remove`. */
data class PushEndpoint(
    val endpoint: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "endpoint" to endpoint,
    )

    companion object {
        fun fromJson(json: JSONObject): PushEndpoint = PushEndpoint(
            endpoint = asString(json.get("endpoint")),
        )
    }
}

/** Both are in Base64url. */
data class PushKeys(
    val p256dh: String,
    val auth: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "p256dh" to p256dh,
        "auth" to auth,
    )

    companion object {
        fun fromJson(json: JSONObject): PushKeys = PushKeys(
            p256dh = asString(json.get("p256dh")),
            auth = asString(json.get("auth")),
        )
    }
}

data class PushSettings(
    val endpoints: List<String>,
    /** Of the reminder, if it is on. */
    val utcHour: Int? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "endpoints" to endpoints,
        "utc_hour" to utcHour,
    )

    companion object {
        fun fromJson(json: JSONObject): PushSettings = PushSettings(
            endpoints = asList(json.get("endpoints")).map { item -> asString(item) },
            utcHour = json.find("utc_hour")?.let { asInt(it) },
        )
    }
}

/** The body of `POST /v1/me/push`: a browser's `PushSubscription`. */
data class PushSubscription(
    val endpoint: String,
    val keys: PushKeys,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "endpoint" to endpoint,
        "keys" to keys,
    )

    companion object {
        fun fromJson(json: JSONObject): PushSubscription = PushSubscription(
            endpoint = asString(json.get("endpoint")),
            keys = PushKeys.fromJson(asObject(json.get("keys"))),
        )
    }
}

/** The reply to `POST /v1/queue/cancel`. */
data class QueueLeft(
    /** The match, if one came first. */
    val game: Game? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "game" to game,
    )

    companion object {
        fun fromJson(json: JSONObject): QueueLeft = QueueLeft(
            game = json.find("game")?.let { Game.fromJson(asObject(it)) },
        )
    }
}

/** The body of `POST /v1/queue`. */
data class QueueRequest(
    /** It is played if the rival asked for it too. Otherwise a match has the tier of the day. */
    val tier: Tier? = null,
    /** Asks for an unrated match with the day's twist, against a rival who asked for it too. */
    val twist: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "tier" to tier,
        "twist" to twist,
    )

    companion object {
        fun fromJson(json: JSONObject): QueueRequest = QueueRequest(
            tier = json.find("tier")?.let { asEnum(it, Tier.entries) },
            twist = json.find("twist")?.let { asBoolean(it) },
        )
    }
}

/** The reply to `GET /v1/queue`. */
data class QueueStatus(
    /** While the player waits for a rival. */
    val ticket: Ticket? = null,
    /** The player's match, until it is over. */
    val gameId: String? = null,
    /** Until then the player cannot queue. Unix milliseconds. */
    val cooldownEndsAt: Long? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "ticket" to ticket,
        "game_id" to gameId,
        "cooldown_ends_at" to cooldownEndsAt,
    )

    companion object {
        fun fromJson(json: JSONObject): QueueStatus = QueueStatus(
            ticket = json.find("ticket")?.let { Ticket.fromJson(asObject(it)) },
            gameId = json.find("game_id")?.let { asString(it) },
            cooldownEndsAt = json.find("cooldown_ends_at")?.let { asLong(it) },
        )
    }
}

/** Others have gone ahead. `old_rank` is from before the first of them that is still unread. */
data class RankPassedNotice(
    override val id: String,
    val leaderboard: Leaderboard,
    /** For the daily and twist boards. */
    val date: String? = null,
    /** The ranks are those of this club's table. */
    val clubId: String? = null,
    /** The last to pass. Absent if the fall was found only when the player connected. */
    val by: Player? = null,
    val oldRank: Long,
    val newRank: Long,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "rank_passed",
        "id" to id,
        "leaderboard" to leaderboard,
        "date" to date,
        "club_id" to clubId,
        "by" to by,
        "old_rank" to oldRank,
        "new_rank" to newRank,
    )

    companion object {
        fun fromJson(json: JSONObject): RankPassedNotice = RankPassedNotice(
            id = asString(json.get("id")),
            leaderboard = asEnum(json.get("leaderboard"), Leaderboard.entries),
            date = json.find("date")?.let { asString(it) },
            clubId = json.find("club_id")?.let { asString(it) },
            by = json.find("by")?.let { Player.fromJson(asObject(it)) },
            oldRank = asLong(json.get("old_rank")),
            newRank = asLong(json.get("new_rank")),
        )
    }
}

/** A player's ranks, on the boards that they are on. `daily` and `twist` are today's. */
data class Ranks(
    val skill: Long? = null,
    val duel: Long? = null,
    val daily: Long? = null,
    val twist: Long? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "skill" to skill,
        "duel" to duel,
        "daily" to daily,
        "twist" to twist,
    )

    companion object {
        fun fromJson(json: JSONObject): Ranks = Ranks(
            skill = json.find("skill")?.let { asLong(it) },
            duel = json.find("duel")?.let { asLong(it) },
            daily = json.find("daily")?.let { asLong(it) },
            twist = json.find("twist")?.let { asLong(it) },
        )
    }
}

enum class Rating(override val wire: String) : WireEnum {
    SKILL("skill"),
    DUEL("duel"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

data class RatingChange(
    val rating: Rating,
    val reason: Reason,
    val gameId: String? = null,
    val before: Double,
    val after: Double,
    /** Unix milliseconds. */
    val createdAt: Long,
    val parts: RatingParts,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "rating" to rating,
        "reason" to reason,
        "game_id" to gameId,
        "before" to before,
        "after" to after,
        "created_at" to createdAt,
        "parts" to parts,
    )

    companion object {
        fun fromJson(json: JSONObject): RatingChange = RatingChange(
            rating = asEnum(json.get("rating"), Rating.entries),
            reason = asEnum(json.get("reason"), Reason.entries),
            gameId = json.find("game_id")?.let { asString(it) },
            before = asDouble(json.get("before")),
            after = asDouble(json.get("after")),
            createdAt = asLong(json.get("created_at")),
            parts = RatingParts.fromJson(asObject(json.get("parts"))),
        )
    }
}

/** One page of a list. */
data class RatingChangePage(
    val items: List<RatingChange>,
    /** Send it as `cursor` for the next page. Absent on the last. */
    val nextCursor: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "items" to items,
        "next_cursor" to nextCursor,
    )

    companion object {
        fun fromJson(json: JSONObject): RatingChangePage = RatingChangePage(
            items = asList(json.get("items")).map { item -> RatingChange.fromJson(asObject(item)) },
            nextCursor = json.find("next_cursor")?.let { asString(it) },
        )
    }
}

/**
 * Why a rating moved as far as it did. Each key is present only where it played a part.
 *
 * The `*_points` add up to a change of skill, before that is kept within 0–100.
 */
data class RatingParts(
    /** The time expected of a player of this skill. */
    val parMs: Long? = null,
    val pacePoints: Int? = null,
    val resignationPoints: Int? = null,
    val mistakePoints: Int? = null,
    val hintPoints: Int? = null,
    val invalidPoints: Int? = null,
    /** The gain that a flagged solve forgoes; for `flag_cleared`, the same given back. */
    val flagPoints: Int? = null,
    /** For `voided`: what the game had brought, taken back. */
    val voidPoints: Int? = null,
    /** What this added to the count of completed games. */
    val gamesAdded: Int? = null,
    /** Of a duel: 1 for a win, 0.5 for a draw and 0 for a loss. */
    val score: Double? = null,
    val expectedScore: Double? = null,
    val rivalRating: Double? = null,
    val rivalDeviation: Double? = null,
    /** With what idle time had added. */
    val deviationBefore: Double? = null,
    val deviationAfter: Double? = null,
    val volatilityBefore: Double? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "par_ms" to parMs,
        "pace_points" to pacePoints,
        "resignation_points" to resignationPoints,
        "mistake_points" to mistakePoints,
        "hint_points" to hintPoints,
        "invalid_points" to invalidPoints,
        "flag_points" to flagPoints,
        "void_points" to voidPoints,
        "games_added" to gamesAdded,
        "score" to score,
        "expected_score" to expectedScore,
        "rival_rating" to rivalRating,
        "rival_deviation" to rivalDeviation,
        "deviation_before" to deviationBefore,
        "deviation_after" to deviationAfter,
        "volatility_before" to volatilityBefore,
    )

    companion object {
        fun fromJson(json: JSONObject): RatingParts = RatingParts(
            parMs = json.find("par_ms")?.let { asLong(it) },
            pacePoints = json.find("pace_points")?.let { asInt(it) },
            resignationPoints = json.find("resignation_points")?.let { asInt(it) },
            mistakePoints = json.find("mistake_points")?.let { asInt(it) },
            hintPoints = json.find("hint_points")?.let { asInt(it) },
            invalidPoints = json.find("invalid_points")?.let { asInt(it) },
            flagPoints = json.find("flag_points")?.let { asInt(it) },
            voidPoints = json.find("void_points")?.let { asInt(it) },
            gamesAdded = json.find("games_added")?.let { asInt(it) },
            score = json.find("score")?.let { asDouble(it) },
            expectedScore = json.find("expected_score")?.let { asDouble(it) },
            rivalRating = json.find("rival_rating")?.let { asDouble(it) },
            rivalDeviation = json.find("rival_deviation")?.let { asDouble(it) },
            deviationBefore = json.find("deviation_before")?.let { asDouble(it) },
            deviationAfter = json.find("deviation_after")?.let { asDouble(it) },
            volatilityBefore = json.find("volatility_before")?.let { asDouble(it) },
        )
    }
}

/** Acknowledges a notice, which then comes no more. */
data class ReadMessage(
    val id: String,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "read",
        "id" to id,
    )

    companion object {
        fun fromJson(json: JSONObject): ReadMessage = ReadMessage(
            id = asString(json.get("id")),
        )
    }
}

/** A seat is ready. */
data class ReadiedMessage(
    override val gameId: String,
    override val seq: Int,
    val seat: Int,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "readied",
        "game_id" to gameId,
        "seq" to seq,
        "seat" to seat,
    )

    companion object {
        fun fromJson(json: JSONObject): ReadiedMessage = ReadiedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            seat = asInt(json.get("seat")),
        )
    }
}

/** The player is ready for the countdown. */
data class ReadyMessage(
    val gameId: String,
    val n: Int,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "ready",
        "game_id" to gameId,
        "n" to n,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): ReadyMessage = ReadyMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

/**
 * How the player's seat ended, or what else moved the rating.
 * - `flag_cleared`: The host accepted a flagged solve, which now counts.
 * - `voided`: The host took back a daily result.
 */
enum class Reason(override val wire: String) : WireEnum {
    SOLVED("solved"),
    BEATEN("beaten"),
    WON_BY_DEFAULT("won_by_default"),
    RESIGNED("resigned"),
    TIMED_OUT("timed_out"),
    EXPIRED("expired"),
    LEVEL_CHOSEN("level_chosen"),
    RESET("reset"),
    FLAG_CLEARED("flag_cleared"),
    VOIDED("voided"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** The body of `POST /v1/auth/recover`. */
data class RecoverRequest(
    val name: String,
    val recoveryCode: String,
    /** The new one. */
    val password: String,
    /** Keep the session in a cookie, in place of a `refresh_token`. */
    val cookie: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "name" to name,
        "recovery_code" to recoveryCode,
        "password" to password,
        "cookie" to cookie,
    )

    override fun toString(): String = "RecoverRequest(secret)"

    companion object {
        fun fromJson(json: JSONObject): RecoverRequest = RecoverRequest(
            name = asString(json.get("name")),
            recoveryCode = asString(json.get("recovery_code")),
            password = asString(json.get("password")),
            cookie = json.find("cookie")?.let { asBoolean(it) },
        )
    }
}

/** Makes the move that was last taken back again. */
data class RedoMessage(
    val gameId: String,
    val n: Int,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "redo",
        "game_id" to gameId,
        "n" to n,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): RedoMessage = RedoMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

/** The body of `POST /v1/auth/refresh`. */
data class RefreshRequest(
    /** Without one, the cookie is used. */
    val refreshToken: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "refresh_token" to refreshToken,
    )

    override fun toString(): String = "RefreshRequest(secret)"

    companion object {
        fun fromJson(json: JSONObject): RefreshRequest = RefreshRequest(
            refreshToken = json.find("refresh_token")?.let { asString(it) },
        )
    }
}

/** The command had no effect on the board. It used up its `n` if a rule of the game refused it. */
data class RefusedMessage(
    override val gameId: String,
    val n: Int,
    val code: Code,
    val message: String,
    val nextN: Int,
    /**
     * For `duplicate`: the cells whose digits stand in the way. A twist's rule can be broken with
     * none, and `message` names it.
     */
    val cells: List<Int>? = null,
    /** With `can_redo`, for `overtaken`, which drops a move from the history. */
    val canUndo: Boolean? = null,
    val canRedo: Boolean? = null,
    /** For `wrong`, which locks the seat until then. Unix milliseconds. */
    val unlocksAt: Long? = null,
) : GameMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "refused",
        "game_id" to gameId,
        "n" to n,
        "code" to code,
        "message" to message,
        "next_n" to nextN,
        "cells" to cells,
        "can_undo" to canUndo,
        "can_redo" to canRedo,
        "unlocks_at" to unlocksAt,
    )

    companion object {
        fun fromJson(json: JSONObject): RefusedMessage = RefusedMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            code = asEnum(json.get("code"), Code.entries),
            message = asString(json.get("message")),
            nextN = asInt(json.get("next_n")),
            cells = json.find("cells")?.let { asList(it).map { item -> asInt(item) } },
            canUndo = json.find("can_undo")?.let { asBoolean(it) },
            canRedo = json.find("can_redo")?.let { asBoolean(it) },
            unlocksAt = json.find("unlocks_at")?.let { asLong(it) },
        )
    }
}

/** The body of `POST /v1/auth/register`. */
data class RegisterRequest(
    val name: String,
    val password: String,
    /** A private server lets nobody new in without one. A guest who is in needs none. */
    val accessCode: String? = null,
    /** Keep the session in a cookie, in place of a `refresh_token`. */
    val cookie: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "name" to name,
        "password" to password,
        "access_code" to accessCode,
        "cookie" to cookie,
    )

    override fun toString(): String = "RegisterRequest(secret)"

    companion object {
        fun fromJson(json: JSONObject): RegisterRequest = RegisterRequest(
            name = asString(json.get("name")),
            password = asString(json.get("password")),
            accessCode = json.find("access_code")?.let { asString(it) },
            cookie = json.find("cookie")?.let { asBoolean(it) },
        )
    }
}

/** As a challenge. Asking for a rematch of `previous_game_id` also accepts it. */
data class RematchNotice(
    override val id: String,
    val by: Player,
    val gameId: String,
    val previousGameId: String,
    val twist: Twist? = null,
    val inviteCode: String,
    /** Unix milliseconds. */
    val expiresAt: Long,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "rematch",
        "id" to id,
        "by" to by,
        "game_id" to gameId,
        "previous_game_id" to previousGameId,
        "twist" to twist,
        "invite_code" to inviteCode,
        "expires_at" to expiresAt,
    )

    companion object {
        fun fromJson(json: JSONObject): RematchNotice = RematchNotice(
            id = asString(json.get("id")),
            by = Player.fromJson(asObject(json.get("by"))),
            gameId = asString(json.get("game_id")),
            previousGameId = asString(json.get("previous_game_id")),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            inviteCode = asString(json.get("invite_code")),
            expiresAt = asLong(json.get("expires_at")),
        )
    }
}

/** The body of `POST /v1/me/reminder`. */
data class Reminder(
    /** When to say that a streak is in danger. Without it, never. */
    val utcHour: Int? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "utc_hour" to utcHour,
    )

    companion object {
        fun fromJson(json: JSONObject): Reminder = Reminder(
            utcHour = json.find("utc_hour")?.let { asInt(it) },
        )
    }
}

/** The body of a request that removes a player, or hands a club over to one. */
data class Removal(
    val playerId: String,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "player_id" to playerId,
    )

    companion object {
        fun fromJson(json: JSONObject): Removal = Removal(
            playerId = asString(json.get("player_id")),
        )
    }
}

/** A newer connection has taken this seat, or another player the one that was left. No more of the game's events follow. */
data class ReplacedMessage(
    override val gameId: String,
) : GameMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "replaced",
        "game_id" to gameId,
    )

    companion object {
        fun fromJson(json: JSONObject): ReplacedMessage = ReplacedMessage(
            gameId = asString(json.get("game_id")),
        )
    }
}

/** The reply to `GET /v1/games/{id}/replay`, once the game has finished. */
data class Replay(
    val gameId: String,
    val givens: String,
    /** With `rules`, for a twist game. */
    val twist: Twist? = null,
    val rules: List<Rule>? = null,
    /** Absent where the game's is. */
    val solution: String? = null,
    val seats: List<SeatReplay>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "game_id" to gameId,
        "givens" to givens,
        "twist" to twist,
        "rules" to rules,
        "solution" to solution,
        "seats" to seats,
    )

    companion object {
        fun fromJson(json: JSONObject): Replay = Replay(
            gameId = asString(json.get("game_id")),
            givens = asString(json.get("givens")),
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            rules = json.find("rules")?.let { asList(it).map { item -> Rule.fromJson(asObject(item)) } },
            solution = json.find("solution")?.let { asString(it) },
            seats = asList(json.get("seats")).map { item -> SeatReplay.fromJson(asObject(item)) },
        )
    }
}

/** Gives up. Before the start it is free, and after it a loss. */
data class ResignMessage(
    val gameId: String,
    val n: Int,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "resign",
        "game_id" to gameId,
        "n" to n,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): ResignMessage = ResignMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

/** Ends a pause. */
data class ResumeMessage(
    val gameId: String,
    val n: Int,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "resume",
        "game_id" to gameId,
        "n" to n,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): ResumeMessage = ResumeMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

/** Brings back what the pause hid. It also comes before a paused game finishes. */
data class ResumedMessage(
    override val gameId: String,
    override val seq: Int,
    val givens: String,
    /** Of a twist game. */
    val rules: List<Rule>? = null,
    val board: String,
    val notes: List<Note>,
    val corners: List<Note>? = null,
    val colours: List<Note>? = null,
    val pausedMs: Long,
    /** Unix milliseconds. */
    val endsAt: Long? = null,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "resumed",
        "game_id" to gameId,
        "seq" to seq,
        "givens" to givens,
        "rules" to rules,
        "board" to board,
        "notes" to notes,
        "corners" to corners,
        "colours" to colours,
        "paused_ms" to pausedMs,
        "ends_at" to endsAt,
    )

    companion object {
        fun fromJson(json: JSONObject): ResumedMessage = ResumedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            givens = asString(json.get("givens")),
            rules = json.find("rules")?.let { asList(it).map { item -> Rule.fromJson(asObject(item)) } },
            board = asString(json.get("board")),
            notes = asList(json.get("notes")).map { item -> Note.fromJson(asObject(item)) },
            corners = json.find("corners")?.let { asList(it).map { item -> Note.fromJson(asObject(item)) } },
            colours = json.find("colours")?.let { asList(it).map { item -> Note.fromJson(asObject(item)) } },
            pausedMs = asLong(json.get("paused_ms")),
            endsAt = json.find("ends_at")?.let { asLong(it) },
        )
    }
}

/** Where one seat of a finished game went wrong, and where it was stuck. */
data class Review(
    val gameId: String,
    val seat: Int,
    /** Absent if the seat placed no wrong digit. */
    val firstMistake: FirstMistake? = null,
    /** At most three, longest first. */
    val pauses: List<Pause>,
    /** Absent if no technique held the seat up, and on a shared board. */
    val drill: DrillAdvice? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "game_id" to gameId,
        "seat" to seat,
        "first_mistake" to firstMistake,
        "pauses" to pauses,
        "drill" to drill,
    )

    companion object {
        fun fromJson(json: JSONObject): Review = Review(
            gameId = asString(json.get("game_id")),
            seat = asInt(json.get("seat")),
            firstMistake = json.find("first_mistake")?.let { FirstMistake.fromJson(asObject(it)) },
            pauses = asList(json.get("pauses")).map { item -> Pause.fromJson(asObject(item)) },
            drill = json.find("drill")?.let { DrillAdvice.fromJson(asObject(it)) },
        )
    }
}

/**
 * What rivals and spectators see of a board in a race.
 * - `cells`: Also which cells are filled, but never the digits.
 */
enum class RivalView(override val wire: String) : WireEnum {
    COUNTS("counts"),
    CELLS("cells"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** One rule of a twist game, as the puzzle file states it. */
data class Rule(
    /** `box_grid`, `grid`, `box`, `region`, `cage`, `line`, `arrow`, `edge`, `neighbours` or `cell`. */
    val type: String,
    /**
     * `diagonal`, `window`, `thermo`, `kropki`, `antiknight`, `antiking`, `odd` or `even`. A pasted
     * puzzle may also have `disjoint`, `extra`, `nonconsecutive`, `whisper`, `renban` or `xv`.
     */
    val kind: String? = null,
    /** Of a `box_grid`: a box's height and width. */
    val box: List<Int>? = null,
    /** Of a `box_grid`: the boxes down and across. */
    val count: List<Int>? = null,
    /** Of a `cage`. */
    val sum: Int? = null,
    /** Of a `kropki` dot: `white` or `black`. */
    val color: String? = null,
    /** By name, as in the puzzle file: `r1c1` is cell 0. A thermometer starts at its bulb. */
    val cells: List<String>? = null,
    /** Of an `xv` mark: `X` or `V`. */
    val letter: String? = null,
    /** Of a `whisper`: the least difference between neighbours. */
    val value: Int? = null,
    /** Of a line that is a loop. */
    val closed: Boolean? = null,
    /** Of an `arrow`: the one or two cells of its number. */
    val bulb: List<String>? = null,
    /** Of an `arrow`: each adds up to the number. */
    val lines: List<List<String>>? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "type" to type,
        "kind" to kind,
        "box" to box,
        "count" to count,
        "sum" to sum,
        "color" to color,
        "cells" to cells,
        "letter" to letter,
        "value" to value,
        "closed" to closed,
        "bulb" to bulb,
        "lines" to lines,
    )

    companion object {
        fun fromJson(json: JSONObject): Rule = Rule(
            type = asString(json.get("type")),
            kind = json.find("kind")?.let { asString(it) },
            box = json.find("box")?.let { asList(it).map { item -> asInt(item) } },
            count = json.find("count")?.let { asList(it).map { item -> asInt(item) } },
            sum = json.find("sum")?.let { asInt(it) },
            color = json.find("color")?.let { asString(it) },
            cells = json.find("cells")?.let { asList(it).map { item -> asString(item) } },
            letter = json.find("letter")?.let { asString(it) },
            value = json.find("value")?.let { asInt(it) },
            closed = json.find("closed")?.let { asBoolean(it) },
            bulb = json.find("bulb")?.let { asList(it).map { item -> asString(item) } },
            lines = json.find("lines")?.let { asList(it).map { item -> asList(item).map { item -> asString(item) } } },
        )
    }
}

/** A line of a table of scores. */
data class ScoreRow(
    /** One more than the players with a better value. */
    val rank: Long,
    val player: Player,
    /** The score in milliseconds. */
    val value: Long,
    val elapsedMs: Long,
    val mistakes: Int,
    val hints: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "rank" to rank,
        "player" to player,
        "value" to value,
        "elapsed_ms" to elapsedMs,
        "mistakes" to mistakes,
        "hints" to hints,
    )

    companion object {
        fun fromJson(json: JSONObject): ScoreRow = ScoreRow(
            rank = asLong(json.get("rank")),
            player = Player.fromJson(asObject(json.get("player"))),
            value = asLong(json.get("value")),
            elapsedMs = asLong(json.get("elapsed_ms")),
            mistakes = asInt(json.get("mistakes")),
            hints = asInt(json.get("hints")),
        )
    }
}

data class Seat(
    val seat: Int,
    val player: Player,
    val ready: Boolean,
    /** In a game of several seats: a connection of its player has joined, and has not gone. */
    val present: Boolean? = null,
    /** Digits beyond the givens, right or wrong, a head start included. */
    val filled: Int,
    /** Which those are, where `rival_view` is `cells`. Absent for the viewer's own seat. */
    val filledCells: List<Int>? = null,
    /** In a `claim` game: its cells, less its wrong digits. */
    val points: Int? = null,
    /** Once this seat has ended. */
    val outcome: Outcome? = null,
    val abortReason: AbortReason? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "seat" to seat,
        "player" to player,
        "ready" to ready,
        "present" to present,
        "filled" to filled,
        "filled_cells" to filledCells,
        "points" to points,
        "outcome" to outcome,
        "abort_reason" to abortReason,
    )

    companion object {
        fun fromJson(json: JSONObject): Seat = Seat(
            seat = asInt(json.get("seat")),
            player = Player.fromJson(asObject(json.get("player"))),
            ready = asBoolean(json.get("ready")),
            present = json.find("present")?.let { asBoolean(it) },
            filled = asInt(json.get("filled")),
            filledCells = json.find("filled_cells")?.let { asList(it).map { item -> asInt(item) } },
            points = json.find("points")?.let { asInt(it) },
            outcome = json.find("outcome")?.let { asEnum(it, Outcome.entries) },
            abortReason = json.find("abort_reason")?.let { asEnum(it, AbortReason.entries) },
        )
    }
}

/** One seat has ended. With three or more, the others may play on. */
data class SeatFinishedMessage(
    override val gameId: String,
    override val seq: Int,
    val seat: Int,
    val outcome: Outcome,
    val abortReason: AbortReason? = null,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "seat_finished",
        "game_id" to gameId,
        "seq" to seq,
        "seat" to seat,
        "outcome" to outcome,
        "abort_reason" to abortReason,
    )

    companion object {
        fun fromJson(json: JSONObject): SeatFinishedMessage = SeatFinishedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            seat = asInt(json.get("seat")),
            outcome = asEnum(json.get("outcome"), Outcome.entries),
            abortReason = json.find("abort_reason")?.let { asEnum(it, AbortReason.entries) },
        )
    }
}

/** A seat's player has joined the game, or has gone. */
data class SeatPresenceMessage(
    override val gameId: String,
    override val seq: Int,
    val seat: Int,
    val present: Boolean,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "seat_presence",
        "game_id" to gameId,
        "seq" to seq,
        "seat" to seat,
        "present" to present,
    )

    companion object {
        fun fromJson(json: JSONObject): SeatPresenceMessage = SeatPresenceMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            seat = asInt(json.get("seat")),
            present = asBoolean(json.get("present")),
        )
    }
}

data class SeatReplay(
    val seat: Int,
    val player: Player,
    /** Where the seat began: the givens, with a head start or the digits of a game played on. */
    val board: String,
    /** Every change of a digit that the seat made, in order. */
    val moves: List<Move>,
    /** Only for the seat's own player, in order. */
    val marks: List<MarkChange>? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "seat" to seat,
        "player" to player,
        "board" to board,
        "moves" to moves,
        "marks" to marks,
    )

    companion object {
        fun fromJson(json: JSONObject): SeatReplay = SeatReplay(
            seat = asInt(json.get("seat")),
            player = Player.fromJson(asObject(json.get("player"))),
            board = asString(json.get("board")),
            moves = asList(json.get("moves")).map { item -> Move.fromJson(asObject(item)) },
            marks = json.find("marks")?.let { asList(it).map { item -> MarkChange.fromJson(asObject(item)) } },
        )
    }
}

data class SeatResult(
    val seat: Int,
    val outcome: Outcome,
    val abortReason: AbortReason? = null,
    /** From 1. Seats that draw share a place. */
    val place: Int,
    val elapsedMs: Long,
    val mistakes: Int,
    val invalidAttempts: Int,
    val hints: Int,
    /** The seat used `fill_notes`. */
    val autoNotes: Boolean? = null,
    /** Of a solve in a `scored` game: the time, with the cost of mistakes and hints. */
    val scoreMs: Long? = null,
    /** In a `claim` game, where they decide the places. */
    val points: Int? = null,
    /** Of a seat that timed out, as is `wrong_digits`. Their difference decides its place. */
    val rightDigits: Int? = null,
    val wrongDigits: Int? = null,
    /** The solve was implausible, and gains nothing until the host clears it. */
    val flagged: Boolean? = null,
    val flagReason: FlagReason? = null,
    /** The same for both seats of a duel. */
    val unratedReason: UnratedReason? = null,
    /** Empty for a game that moves no rating. */
    val ratingChanges: List<RatingChange>,
    val firstMistake: Move? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "seat" to seat,
        "outcome" to outcome,
        "abort_reason" to abortReason,
        "place" to place,
        "elapsed_ms" to elapsedMs,
        "mistakes" to mistakes,
        "invalid_attempts" to invalidAttempts,
        "hints" to hints,
        "auto_notes" to autoNotes,
        "score_ms" to scoreMs,
        "points" to points,
        "right_digits" to rightDigits,
        "wrong_digits" to wrongDigits,
        "flagged" to flagged,
        "flag_reason" to flagReason,
        "unrated_reason" to unratedReason,
        "rating_changes" to ratingChanges,
        "first_mistake" to firstMistake,
    )

    companion object {
        fun fromJson(json: JSONObject): SeatResult = SeatResult(
            seat = asInt(json.get("seat")),
            outcome = asEnum(json.get("outcome"), Outcome.entries),
            abortReason = json.find("abort_reason")?.let { asEnum(it, AbortReason.entries) },
            place = asInt(json.get("place")),
            elapsedMs = asLong(json.get("elapsed_ms")),
            mistakes = asInt(json.get("mistakes")),
            invalidAttempts = asInt(json.get("invalid_attempts")),
            hints = asInt(json.get("hints")),
            autoNotes = json.find("auto_notes")?.let { asBoolean(it) },
            scoreMs = json.find("score_ms")?.let { asLong(it) },
            points = json.find("points")?.let { asInt(it) },
            rightDigits = json.find("right_digits")?.let { asInt(it) },
            wrongDigits = json.find("wrong_digits")?.let { asInt(it) },
            flagged = json.find("flagged")?.let { asBoolean(it) },
            flagReason = json.find("flag_reason")?.let { asEnum(it, FlagReason.entries) },
            unratedReason = json.find("unrated_reason")?.let { asEnum(it, UnratedReason.entries) },
            ratingChanges = asList(json.get("rating_changes")).map { item -> RatingChange.fromJson(asObject(item)) },
            firstMistake = json.find("first_mistake")?.let { Move.fromJson(asObject(it)) },
        )
    }
}

/** A player has taken a seat: a new one, or one that was left before the start. */
data class SeatedMessage(
    override val gameId: String,
    override val seq: Int,
    val seat: Int,
    val player: Player,
    /** Where seats have it. */
    val present: Boolean? = null,
    /** In a rematch, the dial's anew, since each player brings theirs to the seat they take. */
    val headStarts: List<Int>? = null,
    /** The game's anew, since a `daily_limit` goes with the guest whom it was about. */
    val unratedReason: UnratedReason? = null,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "seated",
        "game_id" to gameId,
        "seq" to seq,
        "seat" to seat,
        "player" to player,
        "present" to present,
        "head_starts" to headStarts,
        "unrated_reason" to unratedReason,
    )

    companion object {
        fun fromJson(json: JSONObject): SeatedMessage = SeatedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            seat = asInt(json.get("seat")),
            player = Player.fromJson(asObject(json.get("player"))),
            present = json.find("present")?.let { asBoolean(it) },
            headStarts = json.find("head_starts")?.let { asList(it).map { item -> asInt(item) } },
            unratedReason = json.find("unrated_reason")?.let { asEnum(it, UnratedReason.entries) },
        )
    }
}

/** Shows co-op partners which cell is selected or, without `cell`, that none is. */
data class SelectMessage(
    val gameId: String,
    val cell: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "select",
        "game_id" to gameId,
        "cell" to cell,
    )

    companion object {
        fun fromJson(json: JSONObject): SelectMessage = SelectMessage(
            gameId = asString(json.get("game_id")),
            cell = json.find("cell")?.let { asInt(it) },
        )
    }
}

/** A co-op partner's selection. Those that stand follow each snapshot. */
data class SelectedMessage(
    override val gameId: String,
    val seat: Int,
    val cell: Int? = null,
) : GameMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "selected",
        "game_id" to gameId,
        "seat" to seat,
        "cell" to cell,
    )

    companion object {
        fun fromJson(json: JSONObject): SelectedMessage = SelectedMessage(
            gameId = asString(json.get("game_id")),
            seat = asInt(json.get("seat")),
            cell = json.find("cell")?.let { asInt(it) },
        )
    }
}

/** The score of a run of rematches, before the game that it comes with. */
data class Series(
    /** 2 for the first rematch. */
    val gameNumber: Int,
    val previousGameId: String,
    val wins: List<SeriesWins>,
    val draws: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "game_number" to gameNumber,
        "previous_game_id" to previousGameId,
        "wins" to wins,
        "draws" to draws,
    )

    companion object {
        fun fromJson(json: JSONObject): Series = Series(
            gameNumber = asInt(json.get("game_number")),
            previousGameId = asString(json.get("previous_game_id")),
            wins = asList(json.get("wins")).map { item -> SeriesWins.fromJson(asObject(item)) },
            draws = asInt(json.get("draws")),
        )
    }
}

data class SeriesWins(
    val playerId: String,
    val wins: Int,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "player_id" to playerId,
        "wins" to wins,
    )

    companion object {
        fun fromJson(json: JSONObject): SeriesWins = SeriesWins(
            playerId = asString(json.get("player_id")),
            wins = asInt(json.get("wins")),
        )
    }
}

/** The reply to `GET /v1/server`. */
data class ServerInfo(
    val version: String,
    val registrationOpen: Boolean,
    val guestsOnBoards: Boolean,
    /** The public key for Web Push, in Base64url: a browser's `applicationServerKey`. */
    val pushKey: String? = null,
    /** What it can do that the first release could not, which does not send this key. */
    val features: List<String>? = null,
    /** Absent when the host has set up none. */
    val providers: List<SignInProvider>? = null,
    /** Newcomers need an `access_code`, and only those who are signed in can read anything. */
    val private: Boolean? = null,
    /** On a private server, the code of a member's invite serves as an `access_code`. */
    val memberInvites: Boolean? = null,
    /** The host's message to everyone, as plain text. */
    val banner: String? = null,
    /** For a client on the server's own machine: the address at which other devices reach it. */
    val shareUrl: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "version" to version,
        "registration_open" to registrationOpen,
        "guests_on_boards" to guestsOnBoards,
        "push_key" to pushKey,
        "features" to features,
        "providers" to providers,
        "private" to private,
        "member_invites" to memberInvites,
        "banner" to banner,
        "share_url" to shareUrl,
    )

    companion object {
        fun fromJson(json: JSONObject): ServerInfo = ServerInfo(
            version = asString(json.get("version")),
            registrationOpen = asBoolean(json.get("registration_open")),
            guestsOnBoards = asBoolean(json.get("guests_on_boards")),
            pushKey = json.find("push_key")?.let { asString(it) },
            features = json.find("features")?.let { asList(it).map { item -> asString(item) } },
            providers = json.find("providers")?.let { asList(it).map { item -> SignInProvider.fromJson(asObject(item)) } },
            private = json.find("private")?.let { asBoolean(it) },
            memberInvites = json.find("member_invites")?.let { asBoolean(it) },
            banner = json.find("banner")?.let { asString(it) },
            shareUrl = json.find("share_url")?.let { asString(it) },
        )
    }
}

/** What the server sends over the socket. A message with a `seq`, an `ack` aside, is an event. */
sealed interface ServerMessage : Model {
    /** A type from a newer server. */
    class Unknown(val json: JSONObject) : ServerMessage {
        override fun toJson(): JSONObject = json
    }

    companion object {
        fun fromJson(json: JSONObject): ServerMessage = when (json.getString("type")) {
            "welcome" -> WelcomeMessage.fromJson(json)
            "pong" -> PongMessage.fromJson(json)
            "snapshot" -> SnapshotMessage.fromJson(json)
            "ack" -> AckMessage.fromJson(json)
            "refused" -> RefusedMessage.fromJson(json)
            "seated" -> SeatedMessage.fromJson(json)
            "readied" -> ReadiedMessage.fromJson(json)
            "seat_presence" -> SeatPresenceMessage.fromJson(json)
            "declined" -> DeclinedMessage.fromJson(json)
            "unrated" -> UnratedMessage.fromJson(json)
            "skill_waived" -> SkillWaivedMessage.fromJson(json)
            "time_added" -> TimeAddedMessage.fromJson(json)
            "countdown" -> CountdownMessage.fromJson(json)
            "started" -> StartedMessage.fromJson(json)
            "played" -> PlayedMessage.fromJson(json)
            "progress" -> ProgressMessage.fromJson(json)
            "claimed" -> ClaimedMessage.fromJson(json)
            "missed" -> MissedMessage.fromJson(json)
            "paused" -> PausedMessage.fromJson(json)
            "resumed" -> ResumedMessage.fromJson(json)
            "seat_finished" -> SeatFinishedMessage.fromJson(json)
            "finished" -> FinishedMessage.fromJson(json)
            "emoted" -> EmotedMessage.fromJson(json)
            "selected" -> SelectedMessage.fromJson(json)
            "presence" -> PresenceMessage.fromJson(json)
            "replaced" -> ReplacedMessage.fromJson(json)
            "standings" -> StandingsMessage.fromJson(json)
            "club_update" -> ClubUpdateMessage.fromJson(json)
            "arena_update" -> ArenaUpdateMessage.fromJson(json)
            "unfollowed" -> UnfollowedMessage.fromJson(json)
            "withdrawn" -> WithdrawnMessage.fromJson(json)
            "error" -> ErrorMessage.fromJson(json)
            "matched" -> MatchedNotice.fromJson(json)
            "bot_offer" -> BotOfferNotice.fromJson(json)
            "rank_passed" -> RankPassedNotice.fromJson(json)
            "friend_request" -> FriendRequestNotice.fromJson(json)
            "friend_accepted" -> FriendAcceptedNotice.fromJson(json)
            "challenge" -> ChallengeNotice.fromJson(json)
            "rematch" -> RematchNotice.fromJson(json)
            "challenge_accepted" -> ChallengeAcceptedNotice.fromJson(json)
            "challenge_declined" -> ChallengeDeclinedNotice.fromJson(json)
            "others_waiting" -> OthersWaitingNotice.fromJson(json)
            "club_party" -> ClubPartyNotice.fromJson(json)
            "ghost_result" -> GhostResultNotice.fromJson(json)
            "ghost_challenge" -> GhostChallengeNotice.fromJson(json)
            "arena_starting" -> ArenaStartingNotice.fromJson(json)
            "streak_in_danger" -> StreakInDangerNotice.fromJson(json)
            else -> Unknown(json)
        }
    }
}

/** How a player can sign in. */
data class SignInMethods(
    val hasPassword: Boolean,
    /** The ids of the linked providers. */
    val providers: List<String>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "has_password" to hasPassword,
        "providers" to providers,
    )

    override fun toString(): String = "SignInMethods(secret)"

    companion object {
        fun fromJson(json: JSONObject): SignInMethods = SignInMethods(
            hasPassword = asBoolean(json.get("has_password")),
            providers = asList(json.get("providers")).map { item -> asString(item) },
        )
    }
}

data class SignInProvider(
    /** What requests call it. */
    val id: String,
    /** What players call it. */
    val name: String,
    /** Browsers can use it, and not only apps. */
    val web: Boolean? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "id" to id,
        "name" to name,
        "web" to web,
    )

    companion object {
        fun fromJson(json: JSONObject): SignInProvider = SignInProvider(
            id = asString(json.get("id")),
            name = asString(json.get("name")),
            web = json.find("web")?.let { asBoolean(it) },
        )
    }
}

/** The reply to a sign-in or a refresh. */
data class SignedIn(
    val accessToken: String,
    /** When the access token expires. Unix milliseconds. */
    val expiresAt: Long,
    /** Absent when the session is in a cookie. */
    val refreshToken: String? = null,
    val player: Player,
    /** After registering or recovering. It is never shown again. */
    val recoveryCode: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "access_token" to accessToken,
        "expires_at" to expiresAt,
        "refresh_token" to refreshToken,
        "player" to player,
        "recovery_code" to recoveryCode,
    )

    override fun toString(): String = "SignedIn(secret)"

    companion object {
        fun fromJson(json: JSONObject): SignedIn = SignedIn(
            accessToken = asString(json.get("access_token")),
            expiresAt = asLong(json.get("expires_at")),
            refreshToken = json.find("refresh_token")?.let { asString(it) },
            player = Player.fromJson(asObject(json.get("player"))),
            recoveryCode = json.find("recovery_code")?.let { asString(it) },
        )
    }
}

/** The game no longer moves the skill of a seat's player, who has chosen a level or reset it. */
data class SkillWaivedMessage(
    override val gameId: String,
    override val seq: Int,
    val seat: Int,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "skill_waived",
        "game_id" to gameId,
        "seq" to seq,
        "seat" to seat,
    )

    companion object {
        fun fromJson(json: JSONObject): SkillWaivedMessage = SkillWaivedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            seat = asInt(json.get("seat")),
        )
    }
}

/** The whole view of a joined game. It replaces any earlier one. */
data class SnapshotMessage(
    val game: Game,
) : ServerMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "snapshot",
        "game" to game,
    )

    companion object {
        fun fromJson(json: JSONObject): SnapshotMessage = SnapshotMessage(
            game = Game.fromJson(asObject(json.get("game"))),
        )
    }
}

/**
 * One line of a leaderboard.
 *
 * The skill board adds `skill`, `level`, `games_completed` and perhaps `badge`. The duel board adds
 * `provisional`, `wins`, `losses` and `draws`, and the daily and twist boards `elapsed_ms`,
 * `mistakes`, `hints`, `percentile` and perhaps `auto_notes` and `game_id`.
 */
data class Standing(
    /** One more than the players with a better value. */
    val rank: Long,
    val player: Player,
    /** The SRI or the duel rating, to two decimals, or the daily's score in milliseconds. */
    val value: Double,
    val skill: Int? = null,
    val level: Level? = null,
    val gamesCompleted: Int? = null,
    val badge: Badge? = null,
    val provisional: Boolean? = null,
    val wins: Int? = null,
    val losses: Int? = null,
    val draws: Int? = null,
    val elapsedMs: Long? = null,
    val mistakes: Int? = null,
    val hints: Int? = null,
    /** `fill_notes` was used. */
    val autoNotes: Boolean? = null,
    /** The percentage of the board that is not ahead, rounded down. The leader has 100. */
    val percentile: Int? = null,
    /** Once the date has closed, when anyone can see the game and its replay. */
    val gameId: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "rank" to rank,
        "player" to player,
        "value" to value,
        "skill" to skill,
        "level" to level,
        "games_completed" to gamesCompleted,
        "badge" to badge,
        "provisional" to provisional,
        "wins" to wins,
        "losses" to losses,
        "draws" to draws,
        "elapsed_ms" to elapsedMs,
        "mistakes" to mistakes,
        "hints" to hints,
        "auto_notes" to autoNotes,
        "percentile" to percentile,
        "game_id" to gameId,
    )

    companion object {
        fun fromJson(json: JSONObject): Standing = Standing(
            rank = asLong(json.get("rank")),
            player = Player.fromJson(asObject(json.get("player"))),
            value = asDouble(json.get("value")),
            skill = json.find("skill")?.let { asInt(it) },
            level = json.find("level")?.let { asEnum(it, Level.entries) },
            gamesCompleted = json.find("games_completed")?.let { asInt(it) },
            badge = json.find("badge")?.let { asEnum(it, Badge.entries) },
            provisional = json.find("provisional")?.let { asBoolean(it) },
            wins = json.find("wins")?.let { asInt(it) },
            losses = json.find("losses")?.let { asInt(it) },
            draws = json.find("draws")?.let { asInt(it) },
            elapsedMs = json.find("elapsed_ms")?.let { asLong(it) },
            mistakes = json.find("mistakes")?.let { asInt(it) },
            hints = json.find("hints")?.let { asInt(it) },
            autoNotes = json.find("auto_notes")?.let { asBoolean(it) },
            percentile = json.find("percentile")?.let { asInt(it) },
            gameId = json.find("game_id")?.let { asString(it) },
        )
    }
}

/** The first page of a board that the socket subscribes to. */
data class StandingsMessage(
    val leaderboard: Leaderboard,
    val date: String? = null,
    val items: List<Standing>,
    val total: Long,
) : ServerMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "standings",
        "leaderboard" to leaderboard,
        "date" to date,
        "items" to items,
        "total" to total,
    )

    companion object {
        fun fromJson(json: JSONObject): StandingsMessage = StandingsMessage(
            leaderboard = asEnum(json.get("leaderboard"), Leaderboard.entries),
            date = json.find("date")?.let { asString(it) },
            items = asList(json.get("items")).map { item -> Standing.fromJson(asObject(item)) },
            total = asLong(json.get("total")),
        )
    }
}

/** The host of a party begins the countdown with those who are ready. */
data class StartMessage(
    val gameId: String,
    val n: Int,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "start",
        "game_id" to gameId,
        "n" to n,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): StartMessage = StartMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

/** Play has begun. */
data class StartedMessage(
    override val gameId: String,
    override val seq: Int,
    val givens: String,
    /** Of a twist game. */
    val rules: List<Rule>? = null,
    /** With `fixed_cells`, for a seat that has a head start. */
    val board: String? = null,
    val fixedCells: List<Int>? = null,
    /** Unix milliseconds. */
    val startedAt: Long,
    /** Unix milliseconds. */
    val endsAt: Long? = null,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "started",
        "game_id" to gameId,
        "seq" to seq,
        "givens" to givens,
        "rules" to rules,
        "board" to board,
        "fixed_cells" to fixedCells,
        "started_at" to startedAt,
        "ends_at" to endsAt,
    )

    companion object {
        fun fromJson(json: JSONObject): StartedMessage = StartedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            givens = asString(json.get("givens")),
            rules = json.find("rules")?.let { asList(it).map { item -> Rule.fromJson(asObject(item)) } },
            board = json.find("board")?.let { asString(it) },
            fixedCells = json.find("fixed_cells")?.let { asList(it).map { item -> asInt(item) } },
            startedAt = asLong(json.get("started_at")),
            endsAt = json.find("ends_at")?.let { asLong(it) },
        )
    }
}

/** Tiers, twists and days without a game are left out. */
data class Statistics(
    val games: Long,
    val solved: Long,
    /** The three times are over the solves of a whole puzzle by one person, if there are any. */
    val bestMs: Long? = null,
    val medianMs: Long? = null,
    /** The median of what was predicted for those same solves. */
    val predictedMs: Long? = null,
    /** In all the games together, as is `hints`. */
    val mistakes: Long,
    val hints: Long,
    val byTier: List<TierFigures>,
    /** Classic games first, and then each twist. */
    val byTwist: List<TwistFigures>,
    /** Oldest first. */
    val byDay: List<DayFigures>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "games" to games,
        "solved" to solved,
        "best_ms" to bestMs,
        "median_ms" to medianMs,
        "predicted_ms" to predictedMs,
        "mistakes" to mistakes,
        "hints" to hints,
        "by_tier" to byTier,
        "by_twist" to byTwist,
        "by_day" to byDay,
    )

    companion object {
        fun fromJson(json: JSONObject): Statistics = Statistics(
            games = asLong(json.get("games")),
            solved = asLong(json.get("solved")),
            bestMs = json.find("best_ms")?.let { asLong(it) },
            medianMs = json.find("median_ms")?.let { asLong(it) },
            predictedMs = json.find("predicted_ms")?.let { asLong(it) },
            mistakes = asLong(json.get("mistakes")),
            hints = asLong(json.get("hints")),
            byTier = asList(json.get("by_tier")).map { item -> TierFigures.fromJson(asObject(item)) },
            byTwist = asList(json.get("by_twist")).map { item -> TwistFigures.fromJson(asObject(item)) },
            byDay = asList(json.get("by_day")).map { item -> DayFigures.fromJson(asObject(item)) },
        )
    }
}

enum class Status(override val wire: String) : WireEnum {
    WAITING("waiting"),
    COUNTDOWN("countdown"),
    PLAYING("playing"),
    PAUSED("paused"),
    FINISHED("finished"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** At the hour that the player chose, the daily of `date` that keeps their streak is unsolved. */
data class StreakInDangerNotice(
    override val id: String,
    val streak: Int,
    val date: String,
) : Notice {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "streak_in_danger",
        "id" to id,
        "streak" to streak,
        "date" to date,
    )

    companion object {
        fun fromJson(json: JSONObject): StreakInDangerNotice = StreakInDangerNotice(
            id = asString(json.get("id")),
            streak = asInt(json.get("streak")),
            date = asString(json.get("date")),
        )
    }
}

/**
 * Asks for a board's `standings`, now and whenever they change. The daily's `date` is today's
 * unless given.
 */
data class SubscribeMessage(
    val leaderboard: Leaderboard,
    val date: String? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "subscribe",
        "leaderboard" to leaderboard,
        "date" to date,
    )

    companion object {
        fun fromJson(json: JSONObject): SubscribeMessage = SubscribeMessage(
            leaderboard = asEnum(json.get("leaderboard"), Leaderboard.entries),
            date = json.find("date")?.let { asString(it) },
        )
    }
}

data class Technique(
    val code: String,
    val name: String,
    /** `Very Easy`, `Easy`, `Medium`, `Hard`, `Very Hard`, `Expert` or `Extreme`. */
    val band: String,
    /** One plain sentence. */
    val summary: String,
    /** The paragraphs that follow `summary`, as plain text. */
    val lesson: List<String>,
    /** Only a twist's rules give it. */
    val variant: Boolean? = null,
    /** `POST /v1/drills` takes it. */
    val drill: Boolean,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "code" to code,
        "name" to name,
        "band" to band,
        "summary" to summary,
        "lesson" to lesson,
        "variant" to variant,
        "drill" to drill,
    )

    companion object {
        fun fromJson(json: JSONObject): Technique = Technique(
            code = asString(json.get("code")),
            name = asString(json.get("name")),
            band = asString(json.get("band")),
            summary = asString(json.get("summary")),
            lesson = asList(json.get("lesson")).map { item -> asString(item) },
            variant = json.find("variant")?.let { asBoolean(it) },
            drill = asBoolean(json.get("drill")),
        )
    }
}

data class TechniqueFigures(
    val code: String,
    val name: String,
    /** How often it stood between the player and their next digit. */
    val met: Int,
    /** How many of those were long pauses. */
    val pauses: Int,
    /** How many games' first mistakes were made there. */
    val mistakes: Int,
    val spentMs: Long,
    val predictedMs: Long,
    /** What the long pauses took beyond the player's own pace. 0 if they are about as common elsewhere. */
    val lostMs: Long,
    /** In the older half of the games, if it was met there. */
    val earlier: TechniqueTimes? = null,
    /** In the newer half. */
    val recent: TechniqueTimes? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "code" to code,
        "name" to name,
        "met" to met,
        "pauses" to pauses,
        "mistakes" to mistakes,
        "spent_ms" to spentMs,
        "predicted_ms" to predictedMs,
        "lost_ms" to lostMs,
        "earlier" to earlier,
        "recent" to recent,
    )

    companion object {
        fun fromJson(json: JSONObject): TechniqueFigures = TechniqueFigures(
            code = asString(json.get("code")),
            name = asString(json.get("name")),
            met = asInt(json.get("met")),
            pauses = asInt(json.get("pauses")),
            mistakes = asInt(json.get("mistakes")),
            spentMs = asLong(json.get("spent_ms")),
            predictedMs = asLong(json.get("predicted_ms")),
            lostMs = asLong(json.get("lost_ms")),
            earlier = json.find("earlier")?.let { TechniqueTimes.fromJson(asObject(it)) },
            recent = json.find("recent")?.let { TechniqueTimes.fromJson(asObject(it)) },
        )
    }
}

data class TechniqueTimes(
    val met: Int,
    val spentMs: Long,
    val predictedMs: Long,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "met" to met,
        "spent_ms" to spentMs,
        "predicted_ms" to predictedMs,
    )

    companion object {
        fun fromJson(json: JSONObject): TechniqueTimes = TechniqueTimes(
            met = asInt(json.get("met")),
            spentMs = asLong(json.get("spent_ms")),
            predictedMs = asLong(json.get("predicted_ms")),
        )
    }
}

/** The reply to `GET /v1/techniques`. */
data class Techniques(
    /** In the order in which to learn them. */
    val items: List<Technique>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "items" to items,
    )

    companion object {
        fun fromJson(json: JSONObject): Techniques = Techniques(
            items = asList(json.get("items")).map { item -> Technique.fromJson(asObject(item)) },
        )
    }
}

enum class Theme(override val wire: String) : WireEnum {
    SYSTEM("system"),
    LIGHT("light"),
    DARK("dark"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** A player's place in the queue. */
data class Ticket(
    /** Unix milliseconds. */
    val queuedAt: Long,
    val tier: Tier? = null,
    /** Today's, if the player asked for a twist. */
    val twist: Twist? = null,
    /** When a bot is offered, if no rival has been found by then. Unix milliseconds. */
    val botOfferAt: Long,
    /** The match that the player has already, in which case the ticket is not waiting. */
    val gameId: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "queued_at" to queuedAt,
        "tier" to tier,
        "twist" to twist,
        "bot_offer_at" to botOfferAt,
        "game_id" to gameId,
    )

    companion object {
        fun fromJson(json: JSONObject): Ticket = Ticket(
            queuedAt = asLong(json.get("queued_at")),
            tier = json.find("tier")?.let { asEnum(it, Tier.entries) },
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            botOfferAt = asLong(json.get("bot_offer_at")),
            gameId = json.find("game_id")?.let { asString(it) },
        )
    }
}

enum class Tier(override val wire: String) : WireEnum {
    NOVICE("novice"),
    SKILLED("skilled"),
    ADVANCED("advanced"),
    EXPERT("expert"),
    FIENDISH("fiendish"),
    ULTIMATE("ultimate"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** A game counts once for each person who played in it. */
data class TierFigures(
    val tier: Tier,
    val games: Long,
    val solved: Long,
    /** The three times are over the solves of a whole puzzle by one person, if there are any. */
    val bestMs: Long? = null,
    val medianMs: Long? = null,
    /** The median of what was predicted for those same solves. */
    val predictedMs: Long? = null,
    /** In all the games together, as is `hints`. */
    val mistakes: Long,
    val hints: Long,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "tier" to tier,
        "games" to games,
        "solved" to solved,
        "best_ms" to bestMs,
        "median_ms" to medianMs,
        "predicted_ms" to predictedMs,
        "mistakes" to mistakes,
        "hints" to hints,
    )

    companion object {
        fun fromJson(json: JSONObject): TierFigures = TierFigures(
            tier = asEnum(json.get("tier"), Tier.entries),
            games = asLong(json.get("games")),
            solved = asLong(json.get("solved")),
            bestMs = json.find("best_ms")?.let { asLong(it) },
            medianMs = json.find("median_ms")?.let { asLong(it) },
            predictedMs = json.find("predicted_ms")?.let { asLong(it) },
            mistakes = asLong(json.get("mistakes")),
            hints = asLong(json.get("hints")),
        )
    }
}

/** A command's `made_ms` has moved time from the pauses to the clock. */
data class TimeAddedMessage(
    override val gameId: String,
    override val seq: Int,
    val pausedMs: Long? = null,
    /** Unix milliseconds. */
    val endsAt: Long? = null,
    /** While paused. */
    val elapsedMs: Long? = null,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "time_added",
        "game_id" to gameId,
        "seq" to seq,
        "paused_ms" to pausedMs,
        "ends_at" to endsAt,
        "elapsed_ms" to elapsedMs,
    )

    companion object {
        fun fromJson(json: JSONObject): TimeAddedMessage = TimeAddedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            pausedMs = json.find("paused_ms")?.let { asLong(it) },
            endsAt = json.find("ends_at")?.let { asLong(it) },
            elapsedMs = json.find("elapsed_ms")?.let { asLong(it) },
        )
    }
}

/** A game's kinds of variant rule. */
data class Twist(
    /** The kinds, joined by `+`. It never changes. */
    val code: String,
    /** For people, such as `Diagonal and Thermo`. */
    val name: String,
    val kinds: List<TwistKind>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "code" to code,
        "name" to name,
        "kinds" to kinds,
    )

    companion object {
        fun fromJson(json: JSONObject): Twist = Twist(
            code = asString(json.get("code")),
            name = asString(json.get("name")),
            kinds = asList(json.get("kinds")).map { item -> asEnum(item, TwistKind.entries) },
        )
    }
}

/** A game counts once for each person who played in it. */
data class TwistFigures(
    /** Absent for the classic games. */
    val twist: Twist? = null,
    val games: Long,
    val solved: Long,
    /** The three times are over the solves of a whole puzzle by one person, if there are any. */
    val bestMs: Long? = null,
    val medianMs: Long? = null,
    /** The median of what was predicted for those same solves. */
    val predictedMs: Long? = null,
    /** In all the games together, as is `hints`. */
    val mistakes: Long,
    val hints: Long,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "twist" to twist,
        "games" to games,
        "solved" to solved,
        "best_ms" to bestMs,
        "median_ms" to medianMs,
        "predicted_ms" to predictedMs,
        "mistakes" to mistakes,
        "hints" to hints,
    )

    companion object {
        fun fromJson(json: JSONObject): TwistFigures = TwistFigures(
            twist = json.find("twist")?.let { Twist.fromJson(asObject(it)) },
            games = asLong(json.get("games")),
            solved = asLong(json.get("solved")),
            bestMs = json.find("best_ms")?.let { asLong(it) },
            medianMs = json.find("median_ms")?.let { asLong(it) },
            predictedMs = json.find("predicted_ms")?.let { asLong(it) },
            mistakes = asLong(json.get("mistakes")),
            hints = asLong(json.get("hints")),
        )
    }
}

enum class TwistKind(override val wire: String) : WireEnum {
    DIAGONAL("diagonal"),
    WINDOW("window"),
    JIGSAW("jigsaw"),
    ANTI_KNIGHT("anti_knight"),
    ANTI_KING("anti_king"),
    KILLER("killer"),
    THERMO("thermo"),
    KROPKI("kropki"),
    ODD_EVEN("odd_even"),
    DISJOINT("disjoint"),
    EXTRA("extra"),
    NONCONSECUTIVE("nonconsecutive"),
    WHISPER("whisper"),
    RENBAN("renban"),
    ARROW("arrow"),
    XV("xv"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** The reply to `GET /v1/twists`. */
data class Twists(
    /** Each kind alone, and then the pairs. */
    val items: List<OfferedTwist>,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "items" to items,
    )

    companion object {
        fun fromJson(json: JSONObject): Twists = Twists(
            items = asList(json.get("items")).map { item -> OfferedTwist.fromJson(asObject(item)) },
        )
    }
}

/** Takes back the seat's last move. */
data class UndoMessage(
    val gameId: String,
    val n: Int,
    val madeMs: Int? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "undo",
        "game_id" to gameId,
        "n" to n,
        "made_ms" to madeMs,
    )

    companion object {
        fun fromJson(json: JSONObject): UndoMessage = UndoMessage(
            gameId = asString(json.get("game_id")),
            n = asInt(json.get("n")),
            madeMs = json.find("made_ms")?.let { asInt(it) },
        )
    }
}

/** Stops the updates of a club or an arena. */
data class UnfollowMessage(
    val id: String,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "unfollow",
        "id" to id,
    )

    companion object {
        fun fromJson(json: JSONObject): UnfollowMessage = UnfollowMessage(
            id = asString(json.get("id")),
        )
    }
}

/** A club or an arena is gone, or is not the player's to see. No more updates follow. */
data class UnfollowedMessage(
    val id: String,
) : ServerMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "unfollowed",
        "id" to id,
    )

    companion object {
        fun fromJson(json: JSONObject): UnfollowedMessage = UnfollowedMessage(
            id = asString(json.get("id")),
        )
    }
}

/** The body of `POST /v1/me/providers/unlink`. */
data class UnlinkRequest(
    val provider: String,
    /** Needed if the account has one. */
    val password: String? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "provider" to provider,
        "password" to password,
    )

    override fun toString(): String = "UnlinkRequest(secret)"

    companion object {
        fun fromJson(json: JSONObject): UnlinkRequest = UnlinkRequest(
            provider = asString(json.get("provider")),
            password = json.find("password")?.let { asString(it) },
        )
    }
}

/** The duel will move no duel rating. */
data class UnratedMessage(
    override val gameId: String,
    override val seq: Int,
    val unratedReason: UnratedReason,
) : GameEvent {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "unrated",
        "game_id" to gameId,
        "seq" to seq,
        "unrated_reason" to unratedReason,
    )

    companion object {
        fun fromJson(json: JSONObject): UnratedMessage = UnratedMessage(
            gameId = asString(json.get("game_id")),
            seq = asInt(json.get("seq")),
            unratedReason = asEnum(json.get("unrated_reason"), UnratedReason.entries),
        )
    }
}

/**
 * Why a duel that would be rated moves no duel rating.
 * - `guest`: One of the two is a guest.
 * - `daily_limit`: The two have played as many rated duels today as a pair can.
 * - `flagged`: The solve was flagged.
 * - `absent`: One of the two was never sent the givens.
 * - `outage`: The server was down for over 30 s of the race, which then moves no skill either.
 */
enum class UnratedReason(override val wire: String) : WireEnum {
    GUEST("guest"),
    DAILY_LIMIT("daily_limit"),
    FLAGGED("flagged"),
    ABSENT("absent"),
    OUTAGE("outage"),

    /** A value from a newer server. */
    UNKNOWN("unknown"),
}

/** Without a `date`, it leaves every daily board. */
data class UnsubscribeMessage(
    val leaderboard: Leaderboard,
    val date: String? = null,
) : ClientMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "unsubscribe",
        "leaderboard" to leaderboard,
        "date" to date,
    )

    companion object {
        fun fromJson(json: JSONObject): UnsubscribeMessage = UnsubscribeMessage(
            leaderboard = asEnum(json.get("leaderboard"), Leaderboard.entries),
            date = json.find("date")?.let { asString(it) },
        )
    }
}

/** The answer to `hello`. */
data class WelcomeMessage(
    val player: Player,
    /** Unix milliseconds. */
    val serverAt: Long,
) : ServerMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "welcome",
        "player" to player,
        "server_at" to serverAt,
    )

    companion object {
        fun fromJson(json: JSONObject): WelcomeMessage = WelcomeMessage(
            player = Player.fromJson(asObject(json.get("player"))),
            serverAt = asLong(json.get("server_at")),
        )
    }
}

/** A notice no longer holds, has been replaced by a newer one, or was read on another device. */
data class WithdrawnMessage(
    val id: String,
) : ServerMessage {
    override fun toJson(): JSONObject = jsonOf(
        "type" to "withdrawn",
        "id" to id,
    )

    companion object {
        fun fromJson(json: JSONObject): WithdrawnMessage = WithdrawnMessage(
            id = asString(json.get("id")),
        )
    }
}

data class WorkedExample(
    val board: String,
    /** Of each empty cell, before the step. */
    val candidates: List<Note>,
    /** Absent for a classic board. */
    val rules: List<Rule>? = null,
    val step: HintStep,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "board" to board,
        "candidates" to candidates,
        "rules" to rules,
        "step" to step,
    )

    companion object {
        fun fromJson(json: JSONObject): WorkedExample = WorkedExample(
            board = asString(json.get("board")),
            candidates = asList(json.get("candidates")).map { item -> Note.fromJson(asObject(item)) },
            rules = json.find("rules")?.let { asList(it).map { item -> Rule.fromJson(asObject(item)) } },
            step = HintStep.fromJson(asObject(json.get("step"))),
        )
    }
}

/** What only a seat's own player sees. */
data class You(
    val seat: Int,
    /** The last command number used. */
    val n: Int,
    /** Givens and the player's digits. Present exactly when `givens` is. */
    val board: String? = null,
    /** The cells that have notes, in reading order. Present exactly when `givens` is. */
    val notes: List<Note>? = null,
    /** As `notes`, but absent when there are none. */
    val corners: List<Note>? = null,
    /** As `corners`. The colours are numbered from 1 to 9. */
    val colours: List<Note>? = null,
    /** The cells of a head start, from the start on. They are refused as `given`. */
    val fixedCells: List<Int>? = null,
    val canUndo: Boolean,
    val canRedo: Boolean,
    val hints: Int,
    /** The sum of the hints' `cost_ms`. */
    val hintCostMs: Long,
    /**
     * With instant feedback, every cell that holds a wrong digit. Otherwise, once a `check` is
     * paid for, those that it named and that have not changed since.
     */
    val wrongCells: List<Int>? = null,
    /** The end of the seat's latest lockout, which may have passed. Unix milliseconds. */
    val unlocksAt: Long? = null,
) : Model {
    override fun toJson(): JSONObject = jsonOf(
        "seat" to seat,
        "n" to n,
        "board" to board,
        "notes" to notes,
        "corners" to corners,
        "colours" to colours,
        "fixed_cells" to fixedCells,
        "can_undo" to canUndo,
        "can_redo" to canRedo,
        "hints" to hints,
        "hint_cost_ms" to hintCostMs,
        "wrong_cells" to wrongCells,
        "unlocks_at" to unlocksAt,
    )

    companion object {
        fun fromJson(json: JSONObject): You = You(
            seat = asInt(json.get("seat")),
            n = asInt(json.get("n")),
            board = json.find("board")?.let { asString(it) },
            notes = json.find("notes")?.let { asList(it).map { item -> Note.fromJson(asObject(item)) } },
            corners = json.find("corners")?.let { asList(it).map { item -> Note.fromJson(asObject(item)) } },
            colours = json.find("colours")?.let { asList(it).map { item -> Note.fromJson(asObject(item)) } },
            fixedCells = json.find("fixed_cells")?.let { asList(it).map { item -> asInt(item) } },
            canUndo = asBoolean(json.get("can_undo")),
            canRedo = asBoolean(json.get("can_redo")),
            hints = asInt(json.get("hints")),
            hintCostMs = asLong(json.get("hint_cost_ms")),
            wrongCells = json.find("wrong_cells")?.let { asList(it).map { item -> asInt(item) } },
            unlocksAt = json.find("unlocks_at")?.let { asLong(it) },
        )
    }
}
