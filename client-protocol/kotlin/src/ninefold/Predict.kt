package ninefold

internal data class Position(val game: Game, val history: History)

/**
 * The game as it will be once the server has taken the queued commands. What only the server knows
 * (a hint, a result, an undo from before this client joined) waits for its reply.
 */
internal fun Position.predict(entries: List<Entry>): Position {
    val you = game.you ?: return this
    val isPlaying = game.status == Status.PLAYING && game.seats.none { it.seat == you.seat && it.outcome != null }
    var next = this
    var pausedAt: Long? = null
    for ((n, command, at) in entries) {
        when {
            n <= you.n -> continue
            command == Command.Ready && game.status == Status.WAITING ->
                next = next.copy(game = next.game.withSeat(you.seat) { it.copy(ready = true) })
            !isPlaying -> continue
            command == Command.Pause && game.pausable == true -> pausedAt = pausedAt ?: at
            command == Command.Resume -> pausedAt = null
            pausedAt == null && at >= (you.unlocksAt ?: 0) -> next = next.edit(command)
        }
    }
    val (undo, redo) = next.history
    val shown = next.game.withYou { it.copy(canUndo = undo.isNotEmpty(), canRedo = redo.isNotEmpty()) }
    return next.copy(game = if (pausedAt == null) shown else shown.paused(shown.clockMs(pausedAt)))
}

/** The cells for which the server will refuse a command as a duplicate. */
internal fun Game.foreseenConflicts(command: Command): List<Int> =
    if (command is Command.Place && status == Status.PLAYING && isOpen(command.cell)) {
        conflicts(command.cell, command.digit)
    } else {
        emptyList()
    }

private fun Position.edit(command: Command): Position {
    val changes = if (command == Command.Undo || command == Command.Redo) {
        val step = (if (command == Command.Undo) history.undo else history.redo).lastOrNull() ?: return this
        if (step.overtaken) return copy(history = history.drop(command))
        // A partner may have put the digit elsewhere in the house since.
        if (step.changes.take(1).any { game.conflicts(it.cell, it.digit).isNotEmpty() }) return this
        step.changes
    } else {
        game.effects(command).filter { game.isOpen(it.cell) && it != game.cellAt(it.cell) }
    }
    // Only the server can say whether a new digit is wrong.
    val rewritten = changes.filter { it.digit != game.cellAt(it.cell).digit }.map { it.cell }.toSet()
    val edited = game.withCells(changes).withYou { it.copy(wrongCells = it.wrongCells?.minus(rewritten)) }
    return Position(edited, history.record(game, command, changes))
}

private fun Game.effects(command: Command): List<Change> = when (command) {
    is Command.Erase -> listOf(Change(command.cell, null, emptyList()))
    is Command.Note -> listOf(cellAt(command.cell).copy(digits = command.digits.sorted()))
    is Command.Place -> {
        val placed = Change(command.cell, command.digit, emptyList())
        // The server clears no notes for a digit that is there already.
        if (!isOpen(command.cell) || placed == cellAt(command.cell) || foreseenConflicts(command).isNotEmpty()) {
            emptyList()
        } else {
            val others = peers(command.cell, rules).map { cellAt(it) }
            listOf(placed) + others.map { it.copy(digits = it.digits - command.digit) }
        }
    }
    else -> emptyList()
}
