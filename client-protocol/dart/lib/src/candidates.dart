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
      for (final (index, _) in names.indexed.where((it) => it.$2 == own)) {
        allowed.retainWhere((digit) => _allows(clue, held, index, digit));
      }
    } else if (clue case Rule(:final bulb?, :final lines?)) {
      for (final line in lines.where((line) => [...bulb, ...line].contains(own))) {
        allowed.retainWhere((digit) {
          int held(String name) => name == own ? digit : digitAt(_cellNamed[name]);
          return _balances(bulb.map(held), line.map(held));
        });
      }
    } else if (clue.kind == 'nonconsecutive') {
      bool isBeside(int it) => (it ~/ 9 - cell ~/ 9).abs() + (it % 9 - cell % 9).abs() == 1;
      for (final digit in allCells.where(isBeside).map(digitAt).where((it) => it > 0)) {
        allowed.removeAll([digit - 1, digit + 1]);
      }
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
    case Rule(kind: 'xv'):
      return [0, (clue.letter == 'X' ? 10 : 5) - digit].contains(held[1 - index]);
    case Rule(kind: 'renban'):
      return held.every((it) => it == 0 || (digit - it).abs() < held.length);
    case Rule(kind: 'whisper', :final value?):
      final beside = [index - 1, index + 1]
          .where((at) => clue.closed == true || (at >= 0 && at < held.length))
          .map((at) => held[at % held.length]);
      return beside.every((it) => it == 0 || (digit - it).abs() >= value);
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

/// Whether an arrow's line can still add up to its bulb. An empty cell is 0.
bool _balances(Iterable<int> bulb, Iterable<int> line) {
  int read(Iterable<int> digits, int base, int blank) =>
      digits.fold(0, (sum, it) => sum * base + (it == 0 ? blank : it));
  return read(bulb, 10, 1) <= read(line, 1, 9) && read(line, 1, 1) <= read(bulb, 10, 9);
}

int _total(Iterable<int> digits) => digits.fold(0, (sum, digit) => sum + digit);
