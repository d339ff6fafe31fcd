import 'dart:async';
import 'dart:math';

final _random = Random();

int deviceNow() => DateTime.now().millisecondsSinceEpoch;

/// Timeouts and back-off.
final class Timing {
  const Timing({
    this.retry = const Duration(milliseconds: 250),
    this.retryMax = const Duration(seconds: 5),
    this.overloaded = const Duration(seconds: 5),
    this.request = const Duration(seconds: 10),
    this.reply = const Duration(seconds: 4),
    this.ping = const Duration(seconds: 10),
  });

  /// The first wait before another try. It doubles up to [retryMax].
  final Duration retry;
  final Duration retryMax;

  /// Added to that wait when the server says that it is overloaded.
  final Duration overloaded;

  /// The longest wait for an HTTP reply, and for a new socket's `welcome`.
  final Duration request;

  /// The longest wait for an answer on an open socket.
  final Duration reply;

  /// Between pings.
  final Duration ping;

  /// Jittered, so that the clients of a restarted server do not all return at once.
  Duration backoff(int failures) {
    final ceilingMs = min(retryMax.inMilliseconds, retry.inMilliseconds * pow(2.0, failures));
    return Duration(milliseconds: (ceilingMs * (0.5 + _random.nextDouble() / 2)).round());
  }
}

/// One timeout at a time: setting it cancels the last.
final class Alarm {
  Timer? _timer;

  bool get running => _timer?.isActive ?? false;

  void set(Duration delay, void Function() action) {
    clear();
    _timer = Timer(delay, action);
  }

  void clear() => _timer?.cancel();
}
