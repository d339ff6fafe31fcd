import 'dart:async';

import 'command.dart';
import 'connection.dart';
import 'models.dart';
import 'play_on.dart';
import 'predict.dart';
import 'queue.dart';
import 'replica.dart';
import 'sender.dart';
import 'storage.dart';
import 'timing.dart';
import 'updates.dart';

const _tryLater = {Code.unavailable, Code.rateLimited, Code.outOfOrder};
const _noMoreCommands = {Code.gameOver, Code.notSeated, Code.logFull};
const _waysOut = {CommandType.resign, CommandType.abort};

/// What a move can meet that the view had accepted.
const _unforeseeable = {Code.overtaken, Code.duplicate};
const _strayJoinLifeMs = 60000;

/// A joined game, which `Client.join` makes. Its streams end once it has been left.
final class LiveGame implements Playable {
  LiveGame._(this.id, this._connection, this._store, this._timing);

  final String id;
  final Connection _connection;
  final Store _store;
  final Timing _timing;
  late final _queue = Queue(_store, id);
  late final _replica = Replica(id, _queue, _store);
  late final _sender = Sender(id, _connection, _queue, _timing);
  final _updates = StreamController<Object>.broadcast();
  var _current = const GameFrame(GameState.joining);
  var _state = GameState.joining;
  Loss? _error;
  var _leaving = false;

  /// When each socket was given up that had a `join` unanswered.
  final _strayJoinsAt = <int>[];

  @override
  GameFrame get current => _current;

  @override
  late final Stream<GameFrame> frames = startingWith(() => current, _only());

  /// The server's events, each after it has been applied.
  late final Stream<GameEvent> events = _only();
  late final Stream<Hint> hints = _only();

  @override
  late final Stream<Refusal> refusals = _only();
  late final Stream<Dropped> drops = _only();

  /// The game has gone back, as when a backup is restored, and these commands were still queued.
  /// Tell the player.
  late final Stream<List<Command>> rewinds = _only();
  late final Stream<EmotedMessage> emotes = _only();

  /// A co-op partner has selected a cell, or none.
  late final Stream<SelectedMessage> selections = _only();

  @override
  int get elapsedMs => _replica.elapsedMs;

  /// The server's time, to compare with the instants in the view. It is right offline too.
  int now() => _replica.clock.now();

  /// It is sent as soon as possible.
  @override
  bool send(Command command) {
    final view = current.view;
    if (view == null || view.you == null || _isStopped) return false;
    // A duplicate is sent all the same, because the server counts them.
    final cells = foreseenConflicts(view, command);
    final madeMs = view.startedAt == null ? null : elapsedMs;
    final entry = Entry(command, at: now(), madeMs: madeMs, foreseen: cells.isNotEmpty);
    _queue.add([entry], _replica.usedN);
    _sender.flush();
    _changed();
    if (entry.foreseen) _emit(duplicate(view, command, cells));
    return true;
  }

  /// Not stored: offline, it is lost.
  void emote(Emote emote) => _sendIfLive(EmoteMessage(gameId: id, emote: emote));

  /// Shown to co-op partners. Not stored either.
  void select(int? cell) => _sendIfLive(SelectMessage(gameId: id, cell: cell));

  /// Takes the seat back after [GameState.replaced], or tries again after [GameState.failed]. Call
  /// it only when the user asks.
  void rejoin() {
    if (_state == GameState.left) return;
    _leaving = false;
    if (!_isStopped) return _changed();
    _error = null;
    _connection.open();
    _state = GameState.joining;
    followConnection();
  }

  /// Stops following the game, once the queue has been delivered.
  @override
  void leave() {
    _leaving = true;
    _changed();
  }

  bool get _isStopped =>
      const {GameState.replaced, GameState.failed, GameState.left}.contains(_state);

  Stream<T> _only<T>() => _updates.stream.where((it) => it is T).cast();

  void _emit<T extends Object>(T? update) {
    if (update != null && !_updates.isClosed) _updates.add(update);
  }

  void _sendIfLive(ClientMessage message) {
    if (_state == GameState.live) _connection.send(message);
  }

  void _takeSnapshot(Game game) {
    // One that comes unasked, after an outage, says nothing of the commands on their way.
    if (_state == GameState.live && _queue.entries.isNotEmpty) return _enter(GameState.joining);
    // They were made on a board that is gone.
    final lost = _replica.isAheadOf(game) ? _queue.drop((_) => true) : null;
    if (game.you case final you?) {
      // A hint that did not get through is not bought later, when it may not be wanted.
      _drop(Code.unavailable, (it) => it.type == CommandType.hint && it.n > you.n);
    } else {
      _drop(Code.notSeated, (_) => true);
    }
    _replica.takeSnapshot(game, _connection.clock);
    _enter(GameState.live);
    _emit(lost);
  }

  void _takeError(ErrorMessage error) {
    if (_tryLater.contains(error.code)) return _sender.retryLater();
    if (error.code == Code.gameNotFound) {
      _replica.restore();
      // The queue of a game that this player never saw is left: it may be a former player's.
      if (_replica.confirmed != null) _drop(error.code, (_) => true);
      _replica.forget();
    }
    _fail((code: error.code.wire, message: error.message));
  }

  void _takeLive(GameMessage message) {
    switch (message) {
      case GameEvent():
        _replica.takeEvent(message);
        _emit(message);
      case ReplacedMessage():
        _loseSeat();
      case RefusedMessage():
        _takeRefusal(message);
      case AckMessage():
        _takeReply(message.n, (entry) {
          _replica.takeAck(message, entry.type);
          _queue.drop((it) => it == entry);
          _emit(message.hint);
        });
      default:
        _emit(message);
    }
  }

