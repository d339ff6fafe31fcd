// The conformance suite's driver for the Dart client.

import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'package:ninefold/ninefold.dart';

final class Body extends Model {
  const Body(this._json);

  final Json _json;

  @override
  Json toJson() => _json;
}

final class App {
  App(this.name, this.client) {
    relay(client.identities, 'player', (it) => it?.player.name ?? '');
    relay(client.signOuts, 'signed_out', (it) => it.player);
    relay(client.briefings, 'briefing');
    relay(client.notices.arrivals, 'notice');
    relay(client.linkStates.map((_) => client.loss?.code).where((it) => it != null), 'loss');
  }

  static Future<App> open(String name, Json details) async {
    Duration read(String key) => Duration(milliseconds: (details['timing'] as Json)[key] as int);
    final timing = Timing(
      retry: read('retry_ms'),
      retryMax: read('retry_max_ms'),
      overloaded: read('overloaded_ms'),
      request: read('request_ms'),
      reply: read('reply_ms'),
      ping: read('ping_ms'),
    );
    final storage = FileStorage(Directory(details['directory'] as String));
    return App(name, await Client.open(details['url'] as String, storage: storage, timing: timing));
  }

  final String name;
  final Client client;
  Playable? game;
  var listening = <StreamSubscription<void>>[];
  StreamSubscription<void>? subscribed;

  StreamSubscription<void> relay<T>(Stream<T> stream, String kind, [Object? Function(T)? read]) =>
      stream.listen(
        (it) => say({'app': name, 'heard': kind, 'value': read == null ? it : read(it)}),
      );

  Future<Object?> obey(String order, Json details) async {
    String text(String key) => details[key] as String;
    T named<T extends WireEnum>(List<T> values, String key) =>
        values.firstWhere((it) => it.wire == text(key));
    Json entered(Entered it) => {'player': it.player, 'recovery_code': it.recoveryCode};
    switch (order) {
      case 'open':
        break;
      case 'close':
        await client.close();
      case 'sign_in':
        return client.signIn(
          name: details['name'] as String?,
          accessCode: details['access_code'] as String?,
        );
      case 'nonce':
        return client.nonce();
      case 'sign_in_with':
        return client.signInWith(OidcRequest.fromJson(details));
      case 'server':
        return client.server();
      case 'read_link':
        final link = readLink(text('link'));
        final kind = link?.kind.name.replaceAllMapped(RegExp('[A-Z]'), (it) => '_${it[0]}');
        return {'kind': kind?.toLowerCase(), 'value': link?.value};
      case 'register':
        return entered(
          await client.register(
            text('name'),
            text('password'),
            accessCode: details['access_code'] as String?,
          ),
        );
      case 'login':
        return client.login(text('name'), text('password'));
      case 'recover':
        return entered(await client.recover(RecoverRequest.fromJson(details)));
      case 'rename':
        return client.rename(text('name'));
      case 'sign_out':
        await client.signOut(everywhere: details['everywhere'] == true);
      case 'delete_account':
        await client.deleteAccount(details['password'] as String?);
      case 'me':
        return client.me();
      case 'get':
        return client.get(text('path'), Body.new);
      case 'browse':
        return client.browse(text('path'), Body.new);
      case 'post':
        return client.post(text('path'), Body.new, body: Body(details['body'] as Json));
      case 'create':
        return client.createGame(NewGame.fromJson(details));
      case 'invite':
        return client.invite(text('code'));
      case 'accept':
        return client.acceptInvite(text('code'));
      case 'rematch':
        return client.rematch(text('game_id'));
      case 'play_on':
        return client.playOn(text('game_id'));
      case 'join':
        follow(client.join(text('game_id')));
      case 'keep_puzzles':
        await client.offline.keepPuzzles();
      case 'start_offline':
        follow(client.offline.start(named(Tier.values, 'tier')));
      case 'resume_offline':
        follow(client.offline.resume());
      case 'send':
        (details['commands'] as List<Object?>)
            .cast<Json>()
            .map(Command.fromJson)
            .forEach(game!.send);
      case 'emote':
        (game as LiveGame).emote(named(Emote.values, 'emote'));
      case 'select':
        (game as LiveGame).select(details['cell'] as int?);
      case 'leave':
        game!.leave();
      case 'rejoin':
        (game as LiveGame).rejoin();
      case 'connect':
        client.connect();
      case 'wake':
        client.wake();
      case 'read':
        client.notices.read(text('notice_id'));
      case 'subscribe':
        subscribed = relay(client.standings(named(Leaderboard.values, 'leaderboard')), 'standings');
      case 'follow_club':
        subscribed = relay(client.followClub(text('id')), 'followed', (it) => it.club)
          ..onDone(tellUnfollowed);
      case 'follow_arena':
        subscribed = relay(client.followArena(text('id')), 'followed')..onDone(tellUnfollowed);
      case 'unsubscribe':
        await subscribed!.cancel();
      case 'look':
        return look();
      default:
        throw UnsupportedError(order);
    }
    return null;
  }

