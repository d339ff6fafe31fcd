package ninefold

import okhttp3.Response
import okhttp3.WebSocket
import okhttp3.WebSocketListener

/** [OFFLINE] lasts through every retry. After [FAILED] there are none: they would fail the same way. */
enum class ConnectionState { CLOSED, CONNECTING, ONLINE, OFFLINE, FAILED }

/** Why a socket or a join ended. [code] is the server's, or `network`, `bad_reply` or `signed_out`. */
data class Loss(val code: String, val message: String)

private const val NORMAL = 1000
private const val TRY_LATER = 1013
private val TOKEN_REFUSED = setOf(4001, 4002)

/** A bad frame, bad text or too large a message: the same would happen again. */
private val OUR_FAULT = setOf(1002, 1007, 1009)

/** The errors that come before a 1013, which older OkHttp takes for a broken frame. */
private val OVERLOADED = setOf("too_slow", "too_many_sockets", "rate_limited", "unavailable")
private val NETWORK = Loss("network", "The connection was lost.")

/** One signed-in socket, opened again whenever it closes or goes silent. */
internal class Connection(
    private val openSocket: (WebSocketListener) -> WebSocket,
    private val auth: Auth,
    private val loop: Loop,
    private val timing: Timing,
    private val onState: () -> Unit,
    private val onMessage: (ServerMessage) -> Unit,
) {
    var state = ConnectionState.CLOSED
        private set
    var loss: Loss? = null
        private set

    @Volatile var clock = Clock()
        private set
    val isOnline: Boolean get() = state == ConnectionState.ONLINE

    private var socket: WebSocket? = null

    /** Tells the current attempt from abandoned ones, whose sockets may still fire events. */
    private var attempt = 0
    private var failures = 0
    private var refusedSession: Session? = null

    /** The first attempt may sign in a new guest. A retry never does. */
    private var maySignIn = false

    /** When the unanswered `hello` or `ping` left. */
    private var askedAt: Long? = null
    private val nextStep = Timer(loop)
    private val silence = Timer(loop)

    fun open() {
        if (state != ConnectionState.CLOSED && state != ConnectionState.FAILED) return
        maySignIn = auth.session == null && auth.ended == null
        connect()
        enter(ConnectionState.CONNECTING)
    }

    fun close() = end(ConnectionState.CLOSED, null)

    /** Tests an open socket, or tries for a new one, without waiting for the next turn. */
    fun wake() = if (state == ConnectionState.OFFLINE) connect() else ping()

    /** Dropped unless online. */
    fun send(message: ClientMessage) {
        if (isOnline) socket?.send(message.toJson().toString())
    }

    fun ping() {
        if (!isOnline || silence.running) return
        askedAt = askedAt ?: System.currentTimeMillis()
        send(PingMessage)
        expectAnswer(timing.replyMs)
    }

    private fun connect() {
        abandon()
        val mine = attempt
        loop.post { if (mine == attempt) dial(mine) }
    }

    private suspend fun dial(mine: Int) {
        val session = try {
            if (maySignIn && auth.load().ended == null) auth.signIn() else auth.current(refusedSession)
        } catch (error: ApiException) {
            if (mine != attempt) return
            val cause = Loss(error.code, error.message)
            if (error.code == "banned") end(ConnectionState.FAILED, cause) else retry(cause, error.retryAfterMs ?: 0)
            return
        }
        if (mine != attempt) return
        if (session == null) return end(ConnectionState.FAILED, signedOut().let { Loss(it.code, it.message) })
        maySignIn = false
        refusedSession = null
        socket = openSocket(Listener(mine, session))
        expectAnswer(timing.requestMs)
    }

    private inner class Listener(private val mine: Int, private val session: Session) : WebSocketListener() {
        private var cause = NETWORK

        private fun handle(action: () -> Unit) = loop.post { if (mine == attempt) action() }

        override fun onOpen(webSocket: WebSocket, response: Response) = handle {
            askedAt = System.currentTimeMillis()
            webSocket.send(HelloMessage(session.tokens.accessToken).toJson().toString())
        }

        override fun onMessage(webSocket: WebSocket, text: String) = handle {
            parse(text, ServerMessage::fromJson)?.let { message ->
                cause = if (message is ErrorMessage) Loss(message.code.wire, message.message) else NETWORK
                receive(message)
            }
        }

        override fun onClosing(webSocket: WebSocket, code: Int, reason: String) = handle {
            if (code in TOKEN_REFUSED) refusedSession = session
            when (code) {
                in OUR_FAULT -> end(ConnectionState.FAILED, cause)
                TRY_LATER -> retry(cause, timing.overloadedMs)
                else -> retry(cause)
            }
        }

        override fun onFailure(webSocket: WebSocket, t: Throwable, response: Response?) = handle {
            retry(cause, if (cause.code in OVERLOADED) timing.overloadedMs else 0)
        }
    }

    private fun receive(message: ServerMessage) {
        if (message is WelcomeMessage) {
            clock = Clock(clock.offsetMs)
            failures = 0
            loss = null
        } else if (!isOnline) {
            return
        }
        silence.clear()
        nextStep.set(timing.pingMs, ::ping)
        val serverAt = when (message) {
            is WelcomeMessage -> message.serverAt
            is PongMessage -> message.serverAt
            else -> return onMessage(message)
        }
        askedAt?.let { clock.sample(it, serverAt) }
        askedAt = null
        enter(ConnectionState.ONLINE)
    }

    private fun expectAnswer(withinMs: Long) = silence.set(withinMs) {
        // A polite close would hold the dead socket for another minute.
        socket?.cancel()
        retry(NETWORK)
    }

    private fun retry(cause: Loss, extraMs: Long = 0) {
        end(ConnectionState.OFFLINE, cause)
        nextStep.set(extraMs + timing.backoffMs(failures++), ::connect)
    }

    private fun end(next: ConnectionState, cause: Loss?) {
        abandon()
        loss = cause
        enter(next)
    }

    private fun abandon() {
        attempt++
        nextStep.clear()
        silence.clear()
        socket?.close(NORMAL, null)
        socket = null
    }

    private fun enter(next: ConnectionState) {
        if (next == state) return
        state = next
        onState()
    }
}
