import 'dart:convert';
import 'dart:math';

import 'http.dart';
import 'timing.dart';

const _maxTries = 3;

/// The same request so soon after one that had no answer is the player's second tap.
const _repeatMs = 60000;

/// Gives each POST an `Idempotency-Key`, which it keeps until it has had its answer.
final class Retries {
  Retries(this._timing);

  final Timing _timing;
  final _unanswered = <String, ({String key, int at})>{};

  Future<T> post<T>(String path, String body, Future<T> Function(String key) send) async {
    final earlier = _unanswered.remove(path + body);
    final key = earlier != null && deviceNow() - earlier.at < _repeatMs ? earlier.key : _newKey();
    // This one may undo an earlier one, whose repeat must then take effect again.
    if (earlier == null && path != '/v1/auth/refresh') _unanswered.clear();
    final spent = Stopwatch()..start();
    for (var tries = 1; ; tries++) {
      try {
        return await send(key);
      } on ApiException catch (error) {
        final status = error.status ?? 503;
        final wait = error.retryAfter ?? _timing.backoff(tries - 1);
        final passing = status > 501 || status == 408 || error.code == 'request_in_progress';
        if (!passing || tries == _maxTries || spent.elapsed + wait > _timing.request) {
          if (passing || error.code == 'bad_reply' || [401, 429, 500].contains(status)) {
            _unanswered[path + body] = (key: key, at: deviceNow());
          }
          rethrow;
        }
        await Future<void>.delayed(wait);
      }
    }
  }
}

String _newKey() {
  final random = Random.secure();
  return base64Url.encode(List.generate(18, (_) => random.nextInt(256)));
}
