package ninefold

import java.io.Closeable

enum class GameState { JOINING, LIVE, OFFLINE, REPLACED, FAILED, LEFT }

/** What a board's screen uses of a game, whether the server has it or only this device. */
interface Playable {
    val current: GameUpdate.Changed

    /** What the game's clock reads now. */
    val elapsedMs: Long

    /** Hears [current] soon, and then every update until it is closed. */
    fun listen(listener: (GameUpdate) -> Unit): Closeable

    /** Stores a command, and shows it in the view. */
    fun send(command: Command)

    fun leave()
}

/** The refusal of a digit that the view shows to be a duplicate. */
internal fun duplicate(view: Game?, command: Command, cells: List<Int>): GameUpdate {
    val group = if (view?.rules == null) "its row, column or box" else "a cell where it may not repeat"
    return GameUpdate.Refused(command, Code.DUPLICATE, "That digit is already in $group.", cells)
}

/** What a game tells its listeners. */
sealed interface GameUpdate {
    /** All that a screen needs. */
    data class Changed(
        val state: GameState,
        /** The game with the queued commands applied: the one to draw. */
        val view: Game? = null,
        /** The game as the server last confirmed it. */
        val confirmed: Game? = null,
        /** How many commands have no reply yet. */
        val pending: Int = 0,
        /** Why the state is [GameState.FAILED]. */
        val error: Loss? = null,
        /** How many moves came too late for the game. [Client.playOn] puts them back. */
        val unplayed: Int = 0,
        /** How many of the pending commands write on the board. */
        val pendingMoves: Int = 0,
    ) : GameUpdate

    /** The server's event, after it has been applied. */
    data class Happened(val event: GameEvent) : GameUpdate

    data class Hinted(val hint: Hint) : GameUpdate

    /** A rule refused a command. It comes at once for a duplicate that the view shows. */
    data class Refused(val command: Command, val code: Code, val message: String, val cells: List<Int>) : GameUpdate

    /**
     * Commands were given up: `CONFLICT`, `GAME_OVER`, `GAME_NOT_FOUND`, `LOG_FULL`, `NOT_SEATED`, or for a
     * hint `UNAVAILABLE`.
     */
    data class Dropped(val commands: List<Command>, val code: Code) : GameUpdate

    /** The game has gone back, as when a backup is restored. Tell the player. [dropped] were still queued. */
    data class Rewound(val dropped: List<Command>) : GameUpdate

    data class Emoted(val seat: Int, val emote: Emote) : GameUpdate

    /** A co-op partner has selected a cell, or none. */
    data class Selected(val seat: Int, val cell: Int?) : GameUpdate
}

/** What a [Client] tells its listeners. */
sealed interface ClientUpdate {
    /** The player has signed in or out, registered, or been renamed. */
    data class PlayerChanged(val identity: Identity?) : ClientUpdate

    /** The sign-in was ended from elsewhere. Say so, and offer to log in or to play as a new guest. */
    data class SignedOut(val former: Identity) : ClientUpdate

    data class ConnectionChanged(val state: ConnectionState, val loss: Loss?) : ClientUpdate

    /** Once for each notice, and again if the server updates it. */
    data class Noticed(val notice: Notice) : ClientUpdate

    /** Oldest first. */
    data class UnreadChanged(val unread: List<Notice>) : ClientUpdate

    data class Presence(val playerId: String, val online: Boolean) : ClientUpdate

    /** The day's briefing, which comes once, in the reply to any POST. */
    data class Briefed(val briefing: Briefing) : ClientUpdate

    /** Play goes on from memory, and unsent moves would not survive the app's death. */
    data class StorageFailed(val cause: Exception) : ClientUpdate
}