  void tellUnfollowed() => say({'app': name, 'heard': 'unfollowed', 'value': true});

  void follow(Playable? joined) {
    game = joined;
    for (final subscription in listening) {
      subscription.cancel();
    }
    if (joined == null) return;
    listening = [
      relay(
        joined.frames,
        'shown',
        (it) => {'board': it.view?.you?.board, 'elapsed_ms': joined.elapsedMs},
      ),
      relay(joined.refusals, 'refused', (it) => {'code': it.code.wire, 'cells': it.cells}),
      if (joined is LiveGame) ...[
        relay(joined.drops, 'dropped', (it) => {'code': it.code.wire, 'commands': it.commands}),
        relay(joined.hints, 'hint'),
        relay(joined.rewinds, 'rewound'),
        relay(joined.emotes, 'emoted', (it) => {'seat': it.seat, 'emote': it.emote.wire}),
        relay(joined.selections, 'selected', (it) => {'seat': it.seat, 'cell': it.cell}),
      ],
    ];
  }

  Json look() => {
    'player': client.identity?.player,
    'registered': client.identity?.registered,
    'signed_out': client.signedOut?.player,
    'connection': client.linkState.name,
    'loss': client.loss?.code,
    'now': client.now(),
    'unread': client.notices.unread,
    'state': game?.current.state.name,
    'error': game?.current.error?.code,
    'view': game?.current.view,
    'confirmed': game?.current.confirmed,
    'pending': game?.current.pending,
    'pending_moves': game?.current.pendingMoves,
    'unplayed': game?.current.unplayed,
    'elapsed_ms': game?.elapsedMs,
    'game_now': switch (game) {
      final LiveGame live => live.now(),
      _ => null,
    },
    'kept_tiers': [for (final tier in client.offline.tiers) tier.wire],
  };
}

void say(Json message) => stdout.writeln(jsonEncode(message));

Future<void> main() async {
  final apps = <String, App>{};
  Future<void> answer(Json order) async {
    final (id, name, details) = (order['id'], order['app'] as String, order['with'] as Json);
    try {
      final app = apps[name] ??= await App.open(name, details);
      final value = await app.obey(order['do'] as String, details);
      await app.client.saved;
      // Streams deliver later than the call returns.
      await Future<void>.delayed(Duration.zero);
      say({'id': id, 'value': value});
    } on ApiException catch (error) {
      say({'id': id, 'error': error.code});
    } on FormatException {
      say({'id': id, 'error': 'invalid'});
    } on ArgumentError {
      say({'id': id, 'error': 'invalid'});
    }
  }

  await for (final line in stdin.transform(utf8.decoder).transform(const LineSplitter())) {
    unawaited(answer(jsonDecode(line) as Json));
  }
  exit(0);
}
