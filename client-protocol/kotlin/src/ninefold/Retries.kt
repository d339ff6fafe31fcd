package ninefold

import kotlinx.coroutines.delay
import java.util.UUID

private const val MAX_TRIES = 3

/** The same request so soon after one that had no answer is the player's second tap. */
private const val REPEAT_MS = 60_000L

private val ApiException.isPassing: Boolean
    get() = status == null || status > 501 || status == 408 || code == "request_in_progress"

/** Gives each POST an `Idempotency-Key`, which it keeps until it has had its answer. */
internal class Retries(private val timing: Timing) {
    private class Unanswered(val key: String, val at: Long)

    private val unanswered = HashMap<String, Unanswered>()

    suspend fun <T> post(path: String, body: String, send: suspend (key: String) -> T): T {
        val earlier = unanswered.remove(path + body)
        val key = earlier?.takeIf { System.currentTimeMillis() - it.at < REPEAT_MS }?.key ?: "${UUID.randomUUID()}"
        // This one may undo an earlier one, whose repeat must then take effect again.
        if (earlier == null && path != "/v1/auth/refresh") unanswered.clear()
        val deadline = System.currentTimeMillis() + timing.requestMs
        var tries = 0
        while (true) {
            try {
                return send(key)
            } catch (error: ApiException) {
                val waitMs = error.retryAfterMs ?: timing.backoffMs(tries)
                if (!error.isPassing || ++tries == MAX_TRIES || System.currentTimeMillis() + waitMs > deadline) {
                    if (error.isPassing || error.code == "bad_reply" || error.status in listOf(401, 429, 500)) {
                        unanswered[path + body] = Unanswered(key, System.currentTimeMillis())
                    }
                    throw error
                }
                delay(waitMs)
            }
        }
    }
}
