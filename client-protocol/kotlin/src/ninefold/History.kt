package ninefold

import org.json.JSONObject

internal data class Step(
    /** What taking it would do: first to the cell whose digit it changes. */
    val changes: List<Change>,
    val notesOnly: Boolean = false,
    /** A partner has changed its digit since. */
    val overtaken: Boolean = false,
) : Model {
    override fun toJson(): JSONObject =
        jsonOf("changes" to changes, "notes_only" to notesOnly, "overtaken" to overtaken)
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
        val notesOnly = keepsDigit ||
            when (command) {
                Command.Undo -> undo.lastOrNull()?.notesOnly == true
                Command.Redo -> redo.lastOrNull()?.notesOnly == true
                else -> command is Command.Mark || command == Command.FillNotes
            }
        val reversal = if (changes.isEmpty()) UNSEEN else Step(before, notesOnly)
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
        fun follow(step: Step) = step.copy(
            changes = step.changes.map { if (it.cell == played.cell) it.copy(digit = played.digit) else it },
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
    val changes = asList(json.get("changes")).map { Change.fromJson(asObject(it)) }
    Step(changes, json.getBoolean("notes_only"), json.getBoolean("overtaken"))
}
