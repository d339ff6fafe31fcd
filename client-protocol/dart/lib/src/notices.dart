import 'dart:async';

import 'connection.dart';
import 'models.dart';

/// The player's unread notices. The server sends them all again after each `welcome`.
final class Notices {
  Notices._(this._connection);

  final Connection _connection;
  final _unread = <String, Notice>{};

  /// Each notice as it last came, by id.
  final _seen = <String, Notice>{};

  /// A `read` gets no reply, and may have been lost.
  final _readIds = <String>{};
  final _arrivals = StreamController<Notice>.broadcast();
  final _changes = StreamController<List<Notice>>.broadcast();

  /// Oldest first.
  List<Notice> get unread => [..._unread.values];

  /// Each notice once, and again if the server updates it.
  Stream<Notice> get arrivals => _arrivals.stream;

  /// [unread], whenever it changes.
  Stream<List<Notice>> get changes => _changes.stream;

  /// Acknowledges a notice, which then comes no more.
  void read(String id) {
    _readIds.add(id);
    _connection.send(ReadMessage(id: id));
    remove(id);
  }
}

/// What only the client does to them. The package does not export it.
extension Delivery on Notices {
  static const create = Notices._;

  void followConnection() {
    // Some may have been withdrawn while the socket was down.
    if (!_connection.isOnline && _connection.state != LinkState.closed) return;
    _unread.clear();
    _changes.add(unread);
  }

  void receive(Notice notice) {
    // One that has changed under its id was updated by the server.
    final isFresh = _seen[notice.id] != notice;
    if (!isFresh && _readIds.contains(notice.id)) return read(notice.id);
    _readIds.remove(notice.id);
    _seen[notice.id] = _unread[notice.id] = notice;
    if (isFresh) _arrivals.add(notice);
    _changes.add(unread);
  }

  void remove(String id) {
    if (_unread.remove(id) != null) _changes.add(unread);
  }
}
