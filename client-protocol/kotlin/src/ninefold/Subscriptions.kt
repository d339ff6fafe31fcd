package ninefold

internal class Subscription(val topic: SubscribeMessage, val listeners: Listeners<StandingsMessage>)

/** The leaderboards that this client follows, asked for again on each new socket. */
internal class Subscriptions(private val connection: Connection) {
    private val all = LinkedHashSet<Subscription>()

    fun add(subscription: Subscription) {
        all.add(subscription)
        connection.send(subscription.topic)
    }

    fun remove(subscription: Subscription) {
        val topic = subscription.topic
        if (!all.remove(subscription) || all.any { it.topic == topic }) return
        connection.send(UnsubscribeMessage(topic.leaderboard, topic.date))
        // Without a date, that has left the daily leaderboards of all dates.
        if (topic.leaderboard in setOf(Leaderboard.DAILY, Leaderboard.TWIST) && topic.date == null) askAgain()
    }

    fun askAgain() {
        for (subscription in all) connection.send(subscription.topic)
    }

    fun receive(standings: StandingsMessage) {
        for (subscription in all) {
            val (leaderboard, date) = subscription.topic
            val matches = leaderboard == standings.leaderboard && (date == null || date == standings.date)
            if (matches) subscription.listeners.emit(standings)
        }
    }
}
