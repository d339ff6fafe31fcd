// The conformance suite's driver for the Kotlin client.

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.launch
import kotlinx.coroutines.yield
import ninefold.*
import okhttp3.OkHttpClient
import okhttp3.Protocol
import org.json.JSONException
import org.json.JSONObject
import java.io.Closeable
import java.io.File
import java.util.concurrent.Executors

/** The suite's proxy speaks only HTTP/1.1, so every call fails unless the client keeps to that. */
private val http2Only = OkHttpClient.Builder().protocols(listOf(Protocol.H2_PRIOR_KNOWLEDGE)).build()

private val mainThread = Executors.newSingleThreadExecutor { Thread(it, "app") }

private class Body(private val json: JSONObject) : Model {
    override fun toJson() = json
}

private fun JSONObject.toTiming() = Timing(
    getLong("retry_ms"),
    getLong("retry_max_ms"),
    getLong("overloaded_ms"),
    getLong("request_ms"),
    getLong("reply_ms"),
    getLong("ping_ms"),
)

private fun Entered.toJson() = jsonOf("player" to player, "recovery_code" to recoveryCode)

private class App(private val name: String, details: JSONObject) {
    private val storage = FileStorage(File(details.getString("directory")))
    private val timing = details.getJSONObject("timing").toTiming()
    private val client = Client(details.getString("url"), storage, mainThread, http2Only, timing)
    private var game: Playable? = null
    private val live get() = game as? LiveGame
    private var listening: Closeable? = null
    private var subscribed: Closeable? = null
    private var connection: ClientUpdate.ConnectionChanged? = null
    private var unread = emptyList<Notice>()

    init {
        client.listen(::hear)
    }

    suspend fun obey(order: String, details: JSONObject): Any? {
        val value = carryOut(order, details)
        // The client's own thread, and then this one, catch up.
        runCatching { client.identity() }
        yield()
        return value.takeIf { it != Unit }
    }

    private suspend fun carryOut(order: String, details: JSONObject): Any? {
        fun text(key: String) = details.getString(key)
        fun textIfAny(key: String) = details.find(key)?.let(::asString)
        return when (order) {
            "open" -> Unit
            "close" -> client.close()
            "sign_in" -> client.signIn(textIfAny("name"), textIfAny("access_code"))
            "nonce" -> client.nonce()
            "sign_in_with" -> client.signInWith(OidcRequest.fromJson(details))
            "server" -> client.server()
            "read_link" -> readLink(text("link"))?.run { jsonOf("kind" to kind.name.lowercase(), "value" to value) }
            "register" -> client.register(text("name"), text("password"), textIfAny("access_code")).toJson()
            "login" -> client.login(text("name"), text("password"))
            "recover" -> client.recover(RecoverRequest.fromJson(details)).toJson()
            "rename" -> client.rename(text("name"))
            "sign_out" -> client.signOut(details.optBoolean("everywhere"))
            "delete_account" -> client.deleteAccount(textIfAny("password"))
            "me" -> client.me()
            "get" -> client.get(text("path"), read = ::Body)
            "browse" -> client.browse(text("path"), read = ::Body)
            "post" -> client.post(text("path"), Body(details.getJSONObject("body")), ::Body)
            "create" -> client.createGame(NewGame.fromJson(details))
            "invite" -> client.invite(text("code"))
            "accept" -> client.acceptInvite(text("code"))
            "rematch" -> client.rematch(text("game_id"))
            "play_on" -> client.playOn(text("game_id"))
            "join" -> follow(client.join(text("game_id")))
            "keep_puzzles" -> client.offline.keepPuzzles()
            "start_offline" -> follow(client.offline.start(asEnum(text("tier"), Tier.entries)))
            "resume_offline" -> follow(client.offline.resume())
            "send" -> asList(details.get("commands")).forEach { game?.send(Command.fromJson(asObject(it))) }
            "emote" -> live?.emote(asEnum(text("emote"), Emote.entries))
            "select" -> live?.select(details.getInt("cell"))
            "leave" -> game?.leave()
            "rejoin" -> live?.rejoin()
            "connect" -> client.connect()
            "wake" -> client.wake()
            "read" -> client.read(unread.first { it.id == text("notice_id") })
            "subscribe" ->
                keep(client.subscribe(asEnum(text("leaderboard"), Leaderboard.entries)) { tell("standings", it) })
            "follow_club" -> keep(client.followClub(text("id")) { tellFollowed(it?.club) })
            "follow_arena" -> keep(client.followArena(text("id"), ::tellFollowed))
            "unsubscribe" -> subscribed?.close()
            "look" -> look()
            else -> error("No such order: $order")
        }
    }

