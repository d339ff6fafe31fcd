package ninefold

import org.json.JSONObject

/** [at] is on the server's clock. If [foreseen], the player has been told that it is a duplicate. */
internal data class Entry(val n: Int, val command: Command, val at: Long, val foreseen: Boolean = false) : Model {
    override fun toJson(): JSONObject = jsonOf("n" to n, "command" to command, "at" to at, "foreseen" to foreseen)

    fun toMessage(gameId: String) = ClientMessage.fromJson(command.toJson().put("game_id", gameId).put("n", n))
}

private fun readEntry(json: JSONObject) = Entry(
    json.getInt("n"),
    Command.fromJson(json.getJSONObject("command")),
    json.getLong("at"),
    json.getBoolean("foreseen"),
)

/** A seat's commands that have no reply yet, oldest first. Each is stored before it is sent. */
internal class Queue(private val store: Store, gameId: String) {
    private val key = "queue.$gameId"

    var entries: List<Entry> =
        store.get(key) { json -> asList(json.get("entries")).map { readEntry(asObject(it)) } }.orEmpty()
        private set

    /** [usedN] is the last number that the server is known to have used. */
    fun add(command: Command, at: Long, foreseen: Boolean, usedN: Int) =
        save(entries + Entry(maxOf(usedN, entries.lastOrNull()?.n ?: 0) + 1, command, at, foreseen))

    fun remove(gone: List<Entry>) = save(entries - gone.toSet())

    /**
     * Numbers the commands that a snapshot has not seen so that they follow it. Losing the socket
     * pauses a practice game, which would refuse them all, so there `resume` goes in front.
     * Returns whether the queue begins by resuming the game.
     */
    fun follow(snapshot: Game): Boolean {
        val usedN = snapshot.you?.n ?: 0
        val (seen, unseen) = entries.partition { it.n <= usedN }
        val resumes = snapshot.status == Status.PAUSED && unseen.isNotEmpty()
        val needsResume = resumes && unseen[0].command != Command.Resume
        val next = if (needsResume) listOf(Entry(0, Command.Resume, unseen[0].at)) + unseen else unseen
        save(seen + next.mapIndexed { index, entry -> entry.copy(n = usedN + 1 + index) })
        return resumes
    }

    private fun save(new: List<Entry>) {
        if (new == entries) return
        entries = new
        store.set(key, if (new.isEmpty()) null else jsonOf("entries" to new))
    }
}
