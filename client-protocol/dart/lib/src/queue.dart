import 'dart:math';

import 'command.dart';
import 'models.dart';
import 'storage.dart';
import 'wire.dart';

const _maxMadeMs = 0x7fffffff;
const _whilePaused = {CommandType.pause, CommandType.resume, CommandType.resign, CommandType.abort};

final class Entry {
  const Entry(this.command, {this.n = 0, required this.at, this.madeMs, this.foreseen = false});

  factory Entry.fromJson(Json json) => Entry(
    Command.fromJson(cast(json['command'])),
    n: cast(json['n']),
    at: cast(json['at']),
    madeMs: cast(json['made_ms']),
    foreseen: cast(json['foreseen']),
  );

  final Command command;
  final int n;

  /// When the player gave it or, if later, the last snapshot came.
  final int at;

  /// What the game's clock read then, if it had started.
  final int? madeMs;

  /// The player has been told that it is a duplicate.
  final bool foreseen;

  CommandType get type => command.type;

  Entry copyWith({int? n, int? at, int? madeMs}) => Entry(
    command,
    n: n ?? this.n,
    at: at ?? this.at,
    madeMs: madeMs ?? this.madeMs,
    foreseen: foreseen,
  );

  ClientMessage toMessage(String gameId) => ClientMessage.fromJson({
    ...command.toJson(),
    'game_id': gameId,
    'n': n,
    'made_ms': madeMs?.clamp(0, _maxMadeMs),
  });

  Json toJson() =>
      jsonOf({'command': command, 'n': n, 'at': at, 'made_ms': madeMs, 'foreseen': foreseen});
}

/// A seat's commands that have no reply yet, oldest first.
final class Queue {
  Queue(this._store, String gameId) : _key = '$queuePrefix$gameId' {
    reload();
  }

  final Store _store;
  final String _key;
  var entries = const <Entry>[];

  /// Completes once every command has its number in the storage. None may be sent before.
  Future<void> stored = Future.value();

  /// Those that may go out. An undo or redo waits to hear whether the moves before it stand.
  Iterable<Entry> get sendable {
    final edit = entries.where((it) => it.type.isEdit).firstOrNull;
    return entries.takeWhile((it) => edit == null || it.n <= edit.n || !it.type.isUndoOrRedo);
  }

  bool has(CommandType type) => entries.any((it) => it.type == type);

  void reload() {
    List<Entry> read(Json json) => asList(json['entries'], (it) => Entry.fromJson(cast(it)));
    entries = _store.get(_key, read) ?? const [];
  }

  /// Numbers them. [usedN] is the last number that the server is known to have used.
  void add(Iterable<Entry> added, int usedN) =>
      _number(entries, added, after: max(usedN, entries.lastOrNull?.n ?? 0));

  /// The next snapshot closes any gap in the numbers.
  List<Command> drop(bool Function(Entry) isDropped) {
    final dropped = [...entries.where(isDropped).map((it) => it.command)];
    _save([...entries.where((it) => !isDropped(it))]);
    return dropped;
  }

  /// Removes a move that was shown and then refused, with each undo and redo of it. Those would
  /// otherwise reach the move before it.
  void removeWithUndos(Entry entry, int usedN) {
    final gone = {entry};
    // How many moves lie on top of it, or -1 while it is undone itself.
    var depth = 0;
    for (final later in entries.where((it) => it.n > entry.n && !it.foreseen)) {
      final (isUndo, isRedo) = (later.type == CommandType.undo, later.type == CommandType.redo);
      if (later.type.isEdit && depth < 0) break;
      if (((isUndo && depth == 0) || (isRedo && depth == -1)) && later.n > usedN) gone.add(later);
      if (isUndo) depth--;
      if (isRedo || later.type.isEdit) depth++;
    }
    final kept = entries.where((it) => !gone.contains(it));
    _number(kept.where((it) => it.n <= usedN), kept.where((it) => it.n > usedN), after: usedN);
  }

  /// Numbers the commands that a snapshot has not seen so that they follow it. Losing the socket
  /// pauses a practice game, which would refuse moves, so there `resume` goes in front.
  ///
  /// They count as given [now], because a lockout is judged as they arrive. [latestMs] limits their
  /// `made_ms`.
  void follow(Game snapshot, int now, int? latestMs) {
    final usedN = snapshot.you?.n ?? 0;
    final unseen = entries.where((it) => it.n > usedN);
    final next = [
      for (final first in unseen.take(1))
        if (snapshot.status == Status.paused && !_whilePaused.contains(first.type))
          Entry(Command.resume, at: first.at, madeMs: first.madeMs),
      ...unseen,
    ].map((it) => it.copyWith(at: now, madeMs: it.madeMs?.clamp(0, latestMs ?? _maxMadeMs)));
    _number(entries.where((it) => it.n <= usedN), next, after: usedN);
  }

  void _number(Iterable<Entry> kept, Iterable<Entry> next, {required int after}) {
    _save([
      ...kept,
      for (final (index, entry) in next.indexed) entry.copyWith(n: after + 1 + index),
    ]);
    stored = _store.saved;
  }

  void _save(List<Entry> next) {
    entries = next;
    _store.set(_key, next.isEmpty ? null : {'entries': next});
  }
}
