package ninefold

/** Where the game in play is stored. Only one is, so that nothing piles up. */
internal const val LAST_GAME = "last_game"

/** This client's copy of a game: what the server has confirmed, and the queue's effect on that. */
internal class Replica(private val gameId: String, private val queue: Queue, private val store: Store) {
    private var position: Position? = null

    /** Keeps the board on screen between a snapshot that a lost socket paused and its `resumed`. */
    private var held: Position? = null

    val confirmed: Game? get() = position?.game

    /** The last command number that the server is known to have used. */
    val usedN: Int get() = confirmed?.you?.n ?: 0

    /** Loads the stored game in place of a snapshot, when the app is opened without a connection. */
    fun restore() {
        position = position ?: stored()
    }

    fun predict(): Position? = (held ?: position)?.predict(queue.entries)

    fun takeSnapshot(game: Game) {
        val shown = predict()
        val missedPartner = game.sharedBoard == true && game.seq != confirmed?.seq
        val known = position?.history?.takeIf { usedN == game.you?.n && !missedPartner }
        val resumes = queue.follow(game)
        save(Position(game, known ?: History().agreeWith(game.you)))
        held = shown?.takeIf { resumes && it.game.status == Status.PLAYING }?.let { old ->
            old.copy(game = old.game.withYou { it.copy(n = queue.entries.last().n) })
        }
    }

    fun takeEvent(event: GameEvent) {
        val (game, history) = position ?: return
        val followed = if (event is PlayedMessage) history.followPartner(event) else history
        val next = Position(game.afterEvent(event), followed)
        held = null
        if (event is ProgressMessage) position = next else save(next)
    }

    fun takeAck(ack: AckMessage, command: Command) {
        val (game, history) = position?.takeIf { ack.n > usedN } ?: return
        val next = game.afterAck(ack)
        save(Position(next, history.record(game, command, ack.changes.orEmpty()).agreeWith(next.you)))
    }

    /** [refused] has used up its `n`. */
    fun takeRefusal(refused: RefusedMessage, command: Command) {
        val (game, history) = position?.takeIf { refused.n > usedN } ?: return
        val next = game.withYou {
            it.copy(n = refused.n, canUndo = refused.canUndo ?: it.canUndo, canRedo = refused.canRedo ?: it.canRedo)
        }
        held = null
        save(Position(next, if (refused.code == Code.OVERTAKEN) history.drop(command).agreeWith(next.you) else history))
    }

    private fun save(next: Position) {
        position = next
        if (next.game.you != null && next.game.status == Status.PLAYING) {
            store.set(LAST_GAME, jsonOf("game" to next.game, "history" to next.history))
        } else if (stored() != null) {
            store.set(LAST_GAME, null)
        }
    }

    private fun stored(): Position? = store.get(LAST_GAME) {
        Position(Game.fromJson(it.getJSONObject("game")), History.fromJson(it.getJSONObject("history")))
    }?.takeIf { it.game.id == gameId }
}
