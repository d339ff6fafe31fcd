import 'dart:async';

import 'connection.dart';
import 'models.dart';

/// The clubs and arenas that this client follows, asked for again on each new socket.
final class Following {
  Following(this._connection);

  final Connection _connection;
  final _followers = <StreamController<ServerMessage>, ({String id, ClientMessage request})>{};

  Stream<T> follow<T>(String id, ClientMessage request) =>
      Stream<ServerMessage>.multi((listener) {
        final follower = _followers[listener] = (id: id.toLowerCase(), request: request);
        _connection
          ..send(request)
          ..open();
        listener.onCancel = () {
          _followers.remove(listener);
          if (_followers.values.every((it) => it.id != follower.id)) {
            _connection.send(UnfollowMessage(id: id));
          }
        };
      }).cast();

  void askAgain() => {for (final it in _followers.values) it.request}.forEach(_connection.send);

  /// [message] is an update of the club or arena [id], or says that no more will come.
  void receive(String id, ServerMessage message) => _followers.forEach((listener, follower) {
    if (follower.id != id || listener.isClosed) return;
    message is UnfollowedMessage ? listener.close() : listener.add(message);
  });
}
