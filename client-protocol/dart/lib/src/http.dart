import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'retries.dart';
import 'timing.dart';
import 'wire.dart';

/// A failed HTTP call.
final class ApiException implements Exception {
  const ApiException(this.code, this.message, {this.status, this.retryAfter, this.cause});

  /// The server's code, or `network`, `bad_reply` or `signed_out`.
  final String code;

  /// In words that a player can be shown.
  final String message;
  final int? status;
  final Duration? retryAfter;
  final Object? cause;

  /// The server itself turned a token down. A 401 from a proxy or a captive portal is not that.
  bool get isTokenRefusal => code == 'bad_token' || code == 'expired_token';

  @override
  String toString() => 'ApiException($code): $message';
}

final class Http {
  Http(this._url, this._client, this._timing) : _retries = Retries(_timing);

  final String _url;
  final HttpClient _client;
  final Timing _timing;
  final Retries _retries;

  /// A POST if there is a body, and otherwise a GET.
  Future<T> call<T>(String path, T Function(Json) read, {Model? body, String? token}) {
    if (!path.startsWith('/')) throw ArgumentError.value(path, 'path', 'Must begin with a slash');
    final headers = {if (token != null) 'authorization': 'Bearer $token'};
    if (body == null) return _send(path, headers, null, read);
    final text = jsonEncode(body);
    headers['content-type'] = 'application/json';
    return _retries.post(
      path,
      text,
      (key) => _send(path, {...headers, 'idempotency-key': key}, text, read),
    );
  }

  Future<T> _send<T>(
    String path,
    Map<String, String> headers,
    String? body,
    T Function(Json) read,
  ) async {
    final (response, text) = await _exchange(Uri.parse(_url + path), headers, body);
    final status = response.statusCode;
    if (status ~/ 100 == 2) {
      if (parse(text, read) case final reply?) return reply;
    }
    final (code, detail) =
        parse(text, (it) => (cast<String>(it['code']), cast<String>(it['detail']))) ??
        ('bad_reply', "The server's reply ($status) cannot be read.");
    final seconds = int.tryParse(response.headers['retry-after']?.first ?? '');
    final retryAfter = seconds == null ? null : Duration(seconds: seconds);
    throw ApiException(code, detail, status: status, retryAfter: retryAfter);
  }

  Future<(HttpClientResponse, String)> _exchange(
    Uri url,
    Map<String, String> headers,
    String? body,
  ) async {
    final opening = _client.openUrl(body == null ? 'GET' : 'POST', url);
    Future<(HttpClientResponse, String)> converse(HttpClientRequest request) async {
      headers.forEach(request.headers.set);
      if (body != null) {
        final bytes = utf8.encode(body);
        request
          ..contentLength = bytes.length
          ..add(bytes);
      }
      final response = await request.close();
      return (response, await const Utf8Codec(allowMalformed: true).decodeStream(response));
    }

    try {
      return await opening.then(converse).timeout(_timing.request);
    } on Exception catch (cause) {
      // A request that was given up must not reach the server later.
      opening.then((request) => request.abort()).ignore();
      throw ApiException('network', 'The server cannot be reached.', cause: cause);
    }
  }
}

String withQuery(String path, Json query) {
  final given = jsonOf(query).map((key, value) => MapEntry(key, '$value'));
  return given.isEmpty ? path : '$path?${Uri(queryParameters: given).query}';
}
