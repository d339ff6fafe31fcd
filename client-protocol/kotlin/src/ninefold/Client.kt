package ninefold

import okhttp3.OkHttpClient
import okhttp3.Request
import org.json.JSONObject
import java.io.Closeable
import java.util.concurrent.Executor

/** A repeated refresh gives its first reply again, whose token may itself have expired. */
private const val MAX_REFRESHES = 2
private val UUID = Regex("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")

/**
 * One player's link to the server at [url], such as `https://sudoku.example`. Any thread may use it.
 * Listeners are called on [executor], which must keep their order. A visitor's first call that needs
 * a player makes a guest, and a call that fails throws [ApiException].
 */
class Client(
    url: String,
    storage: Storage,
    private val executor: Executor,
    okHttp: OkHttpClient = OkHttpClient(),
    private val timing: Timing = Timing(),
) : Closeable {
    private val loop = Loop()
    private val listeners = Listeners<ClientUpdate>(executor)
    private val store = Store(storage) { listeners.emit(ClientUpdate.StorageFailed(it)) }
    private val http = Http(url.trimEnd('/'), okHttp, timing)
    private val auth: Auth = Auth(http, store, loop, ::followPlayer)
    private val upgrade = Request.Builder().url(url.trimEnd('/') + "/v1/ws").build()
    private val connection: Connection =
        Connection({ okHttp.newWebSocket(upgrade, it) }, auth, loop, timing, ::followConnection, ::receive)
    private val notices = Notices(connection, listeners::emit)
    private val subscriptions = Subscriptions(connection)
    private val following = Following(connection)
    private val games = HashMap<String, LiveGame>()
    private var signingOut = false

    val offline = OfflinePractice(this, store, loop, executor)

    fun listen(listener: (ClientUpdate) -> Unit): Closeable = listeners.add(listener)

    /** The server's time, in Unix milliseconds. The device's, until the socket has opened. */
    fun now(): Long = connection.clock.now()

    /** Who is signed in, if anyone. It asks only the storage. */
    suspend fun identity(): Identity? = loop.call { auth.load().session?.identity }

    /** Who was signed in, if that was ended from elsewhere. Calls then fail, until the app signs in. */
    suspend fun signedOut(): Identity? = loop.call { auth.load().ended }

    /** The server's settings, `features` and sign-in `providers`. It needs no player. */
    suspend fun server(): ServerInfo = loop.call { http.call("/v1/server", null, null, ServerInfo::fromJson) }

    /** [name] is for a new guest, and [accessCode] lets one into a private server. A player who is signed in stays. */
    suspend fun signIn(name: String? = null, accessCode: String? = null): Player =
        loop.call { auth.signIn(GuestRequest(name = name, accessCode = accessCode)).tokens.player }

    /** Makes an account. A guest keeps their games. */
    suspend fun register(name: String, password: String, accessCode: String? = null): Entered =
        upgrade("register", RegisterRequest(name, password, accessCode))

    /** For one [signInWith]. The provider gets its `hashedNonce`. */
    suspend fun nonce(): Nonce = loop.call { http.call("/v1/auth/oidc/nonce", Empty, null, Nonce::fromJson) }

    /** Signs in with a provider's ID token. A guest keeps their games, or gets `identity_taken`. */
    suspend fun signInWith(request: OidcRequest): Player = upgrade("oidc", request).player

    suspend fun login(name: String, password: String): Player =
        loop.call { auth.enter("login", PasswordRequest(name, password)).player }

    suspend fun recover(request: RecoverRequest): Entered = loop.call { auth.enter("recover", request) }

    suspend fun rename(name: String): Player =
        loop.call { post("/v1/me/name", NameChange(name), Player::fromJson).also { auth.amend(it) } }

    /** Ends the session, or all of the player's. A guest cannot get it back. */
    suspend fun signOut(everywhere: Boolean = false): Unit = loop.call {
        if (auth.load().session != null || auth.ended != null) {
            endSession("/v1/auth/logout") { LogoutRequest(auth.session?.tokens?.refreshToken, everywhere) }
        }
    }

    /** A guest has no [password]. */
    suspend fun deleteAccount(password: String? = null): Unit =
        loop.call { endSession("/v1/me/delete") { Confirmation(password) } }

    /** Any route that needs a player: `get("/v1/friends", read = Friends::fromJson)`. */
    suspend fun <T : Any> get(path: String, query: Map<String, Any?> = emptyMap(), read: (JSONObject) -> T): T =
        asPlayer(required = true) { http.call(path + queryText(query), null, it, read) }

    /** Any route that anyone may read: as the player if there is one, and making no guest. */
    suspend fun <T : Any> browse(path: String, query: Map<String, Any?> = emptyMap(), read: (JSONObject) -> T): T =
        asPlayer(required = false) { http.call(path + queryText(query), null, it, read) }

    suspend fun <T : Any> post(path: String, body: Model = Empty, read: (JSONObject) -> T): T =
        asPlayer(required = true) { token ->
            http.call(path, body, token) { reply ->
                reply.optJSONObject("briefing")?.let { listeners.emit(ClientUpdate.Briefed(Briefing.fromJson(it))) }
                read(reply)
            }
        }

    suspend fun me(): Me = loop.call {
        // Another device may have registered or renamed the player.
        get("/v1/me", read = Me::fromJson).also { auth.amend(Player(it.id, it.name), it.registered) }
    }

    suspend fun createGame(settings: NewGame): Game = post("/v1/games", settings, Game::fromJson)

    /** Continues a finished game as practice. Joining it puts back the moves that came too late. */
    suspend fun playOn(id: String, settings: NewGame = NewGame(Mode.PRACTICE)): Game = loop.call {
        if (Queue(store, id).entries.isNotEmpty()) {
            val finished = game(id)
            Replica(id, Queue(store, id), store).takeSnapshot(finished, connection.clock)
        }
        createGame(settings.copy(fromGameId = id)).also { store.queueUnplayed(id, it) }
    }

    suspend fun game(id: String): Game = get("/v1/games/${escape(id)}", read = Game::fromJson)

    /** Offers another game, or takes up the offer. */
    suspend fun rematch(id: String): Game = takeSeat("/v1/games/${escape(id)}/rematch")

    /** Neither signs in nor accepts. */
    suspend fun invite(code: String): Invite = browse("/v1/invites/${escape(code)}", read = Invite::fromJson)

    suspend fun acceptInvite(code: String): Game = takeSeat("/v1/invites/${escape(code)}/accept")

    /** Follows a game, taking the player's seat from any other connection. It waits for no network. */
    suspend fun join(gameId: String): LiveGame = loop.call {
        val id = gameId.lowercase()
        require(UUID.matches(id)) { "Not a game id: $gameId" }
        games.values.removeAll { it.current.state == GameState.LEFT }
        games[id]?.also { it.restart() } ?: LiveGame(id, connection, store, loop, executor, timing).also {
            connection.open()
            games[id] = it
            it.followConnection()
        }
    }

    /** Opens the socket without a game: the player is then online, and gets notices. */
    fun connect() = loop.post { connection.open() }

    /** Acknowledges a notice, which then comes no more. */
    fun read(notice: Notice) = loop.post { notices.read(notice.id) }

    /** Receives a leaderboard's top now, and whenever it changes, across reconnects. */
    fun subscribe(leaderboard: Leaderboard, date: String? = null, listener: (StandingsMessage) -> Unit): Closeable {
        val subscription = Subscription(SubscribeMessage(leaderboard, date), Listeners(executor))
        val listening = subscription.listeners.add(listener)
        loop.post { subscriptions.add(subscription) }
        connect()
        return Closeable {
            listening.close()
            loop.post { subscriptions.remove(subscription) }
        }
    }

    /** Receives a club and its table of today, now and whenever they change, and null once the player is no member. */
    fun followClub(id: String, listener: (ClubUpdateMessage?) -> Unit): Closeable =
        follow(id, FollowClubMessage(id)) { listener(it as ClubUpdateMessage?) }

    /** Receives an arena's standings, now and whenever they change, and null once it is gone. */
    fun followArena(id: String, listener: (Arena?) -> Unit): Closeable =
        follow(id, FollowArenaMessage(id)) { listener((it as ArenaUpdateMessage?)?.arena) }

    /** Call this when the network changes, or the app returns to the front. */
    fun wake() = loop.post { connection.wake() }

    /** Leaves every game at once. Commands without a reply stay in storage for the next [join]. */
    override fun close() = loop.post {
        offline.stop()
        connection.close()
    }

    private suspend fun upgrade(route: String, body: Model): Entered =
        loop.call { asPlayer(required = auth.session != null) { auth.enter(route, body, it) } }

    private fun follow(id: String, request: ClientMessage, listener: (ServerMessage?) -> Unit): Closeable {
        val follower = Follower(id.lowercase(), request, Listeners(executor))
        val listening = follower.listeners.add(listener)
        loop.post { following.add(follower) }
        connect()
        return Closeable {
            listening.close()
            loop.post { following.remove(follower) }
        }
    }

    private suspend fun takeSeat(path: String): Game = loop.call {
        val game = post(path, read = Game::fromJson)
        if (game.status == Status.WAITING) {
            // An `abort` that is still queued was for the seat that the player had before.
            Queue(store, game.id).drop { it.command == Command.Abort }
            games[game.id]?.reseat()
        }
        game
    }

    private suspend fun endSession(path: String, body: () -> Model) {
        val hadEnded = auth.ended != null
        // The socket may hear of the end before the reply comes.
        signingOut = true
        try {
            asPlayer(required = true) { token -> http.call(path, body(), token) { it } }
            auth.forget()
        } finally {
            signingOut = false
            if (!hadEnded) tellIfSignedOut()
        }
    }

    private fun tellIfSignedOut() {
        if (!signingOut) auth.ended?.let { listeners.emit(ClientUpdate.SignedOut(it)) }
    }

    private suspend fun <T> asPlayer(required: Boolean, request: suspend (String?) -> T): T = loop.call {
        var session: Session? = null
        suspend fun attempt(): T {
            session = if (required) auth.required(session) else auth.current(session)
            return request(session?.tokens?.accessToken)
        }
        repeat(MAX_REFRESHES) {
            try {
                return@call attempt()
            } catch (error: ApiException) {
                if (!error.isTokenRefusal) throw error
            }
        }
        attempt()
    }

    private fun followPlayer(before: Identity?, after: Identity?) {
        // The socket, its games and its notices are the former player's.
        if (before != null && before.player.id != after?.player?.id) {
            connection.close()
            offline.forget()
            for (key in listOf(LAST_GAME, UNPLAYED)) store.set(key, null)
        }
        listeners.emit(ClientUpdate.PlayerChanged(after))
        tellIfSignedOut()
    }

    private fun followConnection() {
        subscriptions.askAgain()
        following.askAgain()
        notices.followConnection()
        listeners.emit(ClientUpdate.ConnectionChanged(connection.state, connection.loss))
        for (game in games.values) game.followConnection()
    }

    private fun receive(message: ServerMessage) {
        when (message) {
            is Notice -> notices.receive(message)
            is WithdrawnMessage -> notices.remove(message.id)
            is StandingsMessage -> subscriptions.receive(message)
            is ClubUpdateMessage -> following.tell(message.club.id, message)
            is ArenaUpdateMessage -> following.tell(message.arena.id, message)
            is UnfollowedMessage -> following.tell(message.id, null)
            is PresenceMessage -> listeners.emit(ClientUpdate.Presence(message.playerId, message.online))
            else -> for (game in games.values) game.receive(message)
        }
    }
}
