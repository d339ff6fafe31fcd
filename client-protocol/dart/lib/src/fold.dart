import 'dart:math';

import 'grid.dart';
import 'models.dart';

/// A snapshot plus what follows it equals a fresh snapshot.
extension Fold on Game {
  Game afterEvent(GameEvent event) => _apply(event).copyWith(seq: max(seq, event.seq));

  Game _apply(GameEvent event) => switch (event) {
    SeatedMessage() => _seated(event),
    ReadiedMessage() => withSeat(event.seat, (it) => it.copyWith(ready: true)),
    SeatPresenceMessage() => withSeat(event.seat, (it) => it.copyWith(present: event.present)),
    DeclinedMessage(:final playerId?) => copyWith(declined: [...?declined, playerId]),
    DeclinedMessage() => this,
    UnratedMessage() => copyWith(unratedReason: event.unratedReason),
    SkillWaivedMessage() => without(movesSkill: event.seat == you?.seat),
    TimeAddedMessage() => copyWith(
      pausedMs: event.pausedMs,
      endsAt: event.endsAt,
      elapsedMs: event.elapsedMs,
    ),
    CountdownMessage() => copyWith(status: Status.countdown, startsAt: event.startsAt),
    StartedMessage() => _playing(event.givens, event.rules, event.board ?? event.givens, const [])
        .copyWith(startedAt: event.startedAt, endsAt: event.endsAt)
        .withYou((it) => it.copyWith(fixedCells: event.fixedCells)),
    ProgressMessage() => withFilled(event.seat, event.filled).withSeat(
      event.seat,
      (it) => it.without(filledCells: true).copyWith(filledCells: event.filledCells),
    ),
    ClaimedMessage() => _claimed(event),
    MissedMessage() => withSeat(event.seat, (it) => it.copyWith(points: event.points)),
    PlayedMessage() => withCells([
          cellAt(event.cell).without(digit: true).copyWith(digit: event.digit),
        ])
        .withFilled(event.seat, event.filled)
        .withYou((it) => it.copyWith(wrongCells: event.wrongCells)),
    PausedMessage() => paused(event.elapsedMs),
    ResumedMessage() => _playing(event.givens, event.rules, event.board, event.notes)
        .copyWith(pausedMs: event.pausedMs, endsAt: event.endsAt)
        .withYou((it) => it.copyWith(corners: event.corners, colours: event.colours)),
    SeatFinishedMessage() => withSeat(
      event.seat,
      (it) => it.copyWith(outcome: event.outcome, abortReason: event.abortReason),
    ),
    FinishedMessage() => without(startsAt: true).copyWith(
      status: Status.finished,
      results: event.results,
      solution: event.solution,
      unratedReason: event.unratedReason,
    ),
  };

  /// [ack] is one that the game does not hold yet.
  Game afterAck(AckMessage ack) {
    final costMs = ack.hint?.costMs ?? 0;
    return withCells(ack.changes ?? const [])
        .copyWith(seq: max(seq, ack.seq))
        .withYou(
          (it) => it.copyWith(
            n: ack.n,
            canUndo: ack.canUndo,
            canRedo: ack.canRedo,
            wrongCells: ack.wrongCells,
            unlocksAt: ack.unlocksAt,
            // A hint that is given again is free, and is not counted.
            hints: it.hints + costMs.sign,
            hintCostMs: it.hintCostMs + costMs,
          ),
        );
  }

  Game paused(int elapsedMs) => without(givens: true, rules: true, endsAt: true)
      .copyWith(status: Status.paused, elapsedMs: elapsedMs)
      .withYou((it) => it.without(board: true, notes: true, corners: true, colours: true));

  /// With what its pause hides, from the game as it was [before].
  Game unpaused(Game before) => _playing(
    before.givens,
    before.rules,
    before.you?.board,
    before.you?.notes,
  ).withYou((it) => it.copyWith(corners: before.you?.corners, colours: before.you?.colours));

  /// What the game's clock reads when the server's reads [now].
  int clockMs(int now) => switch (this) {
    Game(:final results?) => results.map((it) => it.elapsedMs).fold(0, max),
    Game(:final startedAt?) =>
      elapsedMs ?? max(0, min(now, endsAt ?? now) - startedAt - (pausedMs ?? 0)),
    _ => 0,
  };

  Game _playing(String? givens, List<Rule>? rules, String? board, List<Note>? notes) =>
      without(startsAt: true, elapsedMs: true)
          .copyWith(status: Status.playing, givens: givens, rules: rules)
          .withYou((it) => it.copyWith(board: board, notes: notes));

  Game _claimed(ClaimedMessage event) {
    final ClaimedMessage(:seat, :cell, :digit, :points) = event;
    final all = [...?claims, Claim(seat: seat, cell: cell, digit: digit)];
    return withCells([cellAt(cell).copyWith(digit: digit)])
        .copyWith(claims: all)
        .withFilled(seat, all.length)
        .withSeat(seat, (it) => it.copyWith(points: points));
  }

  Game _seated(SeatedMessage event) {
    final SeatedMessage(:seat, :player, :present) = event;
    final seated = Seat(seat: seat, player: player, ready: false, present: present, filled: 0);
    final others = [...?declined]..remove(player.id);
    return without(declined: true, unratedReason: true).copyWith(
      seats: [
        ...seats.take(seat),
        seated.copyWith(points: claims == null ? null : 0),
        ...seats.skip(seat + 1),
      ],
      dial: dial.copyWith(headStarts: event.headStarts),
      declined: others.isEmpty ? null : others,
      unratedReason: event.unratedReason,
    );
  }
}
