package ninefold

import kotlinx.coroutines.Deferred
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import org.json.JSONObject

private const val KEY = "session"
private const val ENDED = "ended"

/** A token lasts 15 minutes. Going by its age works even when this device's clock is wrong. */
private const val REFRESH_AFTER_MS = 14 * 60_000L

/** Who is signed in, and whether they have an account as far as this device has heard. */
data class Identity(val player: Player, val registered: Boolean)

internal data class Session(val tokens: SignedIn, val registered: Boolean, val receivedAt: Long) : Model {
    val identity: Identity get() = Identity(tokens.player, registered)

    fun hasTokensOf(other: Session?): Boolean = tokens.refreshToken == other?.tokens?.refreshToken &&
        receivedAt == other?.receivedAt

    override fun toJson(): JSONObject = jsonOf("tokens" to tokens, "registered" to registered, "at" to receivedAt)
}

internal fun signedOut() = ApiException("signed_out", "Your session has ended. Log in again.", 401)

/** A player's session. [onChange] gets the identity before and after. */
internal class Auth(
    private val http: Http,
    private val store: Store,
    private val loop: Loop,
    private val onChange: (Identity?, Identity?) -> Unit,
) {
    private val signingIn = Mutex()
    private var refreshing: Deferred<Session?>? = null

    val session: Session?
        get() = store.get(KEY) {
            Session(SignedIn.fromJson(it.getJSONObject("tokens")), it.getBoolean("registered"), it.getLong("at"))
        }

    /** Who was signed in, if that was ended from elsewhere and the app has not signed in since. */
    val ended: Identity?
        get() = store.get(ENDED) { Identity(Player.fromJson(it.getJSONObject("player")), it.getBoolean("registered")) }
            ?.takeIf { session == null }

    /** Throws if the storage cannot say who is signed in. */
    fun load(): Auth = apply { listOf(KEY, ENDED).forEach(store::load) }

    suspend fun signIn(request: GuestRequest = GuestRequest()): Session = signingIn.withLock {
        load()
        session ?: http.call("/v1/auth/guest", request, null, SignedIn::fromJson).let {
            // A login may have finished meanwhile.
            session ?: keep(it, registered = false)
        }
    }

    /**
     * The session, refreshed if need be, or null if there is none or the server has ended it.
     * [refused] is one that the server has just turned down.
     */
    suspend fun current(refused: Session? = null): Session? {
        load()
        val held = session ?: return null
        val isFresh = System.currentTimeMillis() - held.receivedAt < REFRESH_AFTER_MS
        if (isFresh && !held.hasTokensOf(refused)) return held
        val refresh = refreshing?.takeIf { it.isActive } ?: loop.share { refresh(held) }
        refreshing = refresh
        return refresh.await()
    }

    /** The same, but a device that has never had a player gets a new guest. */
    suspend fun required(refused: Session?): Session =
        current(refused) ?: if (ended == null) signIn() else throw signedOut()

    /** Registers, logs in or recovers. [token] is that of a guest to upgrade. */
    suspend fun enter(route: String, body: Model, token: String? = null): Entered {
        val reply = http.call("/v1/auth/$route", body, token, SignedIn::fromJson)
        keep(reply, registered = true)
        return Entered(reply.player, reply.recoveryCode)
    }

    /** Ignored if it is about a former player. */
    fun amend(player: Player, registered: Boolean? = null) {
        val held = session?.takeIf { it.tokens.player.id == player.id } ?: return
        val amended = held.copy(tokens = held.tokens.copy(player = player), registered = registered ?: held.registered)
        if (amended != held) save(amended)
    }

    /** After the app's own sign-out, the device is a visitor's again. */
    fun forget() = save(null)

    private suspend fun refresh(old: Session): Session? {
        val reply = try {
            http.call("/v1/auth/refresh", RefreshRequest(old.tokens.refreshToken), null, SignedIn::fromJson)
        } catch (error: ApiException) {
            // The refresh token is all that a guest has. Only the server's own refusal ends it.
            if (error.isTokenRefusal) null else throw error
        }
        if (!old.hasTokensOf(session)) return session
        if (reply != null) return keep(reply, old.registered)
        save(null, ended = old.identity)
        return null
    }

    private fun keep(reply: SignedIn, registered: Boolean): Session =
        Session(reply.copy(recoveryCode = null), registered, System.currentTimeMillis()).also(::save)

    private fun save(new: Session?, ended: Identity? = null) {
        val before = session?.identity
        store.set(ENDED, ended?.let { jsonOf("player" to it.player, "registered" to it.registered) })
        store.set(KEY, new?.toJson())
        if (before != new?.identity) onChange(before, new?.identity)
    }
}

/** [recoveryCode] is never shown again. */
class Entered(val player: Player, val recoveryCode: String?)
