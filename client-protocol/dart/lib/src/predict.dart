import 'command.dart';
import 'edits.dart';
import 'fold.dart';
import 'grid.dart';
import 'history.dart';
import 'models.dart';
import 'queue.dart';
import 'wire.dart';

final class Position {
  const Position(this.game, this.history, {this.beforePause, this.paused});

  factory Position.fromJson(Json json) => Position(
    Game.fromJson(cast(json['game'])),
    History.fromJson(cast(json['history'])),
    beforePause: ifPresent(json['before'], (it) => Game.fromJson(cast(it))),
    paused: cast(json['paused']),
  );

  final Game game;
  final History history;

  /// The game with its board, which lets a paused game resume offline.
  final Game? beforePause;

  /// What an `ack` has said, ahead of its event.
  final bool? paused;

  Json toJson() =>
      jsonOf({'game': game, 'history': history, 'before': beforePause, 'paused': paused});

  Position copyWith({Game? game, History? history, bool? paused}) => Position(
    game ?? this.game,
    history ?? this.history,
    beforePause: beforePause,
    paused: paused ?? this.paused,
  );

  /// The game as it will be once the server has taken the queued commands. What only the server
  /// knows (a hint, a result, an undo from before this client joined) waits for its reply.
  Position predict(Iterable<Entry> entries) {
    final (you, before) = (game.you, beforePause);
    if (you == null) return this;
    final open = game.status == Status.paused && before != null ? game.unpaused(before) : game;
    final isPlaying = open.status == Status.playing && game.seats[you.seat].outcome == null;
    var next = Position(open, history);
    var pausedMs = (paused ?? game.status == Status.paused) ? game.elapsedMs ?? 0 : null;
    for (final Entry(:command, :at, :madeMs) in entries.where((it) => it.n > you.n)) {
      if (command.type == CommandType.ready && game.status == Status.waiting) {
        next = next.copyWith(game: next.game.withSeat(you.seat, (it) => it.copyWith(ready: true)));
      }
      if (!isPlaying) continue;
      if (command.type == CommandType.pause && game.pausable == true) {
        pausedMs = madeMs ?? 0;
      } else if (command.type == CommandType.resume) {
        pausedMs = null;
      } else if (pausedMs == null && at >= (you.unlocksAt ?? 0)) {
        next = next._edit(command);
      }
    }
    final History(:undo, :redo) = next.history;
    final shown = next.game.withYou(
      (it) =>
          it.copyWith(canUndo: undo.isNotEmpty && game.claims == null, canRedo: redo.isNotEmpty),
    );
    final drawn = pausedMs != null && isPlaying ? shown.paused(pausedMs) : shown;
    return Position(drawn, next.history, beforePause: shown.givens == null ? null : shown);
  }

  Position _edit(Command command) {
    final List<Change> changes;
    if (command.type.isUndoOrRedo) {
      final step = (command.type == CommandType.undo ? history.undo : history.redo).lastOrNull;
      if (step == null || game.claims != null) return this;
      changes = step.changesIn(game);
      // A partner may have changed the cell since, or put its digit elsewhere in the house.
      final clashes = changes.take(1).any((it) => game.conflicts(it.cell, it.digit).isNotEmpty);
      if (step.overtaken || clashes) return copyWith(history: history.drop(command.type));
    } else {
      changes = changesOf(game, command);
    }
    // Only the server can say whether a new digit is wrong.
    final rewritten = {
      for (final change in changes)
        if (change.digit != game.cellAt(change.cell).digit) change.cell,
    };
    final wrongCells = game.you?.wrongCells?.where((cell) => !rewritten.contains(cell)).toList();
    final edited = game.withCells(changes).withYou((it) => it.copyWith(wrongCells: wrongCells));
    return Position(edited, history.record(game, command.type, changes));
  }
}

/// The cells for which the server will refuse a command as a duplicate.
List<int> foreseenConflicts(Game game, Command command) => switch (command) {
  // In claim it is a wrong digit like any other, and the server says what that costs.
  _ when game.claims != null => const [],
  Command(:final cell?, :final digit?) when game.status == Status.playing && game.isOpen(cell) =>
    game.conflicts(cell, digit),
  _ => const [],
};
