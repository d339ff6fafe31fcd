package ninefold

private fun steadyMs() = System.nanoTime() / 1_000_000

/** The clock of a game that can pause. It counts only the time that its player had the board. */
internal class Stopwatch {
    private var baseMs = 0L
    private var since: Long? = null

    val ms: Long
        @Synchronized get() = baseMs + (since?.let { steadyMs() - it } ?: 0)

    @Synchronized fun set(ms: Long, running: Boolean = since != null) {
        baseMs = ms
        since = if (running) steadyMs() else null
    }

    fun advance(leastMs: Long) {
        if (leastMs > ms) set(leastMs)
    }

    fun run(running: Boolean) {
        if (running != (since != null)) set(ms, running)
    }
}
