import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'auth.dart';
import 'clock.dart';
import 'http.dart';
import 'models.dart';
import 'timing.dart';
import 'wire.dart';

/// [offline] lasts through every retry. After [failed] there are none: they would fail the same way.
enum LinkState { closed, connecting, online, offline, failed }

/// Why a socket or a join ended. The code is the server's, or `network`, `bad_reply` or `signed_out`.
typedef Loss = ({String code, String message});

const _tryLater = 1013;
const _tokenRefused = {4001, 4002};

/// A bad frame, bad text or too large a message: the same would happen again.
const _ourFault = {1002, 1007, 1009};
const _unreadable = {'bad_frame', 'too_large'};
const Loss _network = (code: 'network', message: 'The connection was lost.');

/// One signed-in socket, opened again whenever it closes or goes silent.
final class Connection {
  Connection(
    this._dial,
    this._auth,
    this._timing, {
    required this.onState,
    required this.onMessage,
  });

  final Future<WebSocket> Function() _dial;
  final Auth _auth;
  final Timing _timing;
  final void Function() onState;
  final void Function(ServerMessage) onMessage;

  var state = LinkState.closed;
  Loss? loss;
  var clock = Clock();

  WebSocket? _socket;

  /// Tells the current attempt from abandoned ones, whose sockets may still fire events.
  var _attempt = 0;
  var _failures = 0;
  Session? _refusedSession;

  /// The first attempt may sign in a new guest. A retry never does.
  var _maySignIn = false;

  /// When the unanswered `hello` or `ping` left.
  int? _askedAt;
  final _nextStep = Alarm();
  final _silence = Alarm();

  bool get isOnline => state == LinkState.online;

  void open() {
    if (state != LinkState.closed && state != LinkState.failed) return;
    _maySignIn = _auth.session == null && _auth.ended == null;
    _connect();
    _enter(LinkState.connecting);
  }

  void close() => _end(LinkState.closed, null);

  /// Tests an open socket, or tries for a new one, without waiting for the next turn.
  void wake() => state == LinkState.offline ? _connect() : ping();

  /// Dropped unless online.
  void send(ClientMessage message) {
    if (isOnline) _write(message);
  }

  void ping() {
    if (!isOnline || _silence.running) return;
    _askedAt ??= deviceNow();
    send(const PingMessage());
    _silence.set(_timing.reply, () => _retry(_network));
  }

  /// A socket that the server has closed throws, a moment before it says so.
  void _write(ClientMessage message) {
    if (_socket?.readyState == WebSocket.open) _socket?.add(jsonEncode(message));
  }

  Future<void> _connect() async {
    _abandon();
    final attempt = _attempt;
    try {
      final session = await (_maySignIn ? _auth.signIn() : _auth.current(_refusedSession));
      if (attempt != _attempt) return;
      if (session == null) throw signedOutError;
      _maySignIn = false;
      _refusedSession = null;
      _silence.set(_timing.request, () => _retry(_network));
      _listen(await _dial(), session, attempt);
    } on ApiException catch (error) {
      if (attempt != _attempt) return;
      final cause = (code: error.code, message: error.message);
      final isFinal = error.code == 'banned' || error.code == 'signed_out';
      isFinal ? _end(LinkState.failed, cause) : _retry(cause, error.retryAfter);
    } on Exception {
      if (attempt == _attempt) _retry(_network);
    }
  }

  void _listen(WebSocket socket, Session session, int attempt) {
    var cause = _network;
    socket.done.ignore();
    socket.listen(
      (data) {
        final message = data is String ? parse(data, ServerMessage.fromJson) : null;
        if (attempt != _attempt || message == null) return;
        cause = switch (message) {
          ErrorMessage(:final code, :final message) => (code: code.wire, message: message),
          _ => _network,
        };
        _receive(message);
      },
      // The stream ends after every error.
      onError: (Object _) {},
      onDone: () {
        if (attempt != _attempt) return;
        final code = socket.closeCode;
        // Dart also reports 1002 for a connection that was cut, so the last `error` has to tell.
        if (_ourFault.contains(code)) {
          return _unreadable.contains(cause.code)
              ? _end(LinkState.failed, cause)
              : _retry(_network);
        }
        if (_tokenRefused.contains(code)) _refusedSession = session;
        _retry(cause, code == _tryLater ? _timing.overloaded : null);
      },
    );
    if (attempt != _attempt) return socket.close().ignore();
    _socket = socket;
    _askedAt = deviceNow();
    _write(HelloMessage(token: session.tokens.accessToken));
  }

  void _receive(ServerMessage message) {
    if (message is WelcomeMessage) {
      clock = Clock(clock.offsetMs);
      _failures = 0;
      loss = null;
    } else if (!isOnline) {
      return;
    }
    _silence.clear();
    _nextStep.set(_timing.ping, ping);
    if (message case WelcomeMessage(:final serverAt) || PongMessage(:final serverAt)) {
      if (_askedAt case final askedAt?) clock.sample(askedAt: askedAt, serverAt: serverAt);
      _askedAt = null;
      _enter(LinkState.online);
    } else {
      onMessage(message);
    }
  }

  void _retry(Loss cause, [Duration? extra]) {
    _end(LinkState.offline, cause);
    _nextStep.set((extra ?? Duration.zero) + _timing.backoff(_failures++), _connect);
  }

  void _end(LinkState next, Loss? cause) {
    _abandon();
    loss = cause;
    _enter(next);
  }

  void _abandon() {
    _attempt++;
    _nextStep.clear();
    _silence.clear();
    _socket?.close(WebSocketStatus.normalClosure).ignore();
    _socket = null;
  }

  void _enter(LinkState next) {
    if (next == state) return;
    state = next;
    onState();
  }
}
