import 'dart:async';
import 'dart:io';

import 'auth.dart';
import 'command.dart';
import 'connection.dart';
import 'following.dart';
import 'http.dart';
import 'live_game.dart';
import 'models.dart';
import 'notices.dart';
import 'offline.dart';
import 'play_on.dart';
import 'queue.dart';
import 'replica.dart';
import 'storage.dart';
import 'subscriptions.dart';
import 'timing.dart';
import 'updates.dart';
import 'wire.dart';

/// A repeated refresh gives its first reply again, whose token may itself have expired.
const _maxRefreshes = 2;
final _uuid = RegExp(r'^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$');
const _escape = Uri.encodeComponent;

/// One player's link to one server.
///
/// A visitor's first call that needs a player makes a guest. A call that fails throws an
/// [ApiException].
final class Client {
  Client._(this._url, this._store, this._httpClient, this._timing);

  /// Reads the [storage], and waits for no network. [url] is such as `https://sudoku.example`.
  static Future<Client> open(
    String url, {
    required Storage storage,
    HttpClient? httpClient,
    Timing timing = const Timing(),
  }) async {
    if (!url.startsWith(RegExp('https?://'))) {
      throw ArgumentError.value(url, 'url', 'Must begin with https:// or http://');
    }
    final store = Store(storage, await storage.readAll());
    httpClient ??= HttpClient()..connectionTimeout = timing.request;
    return Client._(url.replaceFirst(RegExp(r'/+$'), ''), store, httpClient, timing);
  }

  final String _url;
  final Store _store;
  final HttpClient _httpClient;
  final Timing _timing;
  late final _http = Http(_url, _httpClient, _timing);
  late final Auth _auth = Auth(_http, _store, onChange: _followPlayer);
  late final Connection _connection = Connection(
    _dial,
    _auth,
    _timing,
    onState: _followConnection,
    onMessage: _receive,
  );
  late final _subscriptions = Subscriptions(_connection);
  late final _following = Following(_connection);
  final _games = <String, LiveGame>{};
  final _identities = StreamController<SignedInAs?>.broadcast();
  final _signOuts = StreamController<SignedInAs>.broadcast();
  final _linkStates = StreamController<LinkState>.broadcast();
  final _briefings = StreamController<Briefing>.broadcast();
  final _presences = StreamController<PresenceMessage>.broadcast();
  var _signingOut = false;

  late final Notices notices = Delivery.create(_connection);

  late final offline = OfflinePractice(
    _store,
    (tier) =>
        post('/v1/offline-puzzles', OfflinePuzzle.fromJson, body: NewOfflinePuzzle(tier: tier)),
    () => identity?.player,
  );

  /// Who is signed in, if anyone.
  SignedInAs? get identity => _auth.identity;

  /// Who was signed in, if that was ended from elsewhere. Calls then fail, until the app signs in.
  SignedInAs? get signedOut => _signingOut ? null : _auth.ended;

  LinkState get linkState => _connection.state;

  /// Why the socket is down, if it is.
  Loss? get loss => _connection.loss;

  /// The player has signed in or out, registered, or been renamed.
  Stream<SignedInAs?> get identities => _identities.stream;

  /// The sign-in was ended from elsewhere. Say so, and offer to log in or to play as a new guest.
  Stream<SignedInAs> get signOuts => _signOuts.stream;

  Stream<LinkState> get linkStates => _linkStates.stream;

  /// The day's briefing, which comes once, in the reply to any POST.
  Stream<Briefing> get briefings => _briefings.stream;

  /// A friend has come online, or gone.
  Stream<PresenceMessage> get presences => _presences.stream;

  /// Play goes on from memory, but unsent moves would not survive the app's death.
  Stream<Object> get storageFailures => _store.failures;

  /// Completes once all that has happened so far is in the storage.
  Future<void> get saved => _store.saved;

  /// The server's time, in Unix milliseconds. The device's, until the socket has opened.
  int now() => _connection.clock.now();

  /// The server's settings, `features` and sign-in `providers`. It needs no player.
  Future<ServerInfo> server() => _http('/v1/server', ServerInfo.fromJson);

  /// [name] is for a new guest, and [accessCode] lets one into a private server. A player who is
  /// signed in stays who they are.
  Future<Player> signIn({String? name, String? accessCode}) async =>
      (await _auth.signIn(GuestRequest(name: name, accessCode: accessCode))).tokens.player;

