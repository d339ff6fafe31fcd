package ninefold

// Moves that never reached a game, because it ended first, go into its "Play on".

/** Only the last such game's board is stored. */
internal const val UNPLAYED = "unplayed"

/** [game] is as the player last saw it, after [count] moves that came too late. */
internal class Unplayed(val game: Game, val count: Int)

internal fun Store.unplayed(gameId: String): Unplayed? =
    get(UNPLAYED) { Unplayed(Game.fromJson(it.getJSONObject("game")), it.getInt("count")) }
        ?.takeIf { it.game.id == gameId }

internal fun Store.keepUnplayed(finished: Position, entries: List<Entry>) {
    val (game, history) = finished
    val moves = entries.filter { it.n > (game.you?.n ?: it.n) && it.command.isMove }
    if (moves.isEmpty() || game.givens == null) return
    val unfinished = game.copy(status = Status.PLAYING, seats = game.seats.map { it.copy(outcome = null) })
    set(UNPLAYED, jsonOf("game" to Position(unfinished, history).predict(moves).game, "count" to moves.size))
}

/** Queues the commands that take a new practice [game] to the board that the player last saw. */
internal fun Store.queueUnplayed(fromId: String, game: Game) {
    val seen = unplayed(fromId)?.game ?: return
    val cells = CELLS.map { game.cellAt(it) to seen.cellAt(it) }
    val changed = cells.filter { (was, now) -> was.digit != now.digit }
    val erases = changed.mapNotNull { (was, _) -> was.digit?.let { Command.Erase(was.cell) } }
    val places = changed.mapNotNull { (_, now) -> now.digit?.let { Command.Place(now.cell, it) } }
    val notes = cells.filter { (was, now) -> (was.digits + now.digits).isNotEmpty() }
        .map { (_, now) -> Command.Note(now.cell, now.digits.toSet()) }
    val marks = listOf(MarkLayer.CORNERS, MarkLayer.COLOURS).flatMap { layer ->
        val old = CELLS.filter { game.cellAt(it).marks(layer).isNotEmpty() }
        val new = DIGITS.map { digit ->
            Command.Mark(CELLS.filter { digit in seen.cellAt(it).marks(layer) }.toSet(), mapOf(layer to setOf(digit)))
        }
        listOf(Command.Mark(old.toSet(), mapOf(layer to DIGITS.toSet()), remove = true)) + new
    }.filter { it.cells.isNotEmpty() }
    // In this order, so that no digit clashes and none clears a note.
    Queue(this, game.id).add((erases + places + notes + marks).map { Entry(0, it, at = 0) }, usedN = 0)
}

internal val Command.isMove: Boolean get() = isEdit || this == Command.Undo || this == Command.Redo
