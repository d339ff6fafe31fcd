import 'dart:async';

import 'connection.dart';
import 'models.dart';

/// The leaderboards that this client follows, asked for again on each new socket.
final class Subscriptions {
  Subscriptions(this._connection);

  final Connection _connection;
  final _topics = <StreamController<StandingsMessage>, SubscribeMessage>{};

  Stream<StandingsMessage> follow(SubscribeMessage topic) => Stream.multi((listener) {
    _topics[listener] = topic;
    _connection
      ..send(topic)
      ..open();
    listener.onCancel = () {
      _topics.remove(listener);
      if (_topics.containsValue(topic)) return;
      _connection.send(UnsubscribeMessage.fromJson(topic.toJson()));
      // Without a date, that has left the daily leaderboards of all dates.
      final isDated = const {Leaderboard.daily, Leaderboard.twist}.contains(topic.leaderboard);
      if (isDated && topic.date == null) askAgain();
    };
  });

  void askAgain() => _topics.values.toSet().forEach(_connection.send);

  void receive(StandingsMessage standings) => _topics.forEach((listener, topic) {
    final isSameDate = topic.date == null || topic.date == standings.date;
    if (topic.leaderboard == standings.leaderboard && isSameDate) listener.add(standings);
  });
}
