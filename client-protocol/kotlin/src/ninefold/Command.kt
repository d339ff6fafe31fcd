package ninefold

import org.json.JSONException
import org.json.JSONObject

/**
 * What a seat can do. An invalid one throws `IllegalArgumentException` when it is made: the server
 * gives no numbered reply to a message that it cannot read, which would block its queue for ever.
 */
sealed class Command(private val type: String, private vararg val fields: Pair<String, Any?>) : Model {
    data object Ready : Command("ready")

    /** The host begins the countdown with those who are ready. */
    data object Start : Command("start")

    data class Place(val cell: Int, val digit: Int) : Command("place", "cell" to cell, "digit" to digit) {
        init {
            requireInRange(setOf(cell), setOf(digit))
        }
    }

    data class Erase(val cell: Int) : Command("erase", "cell" to cell) {
        init {
            requireInRange(setOf(cell), emptySet())
        }
    }

    /** Sets a cell's notes to exactly [digits]. */
    data class Note(val cell: Int, val digits: Set<Int>) :
        Command("note", "cell" to cell, "digits" to digits.sorted()) {
        init {
            requireInRange(setOf(cell), digits)
        }
    }

    /**
     * Adds [marks] to each of [cells] or, with [remove], takes them out, as one move. A cell that
     * holds a digit gains only colours, which are numbered from 1 to 9.
     */
    data class Mark(val cells: Set<Int>, val marks: Map<MarkLayer, Set<Int>>, val remove: Boolean = false) :
        Command(
            "mark",
            "cells" to cells.sorted(),
            *MarkLayer.entries.map { it.key to marks[it]?.sorted() }.toTypedArray(),
            "remove" to remove.takeIf { it },
        ) {
        init {
            requireInRange(cells, marks.values.flatten())
        }
    }

    /** Sets each empty cell's notes to the digits that could be placed there. */
    data object FillNotes : Command("fill_notes")

    data object Undo : Command("undo")

    data object Redo : Command("redo")

    data class Hint(val kind: HintKind) : Command("hint", "kind" to kind) {
        init {
            require(kind != HintKind.UNKNOWN) { "A hint needs a kind that the server knows." }
        }
    }

    data object Pause : Command("pause")

    data object Resume : Command("resume")

    data object Resign : Command("resign")

    /** Leaves at no cost. Once the game has started, it is refused as `ALREADY_STARTED`. */
    data object Abort : Command("abort")

    override fun toJson(): JSONObject = jsonOf("type" to type, *fields)

    companion object {
        fun fromJson(json: JSONObject): Command = try {
            when (val type = json.getString("type")) {
                "place" -> Place(json.getInt("cell"), json.getInt("digit"))
                "erase" -> Erase(json.getInt("cell"))
                "note" -> Note(json.getInt("cell"), asInts(json.get("digits")))
                "mark" -> Mark(
                    asInts(json.get("cells")),
                    MarkLayer.entries.filter { json.has(it.key) }.associateWith { asInts(json.get(it.key)) },
                    json.optBoolean("remove"),
                )
                "hint" -> Hint(asEnum(json.get("kind"), HintKind.entries))
                else -> listOf<Command>(Ready, Start, FillNotes, Undo, Redo, Pause, Resume, Resign, Abort)
                    .find { it.type == type } ?: throw JSONException("There is no command $type.")
            }
        } catch (error: IllegalArgumentException) {
            throw JSONException(error.message)
        }
    }
}

/** It makes a step that can be undone. */
internal val Command.isEdit: Boolean
    get() = when (this) {
        is Command.Place, is Command.Erase, is Command.Note, is Command.Mark, Command.FillNotes -> true
        else -> false
    }

private fun asInts(value: Any) = asList(value).map(::asInt).toSet()

private fun requireInRange(cells: Collection<Int>, digits: Collection<Int>) {
    for (cell in cells) require(cell in CELLS) { "A cell is from 0 to 80, and not $cell." }
    for (digit in digits) require(digit in DIGITS) { "A digit is from 1 to 9, and not $digit." }
}
