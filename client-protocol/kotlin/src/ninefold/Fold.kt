package ninefold

// A snapshot plus what follows it equals a fresh snapshot.

internal fun Game.afterEvent(event: GameEvent): Game = when (event) {
    is SeatedMessage -> {
        val seated = Seat(seat = event.seat, player = event.player, ready = false, present = event.present, filled = 0)
        copy(
            seats = seats.take(event.seat) + seated.copy(points = claims?.let { 0 }) + seats.drop(event.seat + 1),
            dial = dial.copy(headStarts = event.headStarts ?: dial.headStarts),
            declined = declined?.minus(event.player.id)?.ifEmpty { null },
            unratedReason = event.unratedReason,
        )
    }
    is ReadiedMessage -> withSeat(event.seat) { it.copy(ready = true) }
    is SeatPresenceMessage -> withSeat(event.seat) { it.copy(present = event.present) }
    is DeclinedMessage -> copy(declined = event.playerId?.let { declined.orEmpty() + it } ?: declined)
    is UnratedMessage -> copy(unratedReason = event.unratedReason)
    is SkillWaivedMessage -> if (event.seat == you?.seat) copy(movesSkill = null) else this
    is TimeAddedMessage -> copy(
        pausedMs = event.pausedMs ?: pausedMs,
        endsAt = event.endsAt ?: endsAt,
        elapsedMs = event.elapsedMs ?: elapsedMs,
    )
    is CountdownMessage -> copy(status = Status.COUNTDOWN, startsAt = event.startsAt)
    is StartedMessage -> playing(event.givens, event.endsAt, event.board ?: event.givens, emptyList())
        .copy(startedAt = event.startedAt, rules = event.rules)
        .withYou { it.copy(fixedCells = event.fixedCells) }
    is ProgressMessage -> withFilled(event.seat, event.filled)
        .withSeat(event.seat) { it.copy(filledCells = event.filledCells) }
    is ClaimedMessage -> withCells(listOf(cellAt(event.cell).copy(digit = event.digit)))
        .copy(claims = claims.orEmpty() + Claim(event.seat, event.cell, event.digit))
        .withFilled(event.seat, claims.orEmpty().size + 1)
        .withSeat(event.seat) { it.copy(points = event.points) }
    is MissedMessage -> withSeat(event.seat) { it.copy(points = event.points) }
    is PlayedMessage -> withCells(listOf(cellAt(event.cell).copy(digit = event.digit)))
        .withFilled(event.seat, event.filled)
        .withYou { it.copy(wrongCells = event.wrongCells ?: it.wrongCells) }
    is PausedMessage -> paused(event.elapsedMs)
    is ResumedMessage -> playing(event.givens, event.endsAt, event.board, event.notes)
        .copy(pausedMs = event.pausedMs, rules = event.rules)
        .withYou { it.copy(corners = event.corners, colours = event.colours) }
    is SeatFinishedMessage -> withSeat(event.seat) { it.copy(outcome = event.outcome, abortReason = event.abortReason) }
    is FinishedMessage ->
        copy(status = Status.FINISHED, results = event.results, solution = event.solution, startsAt = null)
            .copy(unratedReason = event.unratedReason ?: unratedReason)
}.copy(seq = maxOf(seq, event.seq))

/** [ack] is one that the game does not hold yet. */
internal fun Game.afterAck(ack: AckMessage): Game =
    withCells(ack.changes.orEmpty()).copy(seq = maxOf(seq, ack.seq)).withYou {
        it.copy(
            n = ack.n,
            canUndo = ack.canUndo,
            canRedo = ack.canRedo,
            wrongCells = ack.wrongCells ?: it.wrongCells,
            unlocksAt = ack.unlocksAt ?: it.unlocksAt,
            // A hint that is given again is free, and is not counted.
            hints = it.hints + if ((ack.hint?.costMs ?: 0) > 0) 1 else 0,
            hintCostMs = it.hintCostMs + (ack.hint?.costMs ?: 0),
        )
    }

internal fun Game.paused(elapsedMs: Long): Game =
    copy(status = Status.PAUSED, elapsedMs = elapsedMs, givens = null, rules = null, endsAt = null)
        .withYou { it.copy(board = null, notes = null, corners = null, colours = null) }

/** With what its pause hides, from the game as it was [before]. */
internal fun Game.unpaused(before: Game): Game =
    playing(before.givens, null, before.you?.board, before.you?.notes).copy(rules = before.rules)
        .withYou { it.copy(corners = before.you?.corners, colours = before.you?.colours) }

private fun Game.playing(givens: String?, endsAt: Long?, board: String?, notes: List<Note>?): Game =
    copy(status = Status.PLAYING, givens = givens, endsAt = endsAt, startsAt = null, elapsedMs = null)
        .withYou { it.copy(board = board, notes = notes) }

/** What the game's clock reads when the server's reads [now]. A player's own is [LiveGame.elapsedMs]. */
fun Game.clockMs(now: Long): Long = when {
    results != null -> results.maxOfOrNull { it.elapsedMs } ?: 0
    startedAt == null -> 0
    else -> elapsedMs ?: maxOf(0, minOf(now, endsAt ?: now) - startedAt - (pausedMs ?: 0))
}
