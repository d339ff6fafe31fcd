package ninefold

/** Its listeners get null when no more updates will come. */
internal class Follower(val id: String, val request: ClientMessage, val listeners: Listeners<ServerMessage?>)

/** The clubs and arenas that this client follows, asked for again on each new socket. */
internal class Following(private val connection: Connection) {
    private val all = LinkedHashSet<Follower>()

    fun add(follower: Follower) {
        all.add(follower)
        connection.send(follower.request)
    }

    fun remove(follower: Follower) {
        if (all.remove(follower) && all.none { it.id == follower.id }) connection.send(UnfollowMessage(follower.id))
    }

    fun askAgain() {
        for (follower in all) connection.send(follower.request)
    }

    fun tell(id: String, update: ServerMessage?) {
        for (follower in all.filter { it.id == id }) {
            follower.listeners.emit(update)
            if (update == null) all.remove(follower)
        }
    }
}
