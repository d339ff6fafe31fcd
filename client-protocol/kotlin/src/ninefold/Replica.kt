package ninefold

import org.json.JSONObject

/** Where the game in play is stored. Only one is, so that nothing piles up. */
internal const val LAST_GAME = "last_game"

/** This client's copy of a game: what the server has confirmed, and the queue's effect on that. */
internal class Replica(private val gameId: String, private val queue: Queue, private val store: Store) {
    @Volatile private var position: Position? = null

    /** That of the socket that sent the snapshot. A later one's may not fit the game's instants. */
    @Volatile var clock = Clock()
        private set
    private val stopwatch = Stopwatch()

    val confirmed: Game? get() = position?.game

    /** The last command number that the server is known to have used. */
    val usedN: Int get() = confirmed?.you?.n ?: 0

    /** Any thread may read it. */
    val elapsedMs: Long
        get() {
            val game = confirmed ?: return 0
            if (game.pausable != true || game.results != null) return game.clockMs(clock.now())
            return minOf(stopwatch.ms, game.dial.timeLimitMs ?: Long.MAX_VALUE)
        }

    /** Loads what an earlier run of the app knew of the game. */
    fun restore() {
        if (position != null) return
        val (known, json) = stored() ?: return
        clock = Clock(json.optLong("offset_ms"))
        position = known
        stopwatch.advance(json.optLong("ms"))
    }

    /** Removes the stored copy. */
    fun forget() {
        if (stored() != null) store.set(LAST_GAME, null)
    }

    /** The game to draw. Its stopwatch runs while there is a board to solve. */
    fun view(onScreen: Boolean): Game? {
        val game = position?.predict(queue.entries)?.game
        stopwatch.advance(queue.entries.lastOrNull()?.madeMs ?: 0)
        stopwatch.run(onScreen && '.' in game?.you?.board.orEmpty() && Command.Resign !in queue)
        return game
    }

    /** Whether the server has lost some of what it once confirmed, as when a backup is restored. */
    fun isAheadOf(snapshot: Game): Boolean {
        restore()
        val old = confirmed?.takeIf { snapshot.status != Status.FINISHED } ?: return false
        // In a lobby, a seat that is taken anew counts from 0 again.
        return snapshot.seq < old.seq || (old.startedAt != null && (snapshot.you?.n ?: 0) < usedN)
    }

    fun takeSnapshot(game: Game, socketClock: Clock) {
        val old = if (isAheadOf(game)) null else position
        clock = socketClock
        // The team's clock stood still, so moves made meanwhile must not pass for newer than a partner's.
        val stood = game.sharedBoard == true && game.outageMs != old?.game?.outageMs
        queue.follow(game, clock.now(), old?.heardMs?.takeIf { stood })
        val (seen, unseen) = queue.entries.partition { it.n <= (game.you?.n ?: 0) }
        val missedPartner = game.sharedBoard == true && game.seq != confirmed?.seq
        val known = old?.history?.takeIf { usedN == game.you?.n && !missedPartner }
        val missedNothing = maxOf(usedN, seen.lastOrNull()?.n ?: 0) == game.you?.n
        val beforePause = old?.takeIf { missedNothing && game.status == Status.PAUSED }?.predict(seen)?.beforePause
        // Time offline counts only if the player played in it.
        if (unseen.isEmpty()) stopwatch.set(0)
        save(Position(game, known ?: History().agreeWith(game.you), beforePause))
    }

    fun takeEvent(event: GameEvent) {
        val old = position ?: return
        val game = old.game.afterEvent(event)
        save(
            when (event) {
                is PausedMessage -> Position(game, old.history, beforePause = old.game)
                is ResumedMessage -> Position(game, old.history)
                is PlayedMessage -> Position(game, old.history.followPartner(event))
                else -> old.copy(game = game)
            },
        )
    }

    fun takeAck(ack: AckMessage, command: Command) {
        val old = position?.takeIf { ack.n > usedN } ?: return
        val game = old.game.afterAck(ack)
        val history = old.history.record(old.game, command, ack.changes.orEmpty()).agreeWith(game.you)
        val paused = if (command == Command.Pause || command == Command.Resume) command == Command.Pause else old.paused
        save(Position(game, history, old.beforePause, paused))
    }

    /** [refused] has used up its `n`. */
    fun takeRefusal(refused: RefusedMessage, command: Command) {
        val old = position?.takeIf { refused.n > usedN } ?: return
        val game = old.game.withYou {
            it.copy(n = refused.n, canUndo = refused.canUndo ?: it.canUndo, canRedo = refused.canRedo ?: it.canRedo)
                .copy(unlocksAt = refused.unlocksAt ?: it.unlocksAt)
        }
        val history = if (refused.code == Code.OVERTAKEN) old.history.drop(command).agreeWith(game.you) else old.history
        save(old.copy(game = game, history = history))
    }

    private fun save(next: Position) {
        val (game, _, beforePause, paused) = next
        val heardMs = game.clockMs(clock.now())
        position = next.copy(heardMs = heardMs)
        // The server may have paused long ago, if the app was frozen with its replies unread.
        val isPausing = game.status == Status.PLAYING && (paused == true || Command.Pause in queue)
        if (!isPausing) stopwatch.advance(heardMs)
        if (game.you != null && (game.status == Status.PLAYING || beforePause != null)) {
            val json = next.toJson().put("heard_ms", heardMs).put("ms", stopwatch.ms).put("offset_ms", clock.offsetMs)
            store.set(LAST_GAME, json)
        } else {
            forget()
        }
        if (game.results != null) store.keepUnplayed(next, queue.entries)
    }

    private fun stored(): Pair<Position, JSONObject>? =
        store.get(LAST_GAME) { readPosition(it) to it }?.takeIf { it.first.game.id == gameId }
}

internal fun Position.toJson() =
    jsonOf("game" to game, "history" to history, "before_pause" to beforePause, "paused" to paused)

internal fun readPosition(json: JSONObject) = Position(
    Game.fromJson(json.getJSONObject("game")),
    History.fromJson(json.getJSONObject("history")),
    json.optJSONObject("before_pause")?.let(Game::fromJson),
    json.opt("paused") as? Boolean,
    json.find("heard_ms")?.let(::asLong),
)
