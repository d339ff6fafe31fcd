package ninefold

import kotlin.math.abs

private val CELL_NAMED = CELLS.associateBy(::cellName)

/** The digits that the server would accept in a cell, whatever it holds now. */
fun Game.candidates(cell: Int): List<Int> {
    fun digitAt(other: Int?) = other?.takeIf { it != cell }?.let { you?.board?.get(it)?.digitToIntOrNull() } ?: 0
    val own = cellName(cell)
    // Only the rules that can concern this cell, since a killer has dozens.
    val near = rules?.filter { it.cells?.contains(own) ?: true }
    return (DIGITS - peers(cell, near).map(::digitAt).toSet()).filter { digit ->
        near.orEmpty().all { clue ->
            val names = clue.cells
            names == null || clue.allows(names.map { digitAt(CELL_NAMED[it]) }, names.indexOf(own), digit)
        }
    }
}

/** [held] has the digits of the clue's cells, with 0 for an empty one and for the one at [index]. */
private fun Rule.allows(held: List<Int>, index: Int, digit: Int): Boolean = when (kind) {
    "odd", "even" -> (digit % 2 == 1) == (kind == "odd")
    "kropki" -> {
        val other = held[1 - index]
        other == 0 || if (color == "white") abs(digit - other) == 1 else digit == other * 2 || other == digit * 2
    }
    "thermo" -> {
        fun rises(at: Int) = if (at < index) digit - held[at] >= index - at else held[at] - digit >= at - index
        digit > index && 9 - digit >= held.lastIndex - index && held.indices.all { held[it] == 0 || rises(it) }
    }
    else -> {
        val empty = held.count { it == 0 } - 1
        val rest = DIGITS - held.toSet() - digit
        sum == null || sum - digit - held.sum() in rest.take(empty).sum()..rest.takeLast(empty).sum()
    }
}
