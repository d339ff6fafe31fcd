package ninefold

import org.json.JSONObject

internal data class Step(
    /** What it leads to: first in the cell that its command names. */
    val changes: List<Change>,
    /** What it leads from, in the same cells. */
    val from: List<Change> = emptyList(),
    /** Its command names no one cell. */
    val marksMany: Boolean = false,
    val notesOnly: Boolean = false,
    /** A partner has changed its digit since. */
    val overtaken: Boolean = false,
) : Model {
    /**
     * What taking it does now. Beyond the cell that its command names it makes only its own
     * difference, since a later step may have been dropped and left its work on the board.
     */
    fun changesIn(game: Game): List<Change> = changes.mapIndexed { index, to ->
        val start = from.getOrNull(index)
        if (start == null || (index == 0 && !marksMany)) to else game.cellAt(to.cell).shifted(start, to)
    }

    override fun toJson(): JSONObject = jsonOf(
        "changes" to changes,
        "from" to from,
        "marks_many" to marksMany,
        "notes_only" to notesOnly,
        "overtaken" to overtaken,
    )
}

private fun Change.shifted(from: Change, to: Change): Change {
    fun layer(of: (Change) -> List<Int>?): List<Int> {
        val (held, had, wanted) = listOf(this, from, to).map { of(it).orEmpty().toSet() }
        return (held - (had - wanted) + (wanted - had)).sorted()
    }
    return copy(digits = layer { it.digits }, corners = layer { it.corners }, colours = layer { it.colours })
}

/** The server's entries that this client never saw, however many they are. */
private val UNSEEN = Step(emptyList())

/** The top of the server's undo and redo stacks, as far as this client has seen them. */
internal data class History(val undo: List<Step> = emptyList(), val redo: List<Step> = emptyList()) : Model {
    /** [game] is as it was before the changes. An undo or redo with none is one that was not seen. */
    fun record(game: Game, command: Command, changes: List<Change>): History {
        val before = changes.map { game.cellAt(it.cell) }
        // A digit that is written again, and so clears its peers' notes, counts as a digit's move.
        val keepsDigit = changes.size == 1 && before[0].digit == changes[0].digit
        val marksMany = command is Command.Mark || command == Command.FillNotes
        val taken = mapOf(Command.Undo to undo, Command.Redo to redo)[command]?.lastOrNull()
        val reversal = when {
            changes.isEmpty() -> UNSEEN
            taken != null && taken.from.isNotEmpty() -> taken.copy(changes = taken.from, from = taken.changes)
            else -> Step(before, changes, marksMany, keepsDigit || marksMany)
        }
        return when {
            command == Command.Undo -> History(pop(undo), redo + reversal)
            command == Command.Redo -> History(undo + reversal, pop(redo))
            changes.isEmpty() -> this
            else -> History(undo + reversal)
        }
    }

    /** Without the step that an undo or a redo would take. */
    fun drop(command: Command): History = when (command) {
        Command.Undo -> copy(undo = pop(undo))
        Command.Redo -> copy(redo = pop(redo))
        else -> this
    }

    fun followPartner(played: PlayedMessage): History {
        fun withDigit(change: Change) = if (change.cell == played.cell) change.copy(digit = played.digit) else change
        fun follow(step: Step) = step.copy(
            changes = step.changes.map(::withDigit),
            from = step.from.map(::withDigit),
            overtaken = step.overtaken || (step.changes.firstOrNull()?.cell == played.cell && !step.notesOnly),
        )
        return History(undo.map(::follow), redo.map(::follow))
    }

    fun agreeWith(you: You?): History = History(agree(undo, you?.canUndo == true), agree(redo, you?.canRedo == true))

    override fun toJson(): JSONObject = jsonOf("undo" to undo, "redo" to redo)

    companion object {
        fun fromJson(json: JSONObject) = History(readSteps(json.get("undo")), readSteps(json.get("redo")))
    }
}

private fun pop(steps: List<Step>) = if (steps.lastOrNull() == UNSEEN) steps else steps.dropLast(1)

private fun agree(steps: List<Step>, hasAny: Boolean) = if (hasAny) steps.ifEmpty { listOf(UNSEEN) } else emptyList()

private fun readSteps(value: Any) = asList(value).map(::asObject).map { json ->
    fun read(key: String) = json.opt(key)?.let(::asList).orEmpty().map { Change.fromJson(asObject(it)) }
    val marksMany = json.optBoolean("marks_many")
    Step(read("changes"), read("from"), marksMany, json.getBoolean("notes_only"), json.getBoolean("overtaken"))
}