  /// Makes an account. A guest keeps their games.
  Future<Entered> register(String name, String password, {String? accessCode}) =>
      _upgrade('register', RegisterRequest(name: name, password: password, accessCode: accessCode));

  /// For one [signInWith]. The provider gets its `hashedNonce`.
  Future<Nonce> nonce() => _http('/v1/auth/oidc/nonce', Nonce.fromJson, body: const Empty());

  /// Signs in with a provider's ID token. A guest keeps their games, or gets `identity_taken`.
  Future<Player> signInWith(OidcRequest request) async => (await _upgrade('oidc', request)).player;

  Future<Player> login(String name, String password) async =>
      (await _auth.enter('login', PasswordRequest(name: name, password: password))).player;

  Future<Entered> recover(RecoverRequest request) => _auth.enter('recover', request);

  Future<Player> rename(String name) async {
    final player = await post('/v1/me/name', Player.fromJson, body: NameChange(name: name));
    _auth.amend(player);
    return player;
  }

  /// Ends the session, or all of the player's. A guest cannot get it back.
  Future<void> signOut({bool everywhere = false}) async {
    if (identity == null && signedOut == null) return;
    await _endSession(
      '/v1/auth/logout',
      () => LogoutRequest(refreshToken: _auth.session?.tokens.refreshToken, everywhere: everywhere),
    );
  }

  /// A guest has no [password].
  Future<void> deleteAccount([String? password]) =>
      _endSession('/v1/me/delete', () => Confirmation(password: password));

  /// Any route that needs a player: `get('/v1/friends', Friends.fromJson)`.
  Future<T> get<T extends Object>(String path, T Function(Json) read, {Json query = const {}}) =>
      _asPlayer(required: true, (token) => _http(withQuery(path, query), read, token: token));

  /// Any route that anyone may read: as the player if there is one, and making no guest.
  Future<T> browse<T extends Object>(String path, T Function(Json) read, {Json query = const {}}) =>
      _asPlayer(required: false, (token) => _http(withQuery(path, query), read, token: token));

  Future<T> post<T extends Object>(
    String path,
    T Function(Json) read, {
    Model body = const Empty(),
  }) {
    T readWithBriefing(Json reply) {
      if (reply['briefing'] case final Json briefing) _briefings.add(Briefing.fromJson(briefing));
      return read(reply);
    }

    return _asPlayer(
      required: true,
      (token) => _http(path, readWithBriefing, body: body, token: token),
    );
  }

  Future<Me> me() async {
    final me = await get('/v1/me', Me.fromJson);
    // Another device may have registered or renamed the player.
    _auth.amend(Player(id: me.id, name: me.name), registered: me.registered);
    return me;
  }

  Future<Game> createGame(NewGame settings) => post('/v1/games', Game.fromJson, body: settings);

  /// Continues a finished game as practice. Joining it puts back the moves that came too late.
  Future<Game> playOn(String id, [NewGame settings = const NewGame(mode: Mode.practice)]) async {
    if (Queue(_store, id).entries.isNotEmpty) {
      final finished = await game(id);
      Replica(id, Queue(_store, id), _store).takeSnapshot(finished, _connection.clock);
    }
    final next = await createGame(settings.copyWith(fromGameId: id));
    _store.queueUnplayed(id, next);
    return next;
  }

  Future<Game> game(String id) => get('/v1/games/${_escape(id)}', Game.fromJson);

  Future<Replay> replay(String id) => get('/v1/games/${_escape(id)}/replay', Replay.fromJson);

  /// By default of the player's own [seat].
  Future<Review> review(String id, {int? seat}) =>
      get('/v1/games/${_escape(id)}/review', Review.fromJson, query: {'seat': seat});

  /// Offers another game, or takes up the offer.
  Future<Game> rematch(String id) => _takeSeat('/v1/games/${_escape(id)}/rematch');

  /// Neither signs in nor accepts.
  Future<Invite> invite(String code) => browse('/v1/invites/${_escape(code)}', Invite.fromJson);

  Future<Game> acceptInvite(String code) => _takeSeat('/v1/invites/${_escape(code)}/accept');

