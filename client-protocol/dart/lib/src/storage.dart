import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'wire.dart';

/// Keeps the session, unsent moves and the last game in play, for one client.
abstract interface class Storage {
  /// Called once, as the client opens.
  Future<Map<String, String>> readAll();

  /// Completes once the value would survive the app's death. Null removes the key. The client
  /// makes one write at a time, and its keys are fit to be file names.
  Future<void> write(String key, String? value);
}

/// Forgets everything when the app ends.
final class MemoryStorage implements Storage {
  final _values = <String, String>{};

  @override
  Future<Map<String, String>> readAll() async => {..._values};

  @override
  Future<void> write(String key, String? value) async =>
      value == null ? _values.remove(key) : _values[key] = value;
}

/// An unencrypted file for each key, replaced as a whole, in a directory of the client's own.
final class FileStorage implements Storage {
  FileStorage(this._directory);

  final Directory _directory;

  @override
  Future<Map<String, String>> readAll() async => {
    if (await _directory.exists())
      await for (final file in _directory.list())
        if (file is File)
          file.uri.pathSegments.last: utf8.decode(await file.readAsBytes(), allowMalformed: true),
  };

  @override
  Future<void> write(String key, String? value) async {
    final file = File('${_directory.path}/$key');
    if (value == null) {
      if (await file.exists()) await file.delete();
      return;
    }
    await _directory.create(recursive: true);
    final draft = await File('${file.path}.draft').writeAsString(value, flush: true);
    await draft.rename(file.path);
  }
}

const queuePrefix = 'queue.';

/// JSON in memory, written through to a storage that may be slow, full or broken.
final class Store {
  Store(this._storage, Map<String, String> values) : _values = {...values};

  final Storage _storage;
  final Map<String, String> _values;
  final _failures = StreamController<Object>.broadcast();
  var _waiting = <String>{};

  /// Written again with the next change.
  var _failed = <String>{};

  /// Completes once all that has been set so far is written, or has failed.
  Future<void> saved = Future.value();

  Stream<Object> get failures => _failures.stream;

  /// Null if the value is absent or damaged.
  T? get<T>(String key, T Function(Json) read) => switch (_values[key]) {
    final text? => parse(text, read),
    null => null,
  };

  void set(String key, Json? value) {
    final text = value == null ? null : jsonEncode(value);
    if (text == _values[key]) return;
    text == null ? _values.remove(key) : _values[key] = text;
    if (_waiting.isEmpty) saved = saved.then((_) => _writeWaiting());
    _waiting.add(key);
  }

  Future<void> _writeWaiting() async {
    final batch = {
      for (final key in {..._failed, ..._waiting}) key: _values[key],
    };
    _failed = {};
    _waiting = {};
    // Queues go last: an app that dies in between must not find a used `n` free again.
    final queues = batch.keys.where((key) => key.startsWith(queuePrefix)).toSet();
    for (final key in [...batch.keys.toSet().difference(queues), ...queues]) {
      try {
        await _storage.write(key, batch[key]);
      } catch (error) {
        _failed.add(key);
        _failures.add(error);
      }
    }
  }
}
