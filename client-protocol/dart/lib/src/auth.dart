import 'http.dart';
import 'models.dart';
import 'storage.dart';
import 'timing.dart';
import 'wire.dart';

const _key = 'session';

/// A token lasts 15 minutes. Going by its age works even when this device's clock is wrong.
const _refreshAfterMs = 14 * 60000;

const signedOutError = ApiException(
  'signed_out',
  'Your session has ended. Log in again.',
  status: 401,
);

/// Who is signed in, and whether they have an account as far as this device has heard.
typedef SignedInAs = ({Player player, bool registered});

/// A recovery code is never shown again.
typedef Entered = ({Player player, String? recoveryCode});

typedef Session = ({SignedIn tokens, bool registered, int receivedAt});

bool _isSame(Session? a, Session? b) =>
    a?.tokens.refreshToken == b?.tokens.refreshToken && a?.receivedAt == b?.receivedAt;

/// A player's session.
final class Auth {
  Auth(this._http, this._store, {required this.onChange});

  final Http _http;
  final Store _store;

  /// Gets the identity as it was before.
  final void Function(SignedInAs?) onChange;
  Future<Session>? _signingIn;
  Future<Session?>? _refreshing;

  Session? get session => _store.get(
    _key,
    (json) => (
      tokens: SignedIn.fromJson(cast(json['tokens'])),
      registered: cast(json['registered']),
      receivedAt: cast(json['at']),
    ),
  );

  SignedInAs? get identity => switch (session) {
    final held? => (player: held.tokens.player, registered: held.registered),
    null => null,
  };

  /// Who was signed in, if that was ended from elsewhere and the app has not signed in since.
  SignedInAs? get ended => _store.get(
    _key,
    (json) => (player: Player.fromJson(cast(json['ended'])), registered: cast(json['registered'])),
  );

  Future<Session> signIn([GuestRequest request = const GuestRequest()]) async =>
      session ?? await (_signingIn ??= _makeGuest(request).whenComplete(() => _signingIn = null));

  /// The session, refreshed if need be, or null if there is none or the server has ended it.
  /// [refused] is one that the server has just turned down.
  Future<Session?> current([Session? refused]) async {
    final held = session;
    if (held == null) return null;
    if (deviceNow() - held.receivedAt < _refreshAfterMs && !_isSame(held, refused)) return held;
    return _refreshing ??= _refresh(held).whenComplete(() => _refreshing = null);
  }

  /// The same, but a device that has never had a player gets a new guest.
  Future<Session> required([Session? refused]) async =>
      await current(refused) ?? (ended == null ? await signIn() : throw signedOutError);

  /// Signs in to an account. [token] is that of a guest to upgrade.
  Future<Entered> enter(String route, Model body, [String? token]) async {
    final reply = await _http('/v1/auth/$route', SignedIn.fromJson, body: body, token: token);
    await _keep(reply, registered: true);
    return (player: reply.player, recoveryCode: reply.recoveryCode);
  }

  /// Ignored if it is about a former player.
  void amend(Player player, {bool? registered}) {
    final held = session;
    if (held == null || held.tokens.player.id != player.id) return;
    final tokens = held.tokens.copyWith(player: player);
    _save({'tokens': tokens, 'registered': registered ?? held.registered, 'at': held.receivedAt});
  }

  /// After the app's own sign-out, the device is a visitor's again.
  void forget() => _save(null);

  Future<Session> _makeGuest(GuestRequest request) async {
    final reply = await _http('/v1/auth/guest', SignedIn.fromJson, body: request);
    // A login may have finished meanwhile.
    return session ?? await _keep(reply, registered: false);
  }

  Future<Session?> _refresh(Session old) async {
    SignedIn? reply;
    try {
      final body = RefreshRequest(refreshToken: old.tokens.refreshToken);
      reply = await _http('/v1/auth/refresh', SignedIn.fromJson, body: body);
    } on ApiException catch (error) {
      // The refresh token is all that a guest has. Only the server's own refusal ends it.
      if (!error.isTokenRefusal) rethrow;
    }
    if (!_isSame(old, session)) return session;
    if (reply != null) return _keep(reply, registered: old.registered);
    _save({'ended': old.tokens.player, 'registered': old.registered});
    return null;
  }

  Future<Session> _keep(SignedIn reply, {required bool registered}) async {
    final (tokens, at) = (reply.without(recoveryCode: true), deviceNow());
    _save({'tokens': tokens, 'registered': registered, 'at': at});
    await _store.saved;
    return (tokens: tokens, registered: registered, receivedAt: at);
  }

  void _save(Json? fields) {
    final before = identity;
    _store.set(_key, fields == null ? null : jsonOf(fields));
    if (before != identity) onChange(before);
  }
}
