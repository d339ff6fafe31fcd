package ninefold

import kotlin.math.abs

private val CELL_NAMED = CELLS.associateBy(::cellName)

/** The digits that the server would accept in a cell, whatever it holds now. */
fun Game.candidates(cell: Int): List<Int> {
    fun digitAt(other: Int?) = other?.takeIf { it != cell }?.let { you?.board?.get(it)?.digitToIntOrNull() } ?: 0
    val own = cellName(cell)
    // Only the rules that can concern this cell, since a killer has dozens.
    val near = rules?.filter { it.cells?.contains(own) ?: true }
    val beside = CELLS.filter { abs(it / 9 - cell / 9) + abs(it % 9 - cell % 9) == 1 }.map(::digitAt)
    return (DIGITS - peers(cell, near).map(::digitAt).toSet()).filter { digit ->
        fun withDigit(names: List<String>) = names.map { if (it == own) digit else digitAt(CELL_NAMED[it]) }
        near.orEmpty().all { clue ->
            val names = clue.cells.orEmpty()
            val bulb = clue.bulb.orEmpty()
            val held = names.map { digitAt(CELL_NAMED[it]) }
            names.indices.all { names[it] != own || clue.allows(held, it, digit) } &&
                clue.lines.orEmpty().all { own !in bulb + it || balances(withDigit(bulb), withDigit(it)) } &&
                (clue.kind != "nonconsecutive" || beside.none { it > 0 && abs(it - digit) == 1 })
        }
    }
}

/** Whether an arrow's line can still add up to its bulb. An empty cell is 0. */
private fun balances(bulb: List<Int>, line: List<Int>): Boolean {
    fun List<Int>.read(base: Int, blank: Int) = fold(0) { sum, it -> sum * base + if (it == 0) blank else it }
    return bulb.read(10, 1) <= line.read(1, 9) && line.read(1, 1) <= bulb.read(10, 9)
}

/** [held] has the digits of the clue's cells, with 0 for an empty one and for the one at [index]. */
private fun Rule.allows(held: List<Int>, index: Int, digit: Int): Boolean = when (kind) {
    "odd", "even" -> (digit % 2 == 1) == (kind == "odd")
    "kropki" -> {
        val other = held[1 - index]
        other == 0 || if (color == "white") abs(digit - other) == 1 else digit == other * 2 || other == digit * 2
    }
    "xv" -> held[1 - index] in listOf(0, (if (letter == "X") 10 else 5) - digit)
    "renban" -> held.all { it == 0 || abs(digit - it) < held.size }
    "whisper" -> listOf(index - 1, index + 1).all { at ->
        val other = held.getOrNull(if (closed == true) (at + held.size) % held.size else at) ?: 0
        other == 0 || abs(digit - other) >= (value ?: 5)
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
