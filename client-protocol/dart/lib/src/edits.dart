import 'candidates.dart';
import 'command.dart';
import 'grid.dart';
import 'models.dart';

/// The command that takes a mark out of the cells if all that can have it do, and else adds it.
Command toggleMark(Game game, Iterable<int> cells, MarkLayer layer, int digit) {
  final able = cells.map(game.cellAt).where((it) => it.canTake(layer));
  return Command.mark(cells, {
    layer: [digit],
  }, remove: able.every((it) => it.marks(layer).contains(digit)));
}

/// The cells that an edit changes, as they will be. A placed digit's comes first.
List<Change> changesOf(Game game, Command command) => [
  ..._effects(game, command).where((it) => it != game.cellAt(it.cell)),
];

Iterable<Change> _effects(Game game, Command command) {
  if (command.cells case final cells?) return cells.map((it) => _marked(game.cellAt(it), command));
  if (command.type == CommandType.fillNotes && game.dial.autoNotes == true) {
    final empty = allCells.map(game.cellAt).where((it) => it.digit == null);
    return empty.map((it) => it.copyWith(digits: candidates(game, it.cell)));
  }
  final Command(:cell, :digit, :digits) = command;
  if (cell == null || !game.isOpen(cell)) return const [];
  final before = game.cellAt(cell);
  if (game.claims != null && before.digit != null) return const [];
  if (digits != null) return [before.copyWith(digits: digits)];
  final written = Change(cell: cell, digit: digit, digits: const [], colours: before.colours);
  if (digit == null) return [written];
  // The server clears no notes for a digit that is there already.
  if (written == before || game.conflicts(cell, digit).isNotEmpty) return const [];
  final marks = {
    MarkLayer.notes: [digit],
    MarkLayer.corners: [digit],
  };
  return [written, ..._effects(game, Command.mark(peers(cell, game.rules), marks, remove: true))];
}

Change _marked(Change before, Command mark) => cellWith(before.cell, before.digit, (layer) {
  final (held, given) = (before.marks(layer), mark.marks[layer] ?? const <int>[]);
  if (mark.remove) return [...held.where((digit) => !given.contains(digit))];
  return before.canTake(layer) ? sorted([...held, ...given]) : held;
});
