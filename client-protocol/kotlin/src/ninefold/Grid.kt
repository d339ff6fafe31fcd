package ninefold

internal val CELLS = 0..80

private fun box(cell: Int) = cell / 27 * 3 + cell % 9 / 3

/** The other cells of a cell's row, column and box. */
fun peers(cell: Int): List<Int> =
    CELLS.filter { it != cell && (it / 9 == cell / 9 || it % 9 == cell % 9 || box(it) == box(cell)) }

/** Whether the player may write in a cell: it is no given, and no part of a head start. */
fun Game.isOpen(cell: Int): Boolean = givens?.get(cell) == '.' && cell !in you?.fixedCells.orEmpty()

/** A cell of the player's board: its digit, and its notes. */
fun Game.cellAt(cell: Int): Change =
    Change(cell, you?.board?.get(cell)?.digitToIntOrNull(), you?.notes?.find { it.cell == cell }?.digits.orEmpty())

/** The cells that already hold [digit] in a house of [cell]. */
internal fun Game.conflicts(cell: Int, digit: Int?): List<Int> =
    if (digit == null) emptyList() else peers(cell).filter { you?.board?.get(it) == '0' + digit }

/** Changes the player's board, notes and count. */
internal fun Game.withCells(changes: List<Change>): Game {
    if (you?.board == null || givens == null) return this
    val board = you.board.toCharArray()
    val notes = you.notes.orEmpty().associateBy { it.cell }.toSortedMap()
    for ((cell, digit, digits) in changes) {
        board[cell] = digit?.digitToChar() ?: '.'
        if (digits.isEmpty()) notes.remove(cell) else notes[cell] = Note(cell, digits)
    }
    return copy(you = you.copy(board = board.concatToString(), notes = notes.values.toList()))
        .withFilled(you.seat, CELLS.count { board[it] != givens[it] })
}

/** Partners share a board, and so its count. */
internal fun Game.withFilled(seat: Int, filled: Int): Game =
    copy(seats = seats.map { if (mode == Mode.COOP || it.seat == seat) it.copy(filled = filled) else it })

internal fun Game.withSeat(seat: Int, change: (Seat) -> Seat): Game =
    copy(seats = seats.map { if (it.seat == seat) change(it) else it })

internal fun Game.withYou(change: (You) -> You): Game = copy(you = you?.let(change))
