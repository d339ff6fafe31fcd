import 'dart:math';

import 'timing.dart';

/// Few enough that a device whose clock was just set is right again within a minute.
const _samplesKept = 5;

/// The server's time, estimated from the quickest of the recent round trips. Each socket has its
/// own, because that time can step between two sockets.
final class Clock {
  Clock([this.offsetMs = 0]);

  int offsetMs;
  final _samples = <({int offsetMs, int roundTripMs})>[];

  int now() => deviceNow() + offsetMs;

  void sample({required int askedAt, required int serverAt}) {
    final arrivedAt = deviceNow();
    final roundTripMs = max(0, arrivedAt - askedAt);
    _samples.add((offsetMs: serverAt + roundTripMs ~/ 2 - arrivedAt, roundTripMs: roundTripMs));
    if (_samples.length > _samplesKept) _samples.removeAt(0);
    offsetMs = _samples.reduce((a, b) => a.roundTripMs < b.roundTripMs ? a : b).offsetMs;
  }
}

/// The clock of a game that can pause. It counts only the time that its player had the board.
final class PlayClock {
  final _stopwatch = Stopwatch();
  var _baseMs = 0;

  int get ms => _baseMs + _stopwatch.elapsedMilliseconds;

  set ms(int value) {
    _baseMs = value;
    _stopwatch.reset();
  }

  set running(bool value) => value ? _stopwatch.start() : _stopwatch.stop();

  void advance(int leastMs) {
    if (leastMs > ms) ms = leastMs;
  }
}
