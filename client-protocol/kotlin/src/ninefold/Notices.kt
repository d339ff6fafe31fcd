package ninefold

/** The player's unread notices. The server sends them all again after each `welcome`. */
internal class Notices(private val connection: Connection, private val emit: (ClientUpdate) -> Unit) {
    private val unread = LinkedHashMap<String, Notice>()

    /** Each notice as it last came, by id. */
    private val seen = HashMap<String, Notice>()

    /** A `read` gets no reply, and may have been lost. */
    private val readIds = HashSet<String>()

    fun read(id: String) {
        readIds.add(id)
        connection.send(ReadMessage(id))
        remove(id)
    }

    fun followConnection() {
        // Some may have been withdrawn while the socket was down.
        if (unread.isEmpty() || !(connection.isOnline || connection.state == ConnectionState.CLOSED)) return
        unread.clear()
        changed()
    }

    fun receive(notice: Notice) {
        // One that has changed under its id was updated by the server.
        val isFresh = seen.put(notice.id, notice) != notice
        if (!isFresh && notice.id in readIds) return read(notice.id)
        readIds.remove(notice.id)
        unread[notice.id] = notice
        if (isFresh) emit(ClientUpdate.Noticed(notice))
        changed()
    }

    fun remove(id: String) {
        if (unread.remove(id) != null) changed()
    }

    private fun changed() = emit(ClientUpdate.UnreadChanged(unread.values.toList()))
}
