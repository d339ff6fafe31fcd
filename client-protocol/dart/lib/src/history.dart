import 'command.dart';
import 'grid.dart';
import 'models.dart';
import 'wire.dart';

final class Step extends Model {
  const Step(
    this.changes,
    this.from, {
    this.marksMany = false,
    this.notesOnly = false,
    this.overtaken = false,
  });

  factory Step.fromJson(Json json) => Step(
    asList(json['changes'], (it) => Change.fromJson(cast(it))),
    asList(json['from'], (it) => Change.fromJson(cast(it))),
    marksMany: cast(json['marks_many']),
    notesOnly: cast(json['notes_only']),
    overtaken: cast(json['overtaken']),
  );

  /// The server's entries that this client never saw, however many they are.
  static const unseen = Step([], []);

  /// What it leads to: first in the cell that its command names.
  final List<Change> changes;

  /// What it leads from, in the same cells.
  final List<Change> from;

  /// Its command names no one cell.
  final bool marksMany;
  final bool notesOnly;

  /// A partner has changed its digit since.
  final bool overtaken;

  Step get opposite => Step(from, changes, marksMany: marksMany, notesOnly: notesOnly);

  /// What taking it does now. Beyond the cell that its command names it makes only its own
  /// difference, since a later step may have been dropped and left its work on the board.
  List<Change> changesIn(Game game) => [
    for (final (index, to) in changes.indexed)
      index == 0 && !marksMany ? to : _shift(game.cellAt(to.cell), from[index], to),
  ];

  Step followPartner(int cell, int? digit) {
    Change follow(Change it) =>
        it.cell == cell ? it.without(digit: true).copyWith(digit: digit) : it;
    return Step(
      changes.map(follow).toList(),
      from.map(follow).toList(),
      marksMany: marksMany,
      notesOnly: notesOnly,
      overtaken: overtaken || (changes.firstOrNull?.cell == cell && !notesOnly),
    );
  }

  @override
  Json toJson() => jsonOf({
    'changes': changes,
    'from': from,
    'marks_many': marksMany,
    'notes_only': notesOnly,
    'overtaken': overtaken,
  });
}

Change _shift(Change now, Change from, Change to) {
  List<int> layer(List<int>? Function(Change) of) {
    final [held, had, wanted] = [now, from, to].map((it) => {...?of(it)}).toList();
    return sorted(held.difference(had.difference(wanted)).union(wanted.difference(had)));
  }

  return now.copyWith(
    digits: layer((it) => it.digits),
    corners: layer((it) => it.corners),
    colours: layer((it) => it.colours),
  );
}

/// The top of the server's undo and redo stacks, as far as this client has seen them.
final class History extends Model {
  const History([this.undo = const [], this.redo = const []]);

  factory History.fromJson(Json json) {
    List<Step> read(String key) => asList(json[key], (it) => Step.fromJson(cast(it)));
    return History(read('undo'), read('redo'));
  }

  final List<Step> undo;
  final List<Step> redo;

  /// [game] is as it was before the changes. An undo or redo with none is one that was not seen.
  History record(Game game, CommandType type, List<Change> changes) {
    final before = [for (final change in changes) game.cellAt(change.cell)];
    // A digit that is written again, and so clears its peers' notes, counts as a digit's move.
    final keepsDigit = changes.length == 1 && before.first.digit == changes.first.digit;
    final taken = {CommandType.undo: undo, CommandType.redo: redo}[type]?.lastOrNull;
    final marksMany = type == CommandType.mark || type == CommandType.fillNotes;
    final reversal =
        taken != null && taken.changes.isNotEmpty
            ? taken.opposite
            : Step(before, changes, marksMany: marksMany, notesOnly: keepsDigit || marksMany);
    return switch (type) {
      CommandType.undo => History(_pop(undo), [...redo, reversal]),
      CommandType.redo => History([...undo, reversal], _pop(redo)),
      _ => changes.isEmpty ? this : History([...undo, reversal]),
    };
  }

  /// Without the step that an undo or a redo would take.
  History drop(CommandType type) => History(
    type == CommandType.undo ? _pop(undo) : undo,
    type == CommandType.redo ? _pop(redo) : redo,
  );

  History followPartner(int cell, int? digit) => History(
    [for (final step in undo) step.followPartner(cell, digit)],
    [for (final step in redo) step.followPartner(cell, digit)],
  );

  History agreeWith(You? you) => History(_agree(undo, you?.canUndo), _agree(redo, you?.canRedo));

  @override
  Json toJson() => jsonOf({'undo': undo, 'redo': redo});
}

List<Step> _pop(List<Step> steps) =>
    steps.isEmpty || steps.last.changes.isEmpty ? steps : steps.sublist(0, steps.length - 1);

List<Step> _agree(List<Step> steps, bool? hasAny) =>
    hasAny != true ? const [] : (steps.isEmpty ? const [Step.unseen] : steps);
