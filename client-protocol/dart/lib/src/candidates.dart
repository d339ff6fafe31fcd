import 'grid.dart';
import 'models.dart';

final _cellNamed = {for (final cell in allCells) cellName(cell): cell};

/// The digits that the server would accept in a cell, whatever it holds now.
List<int> candidates(Game game, int cell) {
  int digitAt(int? other) =>
      other == null || other == cell ? 0 : int.tryParse(game.you?.board?[other] ?? '') ?? 0;
  final own = cellName(cell);
  // Only the rules that can concern this cell, since a killer has dozens.
  final near = game.rules?.where((it) => it.cells?.contains(own) ?? true).toList();
  final allowed = allDigits.toSet()..removeAll(peers(cell, near).map(digitAt));
  for (final clue in near ?? const <Rule>[]) {
    if (clue.cells case final names?) {
      final held = [for (final name in names) digitAt(_cellNamed[name])];
      allowed.retainWhere((digit) => _allows(clue, held, names.indexOf(own), digit));
    }
  }
  return sorted(allowed);
}

/// [held] has the digits of the clue's cells, with 0 for an empty one and for the one at [index].
bool _allows(Rule clue, List<int> held, int index, int digit) {
  switch (clue) {
    case Rule(kind: 'odd' || 'even'):
      return digit.isOdd == (clue.kind == 'odd');
    case Rule(kind: 'kropki'):
      final other = held[1 - index];
      if (other == 0) return true;
      return clue.color == 'white'
          ? (digit - other).abs() == 1
          : digit == other * 2 || other == digit * 2;
    case Rule(kind: 'thermo'):
      bool rises(int at) =>
          at < index ? digit - held[at] >= index - at : held[at] - digit >= at - index;
      final hasRoom = digit > index && 9 - digit >= held.length - 1 - index;
      return hasRoom && held.indexed.every((it) => it.$2 == 0 || rises(it.$1));
    case Rule(:final sum?):
      final empty = held.where((it) => it == 0).length - 1;
      final rest = allDigits.where((it) => it != digit && !held.contains(it)).toList();
      final missing = sum - digit - _total(held);
      return _total(rest.take(empty)) <= missing && missing <= _total(rest.reversed.take(empty));
    default:
      return true;
  }
}

int _total(Iterable<int> digits) => digits.fold(0, (sum, digit) => sum + digit);
