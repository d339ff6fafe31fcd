import 'dart:async';
import 'dart:math';

import 'clock.dart';
import 'command.dart';
import 'grid.dart';
import 'history.dart';
import 'models.dart';
import 'predict.dart';
import 'queue.dart';
import 'storage.dart';
import 'timing.dart';
import 'updates.dart';
import 'wire.dart';

const offlineGameKey = 'offline_game';
const _puzzlesKey = 'kept_puzzles';
const _keptTiers = [Tier.novice, Tier.skilled, Tier.advanced, Tier.expert];
const _keptPerTier = 2;

/// Practice with no server: a few puzzles that the device keeps, and one game on one of them.
final class OfflinePractice {
  OfflinePractice(this._store, this._fetch, this._player);

  final Store _store;
  final Future<OfflinePuzzle> Function(Tier) _fetch;
  final Player? Function() _player;
  Future<void>? _keeping;
  OfflineGame? _game;

  /// The tiers that [start] has a puzzle for.
  List<Tier> get tiers => [..._keptTiers.where((tier) => _puzzles.any((it) => it.tier == tier))];

  /// Fetches what the device lacks of its puzzles. Call it while online.
  Future<void> keepPuzzles() => _keeping ??= _topUp().whenComplete(() => _keeping = null);

  /// Uses up a kept puzzle, if there is one. Its game takes the place of any earlier one.
  OfflineGame? start([Tier? tier]) {
    final puzzle = _puzzles.where((it) => it.tier == (tier ?? it.tier)).firstOrNull;
    if (puzzle == null) return null;
    leave();
    final game = _newGame(puzzle, _player() ?? const Player(id: '', name: 'You'));
    _game = OfflineGame._(_store, Position(game, const History()), puzzle.solution).._changed();
    _puzzles = [..._puzzles.where((it) => it != puzzle)];
    return _game;
  }

  /// The game that [start] made last, unless it has ended.
  OfflineGame? resume() {
    leave();
    return _game = _store.get(offlineGameKey, (json) => OfflineGame._fromJson(_store, json))
      ?.._changed();
  }

  /// Leaves the game, which stays stored.
  void leave() => _game?.leave();

  List<OfflinePuzzle> get _puzzles =>
      _store.get(
        _puzzlesKey,
        (json) => asList(json['items'], (it) => OfflinePuzzle.fromJson(cast(it))),
      ) ??
      const [];

  set _puzzles(List<OfflinePuzzle> items) => _store.set(_puzzlesKey, {'items': items});

  Future<void> _topUp() async {
    for (final tier in _keptTiers) {
      for (
        var count = _puzzles.where((it) => it.tier == tier).length;
        count < _keptPerTier;
        count++
      ) {
        final puzzle = await _fetch(tier);
        _puzzles = [..._puzzles, puzzle];
      }
    }
  }
}

Game _newGame(OfflinePuzzle puzzle, Player player) => Game(
  id: 'offline-${Random().nextInt(1 << 32)}',
  mode: Mode.practice,
  pausable: true,
  status: Status.playing,
  seq: 0,
  date: DateTime.now().toUtc().toIso8601String().substring(0, 10),
  tier: puzzle.tier,
  predictedMs: puzzle.predictedMs,
  rated: false,
  dial: const Dial(feedback: NinefoldFeedback.silent, hintsAllowed: false, autoNotes: true),
  seatCount: 1,
  seats: [Seat(seat: 0, player: player, ready: true, filled: 0)],
  givens: puzzle.givens,
  startedAt: deviceNow(),
  you: You(
    seat: 0,
    n: 0,
    board: puzzle.givens,
    notes: const [],
    canUndo: false,
    canRedo: false,
    hints: 0,
    hintCostMs: 0,
  ),
);

/// A game that the server never hears of. It has no hints.
final class OfflineGame implements Playable {
  OfflineGame._(this._store, this._position, this._solution);

  factory OfflineGame._fromJson(Store store, Json json) =>
      OfflineGame._(store, Position.fromJson(json), cast(json['solution']))
        .._clock.ms = cast(json['ms'])
        .._mistakes = cast(json['mistakes'])
        .._invalidAttempts = cast(json['invalid_attempts']);

  final Store _store;
  final String _solution;
  final _clock = PlayClock();
  final _frames = StreamController<GameFrame>.broadcast();
  final _refusals = StreamController<Refusal>.broadcast();
  Position _position;
  var _state = GameState.live;
  var _mistakes = 0;
  var _invalidAttempts = 0;

  Game get _game => _position.game;

  @override
  GameFrame get current => GameFrame(_state, view: _game, confirmed: _game);

  @override
  late final Stream<GameFrame> frames = startingWith(() => current, _frames.stream);

  @override
  Stream<Refusal> get refusals => _refusals.stream;

  @override
  int get elapsedMs => _clock.ms;

  @override
  bool send(Command command) {
    if (_state == GameState.left || _game.results != null) return false;
    final (before, cells) = (_game.you?.board, foreseenConflicts(_game, command));
    final resigns = command.type == CommandType.resign;
    // A paused game shows its board again as it ends.
    _position = _position.predict([
      Entry(resigns ? Command.resume : command, n: 1, at: 0, madeMs: elapsedMs),
    ]);
    final board = _game.you?.board;
    if (before != null && board != null) {
      _mistakes +=
          allCells.where((it) => !['.', before[it], _solution[it]].contains(board[it])).length;
    }
    if (cells.isNotEmpty) {
      _invalidAttempts++;
      _refusals.add(duplicate(_game, command, cells));
    } else if (command.type == CommandType.hint) {
      _refusals.add((
        command: command,
        code: Code.hintsNotAllowed,
        message: 'This game has no hints.',
        cells: cells,
      ));
    }
    if (resigns || board == _solution) _finish(resigns ? Outcome.resigned : Outcome.solved);
    _changed();
    return true;
  }

  @override
  void leave() {
    if (_state == GameState.left) return;
    _state = GameState.left;
    _changed();
    _frames.close();
    _refusals.close();
  }

  void _finish(Outcome outcome) {
    _clock.running = false;
    final result = SeatResult(
      seat: 0,
      outcome: outcome,
      place: 1,
      elapsedMs: elapsedMs,
      mistakes: _mistakes,
      invalidAttempts: _invalidAttempts,
      hints: 0,
      ratingChanges: const [],
    );
    final ended = _game.withSeat(0, (it) => it.copyWith(outcome: outcome));
    _position = _position.copyWith(
      game: ended.copyWith(status: Status.finished, solution: _solution, results: [result]),
    );
  }

  void _changed() {
    _clock.running = _state == GameState.live && _game.status == Status.playing;
    final counts = {'ms': elapsedMs, 'mistakes': _mistakes, 'invalid_attempts': _invalidAttempts};
    final json = {..._position.toJson(), ...counts, 'solution': _solution};
    _store.set(offlineGameKey, _game.results == null ? json : null);
    _frames.add(current);
  }
}
