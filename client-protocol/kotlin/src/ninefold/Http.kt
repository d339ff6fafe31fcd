package ninefold

import kotlinx.coroutines.CompletableDeferred
import okhttp3.Call
import okhttp3.Callback
import okhttp3.MediaType
import okhttp3.OkHttpClient
import okhttp3.Protocol
import okhttp3.Request
import okhttp3.RequestBody
import okhttp3.Response
import org.json.JSONObject
import java.io.IOException
import java.net.URLEncoder
import java.util.concurrent.TimeUnit

/** A failed HTTP call. [code] is the server's, or `network`, `bad_reply`, `signed_out` or `storage`. */
class ApiException(
    val code: String,
    override val message: String,
    val status: Int? = null,
    val retryAfterMs: Long? = null,
    cause: Throwable? = null,
) : IOException(message, cause) {
    /** The server itself turned a token down. A 401 from a proxy or a captive portal is not that. */
    internal val isTokenRefusal: Boolean get() = code == "bad_token" || code == "expired_token"
}

// OkHttp 3 has only the forms of `create` and `code` that 4 and 5 deprecate.
@Suppress("DEPRECATION", "DEPRECATION_ERROR")
internal class Http(private val url: String, shared: OkHttpClient, timing: Timing) {
    // On HTTP/2 a timeout keeps the connection, so one that a NAT has dropped would fail every later call.
    private val client = shared.newBuilder().protocols(listOf(Protocol.HTTP_1_1))
        .callTimeout(timing.requestMs, TimeUnit.MILLISECONDS).build()
    private val retries = Retries(timing)

    /** A POST if there is a body, and otherwise a GET. */
    suspend fun <T> call(path: String, body: Model?, token: String?, read: (JSONObject) -> T): T {
        require(path.startsWith("/")) { "A path begins with a slash: $path" }
        val request = Request.Builder().url(url + path)
        if (token != null) request.header("Authorization", "Bearer $token")
        val text = body?.toJson()?.toString() ?: return send(request, read)
        request.post(RequestBody.create(null as MediaType?, text)).header("Content-Type", "application/json")
        return retries.post(path, text) { key -> send(request.header("Idempotency-Key", key), read) }
    }

    private suspend fun <T> send(request: Request.Builder, read: (JSONObject) -> T): T {
        val reply = Reply()
        client.newCall(request.build()).enqueue(reply)
        val (response, text) = reply.arrival.await()
        return (if (response.isSuccessful) parse(text, read) else null) ?: throw failure(response, text)
    }

    private fun failure(response: Response, text: String): ApiException {
        val status = response.code()
        val (code, detail) = parse(text) { it.getString("code") to it.getString("detail") }
            ?: ("bad_reply" to "The server's reply ($status) cannot be read.")
        return ApiException(code, detail, status, response.header("Retry-After")?.toLongOrNull()?.times(1000))
    }
}

private class Reply : Callback {
    val arrival = CompletableDeferred<Pair<Response, String>>()

    override fun onResponse(call: Call, response: Response) {
        try {
            arrival.complete(response to response.use { it.peekBody(Long.MAX_VALUE).string() })
        } catch (error: IOException) {
            onFailure(call, error)
        }
    }

    override fun onFailure(call: Call, e: IOException) {
        arrival.completeExceptionally(ApiException("network", "The server cannot be reached.", cause = e))
    }
}

internal fun escape(text: String): String = URLEncoder.encode(text, "UTF-8").replace("+", "%20")

internal fun queryText(query: Map<String, Any?>): String {
    val pairs = query.mapNotNull { (key, value) ->
        value?.let { escape(key) + "=" + escape(if (it is WireEnum) it.wire else it.toString()) }
    }
    return if (pairs.isEmpty()) "" else pairs.joinToString("&", prefix = "?")
}
