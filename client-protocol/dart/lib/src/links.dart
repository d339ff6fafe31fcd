enum LinkKind {
  invite('i'),
  game('g'),
  clubInvite('c'),
  friend('f'),
  club('clubs'),
  ghost('ghosts'),
  arena('arenas'),
  player('players'),
  accessCode('join'),
  lesson('learn');

  const LinkKind(this._firstPart);

  final String _firstPart;
}

/// What a link that opened the app is for. The value is a code or an id, without the full stop or
/// bracket that a chat app may have stuck to its end.
({LinkKind kind, String value})? readLink(String link) {
  final parts = RegExp(r'^\w+://[^/]+/(\w+)/(?!new\b)([\w-]+)').firstMatch(link.trim());
  final kind = LinkKind.values.where((it) => it._firstPart == parts?[1]).firstOrNull;
  return kind == null ? null : (kind: kind, value: parts![2]!);
}
