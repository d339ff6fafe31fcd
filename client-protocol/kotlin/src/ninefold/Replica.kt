package ninefold

import org.json.JSONObject

/** Where the game in play is stored. Only one is, so that nothing piles up. */
internal const val LAST_GAME = "last_game"

/** This client's copy of a game: what the server has confirmed, and the queue's effect on that. */
internal class Replica(
    private val gameId: String,
    private val queue: Queue,
    private val store: Store,
    private val clock: Clock,
) {
    @Volatile private var position: Position? = null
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
        val (known, ms) = stored() ?: return
        position = known
        stopwatch.advance(ms)
    }

    /** The game to draw. Its stopwatch runs while there is a board to solve. */
    fun view(onScreen: Boolean): Game? {
        val game = position?.predict(queue.entries)?.game
        stopwatch.advance(queue.entries.lastOrNull()?.madeMs ?: 0)
        stopwatch.run(onScreen && '.' in game?.you?.board.orEmpty() && Command.Resign !in queue)
        return game
    }

    fun takeSnapshot(game: Game) {
        restore()
        queue.follow(game)
        val (seen, unseen) = queue.entries.partition { it.n <= (game.you?.n ?: 0) }
        val missedPartner = game.sharedBoard == true && game.seq != confirmed?.seq
        val known = position?.history?.takeIf { usedN == game.you?.n && !missedPartner }
        val missedNothing = maxOf(usedN, seen.lastOrNull()?.n ?: 0) == game.you?.n
        val beforePause = position?.takeIf { missedNothing && game.status == Status.PAUSED }?.predict(seen)?.beforePause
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
        }
        val history = if (refused.code == Code.OVERTAKEN) old.history.drop(command).agreeWith(game.you) else old.history
        save(old.copy(game = game, history = history))
    }

    private fun save(next: Position) {
        position = next
        val (game, history, beforePause, paused) = next
        // The server may have paused long ago, if the app was frozen with its replies unread.
        val isPausing = game.status == Status.PLAYING && (paused == true || Command.Pause in queue)
        if (!isPausing) stopwatch.advance(game.clockMs(clock.now()))
        if (game.you != null && (game.status == Status.PLAYING || beforePause != null)) {
            val json = jsonOf("game" to game, "history" to history, "before_pause" to beforePause, "paused" to paused)
            store.set(LAST_GAME, json.put("ms", stopwatch.ms))
        } else if (stored() != null) {
            store.set(LAST_GAME, null)
        }
        if (game.results != null) store.keepUnplayed(next, queue.entries)
    }

    private fun stored(): Pair<Position, Long>? =
        store.get(LAST_GAME) { readPosition(it) to it.optLong("ms") }?.takeIf { it.first.game.id == gameId }
}

private fun readPosition(json: JSONObject) = Position(
    Game.fromJson(json.getJSONObject("game")),
    History.fromJson(json.getJSONObject("history")),
    json.optJSONObject("before_pause")?.let(Game::fromJson),
    json.opt("paused") as? Boolean,
)