    private fun follow(joined: Playable?) {
        game = joined
        listening?.close()
        listening = joined?.listen(::hear)
    }

    private fun keep(subscription: Closeable) {
        subscribed = subscription
    }

    private fun tellFollowed(update: Model?) = tell(if (update == null) "unfollowed" else "followed", update ?: true)

    private suspend fun look(): JSONObject {
        val (identity, former) = client.identity() to client.signedOut()
        val tiers = client.offline.tiers()
        val current = game?.current
        return jsonOf(
            "player" to identity?.player,
            "registered" to identity?.registered,
            "signed_out" to former?.player,
            "connection" to connection?.state?.name?.lowercase(),
            "loss" to connection?.loss?.code,
            "now" to client.now(),
            "unread" to unread,
            "state" to current?.state?.name?.lowercase(),
            "error" to current?.error?.code,
            "view" to current?.view,
            "confirmed" to current?.confirmed,
            "pending" to current?.pending,
            "pending_moves" to current?.pendingMoves,
            "unplayed" to current?.unplayed,
            "elapsed_ms" to game?.elapsedMs,
            "game_now" to live?.now(),
            "kept_tiers" to tiers,
        )
    }

    private fun hear(update: GameUpdate) {
        when (update) {
            is GameUpdate.Changed ->
                tell("shown", jsonOf("board" to update.view?.you?.board, "elapsed_ms" to game?.elapsedMs))
            is GameUpdate.Refused -> tell("refused", jsonOf("code" to update.code, "cells" to update.cells))
            is GameUpdate.Dropped -> tell("dropped", jsonOf("code" to update.code, "commands" to update.commands))
            is GameUpdate.Rewound -> tell("rewound", update.dropped)
            is GameUpdate.Hinted -> tell("hint", update.hint)
            is GameUpdate.Emoted -> tell("emoted", jsonOf("seat" to update.seat, "emote" to update.emote))
            is GameUpdate.Selected -> tell("selected", jsonOf("seat" to update.seat, "cell" to update.cell))
            else -> {}
        }
    }

    private fun hear(update: ClientUpdate) {
        when (update) {
            is ClientUpdate.ConnectionChanged -> connection = update.also { it.loss?.run { tell("loss", code) } }
            is ClientUpdate.PlayerChanged -> tell("player", update.identity?.player?.name.orEmpty())
            is ClientUpdate.SignedOut -> tell("signed_out", update.former.player)
            is ClientUpdate.Briefed -> tell("briefing", update.briefing)
            is ClientUpdate.Noticed -> tell("notice", update.notice)
            is ClientUpdate.UnreadChanged -> unread = update.unread
            else -> {}
        }
    }

    private fun tell(kind: String, value: Any) {
        check(Thread.currentThread().name == "app") { "A listener was called on another thread." }
        println(jsonOf("app" to name, "heard" to kind, "value" to value))
    }
}

fun main() {
    Thread.setDefaultUncaughtExceptionHandler { _, error ->
        error.printStackTrace()
        Runtime.getRuntime().halt(1)
    }
    val scope = CoroutineScope(mainThread.asCoroutineDispatcher())
    val apps = HashMap<String, App>()
    for (line in generateSequence(::readlnOrNull)) {
        scope.launch {
            val order = JSONObject(line)
            val (name, details) = order.getString("app") to order.getJSONObject("with")
            val answer = try {
                "value" to apps.getOrPut(name) { App(name, details) }.obey(order.getString("do"), details)
            } catch (error: ApiException) {
                "error" to error.code
            } catch (_: JSONException) {
                "error" to "invalid"
            } catch (_: IllegalArgumentException) {
                "error" to "invalid"
            }
            println(jsonOf("id" to order.get("id"), answer))
        }
    }
    Runtime.getRuntime().halt(0)
}
