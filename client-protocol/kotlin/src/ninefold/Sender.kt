package ninefold

/** Commands in flight at once, so that a long offline queue does not flood the server. */
private const val WINDOW = 16

internal enum class Sending { NOTHING, JOIN, COMMANDS }

/** Sends a game's `join` or its queue, and sends it again until it is answered. */
internal class Sender(
    private val gameId: String,
    private val connection: Connection,
    private val queue: Queue,
    loop: Loop,
    private val timing: Timing,
) {
    var sending = Sending.NOTHING
        private set
    private var sentN = 0
    private var failures = 0
    private val backoff = Timer(loop)
    private val overdue = Timer(loop)

    /** Sends [what] from its beginning. */
    fun start(what: Sending) {
        sending = what
        sentN = 0
        backoff.clear()
        overdue.clear()
        if (what == Sending.JOIN) {
            connection.send(JoinMessage(gameId))
            expectReply()
        }
        flush()
    }

    /** Sends the commands that have not gone yet. */
    fun flush() {
        if (sending != Sending.COMMANDS || backoff.running) return
        val window = queue.sendable.take(WINDOW)
        for (entry in window.filter { it.n > sentN }) {
            connection.send(entry.toMessage(gameId))
            sentN = entry.n
        }
        if (window.isNotEmpty() && !overdue.running) expectReply()
    }

    /** A command has its reply. */
    fun replyReceived() {
        failures = 0
        overdue.clear()
        flush()
    }

    /** The server cannot take it now. */
    fun retryLater() {
        if (backoff.running) return
        overdue.clear()
        backoff.set(timing.backoffMs(failures++)) { start(sending) }
    }

    private fun expectReply() {
        overdue.set(timing.replyMs) {
            connection.ping()
            start(sending)
        }
    }
}
