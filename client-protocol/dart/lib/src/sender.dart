import 'connection.dart';
import 'models.dart';
import 'queue.dart';
import 'timing.dart';

/// Commands in flight at once, so that a long offline queue does not flood the server.
const _window = 16;

enum Sending { nothing, join, commands }

/// Sends a game's `join` or its queue, and sends it again until it is answered.
final class Sender {
  Sender(this._gameId, this._connection, this._queue, this._timing);

  final String _gameId;
  final Connection _connection;
  final Queue _queue;
  final Timing _timing;
  var sending = Sending.nothing;
  var _sentN = 0;
  var _failures = 0;
  final _backoff = Alarm();
  final _overdue = Alarm();

  /// Sends [what] from its beginning.
  void start(Sending what) {
    sending = what;
    _sentN = 0;
    _backoff.clear();
    _overdue.clear();
    if (what == Sending.join) {
      _connection.send(JoinMessage(gameId: _gameId));
      _expectReply();
    }
    flush();
  }

  /// Sends the commands that have not gone yet, once they are stored.
  Future<void> flush() async {
    final stored = _queue.stored;
    final storedEntries = _queue.entries.toSet();
    await stored;
    if (sending != Sending.commands || _backoff.running) return;
    // Whoever has added or renumbered one since has flushed too.
    final window = _queue.sendable.takeWhile(storedEntries.contains).take(_window).toList();
    for (final entry in window.where((it) => it.n > _sentN)) {
      _connection.send(entry.toMessage(_gameId));
      _sentN = entry.n;
    }
    if (window.isNotEmpty && !_overdue.running) _expectReply();
  }

  /// A command has its reply.
  void replyReceived() {
    _failures = 0;
    _overdue.clear();
    flush();
  }

  /// The server cannot take it now.
  void retryLater() {
    if (_backoff.running) return;
    _overdue.clear();
    _backoff.set(_timing.backoff(_failures++), () => start(sending));
  }

  void _expectReply() => _overdue.set(_timing.reply, () {
    _connection.ping();
    start(sending);
  });
}
