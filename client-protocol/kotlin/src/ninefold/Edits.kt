package ninefold

/** The command that takes a mark out of the cells if all that can have it do, and else adds it. */
fun Game.toggleMark(cells: Set<Int>, layer: MarkLayer, digit: Int): Command {
    val remove = cells.map(::cellAt).filter { it.canTake(layer) }.all { digit in it.marks(layer) }
    return Command.Mark(cells, mapOf(layer to setOf(digit)), remove)
}

/** The cells that an edit changes, as they will be. A placed digit's comes first. */
internal fun Game.changesOf(command: Command): List<Change> = effects(command).filter { it != cellAt(it.cell) }

private fun Game.effects(command: Command): List<Change> = when (command) {
    is Command.Mark -> command.cells.sorted().map { cellAt(it).marked(command) }
    Command.FillNotes -> CELLS.map(::cellAt).filter { dial.autoNotes == true && it.digit == null }
        .map { it.copy(digits = candidates(it.cell)) }
    is Command.Erase -> listOfNotNull(openCell(command.cell)?.holding(null))
    is Command.Note -> listOfNotNull(openCell(command.cell)?.copy(digits = command.digits.sorted()))
    is Command.Place -> {
        val (cell, digit) = command
        val placed = openCell(cell)?.holding(digit)
        // The server clears no notes for a digit that is there already.
        if (placed == null || placed == cellAt(cell) || conflicts(cell, digit).isNotEmpty()) {
            emptyList()
        } else {
            val marks = listOf(MarkLayer.NOTES, MarkLayer.CORNERS).associateWith { setOf(digit) }
            listOf(placed) + effects(Command.Mark(peers(cell, rules).toSet(), marks, remove = true))
        }
    }
    else -> emptyList()
}

private fun Game.openCell(cell: Int) = cellAt(cell).takeIf { isOpen(cell) && (claims == null || it.digit == null) }

private fun Change.holding(digit: Int?) = copy(digit = digit, digits = emptyList(), corners = null)

private fun Change.canTake(layer: MarkLayer) = digit == null || layer == MarkLayer.COLOURS

private fun Change.marked(mark: Command.Mark) = cellWith(cell, digit) { layer ->
    val given = mark.marks[layer].orEmpty()
    when {
        mark.remove -> marks(layer) - given
        canTake(layer) -> (given + marks(layer)).sorted()
        else -> marks(layer)
    }
}
