import 'models.dart';
import 'wire.dart';

enum CommandType implements WireEnum {
  ready,
  start,
  place,
  erase,
  note,
  undo,
  redo,
  hint,
  pause,
  resume,
  resign,
  abort;

  @override
  String get wire => name;

  /// It makes a step that can be undone.
  bool get isEdit => this == place || this == erase || this == note;

  bool get isUndoOrRedo => this == undo || this == redo;
}

/// What a seat can do.
///
/// An invalid one throws an [ArgumentError] when it is made. The server gives no numbered reply to
/// a message that it cannot read, which would block its queue for ever.
final class Command extends Model {
  const Command._bare(this.type) : cell = null, digit = null, digits = null, kind = null;

  Command._(this.type, {this.cell, this.digit, Iterable<int>? digits, this.kind})
    : digits = digits == null ? null : List.unmodifiable({...digits}.toList()..sort()) {
    RangeError.checkValueInInterval(cell ?? 0, 0, 80, 'cell');
    for (final each in [digit ?? 1, ...?digits]) {
      RangeError.checkValueInInterval(each, 1, 9, 'digit');
    }
    if (kind == HintKind.unknown) throw ArgumentError.value(kind, 'kind');
  }

  Command.place(int cell, int digit) : this._(CommandType.place, cell: cell, digit: digit);

  Command.erase(int cell) : this._(CommandType.erase, cell: cell);

  /// Sets a cell's notes to exactly [digits].
  Command.note(int cell, Iterable<int> digits)
    : this._(CommandType.note, cell: cell, digits: digits);

  Command.hint(HintKind kind) : this._(CommandType.hint, kind: kind);

  factory Command.fromJson(Json json) {
    try {
      return switch (CommandType.values.firstWhere((it) => it.wire == json['type'])) {
        CommandType.place => Command.place(cast(json['cell']), cast(json['digit'])),
        CommandType.erase => Command.erase(cast(json['cell'])),
        CommandType.note => Command.note(cast(json['cell']), asList(json['digits'], cast<int>)),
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

  @override
  Json toJson() =>
      jsonOf({'type': type, 'cell': cell, 'digit': digit, 'digits': digits, 'kind': kind});
}
