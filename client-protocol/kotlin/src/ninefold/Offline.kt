package ninefold

import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import org.json.JSONObject
import java.io.Closeable
import java.util.UUID
import java.util.concurrent.Executor

private const val GAME = "offline_game"
private const val PUZZLES = "kept_puzzles"
private val KEPT_TIERS = listOf(Tier.NOVICE, Tier.SKILLED, Tier.ADVANCED, Tier.EXPERT)
private const val KEPT_PER_TIER = 2

/** Practice with no server: a few puzzles that the device keeps, and one game on one of them. */
class OfflinePractice internal constructor(
    private val client: Client,
    private val store: Store,
    private val loop: Loop,
    private val executor: Executor,
) {
    private val keeping = Mutex()
    private var game: OfflineGame? = null

    private var puzzles: List<OfflinePuzzle>
        get() = store.get(PUZZLES) { json -> asList(json.get("items")).map { OfflinePuzzle.fromJson(asObject(it)) } }
            .orEmpty()
        set(items) = store.set(PUZZLES, jsonOf("items" to items))

    /** The tiers that [start] has a puzzle for. */
    suspend fun tiers(): List<Tier> = loop.call { KEPT_TIERS.filter { tier -> puzzles.any { it.tier == tier } } }

    /** Fetches what the device lacks of its puzzles. Call it while online. */
    suspend fun keepPuzzles(): Unit = loop.call {
        keeping.withLock {
            for (tier in KEPT_TIERS) {
                repeat(KEPT_PER_TIER - puzzles.count { it.tier == tier }) {
                    val puzzle = client.post("/v1/offline-puzzles", NewOfflinePuzzle(tier), OfflinePuzzle::fromJson)
                    puzzles += puzzle
                }
            }
        }
    }

    /** Uses up a kept puzzle, if there is one. Its game takes the place of any earlier one. */
    suspend fun start(tier: Tier? = null): OfflineGame? = loop.call {
        val player = client.identity()?.player ?: Player("", "You")
        puzzles.find { it.tier == (tier ?: it.tier) }?.let { puzzle ->
            stop()
            store.set(GAME, Position(newGame(puzzle, player), History()).toJson().put("solution", puzzle.solution))
            puzzles -= puzzle
            open()
        }
    }

    /** The game that [start] made last, unless it has ended. */
    suspend fun resume(): OfflineGame? = loop.call {
        stop()
        open()
    }

    internal fun stop() = game?.stop()

    internal fun forget() {
        stop()
        store.set(GAME, null)
    }

    private fun open() = store.get(GAME) { OfflineGame(it, store, loop, executor) }.also { game = it }
}

private fun newGame(puzzle: OfflinePuzzle, player: Player) = Game(
    id = "offline-${UUID.randomUUID()}",
    mode = Mode.PRACTICE,
    pausable = true,
    status = Status.PLAYING,
    seq = 0,
    date = "%tF".format(java.util.Locale.ROOT, System.currentTimeMillis()),
    tier = puzzle.tier,
    predictedMs = puzzle.predictedMs,
    rated = false,
    dial = Dial(Feedback.SILENT, hintsAllowed = false, autoNotes = true),
    seatCount = 1,
    seats = listOf(Seat(seat = 0, player = player, ready = true, filled = 0)),
    givens = puzzle.givens,
    startedAt = System.currentTimeMillis(),
    you = You(0, 0, puzzle.givens, emptyList(), canUndo = false, canRedo = false, hints = 0, hintCostMs = 0),
)

/** A game that the server never hears of. It has no hints. */
class OfflineGame internal constructor(
    stored: JSONObject,
    private val store: Store,
    private val loop: Loop,
    executor: Executor,
) : Playable {
    private val listeners = Listeners<GameUpdate>(executor)
    private val solution = stored.getString("solution")
    private val stopwatch = Stopwatch().apply { set(stored.optLong("ms")) }
    private var position = readPosition(stored)
    private var mistakes = stored.optInt("mistakes")
    private var invalidAttempts = stored.optInt("invalid_attempts")
    private val game: Game get() = position.game

    @Volatile override var current = GameUpdate.Changed(GameState.LIVE)
        private set

    override val elapsedMs: Long get() = stopwatch.ms

    init {
        changed(GameState.LIVE)
    }

    override fun listen(listener: (GameUpdate) -> Unit): Closeable =
        listeners.add(listener).also { loop.post { listeners.emit(current) } }

    override fun send(command: Command) = loop.post {
        if (current.state == GameState.LIVE && game.results == null) {
            play(command)
        } else {
            listeners.emit(GameUpdate.Dropped(listOf(command), Code.GAME_OVER))
        }
    }

    override fun leave() = loop.post { stop() }

    internal fun stop() {
        if (current.state != GameState.LEFT) changed(GameState.LEFT)
    }

    private fun play(command: Command) {
        val (before, cells) = game.you?.board to game.foreseenConflicts(command)
        val resigns = command == Command.Resign
        // A paused game shows its board again as it ends.
        position = position.predict(listOf(Entry(1, if (resigns) Command.Resume else command, 0, elapsedMs)))
        val board = game.you?.board
        if (before != null && board != null) mistakes += CELLS.count { board[it] !in ".${before[it]}${solution[it]}" }
        if (cells.isNotEmpty()) invalidAttempts++
        if (resigns || board == solution) finish(if (resigns) Outcome.RESIGNED else Outcome.SOLVED)
        changed(GameState.LIVE)
        if (cells.isNotEmpty()) listeners.emit(duplicate(game, command, cells))
        if (command is Command.Hint) {
            listeners.emit(GameUpdate.Refused(command, Code.HINTS_NOT_ALLOWED, "This game has no hints.", cells))
        }
    }

    private fun finish(outcome: Outcome) {
        stopwatch.run(false)
        val result = SeatResult(
            seat = 0,
            outcome = outcome,
            place = 1,
            elapsedMs = elapsedMs,
            mistakes = mistakes,
            invalidAttempts = invalidAttempts,
            hints = 0,
            ratingChanges = emptyList(),
        )
        val ended = game.copy(status = Status.FINISHED, solution = solution, results = listOf(result))
        position = position.copy(game = ended.withSeat(0) { it.copy(outcome = outcome) })
    }

    private fun changed(state: GameState) {
        stopwatch.run(state == GameState.LIVE && game.status == Status.PLAYING)
        val json = position.toJson().put("solution", solution).put("ms", elapsedMs)
        json.put("mistakes", mistakes).put("invalid_attempts", invalidAttempts)
        store.set(GAME, json.takeIf { game.results == null })
        current = GameUpdate.Changed(state, game, game)
        listeners.emit(current)
    }
}
