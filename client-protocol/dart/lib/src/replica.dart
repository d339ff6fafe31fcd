import 'dart:math';

import 'clock.dart';
import 'command.dart';
import 'fold.dart';
import 'grid.dart';
import 'history.dart';
import 'models.dart';
import 'play_on.dart';
import 'predict.dart';
import 'queue.dart';
import 'storage.dart';
import 'wire.dart';

/// Where the game in play is stored. Only one is, so that nothing piles up.
const lastGameKey = 'last_game';

/// This client's copy of a game: what the server has confirmed, and the queue's effect on that.
final class Replica {
  Replica(this._gameId, this._queue, this._store);

  final String _gameId;
  final Queue _queue;
  final Store _store;
  final _playClock = PlayClock();
  Position? _position;

  /// The game's clock when the server last said something of it.
  int? _heardMs;

  /// That of the socket that sent the snapshot. A later one's may not fit the game's instants.
  var clock = Clock();

  Game? get confirmed => _position?.game;

  /// The last command number that the server is known to have used.
  int get usedN => confirmed?.you?.n ?? 0;

  int get elapsedMs {
    final game = confirmed;
    if (game == null) return 0;
    if (game.pausable != true || game.results != null) return game.clockMs(clock.now());
    return min(_playClock.ms, game.dial.timeLimitMs ?? _playClock.ms);
  }

  /// Loads what an earlier run of the app knew of the game.
  void restore() {
    if (_position != null) return;
    if (_stored() case final stored?) {
      _position = stored.position;
      _heardMs = stored.heardMs;
      clock = Clock(stored.offsetMs);
      _playClock.advance(stored.ms);
    }
  }

  /// Removes the stored copy.
  void forget() {
    if (_stored() != null) _store.set(lastGameKey, null);
  }

  /// The game to draw. Its clock runs while there is a board to solve.
  Game? view({required bool onScreen}) {
    final game = _position?.predict(_queue.entries).game;
    final isUnsolved = game?.you?.board?.contains('.') ?? false;
    _playClock
      ..advance(_queue.entries.lastOrNull?.madeMs ?? 0)
      ..running = onScreen && isUnsolved && !_queue.has(CommandType.resign);
    return game;
  }

  /// Whether the server has lost some of what it once confirmed, as when a backup is restored.
  bool isAheadOf(Game snapshot) {
    restore();
    final old = confirmed;
    if (old == null || snapshot.status == Status.finished) return false;
    // In a lobby, a seat that is taken anew counts from 0 again.
    return snapshot.seq < old.seq || (old.startedAt != null && (snapshot.you?.n ?? 0) < usedN);
  }

  void takeSnapshot(Game game, Clock socketClock) {
    final old = isAheadOf(game) ? null : _position;
    clock = socketClock;
    // The team's clock stood still, so moves made meanwhile must not pass for newer than a partner's.
    final stood = game.sharedBoard == true && old != null && game.outageMs != old.game.outageMs;
    _queue.follow(game, clock.now(), stood ? _heardMs : null);
    final seen = _queue.entries.where((it) => it.n <= (game.you?.n ?? 0)).toList();
    final missedPartner = game.sharedBoard == true && game.seq != confirmed?.seq;
    final known = usedN == game.you?.n && !missedPartner ? old?.history : null;
    final missedNothing = max(usedN, seen.lastOrNull?.n ?? 0) == game.you?.n;
    final hidden = missedNothing && game.status == Status.paused ? old?.predict(seen) : null;
    // Time offline counts only if the player played in it.
    if (seen.length == _queue.entries.length) _playClock.ms = 0;
    final history = known ?? const History().agreeWith(game.you);
    _save(Position(game, history, beforePause: hidden?.beforePause));
  }

  void takeEvent(GameEvent event) {
    final old = _position;
    if (old == null) return;
    final game = old.game.afterEvent(event);
    _save(switch (event) {
      PausedMessage() => Position(game, old.history, beforePause: old.game),
      ResumedMessage() => Position(game, old.history),
      PlayedMessage() => Position(game, old.history.followPartner(event.cell, event.digit)),
      _ => old.copyWith(game: game),
    });
  }

  void takeAck(AckMessage ack, CommandType type) {
    final old = _position;
    if (old == null || ack.n <= usedN) return;
    final game = old.game.afterAck(ack);
    final history = old.history.record(old.game, type, ack.changes ?? const []).agreeWith(game.you);
    final paused = const {CommandType.pause: true, CommandType.resume: false}[type];
    _save(old.copyWith(game: game, history: history, paused: paused));
  }

  /// [refused] has used up its `n`.
  void takeRefusal(RefusedMessage refused, CommandType type) {
    final old = _position;
    if (old == null || refused.n <= usedN) return;
    final game = old.game.withYou(
      (it) => it.copyWith(
        n: refused.n,
        canUndo: refused.canUndo,
        canRedo: refused.canRedo,
        unlocksAt: refused.unlocksAt,
      ),
    );
    final history =
        refused.code == Code.overtaken ? old.history.drop(type).agreeWith(game.you) : null;
    _save(old.copyWith(game: game, history: history));
  }

  void _save(Position next) {
    final Position(:game, :beforePause, :paused) = _position = next;
    final heardMs = _heardMs = game.clockMs(clock.now());
    final isPlaying = game.status == Status.playing;
    // The server may have paused long ago, if the app was frozen with its replies unread.
    final isPausing = isPlaying && (paused == true || _queue.has(CommandType.pause));
    if (!isPausing) _playClock.advance(heardMs);
    if (game.you != null && (isPlaying || beforePause != null)) {
      final clocks = {'heard_ms': heardMs, 'ms': _playClock.ms, 'offset_ms': clock.offsetMs};
      _store.set(lastGameKey, {...next.toJson(), ...clocks});
    } else {
      forget();
    }
    if (game.results != null) _store.keepUnplayed(next, _queue.entries);
  }

  ({Position position, int heardMs, int ms, int offsetMs})? _stored() {
    final stored = _store.get(
      lastGameKey,
      (json) => (
        position: Position.fromJson(json),
        heardMs: cast<int>(json['heard_ms']),
        ms: cast<int>(json['ms']),
        offsetMs: cast<int>(json['offset_ms']),
      ),
    );
    return stored?.position.game.id == _gameId ? stored : null;
  }
}
