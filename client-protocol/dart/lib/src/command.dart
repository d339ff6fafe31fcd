import 'grid.dart';
import 'models.dart';
import 'wire.dart';

enum CommandType implements WireEnum {
  ready,
  start,
  place,
  erase,
  note,
  mark,
  fillNotes,
  undo,
  redo,
  hint,
  pause,
  resume,
  resign,
  abort;

  @override
  String get wire => this == fillNotes ? 'fill_notes' : name;

  /// It makes a step that can be undone.
  bool get isEdit => const {place, erase, note, mark, fillNotes}.contains(this);

  bool get isUndoOrRedo => this == undo || this == redo;
}

/// What a seat can do.
///
/// An invalid one throws an [ArgumentError] when it is made. The server gives no numbered reply to
/// a message that it cannot read, which would block its queue for ever.
final class Command extends Model {
  const Command._bare(this.type)
    : cell = null,
      digit = null,
      digits = null,
      kind = null,
      cells = null,
      marks = const {},
      remove = false;

  Command._(
    this.type, {
    this.cell,
    this.digit,
    Iterable<int>? digits,
    this.kind,
    Iterable<int>? cells,
    Map<MarkLayer, Iterable<int>> marks = const {},
    this.remove = false,
  }) : digits = digits == null ? null : sorted(digits),
       cells = cells == null ? null : sorted(cells),
       marks = marks.map((layer, digits) => MapEntry(layer, sorted(digits))) {
    for (final each in [cell ?? 0, ...?cells]) {
      RangeError.checkValueInInterval(each, 0, 80, 'cell');
    }
    for (final each in [digit ?? 1, ...?digits, ...marks.values.expand((it) => it)]) {
      RangeError.checkValueInInterval(each, 1, 9, 'digit');
    }
    if (kind == HintKind.unknown) throw ArgumentError.value(kind, 'kind');
  }

  Command.place(int cell, int digit) : this._(CommandType.place, cell: cell, digit: digit);

  Command.erase(int cell) : this._(CommandType.erase, cell: cell);

  /// Sets a cell's notes to exactly [digits].
  Command.note(int cell, Iterable<int> digits)
    : this._(CommandType.note, cell: cell, digits: digits);

  /// Adds [marks] to each of [cells] or, with [remove], takes them out, as one move. A cell that
  /// holds a digit gains only colours, which are numbered from 1 to 9.
  Command.mark(Iterable<int> cells, Map<MarkLayer, Iterable<int>> marks, {bool remove = false})
    : this._(CommandType.mark, cells: cells, marks: marks, remove: remove);

  Command.hint(HintKind kind) : this._(CommandType.hint, kind: kind);

  factory Command.fromJson(Json json) {
    try {
      return switch (CommandType.values.firstWhere((it) => it.wire == json['type'])) {
        CommandType.place => Command.place(cast(json['cell']), cast(json['digit'])),
        CommandType.erase => Command.erase(cast(json['cell'])),
        CommandType.note => Command.note(cast(json['cell']), asList(json['digits'], cast<int>)),
        CommandType.mark => Command.mark(asList(json['cells'], cast<int>), {
          for (final layer in MarkLayer.values)
            if (json[layer.name] case final digits?) layer: asList(digits, cast<int>),
        }, remove: json['remove'] == true),
        CommandType.hint => Command.hint(asEnum(json['kind'], HintKind.values)),
        final bare => Command._bare(bare),
      };
    } on Error {
      throw FormatException('Not a valid command: $json');
    }
  }

  static const ready = Command._bare(CommandType.ready);

  /// The host begins the countdown with those who are ready.
  static const start = Command._bare(CommandType.start);

  /// Sets each empty cell's notes to the digits that could be placed there.
  static const fillNotes = Command._bare(CommandType.fillNotes);
  static const undo = Command._bare(CommandType.undo);
  static const redo = Command._bare(CommandType.redo);
  static const pause = Command._bare(CommandType.pause);
  static const resume = Command._bare(CommandType.resume);
  static const resign = Command._bare(CommandType.resign);

  /// Leaves at no cost. Once the game has started, it is refused as [Code.alreadyStarted].
  static const abort = Command._bare(CommandType.abort);

  final CommandType type;
  final int? cell;
  final int? digit;
  final List<int>? digits;
  final HintKind? kind;
  final List<int>? cells;
  final Map<MarkLayer, List<int>> marks;
  final bool remove;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'cell': cell,
    'digit': digit,
    'digits': digits,
    'kind': kind,
    'cells': cells,
    for (final MapEntry(:key, :value) in marks.entries) key.name: value,
    if (remove) 'remove': true,
  });
}