  /// Follows a game, taking the player's seat from any other connection.
  LiveGame join(String gameId) {
    final id = gameId.toLowerCase();
    if (!_uuid.hasMatch(id)) throw ArgumentError.value(gameId, 'gameId', 'Not a game id');
    _games.removeWhere((_, game) => game.current.state == GameState.left);
    if (_games[id] case final known?) return known..rejoin();
    _connection.open();
    return _games[id] = Hosting.create(id, _connection, _store, _timing)..followConnection();
  }

  /// Opens the socket without a game: the player is then online, and gets notices.
  void connect() => _connection.open();

  /// A leaderboard's top now, and whenever it changes, across reconnects.
  Stream<StandingsMessage> standings(Leaderboard leaderboard, {String? date}) =>
      _subscriptions.follow(SubscribeMessage(leaderboard: leaderboard, date: date));

  /// A club and its table of today, now and whenever they change. It ends when the player is no member.
  Stream<ClubUpdateMessage> followClub(String id) =>
      _following.follow(id, FollowClubMessage(clubId: id));

  /// An arena's standings, now and whenever they change. It ends when the arena is gone.
  Stream<Arena> followArena(String id) => _following
      .follow<ArenaUpdateMessage>(id, FollowArenaMessage(arenaId: id))
      .map((it) => it.arena);

  /// Call this when the network changes, or the app returns to the front.
  void wake() => _connection.wake();

  /// Leaves every game at once. Commands without a reply stay in storage for the next [join].
  Future<void> close() {
    offline.leave();
    _connection.close();
    return saved;
  }

  Future<Entered> _upgrade(String route, Model body) =>
      _asPlayer(required: identity != null, (token) => _auth.enter(route, body, token));

  Future<WebSocket> _dial() => WebSocket.connect(
    '${_url.replaceFirst('http', 'ws')}/v1/ws',
    compression: CompressionOptions.compressionOff,
    customClient: _httpClient,
  );

  Future<Game> _takeSeat(String path) async {
    final game = await post(path, Game.fromJson);
    if (game.status == Status.waiting) {
      // An `abort` that is still queued was for the seat that the player had before.
      Queue(_store, game.id).drop((it) => it.type == CommandType.abort);
      _games[game.id]?.reseat();
    }
    return game;
  }

  Future<void> _endSession(String path, Model Function() body) async {
    final hadEnded = signedOut != null;
    // The socket may hear of the end before the reply comes.
    _signingOut = !hadEnded;
    try {
      await _asPlayer(
        required: true,
        (token) => _http(path, Done.fromJson, body: body(), token: token),
      );
      _auth.forget();
      await saved;
    } finally {
      _signingOut = false;
      if (signedOut case final former? when !hadEnded) _signOuts.add(former);
    }
  }

  Future<T> _asPlayer<T>(
    Future<T> Function(String? token) request, {
    required bool required,
  }) async {
    Session? session;
    for (var refreshes = 0; ; refreshes++) {
      session = await (required ? _auth.required(session) : _auth.current(session));
      try {
        return await request(session?.tokens.accessToken);
      } on ApiException catch (error) {
        if (!error.isTokenRefusal || refreshes == _maxRefreshes) rethrow;
      }
    }
  }

  void _followPlayer(SignedInAs? before) {
    // The socket, its games and its notices are the former player's.
    if (before != null && before.player.id != identity?.player.id) {
      close();
      _store
        ..set(offlineGameKey, null)
        ..set(lastGameKey, null)
        ..set(unplayedKey, null);
    }
    _identities.add(identity);
    if (signedOut case final former?) _signOuts.add(former);
  }

  void _followConnection() {
    _subscriptions.askAgain();
    _following.askAgain();
    notices.followConnection();
    _linkStates.add(linkState);
    for (final game in _games.values) {
      game.followConnection();
    }
  }

  void _receive(ServerMessage message) {
    switch (message) {
      case Notice():
        notices.receive(message);
      case WithdrawnMessage():
        notices.remove(message.id);
      case StandingsMessage():
        _subscriptions.receive(message);
      case ClubUpdateMessage(club: Club(:final id)) ||
          ArenaUpdateMessage(arena: Arena(:final id)) ||
          UnfollowedMessage(:final id):
        _following.receive(id, message);
      case PresenceMessage():
        _presences.add(message);
      default:
        for (final game in _games.values) {
          game.receive(message);
        }
    }
  }
}
