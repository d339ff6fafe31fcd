import 'models.dart';

final allCells = List<int>.unmodifiable(Iterable<int>.generate(81));
const allDigits = [1, 2, 3, 4, 5, 6, 7, 8, 9];

List<int> sorted(Iterable<int> numbers) => List.unmodifiable({...numbers}.toList()..sort());

/// What a cell can hold beside its digit.
enum MarkLayer { notes, corners, colours }

extension CellMarks on Change {
  List<int> marks(MarkLayer layer) =>
      switch (layer) {
        MarkLayer.notes => digits,
        MarkLayer.corners => corners,
        MarkLayer.colours => colours,
      } ??
      const [];

  /// A cell with a digit takes only colours.
  bool canTake(MarkLayer layer) => digit == null || layer == MarkLayer.colours;
}

/// A cell as the protocol writes it, which leaves out empty corners and colours.
Change cellWith(int cell, int? digit, List<int> Function(MarkLayer) marks) => Change(
  cell: cell,
  digit: digit,
  digits: marks(MarkLayer.notes),
  corners: _unlessEmpty(marks(MarkLayer.corners)),
  colours: _unlessEmpty(marks(MarkLayer.colours)),
);

List<T>? _unlessEmpty<T>(List<T> items) => items.isEmpty ? null : items;

List<Note> _layerOf(You? you, MarkLayer layer) =>
    switch (layer) {
      MarkLayer.notes => you?.notes,
      MarkLayer.corners => you?.corners,
      MarkLayer.colours => you?.colours,
    } ??
    const [];

int _box(int cell) => cell ~/ 27 * 3 + cell % 9 ~/ 3;

String cellName(int cell) => 'r${cell ~/ 9 + 1}c${cell % 9 + 1}';

/// 0 in a line, 1 for a king's other moves, and 2 for a knight's.
int _rowsTimesColumnsApart(int a, int b) => ((a ~/ 9 - b ~/ 9) * (a % 9 - b % 9)).abs();

bool _forbidsRepeat(Rule rule, int a, int b) => switch (rule) {
  Rule(type: 'box_grid') => _box(a) == _box(b),
  Rule(kind: 'antiking') => _rowsTimesColumnsApart(a, b) == 1,
  Rule(kind: 'antiknight') => _rowsTimesColumnsApart(a, b) == 2,
  Rule(type: 'box' || 'region' || 'cage', :final cells?) ||
  Rule(
    kind: 'thermo' || 'renban',
    :final cells?,
  ) => cells.contains(cellName(a)) && cells.contains(cellName(b)),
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

  /// A cell's digit and marks.
  Change cellAt(int cell) => cellWith(
    cell,
    int.tryParse(you?.board?[cell] ?? ''),
    (layer) => _layerOf(you, layer).where((it) => it.cell == cell).firstOrNull?.digits ?? const [],
  );

  /// The cells that already hold [digit] where it may not repeat. Only the server checks a twist's
  /// other rules.
  List<int> conflicts(int cell, int? digit) => [
    if (digit != null) ...peers(cell, rules).where((peer) => you?.board?[peer] == '$digit'),
  ];
}

extension GameEdits on Game {
  /// Changes the player's board, marks and count.
  Game withCells(List<Change> changes) {
    final (you, givens, board) = (this.you, this.givens, this.you?.board?.split(''));
    if (you == null || givens == null || board == null) return this;
    for (final Change(:cell, :digit) in changes) {
      board[cell] = '${digit ?? '.'}';
    }
    List<Note> rewrite(MarkLayer layer) {
      final marks = {
        for (final note in _layerOf(you, layer)) note.cell: note.digits,
        for (final change in changes) change.cell: change.marks(layer),
      };
      return [
        for (final cell in sorted(marks.keys))
          if (marks[cell] case final digits? when digits.isNotEmpty)
            Note(cell: cell, digits: digits),
      ];
    }

    final written = you
        .without(corners: true, colours: true)
        .copyWith(
          board: board.join(),
          notes: rewrite(MarkLayer.notes),
          corners: _unlessEmpty(rewrite(MarkLayer.corners)),
          colours: _unlessEmpty(rewrite(MarkLayer.colours)),
        );
    final filled = allCells.where((cell) => board[cell] != givens[cell]).length;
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
