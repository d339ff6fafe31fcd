package ninefold

import kotlin.math.abs

internal val CELLS = 0..80
internal val DIGITS = 1..9

/** What a cell can hold beside its digit. */
enum class MarkLayer(internal val key: String) { NOTES("notes"), CORNERS("corners"), COLOURS("colours") }

fun Change.marks(layer: MarkLayer): List<Int> = when (layer) {
    MarkLayer.NOTES -> digits
    MarkLayer.CORNERS -> corners
    MarkLayer.COLOURS -> colours
}.orEmpty()

/** A cell as the protocol writes it, which leaves out empty corners and colours. */
internal fun cellWith(cell: Int, digit: Int?, marks: (MarkLayer) -> List<Int>) = Change(
    cell,
    digit,
    marks(MarkLayer.NOTES),
    marks(MarkLayer.CORNERS).ifEmpty { null },
    marks(MarkLayer.COLOURS).ifEmpty { null },
)

private fun You.marks(layer: MarkLayer): List<Note> = when (layer) {
    MarkLayer.NOTES -> notes
    MarkLayer.CORNERS -> corners
    MarkLayer.COLOURS -> colours
}.orEmpty()

private fun box(cell: Int) = cell / 27 * 3 + cell % 9 / 3

internal fun cellName(cell: Int) = "r${cell / 9 + 1}c${cell % 9 + 1}"

/** 0 in a line, 1 for a king's other moves, and 2 for a knight's. */
private fun rowsTimesColumnsApart(a: Int, b: Int) = abs((a / 9 - b / 9) * (a % 9 - b % 9))

private fun Rule.forbidsRepeat(a: Int, b: Int): Boolean = when (kind ?: type) {
    "box_grid" -> box(a) == box(b)
    "antiking" -> rowsTimesColumnsApart(a, b) == 1
    "antiknight" -> rowsTimesColumnsApart(a, b) == 2
    "box", "cage", "diagonal", "window", "disjoint", "extra", "thermo", "renban" ->
        cells.orEmpty().containsAll(listOf(cellName(a), cellName(b)))
    else -> false
}

/** The cells that may not hold the same digit as [cell], under the classic rules or a twist game's [rules]. */
fun peers(cell: Int, rules: List<Rule>? = null): List<Int> = (CELLS - cell).filter { other ->
    rowsTimesColumnsApart(cell, other) == 0 ||
        (rules?.any { it.forbidsRepeat(cell, other) } ?: (box(cell) == box(other)))
}

/** Whether the player may write in a cell: it is no given, and no part of a head start. */
fun Game.isOpen(cell: Int): Boolean = givens?.get(cell) == '.' && cell !in you?.fixedCells.orEmpty()

/** A cell of the player's board: its digit, and its marks. */
fun Game.cellAt(cell: Int): Change = cellWith(cell, you?.board?.get(cell)?.digitToIntOrNull()) { layer ->
    you?.marks(layer)?.find { it.cell == cell }?.digits.orEmpty()
}

/** The cells that already hold [digit] where it may not repeat. A twist's other rules are the server's. */
internal fun Game.conflicts(cell: Int, digit: Int?): List<Int> =
    if (digit == null) emptyList() else peers(cell, rules).filter { you?.board?.get(it) == '0' + digit }

/** Changes the player's board, marks and count. */
internal fun Game.withCells(changes: List<Change>): Game {
    if (you?.board == null || givens == null) return this
    val board = you.board.toCharArray()
    for ((cell, digit) in changes) board[cell] = digit?.digitToChar() ?: '.'
    val (notes, corners, colours) = MarkLayer.entries.map { layer ->
        val all = you.marks(layer) + changes.map { Note(it.cell, it.marks(layer)) }
        all.associateBy { it.cell }.values.filter { it.digits.isNotEmpty() }.sortedBy { it.cell }
    }
    val marked = you.copy(notes = notes, corners = corners.ifEmpty { null }, colours = colours.ifEmpty { null })
    return copy(you = marked.copy(board = board.concatToString()))
        .withFilled(you.seat, CELLS.count { board[it] != givens[it] })
}

/** Partners share a board, and so its count. */
internal fun Game.withFilled(seat: Int, filled: Int): Game =
    copy(seats = seats.map { if (sharedBoard == true || it.seat == seat) it.copy(filled = filled) else it })

internal fun Game.withSeat(seat: Int, change: (Seat) -> Seat): Game =
    copy(seats = seats.map { if (it.seat == seat) change(it) else it })

internal fun Game.withYou(change: (You) -> You): Game = copy(you = you?.let(change))
