import 'command.dart';
import 'grid.dart';
import 'models.dart';
import 'predict.dart';
import 'queue.dart';
import 'storage.dart';
import 'wire.dart';

/// Only the last such game's board is stored.
const unplayedKey = 'unplayed';

/// Moves that never reached a game, because it ended first, go into its "Play on".
extension Unplayed on Store {
  /// The game as the player last saw it, and how many of its moves came too late.
  ({Game game, int count})? unplayed(String gameId) {
    final kept = get(
      unplayedKey,
      (json) => (game: Game.fromJson(cast(json['game'])), count: cast<int>(json['count'])),
    );
    return kept?.game.id == gameId ? kept : null;
  }

  void keepUnplayed(Position finished, List<Entry> entries) {
    final Position(:game, :history) = finished;
    final unseen = entries.where((it) => it.n > (game.you?.n ?? it.n));
    final moves = unseen.where((it) => it.type.isEdit || it.type.isUndoOrRedo);
    if (moves.isEmpty || game.givens == null) return;
    final seats = [for (final seat in game.seats) seat.without(outcome: true)];
    final unfinished = Position(game.copyWith(status: Status.playing, seats: seats), history);
    set(unplayedKey, jsonOf({'game': unfinished.predict(moves).game, 'count': moves.length}));
  }

  /// Queues the commands that take a new practice [game] to the board that the player last saw.
  void queueUnplayed(String fromId, Game game) {
    final seen = unplayed(fromId)?.game;
    if (seen == null) return;
    final cells = [for (final cell in allCells) (game.cellAt(cell), seen.cellAt(cell))];
    final changed = cells.where((it) => it.$1.digit != it.$2.digit);
    // In this order, so that no digit clashes and none clears a note.
    final commands = [
      for (final (was, _) in changed)
        if (was.digit != null) Command.erase(was.cell),
      for (final (_, now) in changed)
        if (now.digit case final digit?) Command.place(now.cell, digit),
      for (final (was, now) in cells)
        if (was.digits.isNotEmpty || now.digits.isNotEmpty) Command.note(now.cell, now.digits),
      for (final layer in [MarkLayer.corners, MarkLayer.colours]) ...[
        if (cells.any((it) => it.$1.marks(layer).isNotEmpty))
          Command.mark(allCells, {layer: allDigits}, remove: true),
        for (final digit in allDigits)
          if (allCells.where((it) => cells[it].$2.marks(layer).contains(digit)) case final marked
              when marked.isNotEmpty)
            Command.mark(marked, {
              layer: [digit],
            }),
      ],
    ];
    Queue(this, game.id).add(commands.map((it) => Entry(it, at: 0)), 0);
  }
}
