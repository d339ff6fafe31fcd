import 'models.dart';

final allCells = List<int>.unmodifiable(Iterable<int>.generate(81));

int _box(int cell) => cell ~/ 27 * 3 + cell % 9 ~/ 3;

String _name(int cell) => 'r${cell ~/ 9 + 1}c${cell % 9 + 1}';

/// 0 in a line, 1 for a king's other moves, and 2 for a knight's.
int _rowsTimesColumnsApart(int a, int b) => ((a ~/ 9 - b ~/ 9) * (a % 9 - b % 9)).abs();

bool _forbidsRepeat(Rule rule, int a, int b) => switch (rule) {
  Rule(type: 'box_grid') => _box(a) == _box(b),
  Rule(kind: 'antiking') => _rowsTimesColumnsApart(a, b) == 1,
  Rule(kind: 'antiknight') => _rowsTimesColumnsApart(a, b) == 2,
  Rule(type: 'box' || 'region' || 'cage', :final cells?) ||
  Rule(kind: 'thermo', :final cells?) => cells.contains(_name(a)) && cells.contains(_name(b)),
  _ => false,
};

/// The cells that may not hold the same digit as [cell], under the classic rules or a twist's [rules].
List<int> peers(int cell, [List<Rule>? rules]) => [
  for (final other in allCells)
    if (other != cell &&
        (_rowsTimesColumnsApart(cell, other) == 0 ||
            (rules?.any((it) => _forbidsRepeat(it, cell, other)) ?? _box(cell) == _box(other))))
      other,
];

/// Reads the player's board.
extension GameBoard on Game {
  /// Whether the player may write in a cell: it is no given, and no part of a head start.
  bool isOpen(int cell) => givens?[cell] == '.' && !(you?.fixedCells?.contains(cell) ?? false);

  /// A cell's digit and notes.
  Change cellAt(int cell) => Change(
    cell: cell,
    digit: int.tryParse(you?.board?[cell] ?? ''),
    digits: you?.notes?.where((it) => it.cell == cell).firstOrNull?.digits ?? const [],
  );

  /// The cells that already hold [digit] where it may not repeat. Only the server checks a twist's
  /// other rules.
  List<int> conflicts(int cell, int? digit) => [
    if (digit != null) ...peers(cell, rules).where((peer) => you?.board?[peer] == '$digit'),
  ];
}

extension GameEdits on Game {
  /// Changes the player's board, notes and count.
  Game withCells(List<Change> changes) {
    final (you, givens, board) = (this.you, this.givens, this.you?.board?.split(''));
    if (you == null || givens == null || board == null) return this;
    final notes = {for (final note in you.notes ?? <Note>[]) note.cell: note};
    for (final Change(:cell, :digit, :digits) in changes) {
      board[cell] = '${digit ?? '.'}';
      digits.isEmpty ? notes.remove(cell) : notes[cell] = Note(cell: cell, digits: digits);
    }
    final sorted = notes.values.toList()..sort((a, b) => a.cell - b.cell);
    final filled = allCells.where((cell) => board[cell] != givens[cell]).length;
    final written = you.copyWith(board: board.join(), notes: sorted);
    return copyWith(you: written).withFilled(you.seat, filled);
  }

  /// Partners share a board, and so its count.
  Game withFilled(int seat, int filled) => copyWith(
    seats: [
      for (final it in seats)
        sharedBoard == true || it.seat == seat ? it.copyWith(filled: filled) : it,
    ],
  );

  Game withSeat(int seat, Seat Function(Seat) change) =>
      copyWith(seats: [for (final it in seats) it.seat == seat ? change(it) : it]);

  Game withYou(You Function(You) change) => switch (you) {
    final you? => copyWith(you: change(you)),
    null => this,
  };
}
