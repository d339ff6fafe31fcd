package ninefold

import org.json.JSONObject

private const val MAX_MADE_MS = Int.MAX_VALUE.toLong()
private val WHILE_PAUSED = setOf(Command.Pause, Command.Resume, Command.Resign, Command.Abort)
private val STEPS = setOf(Command.Undo, Command.Redo)

internal data class Entry(
    val n: Int,
    val command: Command,
    /** When the player gave it or, if later, the last snapshot came. */
    val at: Long,
    /** What the game's clock read then, if it had started. */
    val madeMs: Long? = null,
    /** The player has been told that it is a duplicate. */
    val foreseen: Boolean = false,
) : Model {
    override fun toJson(): JSONObject =
        jsonOf("n" to n, "command" to command, "at" to at, "made_ms" to madeMs, "foreseen" to foreseen)

    fun toMessage(gameId: String) = ClientMessage.fromJson(
        command.toJson().put("game_id", gameId).put("n", n).putOpt("made_ms", madeMs?.coerceAtMost(MAX_MADE_MS)),
    )
}

private fun readEntry(json: JSONObject) = Entry(
    json.getInt("n"),
    Command.fromJson(json.getJSONObject("command")),
    json.getLong("at"),
    if (json.has("made_ms")) json.getLong("made_ms") else null,
    json.getBoolean("foreseen"),
)

/** A seat's commands that have no reply yet, oldest first. Each is stored before it is sent. */
internal class Queue(private val store: Store, gameId: String) {
    private val key = "queue.$gameId".also(store::load)

    var entries: List<Entry> = stored()
        private set

    /** Those that may go out. An undo or redo waits to hear whether the moves before it stand. */
    val sendable: List<Entry>
        get() {
            val edit = entries.find { it.command.isEdit } ?: return entries
            return entries.takeWhile { it.n <= edit.n || it.command !in STEPS }
        }

    fun reload() {
        entries = stored()
    }

    /** Numbers them. [usedN] is the last number that the server is known to have used. */
    fun add(new: List<Entry>, usedN: Int) = save(entries + new.after(maxOf(usedN, entries.lastOrNull()?.n ?: 0)))

    /** The next snapshot closes any gap in the numbers. */
    fun drop(isDropped: (Entry) -> Boolean): List<Entry> = entries.filter(isDropped).also(::remove)

    operator fun contains(command: Command): Boolean = entries.any { it.command == command }

    fun remove(gone: List<Entry>) = save(entries - gone.toSet())

    /**
     * Removes a move that was shown and then refused, with each undo and redo of it. Those would
     * otherwise reach the move before it.
     */
    fun removeWithUndos(entry: Entry, usedN: Int) {
        val gone = mutableSetOf(entry)
        // How many moves lie on top of it, or -1 while it is undone itself.
        var depth = 0
        for (later in entries.filter { it.n > entry.n && !it.foreseen }) {
            val command = later.command
            if (command.isEdit && depth < 0) break
            val isOwn = (command == Command.Undo && depth == 0) || (command == Command.Redo && depth == -1)
            if (isOwn && later.n > usedN) gone += later
            if (command == Command.Undo) depth--
            if (command == Command.Redo || command.isEdit) depth++
        }
        val (seen, unseen) = (entries - gone).partition { it.n <= usedN }
        save(seen + unseen.after(usedN))
    }

    /**
     * Numbers the commands that a snapshot has not seen so that they follow it. Losing the socket
     * pauses a practice game, which would refuse moves, so there `resume` goes in front.
     * They count as given [now], because a lockout is judged as they arrive. [latestMs] limits their `made_ms`.
     */
    fun follow(snapshot: Game, now: Long, latestMs: Long?) {
        val usedN = snapshot.you?.n ?: 0
        val (seen, unseen) = entries.partition { it.n <= usedN }
        val resume = unseen.take(1)
            .filter { snapshot.status == Status.PAUSED && it.command !in WHILE_PAUSED }
            .map { Entry(0, Command.Resume, it.at, it.madeMs) }
        val next = (resume + unseen).map { it.copy(at = now, madeMs = it.madeMs?.coerceAtMost(latestMs ?: it.madeMs)) }
        save(seen + next.after(usedN))
    }

    private fun List<Entry>.after(usedN: Int) = mapIndexed { index, entry -> entry.copy(n = usedN + 1 + index) }

    private fun stored() = store.get(key) { json -> asList(json.get("entries")).map { readEntry(asObject(it)) } }
        .orEmpty()

    private fun save(new: List<Entry>) {
        if (new == entries) return
        entries = new
        store.set(key, if (new.isEmpty()) null else jsonOf("entries" to new))
    }
}
