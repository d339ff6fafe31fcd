package ninefold

import kotlin.math.min
import kotlin.math.pow
import kotlin.random.Random

data class Timing(
    /** The first wait before another try. It doubles up to [retryMaxMs]. */
    val retryMs: Long = 250,
    val retryMaxMs: Long = 5_000,
    /** Added to that wait when the server says that it is overloaded. */
    val overloadedMs: Long = 5_000,
    /** The longest wait for an HTTP reply, and for a new socket's `welcome`. */
    val requestMs: Long = 10_000,
    /** The longest wait for an answer on an open socket. */
    val replyMs: Long = 4_000,
    /** Between pings. */
    val pingMs: Long = 10_000,
) {
    /** Jittered, so that the clients of a restarted server do not all return at once. */
    internal fun backoffMs(failures: Int): Long {
        val ceilingMs = min(retryMaxMs.toDouble(), retryMs * 2.0.pow(failures))
        return (ceilingMs * Random.nextDouble(0.5, 1.0)).toLong()
    }
}

/** Few enough that a device whose clock was just set is right again within a minute. */
private const val SAMPLES_KEPT = 5

/**
 * The server's time, estimated from the quickest of the recent round trips. Each socket has its own,
 * because that time can step between two sockets.
 */
internal class Clock(@Volatile var offsetMs: Long = 0) {
    private class Sample(val offsetMs: Long, val roundTripMs: Long)

    private var samples = emptyList<Sample>()

    fun now(): Long = System.currentTimeMillis() + offsetMs

    fun sample(askedAt: Long, serverAt: Long) {
        val arrivedAt = System.currentTimeMillis()
        val roundTripMs = maxOf(0, arrivedAt - askedAt)
        val sample = Sample(serverAt + roundTripMs / 2 - arrivedAt, roundTripMs)
        samples = (samples + sample).takeLast(SAMPLES_KEPT)
        offsetMs = samples.minBy { it.roundTripMs }.offsetMs
    }
}
