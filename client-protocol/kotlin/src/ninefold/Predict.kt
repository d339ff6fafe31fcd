package ninefold

internal data class Position(
    val game: Game,
    val history: History,
    /** The game with its board, which lets a paused game resume offline. */
    val beforePause: Game? = null,
    /** What an `ack` has said, ahead of its event. */
    val paused: Boolean? = null,
    /** The game's clock when the server last said something of it. */
    val heardMs: Long? = null,
)

/**
 * The game as it will be once the server has taken the queued commands. What only the server knows
 * (a hint, a result, an undo from before this client joined) waits for its reply.
 */
internal fun Position.predict(entries: List<Entry>): Position {
    val you = game.you ?: return this
    val open = if (game.status == Status.PAUSED && beforePause != null) game.unpaused(beforePause) else game
    val isPlaying = open.status == Status.PLAYING && game.seats.none { it.seat == you.seat && it.outcome != null }
    var next = Position(open, history)
    var pausedMs = if (paused ?: (game.status == Status.PAUSED)) game.elapsedMs ?: 0 else null
    for ((n, command, at, madeMs) in entries) {
        when {
            n <= you.n -> continue
            command == Command.Ready && game.status == Status.WAITING ->
                next = next.copy(game = next.game.withSeat(you.seat) { it.copy(ready = true) })
            !isPlaying -> continue
            command == Command.Pause && game.pausable == true -> pausedMs = madeMs ?: 0
            command == Command.Resume -> pausedMs = null
            pausedMs == null && at >= (you.unlocksAt ?: 0) -> next = next.edit(command)
        }
    }
    val (undo, redo) = next.history
    val canUndo = undo.isNotEmpty() && game.claims == null
    val shown = next.game.withYou { it.copy(canUndo = canUndo, canRedo = redo.isNotEmpty()) }
    val drawn = if (pausedMs != null && isPlaying) shown.paused(pausedMs) else shown
    return Position(drawn, next.history, beforePause = shown.takeIf { it.givens != null })
}

/** The cells for which the server will refuse a command as a duplicate. In claim, that is a wrong digit. */
internal fun Game.foreseenConflicts(command: Command): List<Int> =
    if (command is Command.Place && status == Status.PLAYING && isOpen(command.cell) && claims == null) {
        conflicts(command.cell, command.digit)
    } else {
        emptyList()
    }

private fun Position.edit(command: Command): Position {
    val changes = if (command == Command.Undo || command == Command.Redo) {
        if (game.claims != null) return this
        val step = (if (command == Command.Undo) history.undo else history.redo).lastOrNull() ?: return this
        val taken = step.changesIn(game)
        // A partner may have changed the cell since, or put its digit elsewhere in the house.
        val clashes = taken.take(1).any { game.conflicts(it.cell, it.digit).isNotEmpty() }
        if (step.overtaken || clashes) return copy(history = history.drop(command))
        taken
    } else {
        game.changesOf(command)
    }
    // Only the server can say whether a new digit is wrong.
    val rewritten = changes.filter { it.digit != game.cellAt(it.cell).digit }.map { it.cell }.toSet()
    val edited = game.withCells(changes).withYou { it.copy(wrongCells = it.wrongCells?.minus(rewritten)) }
    return Position(edited, history.record(game, command, changes))
}
