// An app for the tests to drive: an order on each line of its input, and JSON lines on its output.

import kotlinx.coroutines.runBlocking
import ninefold.*
import org.json.JSONArray
import org.json.JSONObject
import java.io.File
import java.util.concurrent.Executors

private val mainThread = Executors.newSingleThreadExecutor { Thread(it, "app") }

private class App(private val name: String, order: JSONObject) {
    private val url = order.getString("url")
    private val directory = File(order.getString("directory"))
    private val client = order.optJSONObject("timing")?.let {
        val timing = Timing(10, 100, it.getLong("overloadedMs"), 10_000, it.getLong("replyMs"), it.getLong("pingMs"))
        Client(url, FileStorage(directory), mainThread, timing = timing)
    } ?: openClient(url, directory, mainThread)
    private lateinit var game: LiveGame

    init {
        client.listen(::hear)
    }

    suspend fun obey(order: JSONObject): Any = when (order.getString("do")) {
        "open" -> Unit
        "host" -> hostDuel(client, { tell("shared", it) }, { tell("drawn", it) }).also { game = it }.id
        "ready" -> onReady(game)
        "digit" -> onDigit(game, order.getInt("cell"), order.getInt("digit"))
        "create" -> client.createGame(NewGame.fromJson(order))
        "accept" -> client.acceptInvite(order.getString("code"))
        "game" -> client.game(order.getString("id"))
        "play_on" -> client.playOn(order.getString("id"))
        "sign_in" -> client.signIn()
        "me" -> client.me()
        "register" -> client.register(order.getString("name"), order.getString("password")).player
        "sign_out" -> client.signOut()
        "join" -> client.join(order.getString("id")).also { game = it }.listen(::hear)
        "send" -> game.send(Command.fromJson(order))
        "leave" -> game.leave()
        "elapsed" -> game.elapsedMs
        "rejoin" -> game.rejoin()
        "connect" -> client.connect()
        "read" -> client.read(ServerMessage.fromJson(order) as Notice)
        "subscribe" -> client.subscribe(Leaderboard.SKILL) { tell("standings", it) }
        "now" -> client.now()
        "decode" -> ServerMessage.fromJson(order.getJSONObject("message"))
        "close" -> client.close()
        else -> error("No such order.")
    }

    private fun hear(update: GameUpdate) = when (update) {
        is GameUpdate.Changed -> with(update) {
            val game = jsonOf("state" to state.name, "view" to view, "confirmed" to confirmed, "pending" to pending)
            tell("changed", game.put("unplayed", unplayed))
        }
        is GameUpdate.Refused -> tell("refused", update.code)
        is GameUpdate.Dropped -> tell("dropped", update.code)
        is GameUpdate.Rewound -> tell("rewound", update.dropped)
        is GameUpdate.Hinted -> tell("hinted", update.hint)
        else -> tell("other", update.toString())
    }

    private fun hear(update: ClientUpdate) = when (update) {
        is ClientUpdate.ConnectionChanged -> tell("connection", update.state.name)
        is ClientUpdate.SignedOut -> tell("signed_out", update.former.player)
        is ClientUpdate.Noticed -> tell("noticed", update.notice)
        is ClientUpdate.UnreadChanged -> tell("unread", JSONArray(update.unread.map { it.id }))
        else -> tell("other", update.toString())
    }

    private fun tell(kind: String, value: Any) =
        println(jsonOf("app" to name, "kind" to kind, "value" to value, "thread" to Thread.currentThread().name))
}

fun main() {
    Thread.setDefaultUncaughtExceptionHandler { _, error ->
        error.printStackTrace()
        Runtime.getRuntime().halt(1)
    }
    val apps = HashMap<String, App>()
    for (line in generateSequence(::readlnOrNull)) {
        val order = JSONObject(line)
        val name = order.getString("app")
        val answer = try {
            "value" to runBlocking { apps.getOrPut(name) { App(name, order) }.obey(order) }
        } catch (error: ApiException) {
            "error" to error.code
        }
        println(jsonOf("kind" to "answer", answer))
    }
    Runtime.getRuntime().halt(0)
}
