package ninefold

import java.io.Closeable
import java.util.concurrent.Executor

private val TRY_LATER = setOf(Code.UNAVAILABLE, Code.RATE_LIMITED, Code.OUT_OF_ORDER)
private val NO_MORE_COMMANDS = setOf(Code.GAME_OVER, Code.NOT_SEATED, Code.LOG_FULL)
private val STOPPED = setOf(GameState.REPLACED, GameState.FAILED, GameState.LEFT)
private val WAYS_OUT = setOf(Command.Resign, Command.Abort)

/** What a move can meet that the view had accepted. */
private val UNFORESEEABLE = setOf(Code.OVERTAKEN, Code.DUPLICATE)
private const val STRAY_JOIN_LIFE_MS = 60_000L

/** A joined game, which [Client.join] makes. Any thread may use it. */
class LiveGame internal constructor(
    val id: String,
    private val connection: Connection,
    private val store: Store,
    private val loop: Loop,
    executor: Executor,
    timing: Timing,
) : Playable {
    private val queue = Queue(store, id)
    private val replica = Replica(id, queue, store)
    private val sender = Sender(id, connection, queue, loop, timing)
    private val listeners = Listeners<GameUpdate>(executor)
    private var state = GameState.JOINING
    private var error: Loss? = null
    private var leaving = false

    /** When each socket was given up that had a `join` unanswered. */
    private var strayJoinsAt = emptyList<Long>()

    @Volatile override var current = GameUpdate.Changed(state)
        private set

    override val elapsedMs: Long get() = replica.elapsedMs

    /** The server's time, to compare with the instants in the view. It is right offline too. */
    fun now(): Long = replica.clock.now()

    override fun listen(listener: (GameUpdate) -> Unit): Closeable =
        listeners.add(listener).also { loop.post { listeners.emit(current) } }

    /** It is sent as soon as possible. */
    override fun send(command: Command) = loop.post {
        val view = current.view
        if (view?.you == null || state in STOPPED) {
            listeners.emit(GameUpdate.Dropped(listOf(command), Code.NOT_SEATED))
        } else {
            enqueue(command, view.foreseenConflicts(command))
        }
    }

    /** Not stored: offline, it is lost. */
    fun emote(emote: Emote) = sendIfLive(EmoteMessage(id, emote))

    /** Shown to co-op partners. Not stored either. */
    fun select(cell: Int?) = sendIfLive(SelectMessage(id, cell))

    /** Takes the seat back after `REPLACED`, or tries again after `FAILED`. Only when the user asks. */
    fun rejoin() = loop.post { if (state != GameState.LEFT) restart() }

    /** Stops following the game, once the queue has been delivered. */
    override fun leave() = loop.post {
        leaving = true
        changed()
    }

    internal fun restart() {
        leaving = false
        if (state !in STOPPED) return changed()
        error = null
        connection.open()
        state = GameState.JOINING
        followConnection()
    }

    /** The player has been given a seat, which this connection may not hold. */
    internal fun reseat() {
        if (state == GameState.LEFT) return
        queue.reload()
        if (state == GameState.LIVE) enter(GameState.JOINING)
        if (leaving) changed() else restart()
    }

    internal fun followConnection() {
        when {
            connection.state == ConnectionState.CLOSED -> enter(GameState.LEFT)
            state in STOPPED -> return
            connection.state == ConnectionState.FAILED -> fail(connection.loss)
            connection.state == ConnectionState.OFFLINE -> enter(GameState.OFFLINE)
            else -> enter(GameState.JOINING)
        }
        changed()
    }

    internal fun receive(message: ServerMessage) {
        if (state in STOPPED) return
        if (message is SnapshotMessage && message.game.id == id) {
            takeSnapshot(message.game)
        } else if (message is ErrorMessage && message.gameId == id) {
            if (message.code == Code.GAME_NOT_FOUND) forget()
            if (message.code in TRY_LATER) sender.retryLater() else fail(Loss(message.code.wire, message.message))
        } else if (message is GameMessage && message.gameId == id && state == GameState.LIVE) {
            // Until then it answers something older than the `join`, whose snapshot will cover it.
            receiveLive(message)
        } else {
            return
        }
        changed()
        if (message is GameEvent) listeners.emit(GameUpdate.Happened(message))
    }

    private fun takeSnapshot(game: Game) {
        // One that comes unasked, after an outage, says nothing of the commands on their way.
        if (state == GameState.LIVE && queue.entries.isNotEmpty()) return enter(GameState.JOINING)
        val you = game.you
        // They were made on a board that is gone.
        val lost = if (replica.isAheadOf(game)) queue.drop { true } else null
        if (you == null) drop(Code.NOT_SEATED) { true }
        // A hint that did not get through is not bought later, when it may not be wanted.
        if (you != null) drop(Code.UNAVAILABLE) { it.command is Command.Hint && it.n > you.n }
        replica.takeSnapshot(game, connection.clock)
        enter(GameState.LIVE)
        changed()
        if (lost != null) listeners.emit(GameUpdate.Rewound(lost.map { it.command }))
    }

    /** The queue of a game that this player never saw is left: it may be a former player's. */
    private fun forget() {
        replica.restore()
        if (replica.confirmed == null) return
        replica.forget()
        drop(Code.GAME_NOT_FOUND) { true }
    }

    private fun receiveLive(message: GameMessage) {
        when (message) {
            is GameEvent -> replica.takeEvent(message)
            is ReplacedMessage -> loseSeat()
            is EmotedMessage -> listeners.emit(GameUpdate.Emoted(message.seat, message.emote))
            is SelectedMessage -> listeners.emit(GameUpdate.Selected(message.seat, message.cell))
            is RefusedMessage -> takeRefusal(message)
            is AckMessage -> takeReply(message.n) { entry ->
                replica.takeAck(message, entry.command)
                message.hint?.let { GameUpdate.Hinted(it) }
            }
        }
    }

    private fun takeRefusal(refused: RefusedMessage) {
        val code = refused.code
        when {
            code == Code.REPLACED -> loseSeat()
            code == Code.NOT_JOINED -> enter(GameState.JOINING)
            code == Code.CONFLICT || code in NO_MORE_COMMANDS -> {
                // A full log still lets the player out.
                drop(code) { code != Code.LOG_FULL || it.command !in WAYS_OUT }
                enter(if (code == Code.CONFLICT || queue.entries.isNotEmpty()) GameState.JOINING else GameState.LIVE)
            }
            // A server that is behind its own acks has been restored from a backup.
            code == Code.OUT_OF_ORDER && refused.nextN <= replica.usedN -> enter(GameState.JOINING)
            // Checking `next_n` also handles a code from a newer server.
            code in TRY_LATER || refused.nextN <= refused.n -> sender.retryLater()
            else -> takeReply(refused.n) { entry ->
                replica.takeRefusal(refused, entry.command)
                GameUpdate.Refused(entry.command, code, refused.message, refused.cells.orEmpty())
                    .takeUnless { entry.foreseen && code == Code.DUPLICATE }
                    // A `pause` that finds the game paused has done its job, which was to bring its `made_ms`.
                    .takeUnless { entry.command == Command.Pause && code == Code.NOT_PLAYING }
            }
        }
    }

    private fun takeReply(n: Int, take: (Entry) -> GameUpdate?) {
        // The reply before it was lost, and perhaps events too.
        if (n > replica.usedN + 1) return enter(GameState.JOINING)
        val entry = queue.entries.find { it.n == n } ?: return
        // The game is stored first: an app that dies between the two must not use this `n` again.
        val update = take(entry)
        val isMove = entry.command is Command.Place || entry.command is Command.Erase
        val wasShown = isMove && !entry.foreseen && update is GameUpdate.Refused && update.code in UNFORESEEABLE
        if (wasShown) queue.removeWithUndos(entry, replica.usedN) else queue.remove(listOf(entry))
        sender.replyReceived()
        changed()
        update?.let(listeners::emit)
    }

    private fun enqueue(command: Command, conflicts: List<Int>) {
        val madeMs = replica.confirmed?.startedAt?.let { elapsedMs }
        // A duplicate is sent all the same, because the server counts them.
        queue.add(listOf(Entry(0, command, now(), madeMs, conflicts.isNotEmpty())), replica.usedN)
        sender.flush()
        changed()
        if (conflicts.isNotEmpty()) listeners.emit(duplicate(current.view, command, conflicts))
    }

    private fun sendIfLive(message: ClientMessage) = loop.post { if (state == GameState.LIVE) connection.send(message) }

    private fun drop(code: Code, isDropped: (Entry) -> Boolean) {
        val dropped = queue.drop(isDropped)
        if (dropped.isNotEmpty()) listeners.emit(GameUpdate.Dropped(dropped.map { it.command }, code))
    }

    /** A stalled node can still read a `join` from our old socket. Then we take the seat back. */
    private fun loseSeat() {
        val recent = strayJoinsAt.filter { System.currentTimeMillis() - it < STRAY_JOIN_LIFE_MS }
        strayJoinsAt = recent.drop(1)
        enter(if (recent.isEmpty()) GameState.REPLACED else GameState.JOINING)
    }

    private fun fail(cause: Loss?) {
        error = cause
        enter(GameState.FAILED)
    }

    private fun enter(next: GameState) {
        state = next
        if (next == GameState.OFFLINE) {
            replica.restore()
            if (sender.sending == Sending.JOIN) strayJoinsAt = strayJoinsAt + System.currentTimeMillis()
        }
        when {
            next == GameState.LIVE -> sender.start(Sending.COMMANDS)
            next == GameState.JOINING && connection.isOnline -> sender.start(Sending.JOIN)
            else -> sender.start(Sending.NOTHING)
        }
    }

    private fun finishLeaving() {
        // No race may start for a closed screen. And to join late, only to abort, would show the
        // givens to a player for whom the game is free until then.
        val isLate = state == GameState.OFFLINE && replica.confirmed?.status == Status.COUNTDOWN
        val stale = queue.drop { isLate || it.command == Command.Ready || it.command == Command.Start }
        if (queue.entries.isEmpty() || state in STOPPED) {
            connection.send(LeaveMessage(id))
            enter(GameState.LEFT)
        } else if (stale.isNotEmpty() && state == GameState.LIVE) {
            enter(GameState.JOINING)
        }
    }

    private fun changed() {
        if (leaving && state != GameState.LEFT) finishLeaving()
        val view = replica.view(onScreen = !leaving && state !in STOPPED)
        val unplayed = view?.results?.let { store.unplayed(id)?.count } ?: 0
        val moves = queue.entries.count { it.command.isMove }
        val next = GameUpdate.Changed(state, view, replica.confirmed, queue.entries.size, error, unplayed, moves)
        if (next == current) return
        current = next
        listeners.emit(next)
    }
}