  void _takeRefusal(RefusedMessage refused) {
    final RefusedMessage(:code, :n, :nextN, :message, :cells) = refused;
    if (code == Code.replaced) return _loseSeat();
    if (code == Code.notJoined) return _enter(GameState.joining);
    if (code == Code.conflict || _noMoreCommands.contains(code)) {
      // A full log still lets the player out.
      _drop(code, (it) => code != Code.logFull || !_waysOut.contains(it.type));
      final joins = code == Code.conflict || _queue.entries.isNotEmpty;
      return _enter(joins ? GameState.joining : GameState.live);
    }
    // A server that is behind its own acks has been restored from a backup.
    if (code == Code.outOfOrder && nextN <= _replica.usedN) return _enter(GameState.joining);
    // Checking `next_n` also handles a code from a newer server.
    if (_tryLater.contains(code) || nextN <= n) return _sender.retryLater();
    _takeReply(n, (entry) {
      _replica.takeRefusal(refused, entry.type);
      final isMove = entry.type == CommandType.place || entry.type == CommandType.erase;
      if (isMove && !entry.foreseen && _unforeseeable.contains(code)) {
        _queue.removeWithUndos(entry, _replica.usedN);
      } else {
        _queue.drop((it) => it == entry);
      }
      if (code == Code.duplicate && entry.foreseen) return;
      // A `pause` that finds the game paused has done its job, which was to bring its `made_ms`.
      if (code == Code.notPlaying && entry.type == CommandType.pause) return;
      _emit<Refusal>((command: entry.command, code: code, message: message, cells: cells ?? []));
    });
  }

  void _takeReply(int n, void Function(Entry) take) {
    // The reply before it was lost, and perhaps events too.
    if (n > _replica.usedN + 1) return _enter(GameState.joining);
    final entry = _queue.entries.where((it) => it.n == n).firstOrNull;
    if (entry == null) return;
    take(entry);
    _sender.replyReceived();
  }

  void _drop(Code code, bool Function(Entry) isDropped) {
    final commands = _queue.drop(isDropped);
    if (commands.isNotEmpty) _emit<Dropped>((commands: commands, code: code));
  }

  /// A stalled node can still read a `join` from our old socket. Then we take the seat back.
  void _loseSeat() {
    _strayJoinsAt.removeWhere((at) => deviceNow() - at >= _strayJoinLifeMs);
    if (_strayJoinsAt.isEmpty) return _enter(GameState.replaced);
    _strayJoinsAt.removeAt(0);
    _enter(GameState.joining);
  }

  void _fail(Loss? cause) {
    _error = cause;
    _enter(GameState.failed);
  }

  void _enter(GameState next) {
    _state = next;
    if (next == GameState.offline) {
      _replica.restore();
      if (_sender.sending == Sending.join) _strayJoinsAt.add(deviceNow());
    }
    _sender.start(switch (next) {
      GameState.live => Sending.commands,
      GameState.joining when _connection.isOnline => Sending.join,
      _ => Sending.nothing,
    });
  }

  void _finishLeaving() {
    // No race may start for a closed screen. And to join late, only to abort, would show the
    // givens to a player for whom the game is free until then.
    final isLate = _state == GameState.offline && _replica.confirmed?.status == Status.countdown;
    final stale = _queue.drop(
      (it) => isLate || it.type == CommandType.ready || it.type == CommandType.start,
    );
    if (_queue.entries.isEmpty || _isStopped) {
      _connection.send(LeaveMessage(gameId: id));
      _enter(GameState.left);
    } else if (stale.isNotEmpty && _state == GameState.live) {
      _enter(GameState.joining);
    }
  }

  void _changed() {
    if (_leaving && _state != GameState.left) _finishLeaving();
    final view = _replica.view(onScreen: !_leaving && !_isStopped);
    _current = GameFrame(
      _state,
      view: view,
      confirmed: _replica.confirmed,
      pending: _queue.entries.length,
      pendingMoves: _queue.entries.where((it) => it.type.isEdit || it.type.isUndoOrRedo).length,
      error: _error,
      unplayed: view?.results == null ? 0 : _store.unplayed(id)?.count ?? 0,
    );
    _emit(_current);
    if (_state == GameState.left) _updates.close();
  }
}

/// What only the client does to a game. The package does not export it.
extension Hosting on LiveGame {
  static const create = LiveGame._;

  /// The player has been given a seat, which this connection may not hold.
  void reseat() {
    if (_state == GameState.left) return;
    _queue.reload();
    if (_state == GameState.live) _enter(GameState.joining);
    _leaving ? _changed() : rejoin();
  }

  void followConnection() {
    switch (_connection.state) {
      case LinkState.closed:
        _enter(GameState.left);
      case _ when _isStopped:
        return;
      case LinkState.failed:
        _fail(_connection.loss);
      case LinkState.offline:
        _enter(GameState.offline);
      case LinkState.connecting || LinkState.online:
        _enter(GameState.joining);
    }
    _changed();
  }

  void receive(ServerMessage message) {
    if (_isStopped) return;
    switch (message) {
      case SnapshotMessage(:final game) when game.id == id:
        _takeSnapshot(game);
      case ErrorMessage() when message.gameId == id:
        _takeError(message);
      // Until it is live, this answers something older than the `join`, whose snapshot covers it.
      case GameMessage() when message.gameId == id && _state == GameState.live:
        _takeLive(message);
      default:
        return;
    }
    _changed();
  }
}
