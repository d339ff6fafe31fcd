// Generated from the schemas by `npm run models`. Do not edit.
// dart format off

import 'wire.dart';

/// What the server keeps for a player until they have read it.
sealed class Notice extends ServerMessage {
  const Notice();

  String get id;
}

/// A message about a joined game.
sealed class GameMessage extends ServerMessage {
  const GameMessage();

  String get gameId;
}

/// A change to a game.
sealed class GameEvent extends GameMessage {
  const GameEvent();

  int get seq;
}

/// Leaves a game at no cost. Once it has started, this is refused as `already_started`.
final class AbortMessage extends ClientMessage {
  const AbortMessage({
    required this.gameId,
    required this.n,
    this.madeMs,
  });

  factory AbortMessage.fromJson(Json json) => AbortMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'abort',
    'game_id': gameId,
    'n': n,
    'made_ms': madeMs,
  });
}

/// Why a seat ended as `aborted`.
/// - `left`: Its player left before the start.
/// - `removed`: The host removed its player.
/// - `left_behind`: The host started while its player was not ready, or not there.
/// - `absent`: Its player was never sent the givens.
/// - `called_off`: The host left, or too few players remained.
/// - `declined`: Those for whom the game was kept said no.
/// - `expired`: The invite or the ready check ran out.
/// - `outage`: The server was down at a deadline, or when a daily's date closed.
/// - `damaged`: The server can no longer read the game's log.
/// - `abandoned`: Its player chose a level, reset their skill or deleted their account.
enum AbortReason implements WireEnum {
  left('left'),
  removed('removed'),
  leftBehind('left_behind'),
  absent('absent'),
  calledOff('called_off'),
  declined('declined'),
  expired('expired'),
  outage('outage'),
  damaged('damaged'),
  abandoned('abandoned'),

  /// A value from a newer server.
  unknown('unknown');

  const AbortReason(this.wire);

  @override
  final String wire;
}

/// The reply to `GET /v1/about`. Both are plain text, with a blank line between paragraphs.
final class About extends Model {
  const About({
    required this.about,
    required this.privacy,
  });

  factory About.fromJson(Json json) => About(
    about: cast<String>(json['about']),
    privacy: cast<String>(json['privacy']),
  );

  final String about;
  final String privacy;

  @override
  Json toJson() => jsonOf({
    'about': about,
    'privacy': privacy,
  });
}

/// The command is committed to the database.
final class AckMessage extends GameMessage {
  const AckMessage({
    required this.gameId,
    required this.n,
    required this.seq,
    this.changes,
    required this.canUndo,
    required this.canRedo,
    this.hint,
    this.wrongCells,
    this.unlocksAt,
  });

  factory AckMessage.fromJson(Json json) => AckMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    seq: cast<int>(json['seq']),
    changes: ifPresent(json['changes'], (it) => asList(it, (it) => Change.fromJson(cast(it)))),
    canUndo: cast<bool>(json['can_undo']),
    canRedo: cast<bool>(json['can_redo']),
    hint: ifPresent(json['hint'], (it) => Hint.fromJson(cast(it))),
    wrongCells: ifPresent(json['wrong_cells'], (it) => asList(it, (it) => cast<int>(it))),
    unlocksAt: ifPresent(json['unlocks_at'], (it) => cast<int>(it)),
  );

  @override
  final String gameId;
  final int n;
  final int seq;
  final List<Change>? changes;
  final bool canUndo;
  final bool canRedo;
  final Hint? hint;
  /// As in `you`, after this command.
  final List<int>? wrongCells;
  /// This command was a mistake that locks the seat until then. Unix milliseconds.
  final int? unlocksAt;

  @override
  Json toJson() => jsonOf({
    'type': 'ack',
    'game_id': gameId,
    'n': n,
    'seq': seq,
    'changes': changes,
    'can_undo': canUndo,
    'can_redo': canRedo,
    'hint': hint,
    'wrong_cells': wrongCells,
    'unlocks_at': unlocksAt,
  });
}

final class Arena extends Model {
  const Arena({
    required this.id,
    required this.name,
    required this.status,
    required this.startsAt,
    required this.endsAt,
    required this.tier,
    this.twist,
    this.clubId,
    this.weekly,
    this.host,
    required this.playerCount,
    required this.items,
  });

  factory Arena.fromJson(Json json) => Arena(
    id: cast<String>(json['id']),
    name: cast<String>(json['name']),
    status: asEnum(json['status'], ArenaStatus.values),
    startsAt: cast<int>(json['starts_at']),
    endsAt: cast<int>(json['ends_at']),
    tier: asEnum(json['tier'], Tier.values),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    clubId: ifPresent(json['club_id'], (it) => cast<String>(it)),
    weekly: ifPresent(json['weekly'], (it) => cast<bool>(it)),
    host: ifPresent(json['host'], (it) => Player.fromJson(cast(it))),
    playerCount: cast<int>(json['player_count']),
    items: asList(json['items'], (it) => ArenaRow.fromJson(cast(it))),
  );

  final String id;
  final String name;
  final ArenaStatus status;
  /// Unix milliseconds.
  final int startsAt;
  /// Unix milliseconds.
  final int endsAt;
  final Tier tier;
  /// Absent for classic games.
  final Twist? twist;
  final String? clubId;
  /// Another follows it in a week.
  final bool? weekly;
  /// Absent once they have left its club, or deleted their account.
  final Player? host;
  final int playerCount;
  final List<ArenaRow> items;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'name': name,
    'status': status,
    'starts_at': startsAt,
    'ends_at': endsAt,
    'tier': tier,
    'twist': twist,
    'club_id': clubId,
    'weekly': weekly,
    'host': host,
    'player_count': playerCount,
    'items': items,
  });
}

final class ArenaRow extends Model {
  const ArenaRow({
    required this.rank,
    required this.player,
    required this.value,
    required this.wins,
    required this.draws,
    required this.losses,
    this.onStreak,
    required this.state,
    this.gameId,
  });

  factory ArenaRow.fromJson(Json json) => ArenaRow(
    rank: cast<int>(json['rank']),
    player: Player.fromJson(cast(json['player'])),
    value: cast<int>(json['value']),
    wins: cast<int>(json['wins']),
    draws: cast<int>(json['draws']),
    losses: cast<int>(json['losses']),
    onStreak: ifPresent(json['on_streak'], (it) => cast<bool>(it)),
    state: asEnum(json['state'], Participation.values),
    gameId: ifPresent(json['game_id'], (it) => cast<String>(it)),
  );

  /// One more than the players with more points.
  final int rank;
  final Player player;
  /// The points.
  final int value;
  final int wins;
  final int draws;
  final int losses;
  /// Their next result counts double.
  final bool? onStreak;
  final Participation state;
  /// The game that they are in, which anyone can watch.
  final String? gameId;

  @override
  Json toJson() => jsonOf({
    'rank': rank,
    'player': player,
    'value': value,
    'wins': wins,
    'draws': draws,
    'losses': losses,
    'on_streak': onStreak,
    'state': state,
    'game_id': gameId,
  });
}

/// An arena that the player has joined, or one of their club's, starts within five minutes.
final class ArenaStartingNotice extends Notice {
  const ArenaStartingNotice({
    required this.id,
    required this.arenaId,
    required this.name,
    required this.startsAt,
  });

  factory ArenaStartingNotice.fromJson(Json json) => ArenaStartingNotice(
    id: cast<String>(json['id']),
    arenaId: cast<String>(json['arena_id']),
    name: cast<String>(json['name']),
    startsAt: cast<int>(json['starts_at']),
  );

  @override
  final String id;
  final String arenaId;
  final String name;
  /// Unix milliseconds.
  final int startsAt;

  @override
  Json toJson() => jsonOf({
    'type': 'arena_starting',
    'id': id,
    'arena_id': arenaId,
    'name': name,
    'starts_at': startsAt,
  });
}

enum ArenaStatus implements WireEnum {
  waiting('waiting'),
  playing('playing'),
  finished('finished'),

  /// A value from a newer server.
  unknown('unknown');

  const ArenaStatus(this.wire);

  @override
  final String wire;
}

/// An arena that the socket follows, with its first 50 rows and the player's own.
final class ArenaUpdateMessage extends ServerMessage {
  const ArenaUpdateMessage({
    required this.arena,
  });

  factory ArenaUpdateMessage.fromJson(Json json) => ArenaUpdateMessage(
    arena: Arena.fromJson(cast(json['arena'])),
  );

  final Arena arena;

  @override
  Json toJson() => jsonOf({
    'type': 'arena_update',
    'arena': arena,
  });
}

/// The reply to `GET /v1/arenas`.
final class Arenas extends Model {
  const Arenas({
    required this.items,
  });

  factory Arenas.fromJson(Json json) => Arenas(
    items: asList(json['items'], (it) => ListedArena.fromJson(cast(it))),
  );

  /// The 50 that end last, of those that did not end over a week ago.
  final List<ListedArena> items;

  @override
  Json toJson() => jsonOf({
    'items': items,
  });
}

/// A player's one try at a daily.
final class Attempt extends Model {
  const Attempt({
    required this.gameId,
    required this.ranked,
    this.outcome,
    this.scoreMs,
    this.shareText,
    this.autoNotes,
    this.flagged,
    this.voided,
  });

  factory Attempt.fromJson(Json json) => Attempt(
    gameId: cast<String>(json['game_id']),
    ranked: cast<bool>(json['ranked']),
    outcome: ifPresent(json['outcome'], (it) => asEnum(it, Outcome.values)),
    scoreMs: ifPresent(json['score_ms'], (it) => cast<int>(it)),
    shareText: ifPresent(json['share_text'], (it) => cast<String>(it)),
    autoNotes: ifPresent(json['auto_notes'], (it) => cast<bool>(it)),
    flagged: ifPresent(json['flagged'], (it) => cast<bool>(it)),
    voided: ifPresent(json['voided'], (it) => cast<bool>(it)),
  );

  final String gameId;
  /// It was started on its own date.
  final bool ranked;
  /// Absent while it is being played.
  final Outcome? outcome;
  /// Once it is solved, as is `share_text`.
  final int? scoreMs;
  final String? shareText;
  /// Once it has ended: `fill_notes` was used.
  final bool? autoNotes;
  final bool? flagged;
  final bool? voided;

  @override
  Json toJson() => jsonOf({
    'game_id': gameId,
    'ranked': ranked,
    'outcome': outcome,
    'score_ms': scoreMs,
    'share_text': shareText,
    'auto_notes': autoNotes,
    'flagged': flagged,
    'voided': voided,
  });
}

enum NinefoldBadge implements WireEnum {
  gold('gold'),
  silver('silver'),
  bronze('bronze'),
  top10('top_10'),
  top100('top_100'),

  /// A value from a newer server.
  unknown('unknown');

  const NinefoldBadge(this.wire);

  @override
  final String wire;
}

/// The queue has found nobody so far. The ticket goes on waiting unless it is cancelled.
final class BotOfferNotice extends Notice {
  const BotOfferNotice({
    required this.id,
    required this.botStrength,
  });

  factory BotOfferNotice.fromJson(Json json) => BotOfferNotice(
    id: cast<String>(json['id']),
    botStrength: cast<int>(json['bot_strength']),
  );

  @override
  final String id;
  final int botStrength;

  @override
  Json toJson() => jsonOf({
    'type': 'bot_offer',
    'id': id,
    'bot_strength': botStrength,
  });
}

/// What a player is told of the day, once, with their first game.
final class Briefing extends Model {
  const Briefing({
    required this.date,
    required this.tier,
    this.twist,
    required this.policyVersion,
    required this.nextAt,
    this.predictedMs,
    this.twistPredictedMs,
    this.streak,
    this.attempt,
    this.twistAttempt,
    this.catchUpDate,
    this.twistCatchUpDate,
    required this.message,
  });

  factory Briefing.fromJson(Json json) => Briefing(
    date: cast<String>(json['date']),
    tier: asEnum(json['tier'], Tier.values),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    policyVersion: cast<String>(json['policy_version']),
    nextAt: cast<int>(json['next_at']),
    predictedMs: ifPresent(json['predicted_ms'], (it) => cast<int>(it)),
    twistPredictedMs: ifPresent(json['twist_predicted_ms'], (it) => cast<int>(it)),
    streak: ifPresent(json['streak'], (it) => cast<int>(it)),
    attempt: ifPresent(json['attempt'], (it) => Attempt.fromJson(cast(it))),
    twistAttempt: ifPresent(json['twist_attempt'], (it) => Attempt.fromJson(cast(it))),
    catchUpDate: ifPresent(json['catch_up_date'], (it) => cast<String>(it)),
    twistCatchUpDate: ifPresent(json['twist_catch_up_date'], (it) => cast<String>(it)),
    message: cast<String>(json['message']),
  );

  final String date;
  final Tier tier;
  /// Absent for a day from before this server had twists.
  final Twist? twist;
  /// The version of the schedule that gave the tier, or `event` where the host chose it.
  final String policyVersion;
  /// The next midnight, UTC. Unix milliseconds.
  final int nextAt;
  /// Once the day's puzzle is drawn.
  final int? predictedMs;
  /// Once someone has started the twist daily.
  final int? twistPredictedMs;
  /// For a player who is signed in, as are the four below.
  final int? streak;
  final Attempt? attempt;
  final Attempt? twistAttempt;
  /// Yesterday, while solving it would keep a streak that is otherwise lost.
  final String? catchUpDate;
  /// In place of `catch_up_date`, when only yesterday's twist daily can still keep the streak.
  final String? twistCatchUpDate;
  /// The same in plain sentences.
  final String message;

  @override
  Json toJson() => jsonOf({
    'date': date,
    'tier': tier,
    'twist': twist,
    'policy_version': policyVersion,
    'next_at': nextAt,
    'predicted_ms': predictedMs,
    'twist_predicted_ms': twistPredictedMs,
    'streak': streak,
    'attempt': attempt,
    'twist_attempt': twistAttempt,
    'catch_up_date': catchUpDate,
    'twist_catch_up_date': twistCatchUpDate,
    'message': message,
  });
}

/// The reply to `POST /v1/me/briefing`.
final class BriefingReply extends Model {
  const BriefingReply({
    this.briefing,
  });

  factory BriefingReply.fromJson(Json json) => BriefingReply(
    briefing: ifPresent(json['briefing'], (it) => Briefing.fromJson(cast(it))),
  );

  /// Absent when the player has had today's.
  final Briefing? briefing;

  @override
  Json toJson() => jsonOf({
    'briefing': briefing,
  });
}

/// The reply to `GET /v1/daily/calendar`.
final class Calendar extends Model {
  const Calendar({
    required this.month,
    required this.days,
  });

  factory Calendar.fromJson(Json json) => Calendar(
    month: cast<String>(json['month']),
    days: asList(json['days'], (it) => CalendarDay.fromJson(cast(it))),
  );

  final String month;
  final List<CalendarDay> days;

  @override
  Json toJson() => jsonOf({
    'month': month,
    'days': days,
  });
}

final class CalendarDay extends Model {
  const CalendarDay({
    required this.date,
    required this.tier,
    this.twist,
    this.event,
    this.excused,
    this.openFor,
    this.attempt,
    this.twistAttempt,
  });

  factory CalendarDay.fromJson(Json json) => CalendarDay(
    date: cast<String>(json['date']),
    tier: asEnum(json['tier'], Tier.values),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    event: ifPresent(json['event'], (it) => cast<bool>(it)),
    excused: ifPresent(json['excused'], (it) => cast<bool>(it)),
    openFor: ifPresent(json['open_for'], (it) => asEnum(it, Mode.values)),
    attempt: ifPresent(json['attempt'], (it) => Attempt.fromJson(cast(it))),
    twistAttempt: ifPresent(json['twist_attempt'], (it) => Attempt.fromJson(cast(it))),
  );

  final String date;
  final Tier tier;
  /// Absent for a day from before this server had twists.
  final Twist? twist;
  /// The host chose the tier.
  final bool? event;
  /// Missing it breaks no streak.
  final bool? excused;
  /// The mode in which a game can be made with this `date`, if any.
  final Mode? openFor;
  final Attempt? attempt;
  final Attempt? twistAttempt;

  @override
  Json toJson() => jsonOf({
    'date': date,
    'tier': tier,
    'twist': twist,
    'event': event,
    'excused': excused,
    'open_for': openFor,
    'attempt': attempt,
    'twist_attempt': twistAttempt,
  });
}

final class Candidate extends Model {
  const Candidate({
    required this.cell,
    required this.digit,
  });

  factory Candidate.fromJson(Json json) => Candidate(
    cell: cast<int>(json['cell']),
    digit: cast<int>(json['digit']),
  );

  final int cell;
  final int digit;

  @override
  Json toJson() => jsonOf({
    'cell': cell,
    'digit': digit,
  });
}

/// - `fin`: What keeps a pattern from being exact.
/// - `other`: It is shown only so that the argument can be checked.
enum CandidateRole implements WireEnum {
  pattern('pattern'),
  blue('blue'),
  green('green'),
  red('red'),
  yellow('yellow'),
  removed('removed'),
  placed('placed'),
  fin('fin'),
  other('other'),

  /// A value from a newer server.
  unknown('unknown');

  const CandidateRole(this.wire);

  @override
  final String wire;
}

/// The body of `POST /v1/friends/{player_id}/challenge`.
final class Challenge extends Model {
  const Challenge({
    this.mode,
    this.tier,
    this.twist,
    this.rated,
    this.dial,
  });

  factory Challenge.fromJson(Json json) => Challenge(
    mode: ifPresent(json['mode'], (it) => asEnum(it, Mode.values)),
    tier: ifPresent(json['tier'], (it) => asEnum(it, Tier.values)),
    twist: ifPresent(json['twist'], (it) => cast<Object>(it)),
    rated: ifPresent(json['rated'], (it) => cast<bool>(it)),
    dial: ifPresent(json['dial'], (it) => DialRequest.fromJson(cast(it))),
  );

  /// `friend`, the default, `coop` or `claim`.
  final Mode? mode;
  final Tier? tier;
  final Object? twist;
  final bool? rated;
  /// In `head_starts`, the challenger comes first.
  final DialRequest? dial;

  @override
  Json toJson() => jsonOf({
    'mode': mode,
    'tier': tier,
    'twist': twist,
    'rated': rated,
    'dial': dial,
  });
}

/// A player has taken the seat that a challenge or a rematch kept for them.
final class ChallengeAcceptedNotice extends Notice {
  const ChallengeAcceptedNotice({
    required this.id,
    required this.by,
    required this.gameId,
  });

  factory ChallengeAcceptedNotice.fromJson(Json json) => ChallengeAcceptedNotice(
    id: cast<String>(json['id']),
    by: Player.fromJson(cast(json['by'])),
    gameId: cast<String>(json['game_id']),
  );

  @override
  final String id;
  final Player by;
  final String gameId;

  @override
  Json toJson() => jsonOf({
    'type': 'challenge_accepted',
    'id': id,
    'by': by,
    'game_id': gameId,
  });
}

/// A player has turned down a challenge or a rematch.
final class ChallengeDeclinedNotice extends Notice {
  const ChallengeDeclinedNotice({
    required this.id,
    required this.by,
    required this.gameId,
  });

  factory ChallengeDeclinedNotice.fromJson(Json json) => ChallengeDeclinedNotice(
    id: cast<String>(json['id']),
    by: Player.fromJson(cast(json['by'])),
    gameId: cast<String>(json['game_id']),
  );

  @override
  final String id;
  final Player by;
  final String gameId;

  @override
  Json toJson() => jsonOf({
    'type': 'challenge_declined',
    'id': id,
    'by': by,
    'game_id': gameId,
  });
}

/// A friend has kept a seat for the player, who accepts or declines the invite code.
final class ChallengeNotice extends Notice {
  const ChallengeNotice({
    required this.id,
    required this.by,
    required this.gameId,
    required this.inviteCode,
    required this.mode,
    required this.tier,
    this.twist,
    required this.rated,
    required this.expiresAt,
  });

  factory ChallengeNotice.fromJson(Json json) => ChallengeNotice(
    id: cast<String>(json['id']),
    by: Player.fromJson(cast(json['by'])),
    gameId: cast<String>(json['game_id']),
    inviteCode: cast<String>(json['invite_code']),
    mode: asEnum(json['mode'], Mode.values),
    tier: asEnum(json['tier'], Tier.values),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    rated: cast<bool>(json['rated']),
    expiresAt: cast<int>(json['expires_at']),
  );

  @override
  final String id;
  final Player by;
  final String gameId;
  final String inviteCode;
  final Mode mode;
  final Tier tier;
  final Twist? twist;
  final bool rated;
  /// Unix milliseconds.
  final int expiresAt;

  @override
  Json toJson() => jsonOf({
    'type': 'challenge',
    'id': id,
    'by': by,
    'game_id': gameId,
    'invite_code': inviteCode,
    'mode': mode,
    'tier': tier,
    'twist': twist,
    'rated': rated,
    'expires_at': expiresAt,
  });
}

/// The reply to `GET /v1/challenges`.
final class Challenges extends Model {
  const Challenges({
    required this.items,
  });

  factory Challenges.fromJson(Json json) => Challenges(
    items: asList(json['items'], (it) => Invite.fromJson(cast(it))),
  );

  /// The challenges and rematches that wait for the player's answer, newest first.
  final List<Invite> items;

  @override
  Json toJson() => jsonOf({
    'items': items,
  });
}

/// A cell that a command changed, as it now is.
final class Change extends Model {
  const Change({
    required this.cell,
    this.digit,
    required this.digits,
    this.corners,
    this.colours,
  });

  factory Change.fromJson(Json json) => Change(
    cell: cast<int>(json['cell']),
    digit: ifPresent(json['digit'], (it) => cast<int>(it)),
    digits: asList(json['digits'], (it) => cast<int>(it)),
    corners: ifPresent(json['corners'], (it) => asList(it, (it) => cast<int>(it))),
    colours: ifPresent(json['colours'], (it) => asList(it, (it) => cast<int>(it))),
  );

  final int cell;
  /// Absent when the cell is empty.
  final int? digit;
  /// The cell's notes.
  final List<int> digits;
  final List<int>? corners;
  final List<int>? colours;

  /// A null leaves its field as it is.
  Change copyWith({
    int? cell,
    int? digit,
    List<int>? digits,
    List<int>? corners,
    List<int>? colours,
  }) => Change(
    cell: cell ?? this.cell,
    digit: digit ?? this.digit,
    digits: digits ?? this.digits,
    corners: corners ?? this.corners,
    colours: colours ?? this.colours,
  );

  /// A copy in which the chosen fields are null.
  Change without({
    bool digit = false,
    bool corners = false,
    bool colours = false,
  }) => Change(
    cell: cell,
    digit: digit ? null : this.digit,
    digits: digits,
    corners: corners ? null : this.corners,
    colours: colours ? null : this.colours,
  );

  @override
  Json toJson() => jsonOf({
    'cell': cell,
    'digit': digit,
    'digits': digits,
    'corners': corners,
    'colours': colours,
  });
}

final class Claim extends Model {
  const Claim({
    required this.seat,
    required this.cell,
    required this.digit,
  });

  factory Claim.fromJson(Json json) => Claim(
    seat: cast<int>(json['seat']),
    cell: cast<int>(json['cell']),
    digit: cast<int>(json['digit']),
  );

  final int seat;
  final int cell;
  final int digit;

  @override
  Json toJson() => jsonOf({
    'seat': seat,
    'cell': cell,
    'digit': digit,
  });
}

/// A seat of a `claim` game has taken a cell. That seat is told too.
final class ClaimedMessage extends GameEvent {
  const ClaimedMessage({
    required this.gameId,
    required this.seq,
    required this.seat,
    required this.cell,
    required this.digit,
    required this.points,
  });

  factory ClaimedMessage.fromJson(Json json) => ClaimedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    seat: cast<int>(json['seat']),
    cell: cast<int>(json['cell']),
    digit: cast<int>(json['digit']),
    points: cast<int>(json['points']),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final int seat;
  final int cell;
  final int digit;
  final int points;

  @override
  Json toJson() => jsonOf({
    'type': 'claimed',
    'game_id': gameId,
    'seq': seq,
    'seat': seat,
    'cell': cell,
    'digit': digit,
    'points': points,
  });
}

/// What a client sends over the socket.
///
/// A message with an `n` is a command: `n` counts a seat's commands from 1, and `made_ms` is
/// what the game's clock read when the player made it.
sealed class ClientMessage extends Model {
  const ClientMessage();

  factory ClientMessage.fromJson(Json json) => switch (json['type']) {
    'hello' => HelloMessage.fromJson(json),
    'join' => JoinMessage.fromJson(json),
    'leave' => LeaveMessage.fromJson(json),
    'ping' => PingMessage.fromJson(json),
    'subscribe' => SubscribeMessage.fromJson(json),
    'unsubscribe' => UnsubscribeMessage.fromJson(json),
    'follow_club' => FollowClubMessage.fromJson(json),
    'follow_arena' => FollowArenaMessage.fromJson(json),
    'unfollow' => UnfollowMessage.fromJson(json),
    'read' => ReadMessage.fromJson(json),
    'emote' => EmoteMessage.fromJson(json),
    'select' => SelectMessage.fromJson(json),
    'ready' => ReadyMessage.fromJson(json),
    'start' => StartMessage.fromJson(json),
    'place' => PlaceMessage.fromJson(json),
    'erase' => EraseMessage.fromJson(json),
    'note' => NoteMessage.fromJson(json),
    'mark' => MarkMessage.fromJson(json),
    'fill_notes' => FillNotesMessage.fromJson(json),
    'undo' => UndoMessage.fromJson(json),
    'redo' => RedoMessage.fromJson(json),
    'hint' => HintMessage.fromJson(json),
    'pause' => PauseMessage.fromJson(json),
    'resume' => ResumeMessage.fromJson(json),
    'resign' => ResignMessage.fromJson(json),
    'abort' => AbortMessage.fromJson(json),
    _ => UnknownClientMessage(json),
  };
}

/// A type from a newer server.
final class UnknownClientMessage extends ClientMessage {
  const UnknownClientMessage(this._json);

  final Json _json;

  @override
  Json toJson() => _json;
}

final class Club extends Model {
  const Club({
    required this.id,
    required this.name,
    required this.inviteCode,
    required this.ownerId,
    required this.members,
    this.partyCode,
  });

  factory Club.fromJson(Json json) => Club(
    id: cast<String>(json['id']),
    name: cast<String>(json['name']),
    inviteCode: cast<String>(json['invite_code']),
    ownerId: cast<String>(json['owner_id']),
    members: asList(json['members'], (it) => Member.fromJson(cast(it))),
    partyCode: ifPresent(json['party_code'], (it) => cast<String>(it)),
  );

  final String id;
  final String name;
  final String inviteCode;
  final String ownerId;
  /// The owner first, and then in the order in which they would take over.
  final List<Member> members;
  /// The invite code of the club's party, while its lobby is open.
  final String? partyCode;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'name': name,
    'invite_code': inviteCode,
    'owner_id': ownerId,
    'members': members,
    'party_code': partyCode,
  });
}

/// The body of `POST /v1/clubs/join`.
final class ClubCode extends Model {
  const ClubCode({
    required this.inviteCode,
  });

  factory ClubCode.fromJson(Json json) => ClubCode(
    inviteCode: cast<String>(json['invite_code']),
  );

  final String inviteCode;

  @override
  Json toJson() => jsonOf({
    'invite_code': inviteCode,
  });
}

/// A club's table of one classic daily.
final class ClubDaily extends Model {
  const ClubDaily({
    required this.date,
    required this.items,
    required this.playing,
    required this.yetToPlay,
  });

  factory ClubDaily.fromJson(Json json) => ClubDaily(
    date: cast<String>(json['date']),
    items: asList(json['items'], (it) => ScoreRow.fromJson(cast(it))),
    playing: asList(json['playing'], (it) => Player.fromJson(cast(it))),
    yetToPlay: asList(json['yet_to_play'], (it) => Player.fromJson(cast(it))),
  );

  final String date;
  final List<ScoreRow> items;
  final List<Player> playing;
  final List<Player> yetToPlay;

  @override
  Json toJson() => jsonOf({
    'date': date,
    'items': items,
    'playing': playing,
    'yet_to_play': yetToPlay,
  });
}

/// What a club's link shows before anyone joins by it.
final class ClubInvite extends Model {
  const ClubInvite({
    required this.name,
    required this.owner,
    required this.memberCount,
    this.clubId,
  });

  factory ClubInvite.fromJson(Json json) => ClubInvite(
    name: cast<String>(json['name']),
    owner: Player.fromJson(cast(json['owner'])),
    memberCount: cast<int>(json['member_count']),
    clubId: ifPresent(json['club_id'], (it) => cast<String>(it)),
  );

  final String name;
  final Player owner;
  final int memberCount;
  /// For a member.
  final String? clubId;

  @override
  Json toJson() => jsonOf({
    'name': name,
    'owner': owner,
    'member_count': memberCount,
    'club_id': clubId,
  });
}

/// The body of `POST /v1/clubs`, and of a renaming.
final class ClubName extends Model {
  const ClubName({
    required this.name,
  });

  factory ClubName.fromJson(Json json) => ClubName(
    name: cast<String>(json['name']),
  );

  final String name;

  @override
  Json toJson() => jsonOf({
    'name': name,
  });
}

/// A clubmate has opened a party for the club.
final class ClubPartyNotice extends Notice {
  const ClubPartyNotice({
    required this.id,
    required this.by,
    required this.clubId,
    required this.gameId,
    required this.inviteCode,
    required this.expiresAt,
  });

  factory ClubPartyNotice.fromJson(Json json) => ClubPartyNotice(
    id: cast<String>(json['id']),
    by: Player.fromJson(cast(json['by'])),
    clubId: cast<String>(json['club_id']),
    gameId: cast<String>(json['game_id']),
    inviteCode: cast<String>(json['invite_code']),
    expiresAt: cast<int>(json['expires_at']),
  );

  @override
  final String id;
  final Player by;
  final String clubId;
  final String gameId;
  final String inviteCode;
  /// Unix milliseconds.
  final int expiresAt;

  @override
  Json toJson() => jsonOf({
    'type': 'club_party',
    'id': id,
    'by': by,
    'club_id': clubId,
    'game_id': gameId,
    'invite_code': inviteCode,
    'expires_at': expiresAt,
  });
}

/// A club that the socket follows, and its table of today.
final class ClubUpdateMessage extends ServerMessage {
  const ClubUpdateMessage({
    required this.club,
    required this.daily,
  });

  factory ClubUpdateMessage.fromJson(Json json) => ClubUpdateMessage(
    club: Club.fromJson(cast(json['club'])),
    daily: ClubDaily.fromJson(cast(json['daily'])),
  );

  final Club club;
  final ClubDaily daily;

  @override
  Json toJson() => jsonOf({
    'type': 'club_update',
    'club': club,
    'daily': daily,
  });
}

/// The reply to `GET /v1/clubs`.
final class Clubs extends Model {
  const Clubs({
    required this.items,
  });

  factory Clubs.fromJson(Json json) => Clubs(
    items: asList(json['items'], (it) => ListedClub.fromJson(cast(it))),
  );

  final List<ListedClub> items;

  @override
  Json toJson() => jsonOf({
    'items': items,
  });
}

/// The reply to `GET /v1/me/coach`.
final class Coach extends Model {
  const Coach({
    required this.games,
    required this.gamesNeeded,
    this.drill,
    required this.techniques,
  });

  factory Coach.fromJson(Json json) => Coach(
    games: cast<int>(json['games']),
    gamesNeeded: cast<int>(json['games_needed']),
    drill: ifPresent(json['drill'], (it) => DrillAdvice.fromJson(cast(it))),
    techniques: asList(json['techniques'], (it) => TechniqueFigures.fromJson(cast(it))),
  );

  /// How many finished games it rests on.
  final int games;
  /// With fewer than these, it has no `drill` and no `techniques`.
  final int gamesNeeded;
  /// Absent if no technique stands out.
  final DrillAdvice? drill;
  /// Those that the player met, by `lost_ms` and then easiest first.
  final List<TechniqueFigures> techniques;

  @override
  Json toJson() => jsonOf({
    'games': games,
    'games_needed': gamesNeeded,
    'drill': drill,
    'techniques': techniques,
  });
}

/// Why something was refused. A code means the same over HTTP and over the socket.
enum Code implements WireEnum {
  duplicate('duplicate'),
  given('given'),
  outOfRange('out_of_range'),
  notPlaying('not_playing'),
  notWaiting('not_waiting'),
  notPausable('not_pausable'),
  notPaused('not_paused'),
  nothingToUndo('nothing_to_undo'),
  nothingToRedo('nothing_to_redo'),
  hintsNotAllowed('hints_not_allowed'),
  noHint('no_hint'),
  locked('locked'),
  notHost('not_host'),
  tooFewReady('too_few_ready'),
  overtaken('overtaken'),
  alreadyStarted('already_started'),
  autoNotesNotAllowed('auto_notes_not_allowed'),
  wrong('wrong'),
  taken('taken'),
  unavailable('unavailable'),
  rateLimited('rate_limited'),
  outOfOrder('out_of_order'),
  conflict('conflict'),
  replaced('replaced'),
  notJoined('not_joined'),
  notSeated('not_seated'),
  gameOver('game_over'),
  logFull('log_full'),
  malformedJson('malformed_json'),
  unknownType('unknown_type'),
  unknownKey('unknown_key'),
  invalidValue('invalid_value'),
  binaryFrame('binary_frame'),
  badFrame('bad_frame'),
  tooLarge('too_large'),
  helloRequired('hello_required'),
  alreadyWelcomed('already_welcomed'),
  helloTimeout('hello_timeout'),
  badToken('bad_token'),
  expiredToken('expired_token'),
  originNotAllowed('origin_not_allowed'),
  nameTaken('name_taken'),
  weakPassword('weak_password'),
  wrongPassword('wrong_password'),
  badRecoveryCode('bad_recovery_code'),
  registrationClosed('registration_closed'),
  alreadyRegistered('already_registered'),
  notRegistered('not_registered'),
  banned('banned'),
  badIdToken('bad_id_token'),
  identityTaken('identity_taken'),
  alreadyLinked('already_linked'),
  lastWayIn('last_way_in'),
  providerUnavailable('provider_unavailable'),
  privateServer('private_server'),
  notAdmin('not_admin'),
  notFound('not_found'),
  methodNotAllowed('method_not_allowed'),
  gameNotFound('game_not_found'),
  gameNotFinished('game_not_finished'),
  notSolved('not_solved'),
  gameFull('game_full'),
  inviteNotFound('invite_not_found'),
  playerNotFound('player_not_found'),
  inviteExpired('invite_expired'),
  invalidName('invalid_name'),
  invalidPuzzle('invalid_puzzle'),
  puzzleInPlay('puzzle_in_play'),
  gameStarted('game_started'),
  notInvited('not_invited'),
  dateNotOpen('date_not_open'),
  levelChosen('level_chosen'),
  queueCooldown('queue_cooldown'),
  noRequest('no_request'),
  notFriends('not_friends'),
  playerBlocked('player_blocked'),
  keyReused('key_reused'),
  requestInProgress('request_in_progress'),
  notApplicable('not_applicable'),
  tooManyGames('too_many_games'),
  tooManyFriends('too_many_friends'),
  tooManyClubs('too_many_clubs'),
  tooManyArenas('too_many_arenas'),
  tooManyMembers('too_many_members'),
  tooManySpectators('too_many_spectators'),
  tooManySockets('too_many_sockets'),
  tooSlow('too_slow'),
  heartbeatTimeout('heartbeat_timeout'),
  restarting('restarting'),
  internal('internal'),

  /// A value from a newer server.
  unknown('unknown');

  const Code(this.wire);

  @override
  final String wire;
}

/// The body of `POST /v1/me/recovery-code` and `POST /v1/me/delete`.
final class Confirmation extends Model {
  const Confirmation({
    this.password,
  });

  factory Confirmation.fromJson(Json json) => Confirmation(
    password: ifPresent(json['password'], (it) => cast<String>(it)),
  );

  /// A guest has none, and nor has a player who signs in only through a provider.
  final String? password;

  @override
  Json toJson() => jsonOf({
    'password': password,
  });

  @override
  String toString() => 'Confirmation(secret)';
}

/// Play begins at `starts_at`.
final class CountdownMessage extends GameEvent {
  const CountdownMessage({
    required this.gameId,
    required this.seq,
    required this.startsAt,
  });

  factory CountdownMessage.fromJson(Json json) => CountdownMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    startsAt: cast<int>(json['starts_at']),
  );

  @override
  final String gameId;
  @override
  final int seq;
  /// Unix milliseconds.
  final int startsAt;

  @override
  Json toJson() => jsonOf({
    'type': 'countdown',
    'game_id': gameId,
    'seq': seq,
    'starts_at': startsAt,
  });
}

/// The reply to `GET /v1/daily`.
final class Daily extends Model {
  const Daily({
    required this.date,
    required this.tier,
    this.twist,
    required this.policyVersion,
    required this.nextAt,
    this.predictedMs,
    this.twistPredictedMs,
    this.streak,
    this.attempt,
    this.twistAttempt,
    this.catchUpDate,
    this.twistCatchUpDate,
  });

  factory Daily.fromJson(Json json) => Daily(
    date: cast<String>(json['date']),
    tier: asEnum(json['tier'], Tier.values),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    policyVersion: cast<String>(json['policy_version']),
    nextAt: cast<int>(json['next_at']),
    predictedMs: ifPresent(json['predicted_ms'], (it) => cast<int>(it)),
    twistPredictedMs: ifPresent(json['twist_predicted_ms'], (it) => cast<int>(it)),
    streak: ifPresent(json['streak'], (it) => cast<int>(it)),
    attempt: ifPresent(json['attempt'], (it) => Attempt.fromJson(cast(it))),
    twistAttempt: ifPresent(json['twist_attempt'], (it) => Attempt.fromJson(cast(it))),
    catchUpDate: ifPresent(json['catch_up_date'], (it) => cast<String>(it)),
    twistCatchUpDate: ifPresent(json['twist_catch_up_date'], (it) => cast<String>(it)),
  );

  final String date;
  final Tier tier;
  /// Absent for a day from before this server had twists.
  final Twist? twist;
  /// The version of the schedule that gave the tier, or `event` where the host chose it.
  final String policyVersion;
  /// The next midnight, UTC. Unix milliseconds.
  final int nextAt;
  /// Once the day's puzzle is drawn.
  final int? predictedMs;
  /// Once someone has started the twist daily.
  final int? twistPredictedMs;
  /// For a player who is signed in, as are the four below.
  final int? streak;
  final Attempt? attempt;
  final Attempt? twistAttempt;
  /// Yesterday, while solving it would keep a streak that is otherwise lost.
  final String? catchUpDate;
  /// In place of `catch_up_date`, when only yesterday's twist daily can still keep the streak.
  final String? twistCatchUpDate;

  @override
  Json toJson() => jsonOf({
    'date': date,
    'tier': tier,
    'twist': twist,
    'policy_version': policyVersion,
    'next_at': nextAt,
    'predicted_ms': predictedMs,
    'twist_predicted_ms': twistPredictedMs,
    'streak': streak,
    'attempt': attempt,
    'twist_attempt': twistAttempt,
    'catch_up_date': catchUpDate,
    'twist_catch_up_date': twistCatchUpDate,
  });
}

/// A game counts once for each person who played in it.
final class DayFigures extends Model {
  const DayFigures({
    required this.date,
    required this.games,
    required this.solved,
    this.bestMs,
    this.medianMs,
    this.predictedMs,
    required this.mistakes,
    required this.hints,
  });

  factory DayFigures.fromJson(Json json) => DayFigures(
    date: cast<String>(json['date']),
    games: cast<int>(json['games']),
    solved: cast<int>(json['solved']),
    bestMs: ifPresent(json['best_ms'], (it) => cast<int>(it)),
    medianMs: ifPresent(json['median_ms'], (it) => cast<int>(it)),
    predictedMs: ifPresent(json['predicted_ms'], (it) => cast<int>(it)),
    mistakes: cast<int>(json['mistakes']),
    hints: cast<int>(json['hints']),
  );

  final String date;
  final int games;
  final int solved;
  /// The three times are over the solves of a whole puzzle by one person, if there are any.
  final int? bestMs;
  final int? medianMs;
  /// The median of what was predicted for those same solves.
  final int? predictedMs;
  /// In all the games together, as is `hints`.
  final int mistakes;
  final int hints;

  @override
  Json toJson() => jsonOf({
    'date': date,
    'games': games,
    'solved': solved,
    'best_ms': bestMs,
    'median_ms': medianMs,
    'predicted_ms': predictedMs,
    'mistakes': mistakes,
    'hints': hints,
  });
}

/// A player for whom a seat is kept has said no. Spectators are not told who.
final class DeclinedMessage extends GameEvent {
  const DeclinedMessage({
    required this.gameId,
    required this.seq,
    this.playerId,
  });

  factory DeclinedMessage.fromJson(Json json) => DeclinedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    playerId: ifPresent(json['player_id'], (it) => cast<String>(it)),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final String? playerId;

  @override
  Json toJson() => jsonOf({
    'type': 'declined',
    'game_id': gameId,
    'seq': seq,
    'player_id': playerId,
  });
}

/// Settings that make a round easier or harder without changing the puzzle.
final class Dial extends Model {
  const Dial({
    required this.feedback,
    required this.hintsAllowed,
    this.autoNotes,
    this.timeLimitMs,
    this.headStarts,
    this.botStrength,
    this.rivalView,
  });

  factory Dial.fromJson(Json json) => Dial(
    feedback: asEnum(json['feedback'], NinefoldFeedback.values),
    hintsAllowed: cast<bool>(json['hints_allowed']),
    autoNotes: ifPresent(json['auto_notes'], (it) => cast<bool>(it)),
    timeLimitMs: ifPresent(json['time_limit_ms'], (it) => cast<int>(it)),
    headStarts: ifPresent(json['head_starts'], (it) => asList(it, (it) => cast<int>(it))),
    botStrength: ifPresent(json['bot_strength'], (it) => cast<int>(it)),
    rivalView: ifPresent(json['rival_view'], (it) => asEnum(it, RivalView.values)),
  );

  final NinefoldFeedback feedback;
  final bool hintsAllowed;
  /// Whether the game takes `fill_notes`. Absent in a game from before that command, which does not.
  final bool? autoNotes;
  /// Absent when there is no limit.
  final int? timeLimitMs;
  /// How many cells are revealed to each seat at the start. Absent when none is.
  final List<int>? headStarts;
  /// From 1 to 8, in a `bot` game.
  final int? botStrength;
  /// Absent means `counts`.
  final RivalView? rivalView;

  /// A null leaves its field as it is.
  Dial copyWith({
    NinefoldFeedback? feedback,
    bool? hintsAllowed,
    bool? autoNotes,
    int? timeLimitMs,
    List<int>? headStarts,
    int? botStrength,
    RivalView? rivalView,
  }) => Dial(
    feedback: feedback ?? this.feedback,
    hintsAllowed: hintsAllowed ?? this.hintsAllowed,
    autoNotes: autoNotes ?? this.autoNotes,
    timeLimitMs: timeLimitMs ?? this.timeLimitMs,
    headStarts: headStarts ?? this.headStarts,
    botStrength: botStrength ?? this.botStrength,
    rivalView: rivalView ?? this.rivalView,
  );

  /// A copy in which the chosen fields are null.
  Dial without({
    bool autoNotes = false,
    bool timeLimitMs = false,
    bool headStarts = false,
    bool botStrength = false,
    bool rivalView = false,
  }) => Dial(
    feedback: feedback,
    hintsAllowed: hintsAllowed,
    autoNotes: autoNotes ? null : this.autoNotes,
    timeLimitMs: timeLimitMs ? null : this.timeLimitMs,
    headStarts: headStarts ? null : this.headStarts,
    botStrength: botStrength ? null : this.botStrength,
    rivalView: rivalView ? null : this.rivalView,
  );

  @override
  Json toJson() => jsonOf({
    'feedback': feedback,
    'hints_allowed': hintsAllowed,
    'auto_notes': autoNotes,
    'time_limit_ms': timeLimitMs,
    'head_starts': headStarts,
    'bot_strength': botStrength,
    'rival_view': rivalView,
  });
}

/// The parts of the dial that differ from the mode's defaults.
final class DialRequest extends Model {
  const DialRequest({
    this.feedback,
    this.hintsAllowed,
    this.autoNotes,
    this.timeLimitMs,
    this.headStarts,
    this.botStrength,
    this.rivalView,
  });

  factory DialRequest.fromJson(Json json) => DialRequest(
    feedback: ifPresent(json['feedback'], (it) => asEnum(it, NinefoldFeedback.values)),
    hintsAllowed: ifPresent(json['hints_allowed'], (it) => cast<bool>(it)),
    autoNotes: ifPresent(json['auto_notes'], (it) => cast<bool>(it)),
    timeLimitMs: ifPresent(json['time_limit_ms'], (it) => cast<int>(it)),
    headStarts: ifPresent(json['head_starts'], (it) => asList(it, (it) => cast<int>(it))),
    botStrength: ifPresent(json['bot_strength'], (it) => cast<int>(it)),
    rivalView: ifPresent(json['rival_view'], (it) => asEnum(it, RivalView.values)),
  );

  final NinefoldFeedback? feedback;
  final bool? hintsAllowed;
  final bool? autoNotes;
  final int? timeLimitMs;
  /// A count of cells for each seat in order. Seats beyond the list get none.
  final List<int>? headStarts;
  final int? botStrength;
  final RivalView? rivalView;

  @override
  Json toJson() => jsonOf({
    'feedback': feedback,
    'hints_allowed': hintsAllowed,
    'auto_notes': autoNotes,
    'time_limit_ms': timeLimitMs,
    'head_starts': headStarts,
    'bot_strength': botStrength,
    'rival_view': rivalView,
  });
}

/// A reply with no keys so far.
final class Done extends Model {
  const Done();

  factory Done.fromJson(Json json) => Done(
  );

  @override
  Json toJson() => jsonOf({
  });
}

/// A position in which a technique applies.
final class Drill extends Model {
  const Drill({
    required this.id,
    required this.technique,
    required this.action,
    required this.board,
    required this.candidates,
    this.rules,
  });

  factory Drill.fromJson(Json json) => Drill(
    id: cast<String>(json['id']),
    technique: cast<String>(json['technique']),
    action: asEnum(json['action'], DrillAction.values),
    board: cast<String>(json['board']),
    candidates: asList(json['candidates'], (it) => Note.fromJson(cast(it))),
    rules: ifPresent(json['rules'], (it) => asList(it, (it) => Rule.fromJson(cast(it)))),
  );

  final String id;
  final String technique;
  final DrillAction action;
  final String board;
  /// Of each empty cell.
  final List<Note> candidates;
  /// Absent for a classic board.
  final List<Rule>? rules;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'technique': technique,
    'action': action,
    'board': board,
    'candidates': candidates,
    'rules': rules,
  });
}

/// What a drill's answer names.
/// - `place`: A digit that goes in its cell.
/// - `remove`: A candidate that is ruled out.
enum DrillAction implements WireEnum {
  place('place'),
  remove('remove'),

  /// A value from a newer server.
  unknown('unknown');

  const DrillAction(this.wire);

  @override
  final String wire;
}

/// The drill that would have saved most time.
final class DrillAdvice extends Model {
  const DrillAdvice({
    required this.technique,
    required this.name,
    required this.lostMs,
  });

  factory DrillAdvice.fromJson(Json json) => DrillAdvice(
    technique: cast<String>(json['technique']),
    name: cast<String>(json['name']),
    lostMs: cast<int>(json['lost_ms']),
  );

  final String technique;
  final String name;
  final int lostMs;

  @override
  Json toJson() => jsonOf({
    'technique': technique,
    'name': name,
    'lost_ms': lostMs,
  });
}

/// The body of `POST /v1/drills/{drill_id}/answer`.
final class DrillAnswer extends Model {
  const DrillAnswer({
    required this.cell,
    required this.digit,
  });

  factory DrillAnswer.fromJson(Json json) => DrillAnswer(
    cell: cast<int>(json['cell']),
    digit: cast<int>(json['digit']),
  );

  final int cell;
  final int digit;

  @override
  Json toJson() => jsonOf({
    'cell': cell,
    'digit': digit,
  });
}

final class DrillVerdict extends Model {
  const DrillVerdict({
    required this.right,
    required this.step,
  });

  factory DrillVerdict.fromJson(Json json) => DrillVerdict(
    right: cast<bool>(json['right']),
    step: HintStep.fromJson(cast(json['step'])),
  );

  final bool right;
  /// The instance that gives the answer or, after a wrong one, one that the player could have found.
  final HintStep step;

  @override
  Json toJson() => jsonOf({
    'right': right,
    'step': step,
  });
}

/// All that players can say to one another.
enum Emote implements WireEnum {
  hello('hello'),
  goodLuck('good_luck'),
  nice('nice'),
  wow('wow'),
  oops('oops'),
  thinking('thinking'),
  goodGame('good_game'),
  thanks('thanks'),

  /// A value from a newer server.
  unknown('unknown');

  const Emote(this.wire);

  @override
  final String wire;
}

/// From a seat, also after the end. It is not stored, and has no `n`.
final class EmoteMessage extends ClientMessage {
  const EmoteMessage({
    required this.gameId,
    required this.emote,
  });

  factory EmoteMessage.fromJson(Json json) => EmoteMessage(
    gameId: cast<String>(json['game_id']),
    emote: asEnum(json['emote'], Emote.values),
  );

  final String gameId;
  final Emote emote;

  @override
  Json toJson() => jsonOf({
    'type': 'emote',
    'game_id': gameId,
    'emote': emote,
  });
}

/// To the seats, the sender's included, and the spectators.
final class EmotedMessage extends GameMessage {
  const EmotedMessage({
    required this.gameId,
    required this.seat,
    required this.emote,
  });

  factory EmotedMessage.fromJson(Json json) => EmotedMessage(
    gameId: cast<String>(json['game_id']),
    seat: cast<int>(json['seat']),
    emote: asEnum(json['emote'], Emote.values),
  );

  @override
  final String gameId;
  final int seat;
  final Emote emote;

  @override
  Json toJson() => jsonOf({
    'type': 'emoted',
    'game_id': gameId,
    'seat': seat,
    'emote': emote,
  });
}

/// A body with no keys.
final class Empty extends Model {
  const Empty();

  factory Empty.fromJson(Json json) => Empty(
  );

  @override
  Json toJson() => jsonOf({
  });
}

/// Empties a cell of its digit, its notes and its corner marks.
final class EraseMessage extends ClientMessage {
  const EraseMessage({
    required this.gameId,
    required this.n,
    required this.cell,
    this.madeMs,
  });

  factory EraseMessage.fromJson(Json json) => EraseMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    cell: cast<int>(json['cell']),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final int cell;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'erase',
    'game_id': gameId,
    'n': n,
    'cell': cell,
    'made_ms': madeMs,
  });
}

/// A message could not be read or a `join` failed (with its `game_id`), or a close follows.
final class ErrorMessage extends ServerMessage {
  const ErrorMessage({
    required this.code,
    required this.message,
    this.gameId,
  });

  factory ErrorMessage.fromJson(Json json) => ErrorMessage(
    code: asEnum(json['code'], Code.values),
    message: cast<String>(json['message']),
    gameId: ifPresent(json['game_id'], (it) => cast<String>(it)),
  );

  final Code code;
  final String message;
  final String? gameId;

  @override
  Json toJson() => jsonOf({
    'type': 'error',
    'code': code,
    'message': message,
    'game_id': gameId,
  });
}

enum NinefoldFeedback implements WireEnum {
  silent('silent'),
  instant('instant'),

  /// A value from a newer server.
  unknown('unknown');

  const NinefoldFeedback(this.wire);

  @override
  final String wire;
}

/// Sets each empty cell's notes to the digits that could be placed there, as one move.
final class FillNotesMessage extends ClientMessage {
  const FillNotesMessage({
    required this.gameId,
    required this.n,
    this.madeMs,
  });

  factory FillNotesMessage.fromJson(Json json) => FillNotesMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'fill_notes',
    'game_id': gameId,
    'n': n,
    'made_ms': madeMs,
  });
}

/// The game is over.
final class FinishedMessage extends GameEvent {
  const FinishedMessage({
    required this.gameId,
    required this.seq,
    required this.results,
    this.unratedReason,
    this.solution,
  });

  factory FinishedMessage.fromJson(Json json) => FinishedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    results: asList(json['results'], (it) => SeatResult.fromJson(cast(it))),
    unratedReason: ifPresent(json['unrated_reason'], (it) => asEnum(it, UnratedReason.values)),
    solution: ifPresent(json['solution'], (it) => cast<String>(it)),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final List<SeatResult> results;
  final UnratedReason? unratedReason;
  /// Absent for a daily that was not solved, while its date is open.
  final String? solution;

  @override
  Json toJson() => jsonOf({
    'type': 'finished',
    'game_id': gameId,
    'seq': seq,
    'results': results,
    'unrated_reason': unratedReason,
    'solution': solution,
  });
}

final class FirstMistake extends Model {
  const FirstMistake({
    required this.elapsedMs,
    required this.cell,
    required this.digit,
    required this.rightDigit,
    required this.board,
    this.undoneAfterMs,
  });

  factory FirstMistake.fromJson(Json json) => FirstMistake(
    elapsedMs: cast<int>(json['elapsed_ms']),
    cell: cast<int>(json['cell']),
    digit: cast<int>(json['digit']),
    rightDigit: cast<int>(json['right_digit']),
    board: cast<String>(json['board']),
    undoneAfterMs: ifPresent(json['undone_after_ms'], (it) => cast<int>(it)),
  );

  final int elapsedMs;
  final int cell;
  final int digit;
  final int rightDigit;
  /// As it stood just before the move.
  final String board;
  /// How long the digit stayed. Absent if it was still there at the end.
  final int? undoneAfterMs;

  @override
  Json toJson() => jsonOf({
    'elapsed_ms': elapsedMs,
    'cell': cell,
    'digit': digit,
    'right_digit': rightDigit,
    'board': board,
    'undone_after_ms': undoneAfterMs,
  });
}

/// Why a solve was flagged.
/// - `time`: It took far less time than people need for the puzzle.
/// - `route`: Many digits went in before anything on the board could have yielded them.
enum FlagReason implements WireEnum {
  time('time'),
  route('route'),

  /// A value from a newer server.
  unknown('unknown');

  const FlagReason(this.wire);

  @override
  final String wire;
}

/// Asks for `arena_update`, now and whenever it changes.
final class FollowArenaMessage extends ClientMessage {
  const FollowArenaMessage({
    required this.arenaId,
  });

  factory FollowArenaMessage.fromJson(Json json) => FollowArenaMessage(
    arenaId: cast<String>(json['arena_id']),
  );

  final String arenaId;

  @override
  Json toJson() => jsonOf({
    'type': 'follow_arena',
    'arena_id': arenaId,
  });
}

/// Asks for `club_update`, now and whenever it changes.
final class FollowClubMessage extends ClientMessage {
  const FollowClubMessage({
    required this.clubId,
  });

  factory FollowClubMessage.fromJson(Json json) => FollowClubMessage(
    clubId: cast<String>(json['club_id']),
  );

  final String clubId;

  @override
  Json toJson() => jsonOf({
    'type': 'follow_club',
    'club_id': clubId,
  });
}

final class Friend extends Model {
  const Friend({
    required this.player,
    required this.online,
    required this.sinceAt,
    required this.record,
  });

  factory Friend.fromJson(Json json) => Friend(
    player: Player.fromJson(cast(json['player'])),
    online: cast<bool>(json['online']),
    sinceAt: cast<int>(json['since_at']),
    record: HeadToHead.fromJson(cast(json['record'])),
  );

  final Player player;
  /// They have a socket open. `presence` tells of each change.
  final bool online;
  /// When the request was accepted. Unix milliseconds.
  final int sinceAt;
  final HeadToHead record;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'online': online,
    'since_at': sinceAt,
    'record': record,
  });
}

/// A player has accepted a request to be friends.
final class FriendAcceptedNotice extends Notice {
  const FriendAcceptedNotice({
    required this.id,
    required this.by,
  });

  factory FriendAcceptedNotice.fromJson(Json json) => FriendAcceptedNotice(
    id: cast<String>(json['id']),
    by: Player.fromJson(cast(json['by'])),
  );

  @override
  final String id;
  final Player by;

  @override
  Json toJson() => jsonOf({
    'type': 'friend_accepted',
    'id': id,
    'by': by,
  });
}

/// Whoever opens it can become the player's friend without asking.
final class FriendLink extends Model {
  const FriendLink({
    required this.friendCode,
    required this.link,
  });

  factory FriendLink.fromJson(Json json) => FriendLink(
    friendCode: cast<String>(json['friend_code']),
    link: cast<String>(json['link']),
  );

  final String friendCode;
  final String link;

  @override
  Json toJson() => jsonOf({
    'friend_code': friendCode,
    'link': link,
  });
}

/// The body of `POST /v1/me/friend-link`.
final class FriendLinkRequest extends Model {
  const FriendLinkRequest({
    this.replace,
  });

  factory FriendLinkRequest.fromJson(Json json) => FriendLinkRequest(
    replace: ifPresent(json['replace'], (it) => cast<bool>(it)),
  );

  /// Makes a new link, after which the old one leads nowhere.
  final bool? replace;

  @override
  Json toJson() => jsonOf({
    'replace': replace,
  });
}

/// The body of `POST /v1/friends/request`. It has exactly one of the keys.
final class FriendRequest extends Model {
  const FriendRequest({
    this.playerId,
    this.name,
  });

  factory FriendRequest.fromJson(Json json) => FriendRequest(
    playerId: ifPresent(json['player_id'], (it) => cast<String>(it)),
    name: ifPresent(json['name'], (it) => cast<String>(it)),
  );

  final String? playerId;
  /// Of a registered player, since guests can share a name.
  final String? name;

  @override
  Json toJson() => jsonOf({
    'player_id': playerId,
    'name': name,
  });
}

/// A player asks to be friends.
final class FriendRequestNotice extends Notice {
  const FriendRequestNotice({
    required this.id,
    required this.by,
  });

  factory FriendRequestNotice.fromJson(Json json) => FriendRequestNotice(
    id: cast<String>(json['id']),
    by: Player.fromJson(cast(json['by'])),
  );

  @override
  final String id;
  final Player by;

  @override
  Json toJson() => jsonOf({
    'type': 'friend_request',
    'id': id,
    'by': by,
  });
}

/// The reply to `GET /v1/friends`, and to every change of a friendship.
final class Friends extends Model {
  const Friends({
    required this.friends,
    required this.incoming,
    required this.outgoing,
    required this.blocked,
  });

  factory Friends.fromJson(Json json) => Friends(
    friends: asList(json['friends'], (it) => Friend.fromJson(cast(it))),
    incoming: asList(json['incoming'], (it) => Player.fromJson(cast(it))),
    outgoing: asList(json['outgoing'], (it) => Player.fromJson(cast(it))),
    blocked: asList(json['blocked'], (it) => Player.fromJson(cast(it))),
  );

  /// Those who are online first, and then by name.
  final List<Friend> friends;
  /// Those who have asked to be the caller's friend. This and the next two are newest first.
  final List<Player> incoming;
  /// Those whom the caller has asked.
  final List<Player> outgoing;
  /// Those whom the caller has blocked.
  final List<Player> blocked;

  @override
  Json toJson() => jsonOf({
    'friends': friends,
    'incoming': incoming,
    'outgoing': outgoing,
    'blocked': blocked,
  });
}

/// One viewer's view of a game.
final class Game extends Model {
  const Game({
    required this.id,
    required this.mode,
    this.pausable,
    this.sharedBoard,
    this.movesSkill,
    this.scored,
    this.readyCheck,
    required this.status,
    required this.seq,
    required this.date,
    this.archiveDate,
    required this.tier,
    this.twist,
    required this.predictedMs,
    required this.rated,
    this.unratedReason,
    this.ranked,
    required this.dial,
    required this.seatCount,
    this.series,
    this.arenaId,
    this.ghostCode,
    this.ghostScoreMs,
    this.expiresAt,
    this.inviteCode,
    this.invited,
    this.declined,
    this.startsAt,
    this.givens,
    this.rules,
    this.startedAt,
    this.endsAt,
    this.pausedMs,
    this.outageMs,
    this.elapsedMs,
    required this.seats,
    this.claims,
    this.you,
    this.results,
    this.solution,
    this.briefing,
  });

  factory Game.fromJson(Json json) => Game(
    id: cast<String>(json['id']),
    mode: asEnum(json['mode'], Mode.values),
    pausable: ifPresent(json['pausable'], (it) => cast<bool>(it)),
    sharedBoard: ifPresent(json['shared_board'], (it) => cast<bool>(it)),
    movesSkill: ifPresent(json['moves_skill'], (it) => cast<bool>(it)),
    scored: ifPresent(json['scored'], (it) => cast<bool>(it)),
    readyCheck: ifPresent(json['ready_check'], (it) => cast<bool>(it)),
    status: asEnum(json['status'], Status.values),
    seq: cast<int>(json['seq']),
    date: cast<String>(json['date']),
    archiveDate: ifPresent(json['archive_date'], (it) => cast<String>(it)),
    tier: asEnum(json['tier'], Tier.values),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    predictedMs: cast<int>(json['predicted_ms']),
    rated: cast<bool>(json['rated']),
    unratedReason: ifPresent(json['unrated_reason'], (it) => asEnum(it, UnratedReason.values)),
    ranked: ifPresent(json['ranked'], (it) => cast<bool>(it)),
    dial: Dial.fromJson(cast(json['dial'])),
    seatCount: cast<int>(json['seat_count']),
    series: ifPresent(json['series'], (it) => Series.fromJson(cast(it))),
    arenaId: ifPresent(json['arena_id'], (it) => cast<String>(it)),
    ghostCode: ifPresent(json['ghost_code'], (it) => cast<String>(it)),
    ghostScoreMs: ifPresent(json['ghost_score_ms'], (it) => cast<int>(it)),
    expiresAt: ifPresent(json['expires_at'], (it) => cast<int>(it)),
    inviteCode: ifPresent(json['invite_code'], (it) => cast<String>(it)),
    invited: ifPresent(json['invited'], (it) => asList(it, (it) => cast<String>(it))),
    declined: ifPresent(json['declined'], (it) => asList(it, (it) => cast<String>(it))),
    startsAt: ifPresent(json['starts_at'], (it) => cast<int>(it)),
    givens: ifPresent(json['givens'], (it) => cast<String>(it)),
    rules: ifPresent(json['rules'], (it) => asList(it, (it) => Rule.fromJson(cast(it)))),
    startedAt: ifPresent(json['started_at'], (it) => cast<int>(it)),
    endsAt: ifPresent(json['ends_at'], (it) => cast<int>(it)),
    pausedMs: ifPresent(json['paused_ms'], (it) => cast<int>(it)),
    outageMs: ifPresent(json['outage_ms'], (it) => cast<int>(it)),
    elapsedMs: ifPresent(json['elapsed_ms'], (it) => cast<int>(it)),
    seats: asList(json['seats'], (it) => Seat.fromJson(cast(it))),
    claims: ifPresent(json['claims'], (it) => asList(it, (it) => Claim.fromJson(cast(it)))),
    you: ifPresent(json['you'], (it) => You.fromJson(cast(it))),
    results: ifPresent(json['results'], (it) => asList(it, (it) => SeatResult.fromJson(cast(it)))),
    solution: ifPresent(json['solution'], (it) => cast<String>(it)),
    briefing: ifPresent(json['briefing'], (it) => Briefing.fromJson(cast(it))),
  );

  final String id;
  final Mode mode;
  /// It takes `pause` and `resume`.
  final bool? pausable;
  /// All seats write on one board: together or, where there are `claims`, as rivals.
  final bool? sharedBoard;
  /// Its result changes the player's skill.
  final bool? movesSkill;
  /// Mistakes and hints add time to `score_ms`.
  final bool? scored;
  /// It came from the queue, and is called off unless both seats get ready in time.
  final bool? readyCheck;
  final Status status;
  /// That of the last event or `ack` that this viewer can have received.
  final int seq;
  final String date;
  /// For the practice of a closed daily, that daily's date.
  final String? archiveDate;
  final Tier tier;
  /// Absent for a classic game.
  final Twist? twist;
  /// The median time that players are predicted to take over the puzzle.
  final int predictedMs;
  final bool rated;
  /// As soon as it is known, which is before the start unless the game itself is the cause.
  final UnratedReason? unratedReason;
  /// Of a daily: it was started on its own date, and so counts for that day's board.
  final bool? ranked;
  final Dial dial;
  final int seatCount;
  final Series? series;
  final String? arenaId;
  /// For the player of a `ghost` game.
  final String? ghostCode;
  /// The score to beat, in a `ghost` game.
  final int? ghostScoreMs;
  /// When the game is called off if it is still waiting, or when a daily's date closes. Unix milliseconds.
  final int? expiresAt;
  /// For those who have a seat.
  final String? inviteCode;
  /// For those who have a seat: the players for whom the seats after the host's are kept, as in a
  /// challenge or a rematch. Absent when anyone with the invite may join.
  final List<String>? invited;
  /// For those who have a seat: those of `invited` who have said no.
  final List<String>? declined;
  /// During the countdown. Unix milliseconds.
  final int? startsAt;
  /// From the start on, unless paused. An absent seat gets them only by joining or getting the game.
  final String? givens;
  /// All the rules of a twist game, its houses included. Present exactly when `givens` is.
  final List<Rule>? rules;
  /// Unix milliseconds.
  final int? startedAt;
  /// When the time limit falls. Absent without a limit, before the start, and while paused. Unix milliseconds.
  final int? endsAt;
  /// The length of all past pauses: a running clock reads now − `started_at` − `paused_ms`.
  /// Absent until a pause has ended.
  final int? pausedMs;
  /// How long the server was down since the start. That time is off the clock.
  final int? outageMs;
  /// The stopped clock, while paused.
  final int? elapsedMs;
  final List<Seat> seats;
  /// In a `claim` game: the cells that have been taken, in order.
  final List<Claim>? claims;
  /// Absent for a spectator.
  final You? you;
  final List<SeatResult>? results;
  /// After the end. While a daily's date is open, only for those who solved it.
  final String? solution;
  /// Only in the reply that makes or seats the player's first game of the day.
  final Briefing? briefing;

  /// A null leaves its field as it is.
  Game copyWith({
    String? id,
    Mode? mode,
    bool? pausable,
    bool? sharedBoard,
    bool? movesSkill,
    bool? scored,
    bool? readyCheck,
    Status? status,
    int? seq,
    String? date,
    String? archiveDate,
    Tier? tier,
    Twist? twist,
    int? predictedMs,
    bool? rated,
    UnratedReason? unratedReason,
    bool? ranked,
    Dial? dial,
    int? seatCount,
    Series? series,
    String? arenaId,
    String? ghostCode,
    int? ghostScoreMs,
    int? expiresAt,
    String? inviteCode,
    List<String>? invited,
    List<String>? declined,
    int? startsAt,
    String? givens,
    List<Rule>? rules,
    int? startedAt,
    int? endsAt,
    int? pausedMs,
    int? outageMs,
    int? elapsedMs,
    List<Seat>? seats,
    List<Claim>? claims,
    You? you,
    List<SeatResult>? results,
    String? solution,
    Briefing? briefing,
  }) => Game(
    id: id ?? this.id,
    mode: mode ?? this.mode,
    pausable: pausable ?? this.pausable,
    sharedBoard: sharedBoard ?? this.sharedBoard,
    movesSkill: movesSkill ?? this.movesSkill,
    scored: scored ?? this.scored,
    readyCheck: readyCheck ?? this.readyCheck,
    status: status ?? this.status,
    seq: seq ?? this.seq,
    date: date ?? this.date,
    archiveDate: archiveDate ?? this.archiveDate,
    tier: tier ?? this.tier,
    twist: twist ?? this.twist,
    predictedMs: predictedMs ?? this.predictedMs,
    rated: rated ?? this.rated,
    unratedReason: unratedReason ?? this.unratedReason,
    ranked: ranked ?? this.ranked,
    dial: dial ?? this.dial,
    seatCount: seatCount ?? this.seatCount,
    series: series ?? this.series,
    arenaId: arenaId ?? this.arenaId,
    ghostCode: ghostCode ?? this.ghostCode,
    ghostScoreMs: ghostScoreMs ?? this.ghostScoreMs,
    expiresAt: expiresAt ?? this.expiresAt,
    inviteCode: inviteCode ?? this.inviteCode,
    invited: invited ?? this.invited,
    declined: declined ?? this.declined,
    startsAt: startsAt ?? this.startsAt,
    givens: givens ?? this.givens,
    rules: rules ?? this.rules,
    startedAt: startedAt ?? this.startedAt,
    endsAt: endsAt ?? this.endsAt,
    pausedMs: pausedMs ?? this.pausedMs,
    outageMs: outageMs ?? this.outageMs,
    elapsedMs: elapsedMs ?? this.elapsedMs,
    seats: seats ?? this.seats,
    claims: claims ?? this.claims,
    you: you ?? this.you,
    results: results ?? this.results,
    solution: solution ?? this.solution,
    briefing: briefing ?? this.briefing,
  );

  /// A copy in which the chosen fields are null.
  Game without({
    bool pausable = false,
    bool sharedBoard = false,
    bool movesSkill = false,
    bool scored = false,
    bool readyCheck = false,
    bool archiveDate = false,
    bool twist = false,
    bool unratedReason = false,
    bool ranked = false,
    bool series = false,
    bool arenaId = false,
    bool ghostCode = false,
    bool ghostScoreMs = false,
    bool expiresAt = false,
    bool inviteCode = false,
    bool invited = false,
    bool declined = false,
    bool startsAt = false,
    bool givens = false,
    bool rules = false,
    bool startedAt = false,
    bool endsAt = false,
    bool pausedMs = false,
    bool outageMs = false,
    bool elapsedMs = false,
    bool claims = false,
    bool you = false,
    bool results = false,
    bool solution = false,
    bool briefing = false,
  }) => Game(
    id: id,
    mode: mode,
    pausable: pausable ? null : this.pausable,
    sharedBoard: sharedBoard ? null : this.sharedBoard,
    movesSkill: movesSkill ? null : this.movesSkill,
    scored: scored ? null : this.scored,
    readyCheck: readyCheck ? null : this.readyCheck,
    status: status,
    seq: seq,
    date: date,
    archiveDate: archiveDate ? null : this.archiveDate,
    tier: tier,
    twist: twist ? null : this.twist,
    predictedMs: predictedMs,
    rated: rated,
    unratedReason: unratedReason ? null : this.unratedReason,
    ranked: ranked ? null : this.ranked,
    dial: dial,
    seatCount: seatCount,
    series: series ? null : this.series,
    arenaId: arenaId ? null : this.arenaId,
    ghostCode: ghostCode ? null : this.ghostCode,
    ghostScoreMs: ghostScoreMs ? null : this.ghostScoreMs,
    expiresAt: expiresAt ? null : this.expiresAt,
    inviteCode: inviteCode ? null : this.inviteCode,
    invited: invited ? null : this.invited,
    declined: declined ? null : this.declined,
    startsAt: startsAt ? null : this.startsAt,
    givens: givens ? null : this.givens,
    rules: rules ? null : this.rules,
    startedAt: startedAt ? null : this.startedAt,
    endsAt: endsAt ? null : this.endsAt,
    pausedMs: pausedMs ? null : this.pausedMs,
    outageMs: outageMs ? null : this.outageMs,
    elapsedMs: elapsedMs ? null : this.elapsedMs,
    seats: seats,
    claims: claims ? null : this.claims,
    you: you ? null : this.you,
    results: results ? null : this.results,
    solution: solution ? null : this.solution,
    briefing: briefing ? null : this.briefing,
  );

  @override
  Json toJson() => jsonOf({
    'id': id,
    'mode': mode,
    'pausable': pausable,
    'shared_board': sharedBoard,
    'moves_skill': movesSkill,
    'scored': scored,
    'ready_check': readyCheck,
    'status': status,
    'seq': seq,
    'date': date,
    'archive_date': archiveDate,
    'tier': tier,
    'twist': twist,
    'predicted_ms': predictedMs,
    'rated': rated,
    'unrated_reason': unratedReason,
    'ranked': ranked,
    'dial': dial,
    'seat_count': seatCount,
    'series': series,
    'arena_id': arenaId,
    'ghost_code': ghostCode,
    'ghost_score_ms': ghostScoreMs,
    'expires_at': expiresAt,
    'invite_code': inviteCode,
    'invited': invited,
    'declined': declined,
    'starts_at': startsAt,
    'givens': givens,
    'rules': rules,
    'started_at': startedAt,
    'ends_at': endsAt,
    'paused_ms': pausedMs,
    'outage_ms': outageMs,
    'elapsed_ms': elapsedMs,
    'seats': seats,
    'claims': claims,
    'you': you,
    'results': results,
    'solution': solution,
    'briefing': briefing,
  });
}

/// Someone has sent the player a ghost to race.
final class GhostChallengeNotice extends Notice {
  const GhostChallengeNotice({
    required this.id,
    required this.by,
    required this.ghostCode,
  });

  factory GhostChallengeNotice.fromJson(Json json) => GhostChallengeNotice(
    id: cast<String>(json['id']),
    by: Player.fromJson(cast(json['by'])),
    ghostCode: cast<String>(json['ghost_code']),
  );

  @override
  final String id;
  final Player by;
  final String ghostCode;

  @override
  Json toJson() => jsonOf({
    'type': 'ghost_challenge',
    'id': id,
    'by': by,
    'ghost_code': ghostCode,
  });
}

final class GhostLink extends Model {
  const GhostLink({
    required this.ghostCode,
    required this.link,
  });

  factory GhostLink.fromJson(Json json) => GhostLink(
    ghostCode: cast<String>(json['ghost_code']),
    link: cast<String>(json['link']),
  );

  final String ghostCode;
  final String link;

  @override
  Json toJson() => jsonOf({
    'ghost_code': ghostCode,
    'link': link,
  });
}

/// The body of `POST /v1/games/{id}/ghost`.
final class GhostRequest extends Model {
  const GhostRequest({
    this.to,
  });

  factory GhostRequest.fromJson(Json json) => GhostRequest(
    to: ifPresent(json['to'], (it) => cast<String>(it)),
  );

  /// Sends it to a friend, a clubmate, or someone who has raced a ghost of the caller's.
  final String? to;

  @override
  Json toJson() => jsonOf({
    'to': to,
  });
}

/// Someone has raced the player's ghost.
final class GhostResultNotice extends Notice {
  const GhostResultNotice({
    required this.id,
    required this.by,
    required this.ghostCode,
    required this.outcome,
    this.scoreMs,
    required this.ghostScoreMs,
  });

  factory GhostResultNotice.fromJson(Json json) => GhostResultNotice(
    id: cast<String>(json['id']),
    by: Player.fromJson(cast(json['by'])),
    ghostCode: cast<String>(json['ghost_code']),
    outcome: asEnum(json['outcome'], Outcome.values),
    scoreMs: ifPresent(json['score_ms'], (it) => cast<int>(it)),
    ghostScoreMs: cast<int>(json['ghost_score_ms']),
  );

  @override
  final String id;
  final Player by;
  final String ghostCode;
  final Outcome outcome;
  final int? scoreMs;
  final int ghostScoreMs;

  @override
  Json toJson() => jsonOf({
    'type': 'ghost_result',
    'id': id,
    'by': by,
    'ghost_code': ghostCode,
    'outcome': outcome,
    'score_ms': scoreMs,
    'ghost_score_ms': ghostScoreMs,
  });
}

/// The reply to `GET /v1/ghosts/{ghost_code}`.
final class GhostTable extends Model {
  const GhostTable({
    required this.ghostCode,
    required this.owner,
    required this.tier,
    this.twist,
    required this.createdAt,
    required this.taken,
    required this.items,
    required this.unsolved,
    this.gameId,
  });

  factory GhostTable.fromJson(Json json) => GhostTable(
    ghostCode: cast<String>(json['ghost_code']),
    owner: Player.fromJson(cast(json['owner'])),
    tier: asEnum(json['tier'], Tier.values),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    createdAt: cast<int>(json['created_at']),
    taken: cast<int>(json['taken']),
    items: asList(json['items'], (it) => ScoreRow.fromJson(cast(it))),
    unsolved: asList(json['unsolved'], (it) => Player.fromJson(cast(it))),
    gameId: ifPresent(json['game_id'], (it) => cast<String>(it)),
  );

  final String ghostCode;
  final Player owner;
  final Tier tier;
  /// Absent for a classic game.
  final Twist? twist;
  /// Unix milliseconds.
  final int createdAt;
  /// How many have taken it.
  final int taken;
  /// The best 500 solves, of the owner and of those who took it.
  final List<ScoreRow> items;
  /// Those who are still playing, or gave up.
  final List<Player> unsolved;
  /// The caller's attempt.
  final String? gameId;

  @override
  Json toJson() => jsonOf({
    'ghost_code': ghostCode,
    'owner': owner,
    'tier': tier,
    'twist': twist,
    'created_at': createdAt,
    'taken': taken,
    'items': items,
    'unsolved': unsolved,
    'game_id': gameId,
  });
}

/// The reply to `GET /v1/ghosts`.
final class Ghosts extends Model {
  const Ghosts({
    required this.items,
  });

  factory Ghosts.fromJson(Json json) => Ghosts(
    items: asList(json['items'], (it) => ListedGhost.fromJson(cast(it))),
  );

  /// The last 50 that the caller made or took.
  final List<ListedGhost> items;

  @override
  Json toJson() => jsonOf({
    'items': items,
  });
}

/// The body of `POST /v1/auth/guest`.
final class GuestRequest extends Model {
  const GuestRequest({
    this.name,
    this.accessCode,
    this.cookie,
  });

  factory GuestRequest.fromJson(Json json) => GuestRequest(
    name: ifPresent(json['name'], (it) => cast<String>(it)),
    accessCode: ifPresent(json['access_code'], (it) => cast<String>(it)),
    cookie: ifPresent(json['cookie'], (it) => cast<bool>(it)),
  );

  /// Without one, the server makes one up.
  final String? name;
  /// A private server lets nobody new in without one.
  final String? accessCode;
  /// Keep the session in a cookie, in place of a `refresh_token`.
  final bool? cookie;

  @override
  Json toJson() => jsonOf({
    'name': name,
    'access_code': accessCode,
    'cookie': cookie,
  });

  @override
  String toString() => 'GuestRequest(secret)';
}

/// How the caller has placed against one player, over all the races that both have played.
final class HeadToHead extends Model {
  const HeadToHead({
    required this.wins,
    required this.losses,
    required this.draws,
  });

  factory HeadToHead.fromJson(Json json) => HeadToHead(
    wins: cast<int>(json['wins']),
    losses: cast<int>(json['losses']),
    draws: cast<int>(json['draws']),
  );

  final int wins;
  final int losses;
  final int draws;

  @override
  Json toJson() => jsonOf({
    'wins': wins,
    'losses': losses,
    'draws': draws,
  });
}

/// The first message on a socket.
final class HelloMessage extends ClientMessage {
  const HelloMessage({
    this.token,
  });

  factory HelloMessage.fromJson(Json json) => HelloMessage(
    token: ifPresent(json['token'], (it) => cast<String>(it)),
  );

  /// An access token. A page of the server's own origin can rely on its cookie instead.
  final String? token;

  @override
  Json toJson() => jsonOf({
    'type': 'hello',
    'token': token,
  });

  @override
  String toString() => 'HelloMessage(secret)';
}

final class Hint extends Model {
  const Hint({
    required this.kind,
    required this.costMs,
    this.hasMistake,
    required this.message,
    required this.cells,
    this.technique,
    this.steps,
  });

  factory Hint.fromJson(Json json) => Hint(
    kind: asEnum(json['kind'], HintKind.values),
    costMs: cast<int>(json['cost_ms']),
    hasMistake: ifPresent(json['has_mistake'], (it) => cast<bool>(it)),
    message: cast<String>(json['message']),
    cells: asList(json['cells'], (it) => cast<int>(it)),
    technique: ifPresent(json['technique'], (it) => cast<String>(it)),
    steps: ifPresent(json['steps'], (it) => asList(it, (it) => HintStep.fromJson(cast(it)))),
  );

  /// What was answered and charged, which never costs more than what was asked for.
  final HintKind kind;
  /// 0 for a hint that was paid for on the same board before, which does not count as another.
  final int costMs;
  /// There is no next step to give, since some digit is wrong. The hint does not say which.
  final bool? hasMistake;
  /// Plain sentences for the player.
  final String message;
  /// Where to look; for a `check`, the wrong cells.
  final List<int> cells;
  /// The code of the technique, such as `hidden_single`. Absent for a `check`.
  final String? technique;
  /// For `explain`: the steps in order. The last one places a digit.
  final List<HintStep>? steps;

  @override
  Json toJson() => jsonOf({
    'kind': kind,
    'cost_ms': costMs,
    'has_mistake': hasMistake,
    'message': message,
    'cells': cells,
    'technique': technique,
    'steps': steps,
  });
}

/// - `nudge`: Which technique, and where.
/// - `explain`: The whole reasoning, up to the next digit.
/// - `check`: Which cells are wrong.
/// - `reveal`: Places the next digit.
enum HintKind implements WireEnum {
  nudge('nudge'),
  explain('explain'),
  check('check'),
  reveal('reveal'),

  /// A value from a newer server.
  unknown('unknown');

  const HintKind(this.wire);

  @override
  final String wire;
}

/// Asks for a hint, which comes in the `ack` and costs time.
final class HintMessage extends ClientMessage {
  const HintMessage({
    required this.gameId,
    required this.n,
    required this.kind,
    this.madeMs,
  });

  factory HintMessage.fromJson(Json json) => HintMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    kind: asEnum(json['kind'], HintKind.values),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final HintKind kind;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'hint',
    'game_id': gameId,
    'n': n,
    'kind': kind,
    'made_ms': madeMs,
  });
}

final class HintStep extends Model {
  const HintStep({
    required this.technique,
    required this.name,
    required this.cells,
    this.placement,
    required this.eliminations,
    this.summary,
    required this.explanation,
    this.marks,
  });

  factory HintStep.fromJson(Json json) => HintStep(
    technique: cast<String>(json['technique']),
    name: cast<String>(json['name']),
    cells: asList(json['cells'], (it) => cast<int>(it)),
    placement: ifPresent(json['placement'], (it) => Candidate.fromJson(cast(it))),
    eliminations: asList(json['eliminations'], (it) => Candidate.fromJson(cast(it))),
    summary: ifPresent(json['summary'], (it) => cast<String>(it)),
    explanation: cast<String>(json['explanation']),
    marks: ifPresent(json['marks'], (it) => Marks.fromJson(cast(it))),
  );

  final String technique;
  /// The technique's name as people write it.
  final String name;
  /// The cells of the pattern.
  final List<int> cells;
  final Candidate? placement;
  final List<Candidate> eliminations;
  /// The technique in one plain sentence, to show before `explanation`. Absent as `marks` is.
  final String? summary;
  final String explanation;
  /// Absent only in a hint that was given before steps were drawn.
  final Marks? marks;

  @override
  Json toJson() => jsonOf({
    'technique': technique,
    'name': name,
    'cells': cells,
    'placement': placement,
    'eliminations': eliminations,
    'summary': summary,
    'explanation': explanation,
    'marks': marks,
  });
}

/// - `base`: Where the argument looks.
/// - `cover`: Where it removes candidates.
/// - `clue`: A cage, a line or a dot.
/// - `set`: An almost locked set.
enum HouseRole implements WireEnum {
  base('base'),
  cover('cover'),
  clue('clue'),
  set('set'),

  /// A value from a newer server.
  unknown('unknown');

  const HouseRole(this.wire);

  @override
  final String wire;
}

/// The reply to `POST /v1/auth/oidc/exchange`.
final class IdToken extends Model {
  const IdToken({
    required this.idToken,
  });

  factory IdToken.fromJson(Json json) => IdToken(
    idToken: cast<String>(json['id_token']),
  );

  final String idToken;

  @override
  Json toJson() => jsonOf({
    'id_token': idToken,
  });

  @override
  String toString() => 'IdToken(secret)';
}

/// The reply to `GET /v1/invites/{invite_code}`, which needs no sign-in and accepts nothing.
final class Invite extends Model {
  const Invite({
    required this.inviteCode,
    required this.gameId,
    required this.host,
    required this.mode,
    required this.status,
    required this.tier,
    this.twist,
    required this.rated,
    this.unratedReason,
    this.previousGameId,
    required this.seatCount,
    required this.dial,
    required this.freeSeats,
    required this.expiresAt,
  });

  factory Invite.fromJson(Json json) => Invite(
    inviteCode: cast<String>(json['invite_code']),
    gameId: cast<String>(json['game_id']),
    host: Player.fromJson(cast(json['host'])),
    mode: asEnum(json['mode'], Mode.values),
    status: asEnum(json['status'], Status.values),
    tier: asEnum(json['tier'], Tier.values),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    rated: cast<bool>(json['rated']),
    unratedReason: ifPresent(json['unrated_reason'], (it) => asEnum(it, UnratedReason.values)),
    previousGameId: ifPresent(json['previous_game_id'], (it) => cast<String>(it)),
    seatCount: cast<int>(json['seat_count']),
    dial: Dial.fromJson(cast(json['dial'])),
    freeSeats: cast<int>(json['free_seats']),
    expiresAt: cast<int>(json['expires_at']),
  );

  final String inviteCode;
  final String gameId;
  final Player host;
  final Mode mode;
  final Status status;
  final Tier tier;
  /// Absent for a classic game.
  final Twist? twist;
  final bool rated;
  final UnratedReason? unratedReason;
  /// For a rematch.
  final String? previousGameId;
  final int seatCount;
  final Dial dial;
  final int freeSeats;
  /// Unix milliseconds.
  final int expiresAt;

  @override
  Json toJson() => jsonOf({
    'invite_code': inviteCode,
    'game_id': gameId,
    'host': host,
    'mode': mode,
    'status': status,
    'tier': tier,
    'twist': twist,
    'rated': rated,
    'unrated_reason': unratedReason,
    'previous_game_id': previousGameId,
    'seat_count': seatCount,
    'dial': dial,
    'free_seats': freeSeats,
    'expires_at': expiresAt,
  });
}

/// Asks for a snapshot and the events after it, and takes the player's seat if they have one.
final class JoinMessage extends ClientMessage {
  const JoinMessage({
    required this.gameId,
  });

  factory JoinMessage.fromJson(Json json) => JoinMessage(
    gameId: cast<String>(json['game_id']),
  );

  final String gameId;

  @override
  Json toJson() => jsonOf({
    'type': 'join',
    'game_id': gameId,
  });
}

/// - `twist`: Of the twist daily.
enum Leaderboard implements WireEnum {
  skill('skill'),
  duel('duel'),
  daily('daily'),
  twist('twist'),

  /// A value from a newer server.
  unknown('unknown');

  const Leaderboard(this.wire);

  @override
  final String wire;
}

/// The reply to `GET /v1/leaderboards/{leaderboard}`.
final class LeaderboardPage extends Model {
  const LeaderboardPage({
    this.date,
    required this.items,
    required this.total,
    this.nextCursor,
    this.you,
  });

  factory LeaderboardPage.fromJson(Json json) => LeaderboardPage(
    date: ifPresent(json['date'], (it) => cast<String>(it)),
    items: asList(json['items'], (it) => Standing.fromJson(cast(it))),
    total: cast<int>(json['total']),
    nextCursor: ifPresent(json['next_cursor'], (it) => cast<String>(it)),
    you: ifPresent(json['you'], (it) => Standing.fromJson(cast(it))),
  );

  /// Of the daily and twist boards.
  final String? date;
  final List<Standing> items;
  /// The players on the whole board, whatever the view.
  final int total;
  final String? nextCursor;
  /// The caller, if signed in and on the board.
  final Standing? you;

  @override
  Json toJson() => jsonOf({
    'date': date,
    'items': items,
    'total': total,
    'next_cursor': nextCursor,
    'you': you,
  });
}

/// - `around`: The page with the caller in its middle. Empty if they are not on the board.
/// - `friends`: The caller and their friends.
enum LeaderboardView implements WireEnum {
  top('top'),
  around('around'),
  friends('friends'),

  /// A value from a newer server.
  unknown('unknown');

  const LeaderboardView(this.wire);

  @override
  final String wire;
}

/// A club's table of one week, from Monday to Sunday.
final class League extends Model {
  const League({
    required this.firstDate,
    required this.lastDate,
    required this.items,
    required this.pastWeeks,
  });

  factory League.fromJson(Json json) => League(
    firstDate: cast<String>(json['first_date']),
    lastDate: cast<String>(json['last_date']),
    items: asList(json['items'], (it) => LeagueRow.fromJson(cast(it))),
    pastWeeks: asList(json['past_weeks'], (it) => PastWeek.fromJson(cast(it))),
  );

  final String firstDate;
  final String lastDate;
  /// Those who have a point.
  final List<LeagueRow> items;
  /// Of the eight weeks before, those that had a winner, newest first.
  final List<PastWeek> pastWeeks;

  @override
  Json toJson() => jsonOf({
    'first_date': firstDate,
    'last_date': lastDate,
    'items': items,
    'past_weeks': pastWeeks,
  });
}

final class LeagueRow extends Model {
  const LeagueRow({
    required this.rank,
    required this.player,
    required this.value,
    required this.dayPoints,
  });

  factory LeagueRow.fromJson(Json json) => LeagueRow(
    rank: cast<int>(json['rank']),
    player: Player.fromJson(cast(json['player'])),
    value: cast<int>(json['value']),
    dayPoints: asList(json['day_points'], (it) => cast<int>(it)),
  );

  final int rank;
  final Player player;
  /// The sum of the best five `day_points`.
  final int value;
  /// Seven, from Monday on.
  final List<int> dayPoints;

  @override
  Json toJson() => jsonOf({
    'rank': rank,
    'player': player,
    'value': value,
    'day_points': dayPoints,
  });
}

/// Stops a game's events.
final class LeaveMessage extends ClientMessage {
  const LeaveMessage({
    required this.gameId,
  });

  factory LeaveMessage.fromJson(Json json) => LeaveMessage(
    gameId: cast<String>(json['game_id']),
  );

  final String gameId;

  @override
  Json toJson() => jsonOf({
    'type': 'leave',
    'game_id': gameId,
  });
}

/// The reply to `GET /v1/lessons/{lesson_code}`.
final class Lesson extends Model {
  const Lesson({
    required this.code,
    required this.name,
    required this.summary,
    required this.lesson,
    this.example,
  });

  factory Lesson.fromJson(Json json) => Lesson(
    code: cast<String>(json['code']),
    name: cast<String>(json['name']),
    summary: cast<String>(json['summary']),
    lesson: asList(json['lesson'], (it) => cast<String>(it)),
    example: ifPresent(json['example'], (it) => WorkedExample.fromJson(cast(it))),
  );

  /// A technique's, or that of a kind of twist.
  final String code;
  final String name;
  final String summary;
  final List<String> lesson;
  /// Absent for a technique that has no drill.
  final WorkedExample? example;

  @override
  Json toJson() => jsonOf({
    'code': code,
    'name': name,
    'summary': summary,
    'lesson': lesson,
    'example': example,
  });
}

/// A name for a range of skill.
enum Level implements WireEnum {
  beginner('beginner'),
  easy('easy'),
  medium('medium'),
  hard('hard'),
  expert('expert'),

  /// A value from a newer server.
  unknown('unknown');

  const Level(this.wire);

  @override
  final String wire;
}

/// The body of `POST /v1/me/level`.
final class LevelRequest extends Model {
  const LevelRequest({
    required this.level,
  });

  factory LevelRequest.fromJson(Json json) => LevelRequest(
    level: asEnum(json['level'], Level.values),
  );

  final Level level;

  @override
  Json toJson() => jsonOf({
    'level': level,
  });
}

/// That one of `cells` holds `digit`.
final class LinkEnd extends Model {
  const LinkEnd({
    required this.cells,
    required this.digit,
  });

  factory LinkEnd.fromJson(Json json) => LinkEnd(
    cells: asList(json['cells'], (it) => cast<int>(it)),
    digit: cast<int>(json['digit']),
  );

  final List<int> cells;
  final int digit;

  @override
  Json toJson() => jsonOf({
    'cells': cells,
    'digit': digit,
  });
}

/// The body of `POST /v1/me/providers/link`.
final class LinkRequest extends Model {
  const LinkRequest({
    required this.provider,
    required this.idToken,
    required this.nonce,
    this.password,
  });

  factory LinkRequest.fromJson(Json json) => LinkRequest(
    provider: cast<String>(json['provider']),
    idToken: cast<String>(json['id_token']),
    nonce: cast<String>(json['nonce']),
    password: ifPresent(json['password'], (it) => cast<String>(it)),
  );

  final String provider;
  final String idToken;
  final String nonce;
  /// Needed if the account has one.
  final String? password;

  @override
  Json toJson() => jsonOf({
    'provider': provider,
    'id_token': idToken,
    'nonce': nonce,
    'password': password,
  });

  @override
  String toString() => 'LinkRequest(secret)';
}

final class ListedArena extends Model {
  const ListedArena({
    required this.id,
    required this.name,
    required this.status,
    required this.startsAt,
    required this.endsAt,
    required this.tier,
    this.twist,
    this.clubId,
    this.weekly,
    this.host,
    required this.playerCount,
  });

  factory ListedArena.fromJson(Json json) => ListedArena(
    id: cast<String>(json['id']),
    name: cast<String>(json['name']),
    status: asEnum(json['status'], ArenaStatus.values),
    startsAt: cast<int>(json['starts_at']),
    endsAt: cast<int>(json['ends_at']),
    tier: asEnum(json['tier'], Tier.values),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    clubId: ifPresent(json['club_id'], (it) => cast<String>(it)),
    weekly: ifPresent(json['weekly'], (it) => cast<bool>(it)),
    host: ifPresent(json['host'], (it) => Player.fromJson(cast(it))),
    playerCount: cast<int>(json['player_count']),
  );

  final String id;
  final String name;
  final ArenaStatus status;
  /// Unix milliseconds.
  final int startsAt;
  /// Unix milliseconds.
  final int endsAt;
  final Tier tier;
  /// Absent for classic games.
  final Twist? twist;
  final String? clubId;
  /// Another follows it in a week.
  final bool? weekly;
  /// Absent once they have left its club, or deleted their account.
  final Player? host;
  final int playerCount;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'name': name,
    'status': status,
    'starts_at': startsAt,
    'ends_at': endsAt,
    'tier': tier,
    'twist': twist,
    'club_id': clubId,
    'weekly': weekly,
    'host': host,
    'player_count': playerCount,
  });
}

final class ListedClub extends Model {
  const ListedClub({
    required this.id,
    required this.name,
    required this.memberCount,
  });

  factory ListedClub.fromJson(Json json) => ListedClub(
    id: cast<String>(json['id']),
    name: cast<String>(json['name']),
    memberCount: cast<int>(json['member_count']),
  );

  final String id;
  final String name;
  final int memberCount;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'name': name,
    'member_count': memberCount,
  });
}

/// A recorded solve that others can race. It shows nothing of its puzzle.
final class ListedGhost extends Model {
  const ListedGhost({
    required this.ghostCode,
    required this.owner,
    required this.tier,
    this.twist,
    required this.createdAt,
    required this.taken,
  });

  factory ListedGhost.fromJson(Json json) => ListedGhost(
    ghostCode: cast<String>(json['ghost_code']),
    owner: Player.fromJson(cast(json['owner'])),
    tier: asEnum(json['tier'], Tier.values),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    createdAt: cast<int>(json['created_at']),
    taken: cast<int>(json['taken']),
  );

  final String ghostCode;
  final Player owner;
  final Tier tier;
  /// Absent for a classic game.
  final Twist? twist;
  /// Unix milliseconds.
  final int createdAt;
  /// How many have taken it.
  final int taken;

  @override
  Json toJson() => jsonOf({
    'ghost_code': ghostCode,
    'owner': owner,
    'tier': tier,
    'twist': twist,
    'created_at': createdAt,
    'taken': taken,
  });
}

/// The body of `POST /v1/auth/logout`.
final class LogoutRequest extends Model {
  const LogoutRequest({
    this.refreshToken,
    this.everywhere,
  });

  factory LogoutRequest.fromJson(Json json) => LogoutRequest(
    refreshToken: ifPresent(json['refresh_token'], (it) => cast<String>(it)),
    everywhere: ifPresent(json['everywhere'], (it) => cast<bool>(it)),
  );

  /// Without one, the cookie or else the bearer token is used.
  final String? refreshToken;
  /// End all of the player's sessions.
  final bool? everywhere;

  @override
  Json toJson() => jsonOf({
    'refresh_token': refreshToken,
    'everywhere': everywhere,
  });

  @override
  String toString() => 'LogoutRequest(secret)';
}

/// A cell's notes, corner marks and colours, from a moment on.
final class MarkChange extends Model {
  const MarkChange({
    required this.elapsedMs,
    required this.cell,
    required this.digits,
    this.corners,
    this.colours,
  });

  factory MarkChange.fromJson(Json json) => MarkChange(
    elapsedMs: cast<int>(json['elapsed_ms']),
    cell: cast<int>(json['cell']),
    digits: asList(json['digits'], (it) => cast<int>(it)),
    corners: ifPresent(json['corners'], (it) => asList(it, (it) => cast<int>(it))),
    colours: ifPresent(json['colours'], (it) => asList(it, (it) => cast<int>(it))),
  );

  final int elapsedMs;
  final int cell;
  /// The cell's notes.
  final List<int> digits;
  final List<int>? corners;
  final List<int>? colours;

  @override
  Json toJson() => jsonOf({
    'elapsed_ms': elapsedMs,
    'cell': cell,
    'digits': digits,
    'corners': corners,
    'colours': colours,
  });
}

/// Adds marks to each of `cells` or, with `remove`, takes them out, as one move. A cell that
/// holds a digit gains only colours, which are numbered from 1 to 9.
final class MarkMessage extends ClientMessage {
  const MarkMessage({
    required this.gameId,
    required this.n,
    required this.cells,
    this.notes,
    this.corners,
    this.colours,
    this.remove,
    this.madeMs,
  });

  factory MarkMessage.fromJson(Json json) => MarkMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    cells: asList(json['cells'], (it) => cast<int>(it)),
    notes: ifPresent(json['notes'], (it) => asList(it, (it) => cast<int>(it))),
    corners: ifPresent(json['corners'], (it) => asList(it, (it) => cast<int>(it))),
    colours: ifPresent(json['colours'], (it) => asList(it, (it) => cast<int>(it))),
    remove: ifPresent(json['remove'], (it) => cast<bool>(it)),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final List<int> cells;
  final List<int>? notes;
  final List<int>? corners;
  final List<int>? colours;
  final bool? remove;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'mark',
    'game_id': gameId,
    'n': n,
    'cells': cells,
    'notes': notes,
    'corners': corners,
    'colours': colours,
    'remove': remove,
    'made_ms': madeMs,
  });
}

final class MarkedCandidate extends Model {
  const MarkedCandidate({
    required this.cell,
    required this.digit,
    required this.role,
  });

  factory MarkedCandidate.fromJson(Json json) => MarkedCandidate(
    cell: cast<int>(json['cell']),
    digit: cast<int>(json['digit']),
    role: asEnum(json['role'], CandidateRole.values),
  );

  final int cell;
  final int digit;
  final CandidateRole role;

  @override
  Json toJson() => jsonOf({
    'cell': cell,
    'digit': digit,
    'role': role,
  });
}

final class MarkedHouse extends Model {
  const MarkedHouse({
    required this.name,
    required this.role,
    required this.cells,
  });

  factory MarkedHouse.fromJson(Json json) => MarkedHouse(
    name: cast<String>(json['name']),
    role: asEnum(json['role'], HouseRole.values),
    cells: asList(json['cells'], (it) => cast<int>(it)),
  );

  /// As the explanation has it, such as `row 3`, `the cage at r1c1` or, for a set, `A`.
  final String name;
  final HouseRole role;
  final List<int> cells;

  @override
  Json toJson() => jsonOf({
    'name': name,
    'role': role,
    'cells': cells,
  });
}

final class MarkedLink extends Model {
  const MarkedLink({
    required this.from,
    required this.to,
    required this.strong,
  });

  factory MarkedLink.fromJson(Json json) => MarkedLink(
    from: LinkEnd.fromJson(cast(json['from'])),
    to: LinkEnd.fromJson(cast(json['to'])),
    strong: cast<bool>(json['strong']),
  );

  final LinkEnd from;
  final LinkEnd to;
  /// At least one end is true. Of a weak link's ends, at most one is.
  final bool strong;

  @override
  Json toJson() => jsonOf({
    'from': from,
    'to': to,
    'strong': strong,
  });
}

/// The picture of a step. It has all that the explanation names.
final class Marks extends Model {
  const Marks({
    required this.houses,
    required this.candidates,
    required this.links,
    required this.causes,
  });

  factory Marks.fromJson(Json json) => Marks(
    houses: asList(json['houses'], (it) => MarkedHouse.fromJson(cast(it))),
    candidates: asList(json['candidates'], (it) => MarkedCandidate.fromJson(cast(it))),
    links: asList(json['links'], (it) => MarkedLink.fromJson(cast(it))),
    causes: asList(json['causes'], (it) => cast<int>(it)),
  );

  final List<MarkedHouse> houses;
  /// All that need drawing, whatever the player has noted. A coloured one that is removed comes twice.
  final List<MarkedCandidate> candidates;
  /// In the order of the explanation.
  final List<MarkedLink> links;
  /// Filled cells whose digits rule out the alternatives.
  final List<int> causes;

  @override
  Json toJson() => jsonOf({
    'houses': houses,
    'candidates': candidates,
    'links': links,
    'causes': causes,
  });
}

/// The queue or an arena has found a rival. The game waits for both to be ready, until its `expires_at`.
final class MatchedNotice extends Notice {
  const MatchedNotice({
    required this.id,
    required this.gameId,
    this.twist,
    this.arenaId,
  });

  factory MatchedNotice.fromJson(Json json) => MatchedNotice(
    id: cast<String>(json['id']),
    gameId: cast<String>(json['game_id']),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    arenaId: ifPresent(json['arena_id'], (it) => cast<String>(it)),
  );

  @override
  final String id;
  final String gameId;
  final Twist? twist;
  final String? arenaId;

  @override
  Json toJson() => jsonOf({
    'type': 'matched',
    'id': id,
    'game_id': gameId,
    'twist': twist,
    'arena_id': arenaId,
  });
}

/// The reply to `GET /v1/me`.
final class Me extends Model {
  const Me({
    required this.id,
    required this.name,
    required this.registered,
    this.admin,
    required this.skill,
    required this.level,
    required this.levelChosen,
    required this.gamesCompleted,
    required this.duelRating,
    required this.duelProvisional,
    required this.streak,
    required this.bestStreak,
    required this.preferences,
    required this.activeGames,
    this.activeTwistGames,
    this.ongoingGames,
  });

  factory Me.fromJson(Json json) => Me(
    id: cast<String>(json['id']),
    name: cast<String>(json['name']),
    registered: cast<bool>(json['registered']),
    admin: ifPresent(json['admin'], (it) => cast<bool>(it)),
    skill: cast<int>(json['skill']),
    level: asEnum(json['level'], Level.values),
    levelChosen: cast<bool>(json['level_chosen']),
    gamesCompleted: cast<int>(json['games_completed']),
    duelRating: cast<num>(json['duel_rating']).toDouble(),
    duelProvisional: cast<bool>(json['duel_provisional']),
    streak: cast<int>(json['streak']),
    bestStreak: cast<int>(json['best_streak']),
    preferences: Preferences.fromJson(cast(json['preferences'])),
    activeGames: asList(json['active_games'], (it) => Game.fromJson(cast(it))),
    activeTwistGames: ifPresent(json['active_twist_games'], (it) => asList(it, (it) => Game.fromJson(cast(it)))),
    ongoingGames: ifPresent(json['ongoing_games'], (it) => asList(it, (it) => Game.fromJson(cast(it)))),
  );

  final String id;
  final String name;
  /// False for a guest.
  final bool registered;
  /// They can use `/v1/admin`.
  final bool? admin;
  /// From 0 to 100.
  final int skill;
  final Level level;
  /// A level can be chosen once, and again after a reset.
  final bool levelChosen;
  final int gamesCompleted;
  final double duelRating;
  /// Too few recent duels stand behind the rating for it to be sure.
  final bool duelProvisional;
  final int streak;
  final int bestStreak;
  final Preferences preferences;
  /// The classic ones, newest first.
  final List<Game> activeGames;
  /// Kept apart, so that a client that cannot draw a twist never resumes one.
  final List<Game>? activeTwistGames;
  /// Games that others play on after the player's seat has ended, newest first.
  final List<Game>? ongoingGames;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'name': name,
    'registered': registered,
    'admin': admin,
    'skill': skill,
    'level': level,
    'level_chosen': levelChosen,
    'games_completed': gamesCompleted,
    'duel_rating': duelRating,
    'duel_provisional': duelProvisional,
    'streak': streak,
    'best_streak': bestStreak,
    'preferences': preferences,
    'active_games': activeGames,
    'active_twist_games': activeTwistGames,
    'ongoing_games': ongoingGames,
  });
}

final class Member extends Model {
  const Member({
    required this.player,
    required this.online,
    required this.joinedAt,
  });

  factory Member.fromJson(Json json) => Member(
    player: Player.fromJson(cast(json['player'])),
    online: cast<bool>(json['online']),
    joinedAt: cast<int>(json['joined_at']),
  );

  final Player player;
  /// Always false across a block.
  final bool online;
  /// Unix milliseconds.
  final int joinedAt;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'online': online,
    'joined_at': joinedAt,
  });
}

/// A seat of a `claim` game has lost a point for a wrong digit. That seat is told too.
final class MissedMessage extends GameEvent {
  const MissedMessage({
    required this.gameId,
    required this.seq,
    required this.seat,
    required this.points,
  });

  factory MissedMessage.fromJson(Json json) => MissedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    seat: cast<int>(json['seat']),
    points: cast<int>(json['points']),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final int seat;
  final int points;

  @override
  Json toJson() => jsonOf({
    'type': 'missed',
    'game_id': gameId,
    'seq': seq,
    'seat': seat,
    'points': points,
  });
}

enum Mode implements WireEnum {
  solo('solo'),
  daily('daily'),
  practice('practice'),
  friend('friend'),
  match('match'),
  bot('bot'),
  coop('coop'),
  ghost('ghost'),
  claim('claim'),

  /// A value from a newer server.
  unknown('unknown');

  const Mode(this.wire);

  @override
  final String wire;
}

/// A digit that went into a cell or, without `digit`, out of it.
final class Move extends Model {
  const Move({
    required this.elapsedMs,
    required this.cell,
    this.digit,
  });

  factory Move.fromJson(Json json) => Move(
    elapsedMs: cast<int>(json['elapsed_ms']),
    cell: cast<int>(json['cell']),
    digit: ifPresent(json['digit'], (it) => cast<int>(it)),
  );

  final int elapsedMs;
  final int cell;
  final int? digit;

  @override
  Json toJson() => jsonOf({
    'elapsed_ms': elapsedMs,
    'cell': cell,
    'digit': digit,
  });
}

/// The body of `POST /v1/me/name`.
final class NameChange extends Model {
  const NameChange({
    required this.name,
  });

  factory NameChange.fromJson(Json json) => NameChange(
    name: cast<String>(json['name']),
  );

  final String name;

  @override
  Json toJson() => jsonOf({
    'name': name,
  });
}

/// The body of `POST /v1/arenas`.
final class NewArena extends Model {
  const NewArena({
    required this.name,
    required this.startsAt,
    required this.durationMs,
    required this.tier,
    this.twist,
    this.clubId,
    this.weekly,
  });

  factory NewArena.fromJson(Json json) => NewArena(
    name: cast<String>(json['name']),
    startsAt: cast<int>(json['starts_at']),
    durationMs: cast<int>(json['duration_ms']),
    tier: asEnum(json['tier'], Tier.values),
    twist: ifPresent(json['twist'], (it) => cast<Object>(it)),
    clubId: ifPresent(json['club_id'], (it) => cast<String>(it)),
    weekly: ifPresent(json['weekly'], (it) => cast<bool>(it)),
  );

  final String name;
  /// At most 90 days ahead. One in the past means now. Unix milliseconds.
  final int startsAt;
  final int durationMs;
  final Tier tier;
  final Object? twist;
  /// Keeps it for the members of a club of the caller's.
  final String? clubId;
  /// For that club's owner: it is held again every seven days, in place of any other such arena.
  final bool? weekly;

  @override
  Json toJson() => jsonOf({
    'name': name,
    'starts_at': startsAt,
    'duration_ms': durationMs,
    'tier': tier,
    'twist': twist,
    'club_id': clubId,
    'weekly': weekly,
  });
}

/// The body of `POST /v1/drills`.
final class NewDrill extends Model {
  const NewDrill({
    required this.technique,
  });

  factory NewDrill.fromJson(Json json) => NewDrill(
    technique: cast<String>(json['technique']),
  );

  /// Its code.
  final String technique;

  @override
  Json toJson() => jsonOf({
    'technique': technique,
  });
}

/// The body of `POST /v1/games`.
final class NewGame extends Model {
  const NewGame({
    required this.mode,
    this.tier,
    this.twist,
    this.rated,
    this.seatCount,
    this.dial,
    this.puzzle,
    this.date,
    this.fromGameId,
    this.ghostCode,
  });

  factory NewGame.fromJson(Json json) => NewGame(
    mode: asEnum(json['mode'], Mode.values),
    tier: ifPresent(json['tier'], (it) => asEnum(it, Tier.values)),
    twist: ifPresent(json['twist'], (it) => cast<Object>(it)),
    rated: ifPresent(json['rated'], (it) => cast<bool>(it)),
    seatCount: ifPresent(json['seat_count'], (it) => cast<int>(it)),
    dial: ifPresent(json['dial'], (it) => DialRequest.fromJson(cast(it))),
    puzzle: ifPresent(json['puzzle'], (it) => cast<String>(it)),
    date: ifPresent(json['date'], (it) => cast<String>(it)),
    fromGameId: ifPresent(json['from_game_id'], (it) => cast<String>(it)),
    ghostCode: ifPresent(json['ghost_code'], (it) => cast<String>(it)),
  );

  final Mode mode;
  final Tier? tier;
  /// `true` asks for today's twist or, with `date`, that day's. A code is for a game that takes a `tier`.
  final Object? twist;
  final bool? rated;
  final int? seatCount;
  final DialRequest? dial;
  /// For practice, or an unrated game by invite: a puzzle as text, in any format that the command line reads.
  /// It may be a variant, unless `twist` is false.
  final String? puzzle;
  /// For a daily, today or yesterday. For practice, a daily whose date has closed.
  final String? date;
  /// For practice: a game that the player did not solve, to play on from where they were.
  final String? fromGameId;
  /// For a `ghost` game.
  final String? ghostCode;

  /// A null leaves its field as it is.
  NewGame copyWith({
    Mode? mode,
    Tier? tier,
    Object? twist,
    bool? rated,
    int? seatCount,
    DialRequest? dial,
    String? puzzle,
    String? date,
    String? fromGameId,
    String? ghostCode,
  }) => NewGame(
    mode: mode ?? this.mode,
    tier: tier ?? this.tier,
    twist: twist ?? this.twist,
    rated: rated ?? this.rated,
    seatCount: seatCount ?? this.seatCount,
    dial: dial ?? this.dial,
    puzzle: puzzle ?? this.puzzle,
    date: date ?? this.date,
    fromGameId: fromGameId ?? this.fromGameId,
    ghostCode: ghostCode ?? this.ghostCode,
  );

  /// A copy in which the chosen fields are null.
  NewGame without({
    bool tier = false,
    bool twist = false,
    bool rated = false,
    bool seatCount = false,
    bool dial = false,
    bool puzzle = false,
    bool date = false,
    bool fromGameId = false,
    bool ghostCode = false,
  }) => NewGame(
    mode: mode,
    tier: tier ? null : this.tier,
    twist: twist ? null : this.twist,
    rated: rated ? null : this.rated,
    seatCount: seatCount ? null : this.seatCount,
    dial: dial ? null : this.dial,
    puzzle: puzzle ? null : this.puzzle,
    date: date ? null : this.date,
    fromGameId: fromGameId ? null : this.fromGameId,
    ghostCode: ghostCode ? null : this.ghostCode,
  );

  @override
  Json toJson() => jsonOf({
    'mode': mode,
    'tier': tier,
    'twist': twist,
    'rated': rated,
    'seat_count': seatCount,
    'dial': dial,
    'puzzle': puzzle,
    'date': date,
    'from_game_id': fromGameId,
    'ghost_code': ghostCode,
  });
}

/// The body of `POST /v1/offline-puzzles`.
final class NewOfflinePuzzle extends Model {
  const NewOfflinePuzzle({
    required this.tier,
  });

  factory NewOfflinePuzzle.fromJson(Json json) => NewOfflinePuzzle(
    tier: asEnum(json['tier'], Tier.values),
  );

  final Tier tier;

  @override
  Json toJson() => jsonOf({
    'tier': tier,
  });
}

/// The reply to `POST /v1/me/recovery-code`.
final class NewRecoveryCode extends Model {
  const NewRecoveryCode({
    required this.recoveryCode,
  });

  factory NewRecoveryCode.fromJson(Json json) => NewRecoveryCode(
    recoveryCode: cast<String>(json['recovery_code']),
  );

  final String recoveryCode;

  @override
  Json toJson() => jsonOf({
    'recovery_code': recoveryCode,
  });

  @override
  String toString() => 'NewRecoveryCode(secret)';
}

/// The body of `POST /v1/reports`.
final class NewReport extends Model {
  const NewReport({
    required this.playerId,
    this.gameId,
    required this.reason,
  });

  factory NewReport.fromJson(Json json) => NewReport(
    playerId: cast<String>(json['player_id']),
    gameId: ifPresent(json['game_id'], (it) => cast<String>(it)),
    reason: cast<String>(json['reason']),
  );

  final String playerId;
  /// A game in which that player has a seat.
  final String? gameId;
  /// From 1 to 500 characters, for the server's admins.
  final String reason;

  @override
  Json toJson() => jsonOf({
    'player_id': playerId,
    'game_id': gameId,
    'reason': reason,
  });
}

/// The reply to `POST /v1/auth/oidc/nonce`.
final class Nonce extends Model {
  const Nonce({
    required this.nonce,
    required this.hashedNonce,
    required this.expiresAt,
  });

  factory Nonce.fromJson(Json json) => Nonce(
    nonce: cast<String>(json['nonce']),
    hashedNonce: cast<String>(json['hashed_nonce']),
    expiresAt: cast<int>(json['expires_at']),
  );

  /// Keep it, and send it back with the ID token.
  final String nonce;
  /// Its SHA-256 in hex. Give this to the provider as its `nonce`.
  final String hashedNonce;
  /// Unix milliseconds.
  final int expiresAt;

  @override
  Json toJson() => jsonOf({
    'nonce': nonce,
    'hashed_nonce': hashedNonce,
    'expires_at': expiresAt,
  });

  @override
  String toString() => 'Nonce(secret)';
}

final class Note extends Model {
  const Note({
    required this.cell,
    required this.digits,
  });

  factory Note.fromJson(Json json) => Note(
    cell: cast<int>(json['cell']),
    digits: asList(json['digits'], (it) => cast<int>(it)),
  );

  final int cell;
  final List<int> digits;

  @override
  Json toJson() => jsonOf({
    'cell': cell,
    'digits': digits,
  });
}

/// Sets a cell's notes to exactly `digits`.
final class NoteMessage extends ClientMessage {
  const NoteMessage({
    required this.gameId,
    required this.n,
    required this.cell,
    required this.digits,
    this.madeMs,
  });

  factory NoteMessage.fromJson(Json json) => NoteMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    cell: cast<int>(json['cell']),
    digits: asList(json['digits'], (it) => cast<int>(it)),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final int cell;
  final List<int> digits;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'note',
    'game_id': gameId,
    'n': n,
    'cell': cell,
    'digits': digits,
    'made_ms': madeMs,
  });
}

/// A game's kinds of variant rule.
final class OfferedTwist extends Model {
  const OfferedTwist({
    required this.code,
    required this.name,
    required this.kinds,
    required this.sentences,
    required this.rules,
  });

  factory OfferedTwist.fromJson(Json json) => OfferedTwist(
    code: cast<String>(json['code']),
    name: cast<String>(json['name']),
    kinds: asList(json['kinds'], (it) => asEnum(it, TwistKind.values)),
    sentences: asList(json['sentences'], (it) => cast<String>(it)),
    rules: asList(json['rules'], (it) => Rule.fromJson(cast(it))),
  );

  /// The kinds, joined by `+`. It never changes.
  final String code;
  /// For people, such as `Diagonal and Thermo`.
  final String name;
  final List<TwistKind> kinds;
  /// What each of `kinds` means.
  final List<String> sentences;
  /// Those of a sample puzzle, to draw.
  final List<Rule> rules;

  @override
  Json toJson() => jsonOf({
    'code': code,
    'name': name,
    'kinds': kinds,
    'sentences': sentences,
    'rules': rules,
  });
}

/// A classic puzzle for a device to keep. No game on the server will ever have it.
final class OfflinePuzzle extends Model {
  const OfflinePuzzle({
    required this.tier,
    required this.givens,
    required this.solution,
    required this.predictedMs,
  });

  factory OfflinePuzzle.fromJson(Json json) => OfflinePuzzle(
    tier: asEnum(json['tier'], Tier.values),
    givens: cast<String>(json['givens']),
    solution: cast<String>(json['solution']),
    predictedMs: cast<int>(json['predicted_ms']),
  );

  final Tier tier;
  final String givens;
  final String solution;
  final int predictedMs;

  @override
  Json toJson() => jsonOf({
    'tier': tier,
    'givens': givens,
    'solution': solution,
    'predicted_ms': predictedMs,
  });
}

/// The body of `POST /v1/auth/oidc/exchange`.
final class OidcExchange extends Model {
  const OidcExchange({
    required this.provider,
    required this.code,
    required this.nonce,
  });

  factory OidcExchange.fromJson(Json json) => OidcExchange(
    provider: cast<String>(json['provider']),
    code: cast<String>(json['code']),
    nonce: cast<String>(json['nonce']),
  );

  final String provider;
  final String code;
  final String nonce;

  @override
  Json toJson() => jsonOf({
    'provider': provider,
    'code': code,
    'nonce': nonce,
  });

  @override
  String toString() => 'OidcExchange(secret)';
}

/// The reply to `POST /v1/auth/oidc/start`.
final class OidcRedirect extends Model {
  const OidcRedirect({
    required this.url,
    required this.state,
    required this.nonce,
  });

  factory OidcRedirect.fromJson(Json json) => OidcRedirect(
    url: cast<String>(json['url']),
    state: cast<String>(json['state']),
    nonce: cast<String>(json['nonce']),
  );

  /// Send the browser there. It comes back to `/oidc/{provider}` with `code` and `state`.
  final String url;
  /// Keep it in this tab alone, and go on only if the same comes back.
  final String state;
  final String nonce;

  @override
  Json toJson() => jsonOf({
    'url': url,
    'state': state,
    'nonce': nonce,
  });

  @override
  String toString() => 'OidcRedirect(secret)';
}

/// The body of `POST /v1/auth/oidc`.
final class OidcRequest extends Model {
  const OidcRequest({
    required this.provider,
    required this.idToken,
    required this.nonce,
    this.name,
    this.leaveGuest,
    this.accessCode,
    this.cookie,
  });

  factory OidcRequest.fromJson(Json json) => OidcRequest(
    provider: cast<String>(json['provider']),
    idToken: cast<String>(json['id_token']),
    nonce: cast<String>(json['nonce']),
    name: ifPresent(json['name'], (it) => cast<String>(it)),
    leaveGuest: ifPresent(json['leave_guest'], (it) => cast<bool>(it)),
    accessCode: ifPresent(json['access_code'], (it) => cast<String>(it)),
    cookie: ifPresent(json['cookie'], (it) => cast<bool>(it)),
  );

  final String provider;
  final String idToken;
  final String nonce;
  /// For a new account. Without one, a guest keeps theirs, or the server makes one up.
  final String? name;
  /// After `identity_taken`: the guest has chosen that account, and leaves their own games behind.
  final bool? leaveGuest;
  /// A private server lets nobody new in without one.
  final String? accessCode;
  /// Keep the session in a cookie, in place of a `refresh_token`.
  final bool? cookie;

  @override
  Json toJson() => jsonOf({
    'provider': provider,
    'id_token': idToken,
    'nonce': nonce,
    'name': name,
    'leave_guest': leaveGuest,
    'access_code': accessCode,
    'cookie': cookie,
  });

  @override
  String toString() => 'OidcRequest(secret)';
}

/// The body of `POST /v1/auth/oidc/start`.
final class OidcStart extends Model {
  const OidcStart({
    required this.provider,
  });

  factory OidcStart.fromJson(Json json) => OidcStart(
    provider: cast<String>(json['provider']),
  );

  final String provider;

  @override
  Json toJson() => jsonOf({
    'provider': provider,
  });
}

/// The player has a seat and is not there, while others are ready or have begun.
final class OthersWaitingNotice extends Notice {
  const OthersWaitingNotice({
    required this.id,
    required this.gameId,
  });

  factory OthersWaitingNotice.fromJson(Json json) => OthersWaitingNotice(
    id: cast<String>(json['id']),
    gameId: cast<String>(json['game_id']),
  );

  @override
  final String id;
  final String gameId;

  @override
  Json toJson() => jsonOf({
    'type': 'others_waiting',
    'id': id,
    'game_id': gameId,
  });
}

/// - `expired`: A daily's date closed before it was solved.
enum Outcome implements WireEnum {
  solved('solved'),
  beaten('beaten'),
  wonByDefault('won_by_default'),
  resigned('resigned'),
  timedOut('timed_out'),
  aborted('aborted'),
  expired('expired'),

  /// A value from a newer server.
  unknown('unknown');

  const Outcome(this.wire);

  @override
  final String wire;
}

/// How a solve went, as counts only.
final class Pace extends Model {
  const Pace({
    required this.player,
    required this.scoreMs,
    required this.steps,
  });

  factory Pace.fromJson(Json json) => Pace(
    player: Player.fromJson(cast(json['player'])),
    scoreMs: cast<int>(json['score_ms']),
    steps: asList(json['steps'], (it) => PaceStep.fromJson(cast(it))),
  );

  final Player player;
  final int scoreMs;
  final List<PaceStep> steps;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'score_ms': scoreMs,
    'steps': steps,
  });
}

final class PaceStep extends Model {
  const PaceStep({
    required this.elapsedMs,
    required this.filled,
  });

  factory PaceStep.fromJson(Json json) => PaceStep(
    elapsedMs: cast<int>(json['elapsed_ms']),
    filled: cast<int>(json['filled']),
  );

  final int elapsedMs;
  final int filled;

  @override
  Json toJson() => jsonOf({
    'elapsed_ms': elapsedMs,
    'filled': filled,
  });
}

/// The caller's friends and clubmates who have solved a daily: the best 100.
final class Paces extends Model {
  const Paces({
    required this.items,
  });

  factory Paces.fromJson(Json json) => Paces(
    items: asList(json['items'], (it) => ScoreRow.fromJson(cast(it))),
  );

  final List<ScoreRow> items;

  @override
  Json toJson() => jsonOf({
    'items': items,
  });
}

/// - `paused`: They missed a game, and are not paired until they join again.
enum Participation implements WireEnum {
  active('active'),
  left('left'),
  paused('paused'),

  /// A value from a newer server.
  unknown('unknown');

  const Participation(this.wire);

  @override
  final String wire;
}

/// The body of `POST /v1/me/password`.
final class PasswordChange extends Model {
  const PasswordChange({
    required this.password,
    required this.newPassword,
  });

  factory PasswordChange.fromJson(Json json) => PasswordChange(
    password: cast<String>(json['password']),
    newPassword: cast<String>(json['new_password']),
  );

  final String password;
  final String newPassword;

  @override
  Json toJson() => jsonOf({
    'password': password,
    'new_password': newPassword,
  });

  @override
  String toString() => 'PasswordChange(secret)';
}

/// The body of `POST /v1/auth/login`.
final class PasswordRequest extends Model {
  const PasswordRequest({
    required this.name,
    required this.password,
    this.cookie,
  });

  factory PasswordRequest.fromJson(Json json) => PasswordRequest(
    name: cast<String>(json['name']),
    password: cast<String>(json['password']),
    cookie: ifPresent(json['cookie'], (it) => cast<bool>(it)),
  );

  final String name;
  final String password;
  /// Keep the session in a cookie, in place of a `refresh_token`.
  final bool? cookie;

  @override
  Json toJson() => jsonOf({
    'name': name,
    'password': password,
    'cookie': cookie,
  });

  @override
  String toString() => 'PasswordRequest(secret)';
}

/// A finished game in a player's history.
final class PastGame extends Model {
  const PastGame({
    required this.gameId,
    required this.mode,
    required this.tier,
    this.twist,
    required this.date,
    this.archiveDate,
    required this.rated,
    this.unratedReason,
    required this.predictedMs,
    required this.finishedAt,
    required this.seat,
    required this.seats,
  });

  factory PastGame.fromJson(Json json) => PastGame(
    gameId: cast<String>(json['game_id']),
    mode: asEnum(json['mode'], Mode.values),
    tier: asEnum(json['tier'], Tier.values),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    date: cast<String>(json['date']),
    archiveDate: ifPresent(json['archive_date'], (it) => cast<String>(it)),
    rated: cast<bool>(json['rated']),
    unratedReason: ifPresent(json['unrated_reason'], (it) => asEnum(it, UnratedReason.values)),
    predictedMs: cast<int>(json['predicted_ms']),
    finishedAt: cast<int>(json['finished_at']),
    seat: cast<int>(json['seat']),
    seats: asList(json['seats'], (it) => PastSeat.fromJson(cast(it))),
  );

  final String gameId;
  final Mode mode;
  final Tier tier;
  /// Absent for a classic game.
  final Twist? twist;
  final String date;
  /// As in the game.
  final String? archiveDate;
  final bool rated;
  /// Why a `rated` duel moved no duel rating.
  final UnratedReason? unratedReason;
  final int predictedMs;
  /// Unix milliseconds.
  final int finishedAt;
  /// The player's own.
  final int seat;
  final List<PastSeat> seats;

  @override
  Json toJson() => jsonOf({
    'game_id': gameId,
    'mode': mode,
    'tier': tier,
    'twist': twist,
    'date': date,
    'archive_date': archiveDate,
    'rated': rated,
    'unrated_reason': unratedReason,
    'predicted_ms': predictedMs,
    'finished_at': finishedAt,
    'seat': seat,
    'seats': seats,
  });
}

/// One page of a list.
final class PastGamePage extends Model {
  const PastGamePage({
    required this.items,
    this.nextCursor,
  });

  factory PastGamePage.fromJson(Json json) => PastGamePage(
    items: asList(json['items'], (it) => PastGame.fromJson(cast(it))),
    nextCursor: ifPresent(json['next_cursor'], (it) => cast<String>(it)),
  );

  final List<PastGame> items;
  /// Send it as `cursor` for the next page. Absent on the last.
  final String? nextCursor;

  @override
  Json toJson() => jsonOf({
    'items': items,
    'next_cursor': nextCursor,
  });
}

final class PastSeat extends Model {
  const PastSeat({
    required this.seat,
    required this.player,
    required this.outcome,
    required this.place,
    required this.elapsedMs,
    required this.mistakes,
    required this.hints,
  });

  factory PastSeat.fromJson(Json json) => PastSeat(
    seat: cast<int>(json['seat']),
    player: Player.fromJson(cast(json['player'])),
    outcome: asEnum(json['outcome'], Outcome.values),
    place: cast<int>(json['place']),
    elapsedMs: cast<int>(json['elapsed_ms']),
    mistakes: cast<int>(json['mistakes']),
    hints: cast<int>(json['hints']),
  );

  final int seat;
  final Player player;
  final Outcome outcome;
  final int place;
  final int elapsedMs;
  final int mistakes;
  final int hints;

  @override
  Json toJson() => jsonOf({
    'seat': seat,
    'player': player,
    'outcome': outcome,
    'place': place,
    'elapsed_ms': elapsedMs,
    'mistakes': mistakes,
    'hints': hints,
  });
}

final class PastWeek extends Model {
  const PastWeek({
    required this.firstDate,
    required this.winners,
    required this.points,
  });

  factory PastWeek.fromJson(Json json) => PastWeek(
    firstDate: cast<String>(json['first_date']),
    winners: asList(json['winners'], (it) => Player.fromJson(cast(it))),
    points: cast<int>(json['points']),
  );

  final String firstDate;
  final List<Player> winners;
  final int points;

  @override
  Json toJson() => jsonOf({
    'first_date': firstDate,
    'winners': winners,
    'points': points,
  });
}

/// A stretch in which no digit on the board changed.
final class Pause extends Model {
  const Pause({
    required this.elapsedMs,
    required this.pauseMs,
    required this.board,
    required this.wrongCells,
    required this.steps,
  });

  factory Pause.fromJson(Json json) => Pause(
    elapsedMs: cast<int>(json['elapsed_ms']),
    pauseMs: cast<int>(json['pause_ms']),
    board: cast<String>(json['board']),
    wrongCells: asList(json['wrong_cells'], (it) => cast<int>(it)),
    steps: asList(json['steps'], (it) => HintStep.fromJson(cast(it))),
  );

  /// When it began.
  final int elapsedMs;
  final int pauseMs;
  final String board;
  final List<int> wrongCells;
  /// A way to the next digit, once the wrong cells are emptied. Empty if none was found in time.
  final List<HintStep> steps;

  @override
  Json toJson() => jsonOf({
    'elapsed_ms': elapsedMs,
    'pause_ms': pauseMs,
    'board': board,
    'wrong_cells': wrongCells,
    'steps': steps,
  });
}

/// Stops the clock of a game for one, and hides its board.
final class PauseMessage extends ClientMessage {
  const PauseMessage({
    required this.gameId,
    required this.n,
    this.madeMs,
  });

  factory PauseMessage.fromJson(Json json) => PauseMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'pause',
    'game_id': gameId,
    'n': n,
    'made_ms': madeMs,
  });
}

/// The clock has stopped, and the givens, rules, board and marks are hidden.
final class PausedMessage extends GameEvent {
  const PausedMessage({
    required this.gameId,
    required this.seq,
    required this.elapsedMs,
  });

  factory PausedMessage.fromJson(Json json) => PausedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    elapsedMs: cast<int>(json['elapsed_ms']),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final int elapsedMs;

  @override
  Json toJson() => jsonOf({
    'type': 'paused',
    'game_id': gameId,
    'seq': seq,
    'elapsed_ms': elapsedMs,
  });
}

/// Asks for a `pong`.
final class PingMessage extends ClientMessage {
  const PingMessage();

  factory PingMessage.fromJson(Json json) => PingMessage(
  );

  @override
  Json toJson() => jsonOf({
    'type': 'ping',
  });
}

/// Sets a cell's digit, clears its notes and corner marks, and clears the digit from its peers'.
final class PlaceMessage extends ClientMessage {
  const PlaceMessage({
    required this.gameId,
    required this.n,
    required this.cell,
    required this.digit,
    this.madeMs,
  });

  factory PlaceMessage.fromJson(Json json) => PlaceMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    cell: cast<int>(json['cell']),
    digit: cast<int>(json['digit']),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final int cell;
  final int digit;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'place',
    'game_id': gameId,
    'n': n,
    'cell': cell,
    'digit': digit,
    'made_ms': madeMs,
  });
}

/// A partner in a co-op game has set or, without `digit`, emptied a cell of the shared board.
final class PlayedMessage extends GameEvent {
  const PlayedMessage({
    required this.gameId,
    required this.seq,
    required this.seat,
    required this.cell,
    this.digit,
    required this.filled,
    this.wrongCells,
  });

  factory PlayedMessage.fromJson(Json json) => PlayedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    seat: cast<int>(json['seat']),
    cell: cast<int>(json['cell']),
    digit: ifPresent(json['digit'], (it) => cast<int>(it)),
    filled: cast<int>(json['filled']),
    wrongCells: ifPresent(json['wrong_cells'], (it) => asList(it, (it) => cast<int>(it))),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final int seat;
  final int cell;
  final int? digit;
  final int filled;
  /// As in `you`.
  final List<int>? wrongCells;

  @override
  Json toJson() => jsonOf({
    'type': 'played',
    'game_id': gameId,
    'seq': seq,
    'seat': seat,
    'cell': cell,
    'digit': digit,
    'filled': filled,
    'wrong_cells': wrongCells,
  });
}

final class Player extends Model {
  const Player({
    required this.id,
    required this.name,
    this.bot,
  });

  factory Player.fromJson(Json json) => Player(
    id: cast<String>(json['id']),
    name: cast<String>(json['name']),
    bot: ifPresent(json['bot'], (it) => cast<bool>(it)),
  );

  final String id;
  final String name;
  final bool? bot;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'name': name,
    'bot': bot,
  });
}

/// The answer to `ping`.
final class PongMessage extends ServerMessage {
  const PongMessage({
    required this.serverAt,
  });

  factory PongMessage.fromJson(Json json) => PongMessage(
    serverAt: cast<int>(json['server_at']),
  );

  /// Unix milliseconds.
  final int serverAt;

  @override
  Json toJson() => jsonOf({
    'type': 'pong',
    'server_at': serverAt,
  });
}

/// The reply to `GET` and `POST /v1/me/preferences`.
final class Preferences extends Model {
  const Preferences({
    required this.theme,
    required this.timerShown,
    required this.errorsHighlighted,
    required this.relatedHighlighted,
    this.solverTools,
    this.digitFirst,
    this.sounds,
    this.pushChallenges,
    this.pushLobby,
    this.pushArenas,
    this.pushGhosts,
    this.pushPassed,
  });

  factory Preferences.fromJson(Json json) => Preferences(
    theme: asEnum(json['theme'], NinefoldTheme.values),
    timerShown: cast<bool>(json['timer_shown']),
    errorsHighlighted: cast<bool>(json['errors_highlighted']),
    relatedHighlighted: cast<bool>(json['related_highlighted']),
    solverTools: ifPresent(json['solver_tools'], (it) => cast<bool>(it)),
    digitFirst: ifPresent(json['digit_first'], (it) => cast<bool>(it)),
    sounds: ifPresent(json['sounds'], (it) => cast<bool>(it)),
    pushChallenges: ifPresent(json['push_challenges'], (it) => cast<bool>(it)),
    pushLobby: ifPresent(json['push_lobby'], (it) => cast<bool>(it)),
    pushArenas: ifPresent(json['push_arenas'], (it) => cast<bool>(it)),
    pushGhosts: ifPresent(json['push_ghosts'], (it) => cast<bool>(it)),
    pushPassed: ifPresent(json['push_passed'], (it) => cast<bool>(it)),
  );

  final NinefoldTheme theme;
  final bool timerShown;
  /// Turns on instant feedback in new solo and practice games.
  final bool errorsHighlighted;
  /// The selected cell's row, column and box.
  final bool relatedHighlighted;
  /// Shows corner marks, colours and the other tools beside the simple keypad.
  final bool? solverTools;
  /// A digit is chosen first, and then the cells that it goes in.
  final bool? digitFirst;
  /// Sound and vibration for the countdown, a rival's finish and a result.
  final bool? sounds;
  /// Challenges, rematches, a club's parties and ghosts that are sent to the player.
  final bool? pushChallenges;
  final bool? pushLobby;
  final bool? pushArenas;
  /// The results of those who race the player's ghosts.
  final bool? pushGhosts;
  final bool? pushPassed;

  @override
  Json toJson() => jsonOf({
    'theme': theme,
    'timer_shown': timerShown,
    'errors_highlighted': errorsHighlighted,
    'related_highlighted': relatedHighlighted,
    'solver_tools': solverTools,
    'digit_first': digitFirst,
    'sounds': sounds,
    'push_challenges': pushChallenges,
    'push_lobby': pushLobby,
    'push_arenas': pushArenas,
    'push_ghosts': pushGhosts,
    'push_passed': pushPassed,
  });
}

/// The body of `POST /v1/me/preferences`. What is absent stays as it is.
final class PreferencesChange extends Model {
  const PreferencesChange({
    this.theme,
    this.timerShown,
    this.errorsHighlighted,
    this.relatedHighlighted,
    this.solverTools,
    this.digitFirst,
    this.sounds,
    this.pushChallenges,
    this.pushLobby,
    this.pushArenas,
    this.pushGhosts,
    this.pushPassed,
  });

  factory PreferencesChange.fromJson(Json json) => PreferencesChange(
    theme: ifPresent(json['theme'], (it) => asEnum(it, NinefoldTheme.values)),
    timerShown: ifPresent(json['timer_shown'], (it) => cast<bool>(it)),
    errorsHighlighted: ifPresent(json['errors_highlighted'], (it) => cast<bool>(it)),
    relatedHighlighted: ifPresent(json['related_highlighted'], (it) => cast<bool>(it)),
    solverTools: ifPresent(json['solver_tools'], (it) => cast<bool>(it)),
    digitFirst: ifPresent(json['digit_first'], (it) => cast<bool>(it)),
    sounds: ifPresent(json['sounds'], (it) => cast<bool>(it)),
    pushChallenges: ifPresent(json['push_challenges'], (it) => cast<bool>(it)),
    pushLobby: ifPresent(json['push_lobby'], (it) => cast<bool>(it)),
    pushArenas: ifPresent(json['push_arenas'], (it) => cast<bool>(it)),
    pushGhosts: ifPresent(json['push_ghosts'], (it) => cast<bool>(it)),
    pushPassed: ifPresent(json['push_passed'], (it) => cast<bool>(it)),
  );

  final NinefoldTheme? theme;
  final bool? timerShown;
  final bool? errorsHighlighted;
  final bool? relatedHighlighted;
  final bool? solverTools;
  final bool? digitFirst;
  final bool? sounds;
  final bool? pushChallenges;
  final bool? pushLobby;
  final bool? pushArenas;
  final bool? pushGhosts;
  final bool? pushPassed;

  @override
  Json toJson() => jsonOf({
    'theme': theme,
    'timer_shown': timerShown,
    'errors_highlighted': errorsHighlighted,
    'related_highlighted': relatedHighlighted,
    'solver_tools': solverTools,
    'digit_first': digitFirst,
    'sounds': sounds,
    'push_challenges': pushChallenges,
    'push_lobby': pushLobby,
    'push_arenas': pushArenas,
    'push_ghosts': pushGhosts,
    'push_passed': pushPassed,
  });
}

/// A friend has opened their first socket, or closed their last.
final class PresenceMessage extends ServerMessage {
  const PresenceMessage({
    required this.playerId,
    required this.online,
  });

  factory PresenceMessage.fromJson(Json json) => PresenceMessage(
    playerId: cast<String>(json['player_id']),
    online: cast<bool>(json['online']),
  );

  final String playerId;
  final bool online;

  @override
  Json toJson() => jsonOf({
    'type': 'presence',
    'player_id': playerId,
    'online': online,
  });
}

/// An RFC 9457 problem document: the body of every HTTP error.
final class Problem extends Model {
  const Problem({
    required this.type,
    required this.title,
    required this.status,
    required this.code,
    required this.detail,
  });

  factory Problem.fromJson(Json json) => Problem(
    type: cast<String>(json['type']),
    title: cast<String>(json['title']),
    status: cast<int>(json['status']),
    code: asEnum(json['code'], Code.values),
    detail: cast<String>(json['detail']),
  );

  final String type;
  final String title;
  final int status;
  final Code code;
  final String detail;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'title': title,
    'status': status,
    'code': code,
    'detail': detail,
  });
}

/// The reply to `GET /v1/players/{id}`.
final class Profile extends Model {
  const Profile({
    required this.player,
    required this.registered,
    required this.createdAt,
    required this.skill,
    required this.level,
    required this.gamesCompleted,
    required this.sri,
    required this.duelRating,
    required this.duelProvisional,
    required this.wins,
    required this.losses,
    required this.draws,
    required this.streak,
    required this.bestStreak,
    required this.ranks,
  });

  factory Profile.fromJson(Json json) => Profile(
    player: Player.fromJson(cast(json['player'])),
    registered: cast<bool>(json['registered']),
    createdAt: cast<int>(json['created_at']),
    skill: cast<int>(json['skill']),
    level: asEnum(json['level'], Level.values),
    gamesCompleted: cast<int>(json['games_completed']),
    sri: cast<num>(json['sri']).toDouble(),
    duelRating: cast<num>(json['duel_rating']).toDouble(),
    duelProvisional: cast<bool>(json['duel_provisional']),
    wins: cast<int>(json['wins']),
    losses: cast<int>(json['losses']),
    draws: cast<int>(json['draws']),
    streak: cast<int>(json['streak']),
    bestStreak: cast<int>(json['best_streak']),
    ranks: Ranks.fromJson(cast(json['ranks'])),
  );

  final Player player;
  final bool registered;
  /// Unix milliseconds.
  final int createdAt;
  final int skill;
  final Level level;
  final int gamesCompleted;
  /// What the skill board ranks by.
  final double sri;
  final double duelRating;
  final bool duelProvisional;
  /// In rated duels, as are `losses` and `draws`.
  final int wins;
  final int losses;
  final int draws;
  final int streak;
  final int bestStreak;
  final Ranks ranks;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'registered': registered,
    'created_at': createdAt,
    'skill': skill,
    'level': level,
    'games_completed': gamesCompleted,
    'sri': sri,
    'duel_rating': duelRating,
    'duel_provisional': duelProvisional,
    'wins': wins,
    'losses': losses,
    'draws': draws,
    'streak': streak,
    'best_streak': bestStreak,
    'ranks': ranks,
  });
}

/// A seat's count of digits has changed. A seat's own moves are told in its `ack`s instead.
final class ProgressMessage extends GameEvent {
  const ProgressMessage({
    required this.gameId,
    required this.seq,
    required this.seat,
    required this.filled,
    this.filledCells,
  });

  factory ProgressMessage.fromJson(Json json) => ProgressMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    seat: cast<int>(json['seat']),
    filled: cast<int>(json['filled']),
    filledCells: ifPresent(json['filled_cells'], (it) => asList(it, (it) => cast<int>(it))),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final int seat;
  final int filled;
  /// As in the seat.
  final List<int>? filledCells;

  @override
  Json toJson() => jsonOf({
    'type': 'progress',
    'game_id': gameId,
    'seq': seq,
    'seat': seat,
    'filled': filled,
    'filled_cells': filledCells,
  });
}

/// The body of `POST /v1/me/push/remove`.
final class PushEndpoint extends Model {
  const PushEndpoint({
    required this.endpoint,
  });

  factory PushEndpoint.fromJson(Json json) => PushEndpoint(
    endpoint: cast<String>(json['endpoint']),
  );

  final String endpoint;

  @override
  Json toJson() => jsonOf({
    'endpoint': endpoint,
  });
}

/// Both are in Base64url.
final class PushKeys extends Model {
  const PushKeys({
    required this.p256dh,
    required this.auth,
  });

  factory PushKeys.fromJson(Json json) => PushKeys(
    p256dh: cast<String>(json['p256dh']),
    auth: cast<String>(json['auth']),
  );

  final String p256dh;
  final String auth;

  @override
  Json toJson() => jsonOf({
    'p256dh': p256dh,
    'auth': auth,
  });
}

final class PushSettings extends Model {
  const PushSettings({
    required this.endpoints,
    this.utcHour,
  });

  factory PushSettings.fromJson(Json json) => PushSettings(
    endpoints: asList(json['endpoints'], (it) => cast<String>(it)),
    utcHour: ifPresent(json['utc_hour'], (it) => cast<int>(it)),
  );

  final List<String> endpoints;
  /// Of the reminder, if it is on.
  final int? utcHour;

  @override
  Json toJson() => jsonOf({
    'endpoints': endpoints,
    'utc_hour': utcHour,
  });
}

/// The body of `POST /v1/me/push`: a browser's `PushSubscription`.
final class PushSubscription extends Model {
  const PushSubscription({
    required this.endpoint,
    required this.keys,
  });

  factory PushSubscription.fromJson(Json json) => PushSubscription(
    endpoint: cast<String>(json['endpoint']),
    keys: PushKeys.fromJson(cast(json['keys'])),
  );

  final String endpoint;
  final PushKeys keys;

  @override
  Json toJson() => jsonOf({
    'endpoint': endpoint,
    'keys': keys,
  });
}

/// The reply to `POST /v1/queue/cancel`.
final class QueueLeft extends Model {
  const QueueLeft({
    this.game,
  });

  factory QueueLeft.fromJson(Json json) => QueueLeft(
    game: ifPresent(json['game'], (it) => Game.fromJson(cast(it))),
  );

  /// The match, if one came first.
  final Game? game;

  @override
  Json toJson() => jsonOf({
    'game': game,
  });
}

/// The body of `POST /v1/queue`.
final class QueueRequest extends Model {
  const QueueRequest({
    this.tier,
    this.twist,
  });

  factory QueueRequest.fromJson(Json json) => QueueRequest(
    tier: ifPresent(json['tier'], (it) => asEnum(it, Tier.values)),
    twist: ifPresent(json['twist'], (it) => cast<bool>(it)),
  );

  /// It is played if the rival asked for it too. Otherwise a match has the tier of the day.
  final Tier? tier;
  /// Asks for an unrated match with the day's twist, against a rival who asked for it too.
  final bool? twist;

  @override
  Json toJson() => jsonOf({
    'tier': tier,
    'twist': twist,
  });
}

/// The reply to `GET /v1/queue`.
final class QueueStatus extends Model {
  const QueueStatus({
    this.ticket,
    this.gameId,
    this.cooldownEndsAt,
  });

  factory QueueStatus.fromJson(Json json) => QueueStatus(
    ticket: ifPresent(json['ticket'], (it) => Ticket.fromJson(cast(it))),
    gameId: ifPresent(json['game_id'], (it) => cast<String>(it)),
    cooldownEndsAt: ifPresent(json['cooldown_ends_at'], (it) => cast<int>(it)),
  );

  /// While the player waits for a rival.
  final Ticket? ticket;
  /// The player's match, until it is over.
  final String? gameId;
  /// Until then the player cannot queue. Unix milliseconds.
  final int? cooldownEndsAt;

  @override
  Json toJson() => jsonOf({
    'ticket': ticket,
    'game_id': gameId,
    'cooldown_ends_at': cooldownEndsAt,
  });
}

/// Others have gone ahead. `old_rank` is from before the first of them that is still unread.
final class RankPassedNotice extends Notice {
  const RankPassedNotice({
    required this.id,
    required this.leaderboard,
    this.date,
    this.clubId,
    this.by,
    required this.oldRank,
    required this.newRank,
  });

  factory RankPassedNotice.fromJson(Json json) => RankPassedNotice(
    id: cast<String>(json['id']),
    leaderboard: asEnum(json['leaderboard'], Leaderboard.values),
    date: ifPresent(json['date'], (it) => cast<String>(it)),
    clubId: ifPresent(json['club_id'], (it) => cast<String>(it)),
    by: ifPresent(json['by'], (it) => Player.fromJson(cast(it))),
    oldRank: cast<int>(json['old_rank']),
    newRank: cast<int>(json['new_rank']),
  );

  @override
  final String id;
  final Leaderboard leaderboard;
  /// For the daily and twist boards.
  final String? date;
  /// The ranks are those of this club's table.
  final String? clubId;
  /// The last to pass. Absent if the fall was found only when the player connected.
  final Player? by;
  final int oldRank;
  final int newRank;

  @override
  Json toJson() => jsonOf({
    'type': 'rank_passed',
    'id': id,
    'leaderboard': leaderboard,
    'date': date,
    'club_id': clubId,
    'by': by,
    'old_rank': oldRank,
    'new_rank': newRank,
  });
}

/// A player's ranks, on the boards that they are on. `daily` and `twist` are today's.
final class Ranks extends Model {
  const Ranks({
    this.skill,
    this.duel,
    this.daily,
    this.twist,
  });

  factory Ranks.fromJson(Json json) => Ranks(
    skill: ifPresent(json['skill'], (it) => cast<int>(it)),
    duel: ifPresent(json['duel'], (it) => cast<int>(it)),
    daily: ifPresent(json['daily'], (it) => cast<int>(it)),
    twist: ifPresent(json['twist'], (it) => cast<int>(it)),
  );

  final int? skill;
  final int? duel;
  final int? daily;
  final int? twist;

  @override
  Json toJson() => jsonOf({
    'skill': skill,
    'duel': duel,
    'daily': daily,
    'twist': twist,
  });
}

enum Rating implements WireEnum {
  skill('skill'),
  duel('duel'),

  /// A value from a newer server.
  unknown('unknown');

  const Rating(this.wire);

  @override
  final String wire;
}

final class RatingChange extends Model {
  const RatingChange({
    required this.rating,
    required this.reason,
    this.gameId,
    required this.before,
    required this.after,
    required this.createdAt,
    required this.parts,
  });

  factory RatingChange.fromJson(Json json) => RatingChange(
    rating: asEnum(json['rating'], Rating.values),
    reason: asEnum(json['reason'], Reason.values),
    gameId: ifPresent(json['game_id'], (it) => cast<String>(it)),
    before: cast<num>(json['before']).toDouble(),
    after: cast<num>(json['after']).toDouble(),
    createdAt: cast<int>(json['created_at']),
    parts: RatingParts.fromJson(cast(json['parts'])),
  );

  final Rating rating;
  final Reason reason;
  final String? gameId;
  final double before;
  final double after;
  /// Unix milliseconds.
  final int createdAt;
  final RatingParts parts;

  @override
  Json toJson() => jsonOf({
    'rating': rating,
    'reason': reason,
    'game_id': gameId,
    'before': before,
    'after': after,
    'created_at': createdAt,
    'parts': parts,
  });
}

/// One page of a list.
final class RatingChangePage extends Model {
  const RatingChangePage({
    required this.items,
    this.nextCursor,
  });

  factory RatingChangePage.fromJson(Json json) => RatingChangePage(
    items: asList(json['items'], (it) => RatingChange.fromJson(cast(it))),
    nextCursor: ifPresent(json['next_cursor'], (it) => cast<String>(it)),
  );

  final List<RatingChange> items;
  /// Send it as `cursor` for the next page. Absent on the last.
  final String? nextCursor;

  @override
  Json toJson() => jsonOf({
    'items': items,
    'next_cursor': nextCursor,
  });
}

/// Why a rating moved as far as it did. Each key is present only where it played a part.
///
/// The `*_points` add up to a change of skill, before that is kept within 0–100.
final class RatingParts extends Model {
  const RatingParts({
    this.parMs,
    this.pacePoints,
    this.resignationPoints,
    this.mistakePoints,
    this.hintPoints,
    this.invalidPoints,
    this.flagPoints,
    this.voidPoints,
    this.gamesAdded,
    this.score,
    this.expectedScore,
    this.rivalRating,
    this.rivalDeviation,
    this.deviationBefore,
    this.deviationAfter,
    this.volatilityBefore,
  });

  factory RatingParts.fromJson(Json json) => RatingParts(
    parMs: ifPresent(json['par_ms'], (it) => cast<int>(it)),
    pacePoints: ifPresent(json['pace_points'], (it) => cast<int>(it)),
    resignationPoints: ifPresent(json['resignation_points'], (it) => cast<int>(it)),
    mistakePoints: ifPresent(json['mistake_points'], (it) => cast<int>(it)),
    hintPoints: ifPresent(json['hint_points'], (it) => cast<int>(it)),
    invalidPoints: ifPresent(json['invalid_points'], (it) => cast<int>(it)),
    flagPoints: ifPresent(json['flag_points'], (it) => cast<int>(it)),
    voidPoints: ifPresent(json['void_points'], (it) => cast<int>(it)),
    gamesAdded: ifPresent(json['games_added'], (it) => cast<int>(it)),
    score: ifPresent(json['score'], (it) => cast<num>(it).toDouble()),
    expectedScore: ifPresent(json['expected_score'], (it) => cast<num>(it).toDouble()),
    rivalRating: ifPresent(json['rival_rating'], (it) => cast<num>(it).toDouble()),
    rivalDeviation: ifPresent(json['rival_deviation'], (it) => cast<num>(it).toDouble()),
    deviationBefore: ifPresent(json['deviation_before'], (it) => cast<num>(it).toDouble()),
    deviationAfter: ifPresent(json['deviation_after'], (it) => cast<num>(it).toDouble()),
    volatilityBefore: ifPresent(json['volatility_before'], (it) => cast<num>(it).toDouble()),
  );

  /// The time expected of a player of this skill.
  final int? parMs;
  final int? pacePoints;
  final int? resignationPoints;
  final int? mistakePoints;
  final int? hintPoints;
  final int? invalidPoints;
  /// The gain that a flagged solve forgoes; for `flag_cleared`, the same given back.
  final int? flagPoints;
  /// For `voided`: what the game had brought, taken back.
  final int? voidPoints;
  /// What this added to the count of completed games.
  final int? gamesAdded;
  /// Of a duel: 1 for a win, 0.5 for a draw and 0 for a loss.
  final double? score;
  final double? expectedScore;
  final double? rivalRating;
  final double? rivalDeviation;
  /// With what idle time had added.
  final double? deviationBefore;
  final double? deviationAfter;
  final double? volatilityBefore;

  @override
  Json toJson() => jsonOf({
    'par_ms': parMs,
    'pace_points': pacePoints,
    'resignation_points': resignationPoints,
    'mistake_points': mistakePoints,
    'hint_points': hintPoints,
    'invalid_points': invalidPoints,
    'flag_points': flagPoints,
    'void_points': voidPoints,
    'games_added': gamesAdded,
    'score': score,
    'expected_score': expectedScore,
    'rival_rating': rivalRating,
    'rival_deviation': rivalDeviation,
    'deviation_before': deviationBefore,
    'deviation_after': deviationAfter,
    'volatility_before': volatilityBefore,
  });
}

/// Acknowledges a notice, which then comes no more.
final class ReadMessage extends ClientMessage {
  const ReadMessage({
    required this.id,
  });

  factory ReadMessage.fromJson(Json json) => ReadMessage(
    id: cast<String>(json['id']),
  );

  final String id;

  @override
  Json toJson() => jsonOf({
    'type': 'read',
    'id': id,
  });
}

/// A seat is ready.
final class ReadiedMessage extends GameEvent {
  const ReadiedMessage({
    required this.gameId,
    required this.seq,
    required this.seat,
  });

  factory ReadiedMessage.fromJson(Json json) => ReadiedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    seat: cast<int>(json['seat']),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final int seat;

  @override
  Json toJson() => jsonOf({
    'type': 'readied',
    'game_id': gameId,
    'seq': seq,
    'seat': seat,
  });
}

/// The player is ready for the countdown.
final class ReadyMessage extends ClientMessage {
  const ReadyMessage({
    required this.gameId,
    required this.n,
    this.madeMs,
  });

  factory ReadyMessage.fromJson(Json json) => ReadyMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'ready',
    'game_id': gameId,
    'n': n,
    'made_ms': madeMs,
  });
}

/// How the player's seat ended, or what else moved the rating.
/// - `flag_cleared`: The host accepted a flagged solve, which now counts.
/// - `voided`: The host took back a daily result.
enum Reason implements WireEnum {
  solved('solved'),
  beaten('beaten'),
  wonByDefault('won_by_default'),
  resigned('resigned'),
  timedOut('timed_out'),
  expired('expired'),
  levelChosen('level_chosen'),
  reset('reset'),
  flagCleared('flag_cleared'),
  voided('voided'),

  /// A value from a newer server.
  unknown('unknown');

  const Reason(this.wire);

  @override
  final String wire;
}

/// The body of `POST /v1/auth/recover`.
final class RecoverRequest extends Model {
  const RecoverRequest({
    required this.name,
    required this.recoveryCode,
    required this.password,
    this.cookie,
  });

  factory RecoverRequest.fromJson(Json json) => RecoverRequest(
    name: cast<String>(json['name']),
    recoveryCode: cast<String>(json['recovery_code']),
    password: cast<String>(json['password']),
    cookie: ifPresent(json['cookie'], (it) => cast<bool>(it)),
  );

  final String name;
  final String recoveryCode;
  /// The new one.
  final String password;
  /// Keep the session in a cookie, in place of a `refresh_token`.
  final bool? cookie;

  @override
  Json toJson() => jsonOf({
    'name': name,
    'recovery_code': recoveryCode,
    'password': password,
    'cookie': cookie,
  });

  @override
  String toString() => 'RecoverRequest(secret)';
}

/// Makes the move that was last taken back again.
final class RedoMessage extends ClientMessage {
  const RedoMessage({
    required this.gameId,
    required this.n,
    this.madeMs,
  });

  factory RedoMessage.fromJson(Json json) => RedoMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'redo',
    'game_id': gameId,
    'n': n,
    'made_ms': madeMs,
  });
}

/// The body of `POST /v1/auth/refresh`.
final class RefreshRequest extends Model {
  const RefreshRequest({
    this.refreshToken,
  });

  factory RefreshRequest.fromJson(Json json) => RefreshRequest(
    refreshToken: ifPresent(json['refresh_token'], (it) => cast<String>(it)),
  );

  /// Without one, the cookie is used.
  final String? refreshToken;

  @override
  Json toJson() => jsonOf({
    'refresh_token': refreshToken,
  });

  @override
  String toString() => 'RefreshRequest(secret)';
}

/// The command had no effect on the board. It used up its `n` if a rule of the game refused it.
final class RefusedMessage extends GameMessage {
  const RefusedMessage({
    required this.gameId,
    required this.n,
    required this.code,
    required this.message,
    required this.nextN,
    this.cells,
    this.canUndo,
    this.canRedo,
    this.unlocksAt,
  });

  factory RefusedMessage.fromJson(Json json) => RefusedMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    code: asEnum(json['code'], Code.values),
    message: cast<String>(json['message']),
    nextN: cast<int>(json['next_n']),
    cells: ifPresent(json['cells'], (it) => asList(it, (it) => cast<int>(it))),
    canUndo: ifPresent(json['can_undo'], (it) => cast<bool>(it)),
    canRedo: ifPresent(json['can_redo'], (it) => cast<bool>(it)),
    unlocksAt: ifPresent(json['unlocks_at'], (it) => cast<int>(it)),
  );

  @override
  final String gameId;
  final int n;
  final Code code;
  final String message;
  final int nextN;
  /// For `duplicate`: the cells whose digits stand in the way. A twist's rule can be broken with
  /// none, and `message` names it.
  final List<int>? cells;
  /// With `can_redo`, for `overtaken`, which drops a move from the history.
  final bool? canUndo;
  final bool? canRedo;
  /// For `wrong`, which locks the seat until then. Unix milliseconds.
  final int? unlocksAt;

  @override
  Json toJson() => jsonOf({
    'type': 'refused',
    'game_id': gameId,
    'n': n,
    'code': code,
    'message': message,
    'next_n': nextN,
    'cells': cells,
    'can_undo': canUndo,
    'can_redo': canRedo,
    'unlocks_at': unlocksAt,
  });
}

/// The body of `POST /v1/auth/register`.
final class RegisterRequest extends Model {
  const RegisterRequest({
    required this.name,
    required this.password,
    this.accessCode,
    this.cookie,
  });

  factory RegisterRequest.fromJson(Json json) => RegisterRequest(
    name: cast<String>(json['name']),
    password: cast<String>(json['password']),
    accessCode: ifPresent(json['access_code'], (it) => cast<String>(it)),
    cookie: ifPresent(json['cookie'], (it) => cast<bool>(it)),
  );

  final String name;
  final String password;
  /// A private server lets nobody new in without one. A guest who is in needs none.
  final String? accessCode;
  /// Keep the session in a cookie, in place of a `refresh_token`.
  final bool? cookie;

  @override
  Json toJson() => jsonOf({
    'name': name,
    'password': password,
    'access_code': accessCode,
    'cookie': cookie,
  });

  @override
  String toString() => 'RegisterRequest(secret)';
}

/// As a challenge. Asking for a rematch of `previous_game_id` also accepts it.
final class RematchNotice extends Notice {
  const RematchNotice({
    required this.id,
    required this.by,
    required this.gameId,
    required this.previousGameId,
    this.twist,
    required this.inviteCode,
    required this.expiresAt,
  });

  factory RematchNotice.fromJson(Json json) => RematchNotice(
    id: cast<String>(json['id']),
    by: Player.fromJson(cast(json['by'])),
    gameId: cast<String>(json['game_id']),
    previousGameId: cast<String>(json['previous_game_id']),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    inviteCode: cast<String>(json['invite_code']),
    expiresAt: cast<int>(json['expires_at']),
  );

  @override
  final String id;
  final Player by;
  final String gameId;
  final String previousGameId;
  final Twist? twist;
  final String inviteCode;
  /// Unix milliseconds.
  final int expiresAt;

  @override
  Json toJson() => jsonOf({
    'type': 'rematch',
    'id': id,
    'by': by,
    'game_id': gameId,
    'previous_game_id': previousGameId,
    'twist': twist,
    'invite_code': inviteCode,
    'expires_at': expiresAt,
  });
}

/// The body of `POST /v1/me/reminder`.
final class Reminder extends Model {
  const Reminder({
    this.utcHour,
  });

  factory Reminder.fromJson(Json json) => Reminder(
    utcHour: ifPresent(json['utc_hour'], (it) => cast<int>(it)),
  );

  /// When to say that a streak is in danger. Without it, never.
  final int? utcHour;

  @override
  Json toJson() => jsonOf({
    'utc_hour': utcHour,
  });
}

/// The body of a request that removes a player, or hands a club over to one.
final class Removal extends Model {
  const Removal({
    required this.playerId,
  });

  factory Removal.fromJson(Json json) => Removal(
    playerId: cast<String>(json['player_id']),
  );

  final String playerId;

  @override
  Json toJson() => jsonOf({
    'player_id': playerId,
  });
}

/// A newer connection has taken this seat, or another player the one that was left. No more of the game's events follow.
final class ReplacedMessage extends GameMessage {
  const ReplacedMessage({
    required this.gameId,
  });

  factory ReplacedMessage.fromJson(Json json) => ReplacedMessage(
    gameId: cast<String>(json['game_id']),
  );

  @override
  final String gameId;

  @override
  Json toJson() => jsonOf({
    'type': 'replaced',
    'game_id': gameId,
  });
}

/// The reply to `GET /v1/games/{id}/replay`, once the game has finished.
final class Replay extends Model {
  const Replay({
    required this.gameId,
    required this.givens,
    this.twist,
    this.rules,
    this.solution,
    required this.seats,
  });

  factory Replay.fromJson(Json json) => Replay(
    gameId: cast<String>(json['game_id']),
    givens: cast<String>(json['givens']),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    rules: ifPresent(json['rules'], (it) => asList(it, (it) => Rule.fromJson(cast(it)))),
    solution: ifPresent(json['solution'], (it) => cast<String>(it)),
    seats: asList(json['seats'], (it) => SeatReplay.fromJson(cast(it))),
  );

  final String gameId;
  final String givens;
  /// With `rules`, for a twist game.
  final Twist? twist;
  final List<Rule>? rules;
  /// Absent where the game's is.
  final String? solution;
  final List<SeatReplay> seats;

  @override
  Json toJson() => jsonOf({
    'game_id': gameId,
    'givens': givens,
    'twist': twist,
    'rules': rules,
    'solution': solution,
    'seats': seats,
  });
}

/// Gives up. Before the start it is free, and after it a loss.
final class ResignMessage extends ClientMessage {
  const ResignMessage({
    required this.gameId,
    required this.n,
    this.madeMs,
  });

  factory ResignMessage.fromJson(Json json) => ResignMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'resign',
    'game_id': gameId,
    'n': n,
    'made_ms': madeMs,
  });
}

/// Ends a pause.
final class ResumeMessage extends ClientMessage {
  const ResumeMessage({
    required this.gameId,
    required this.n,
    this.madeMs,
  });

  factory ResumeMessage.fromJson(Json json) => ResumeMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'resume',
    'game_id': gameId,
    'n': n,
    'made_ms': madeMs,
  });
}

/// Brings back what the pause hid. It also comes before a paused game finishes.
final class ResumedMessage extends GameEvent {
  const ResumedMessage({
    required this.gameId,
    required this.seq,
    required this.givens,
    this.rules,
    required this.board,
    required this.notes,
    this.corners,
    this.colours,
    required this.pausedMs,
    this.endsAt,
  });

  factory ResumedMessage.fromJson(Json json) => ResumedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    givens: cast<String>(json['givens']),
    rules: ifPresent(json['rules'], (it) => asList(it, (it) => Rule.fromJson(cast(it)))),
    board: cast<String>(json['board']),
    notes: asList(json['notes'], (it) => Note.fromJson(cast(it))),
    corners: ifPresent(json['corners'], (it) => asList(it, (it) => Note.fromJson(cast(it)))),
    colours: ifPresent(json['colours'], (it) => asList(it, (it) => Note.fromJson(cast(it)))),
    pausedMs: cast<int>(json['paused_ms']),
    endsAt: ifPresent(json['ends_at'], (it) => cast<int>(it)),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final String givens;
  /// Of a twist game.
  final List<Rule>? rules;
  final String board;
  final List<Note> notes;
  final List<Note>? corners;
  final List<Note>? colours;
  final int pausedMs;
  /// Unix milliseconds.
  final int? endsAt;

  @override
  Json toJson() => jsonOf({
    'type': 'resumed',
    'game_id': gameId,
    'seq': seq,
    'givens': givens,
    'rules': rules,
    'board': board,
    'notes': notes,
    'corners': corners,
    'colours': colours,
    'paused_ms': pausedMs,
    'ends_at': endsAt,
  });
}

/// Where one seat of a finished game went wrong, and where it was stuck.
final class Review extends Model {
  const Review({
    required this.gameId,
    required this.seat,
    this.firstMistake,
    required this.pauses,
    this.drill,
  });

  factory Review.fromJson(Json json) => Review(
    gameId: cast<String>(json['game_id']),
    seat: cast<int>(json['seat']),
    firstMistake: ifPresent(json['first_mistake'], (it) => FirstMistake.fromJson(cast(it))),
    pauses: asList(json['pauses'], (it) => Pause.fromJson(cast(it))),
    drill: ifPresent(json['drill'], (it) => DrillAdvice.fromJson(cast(it))),
  );

  final String gameId;
  final int seat;
  /// Absent if the seat placed no wrong digit.
  final FirstMistake? firstMistake;
  /// At most three, longest first.
  final List<Pause> pauses;
  /// Absent if no technique held the seat up, and on a shared board.
  final DrillAdvice? drill;

  @override
  Json toJson() => jsonOf({
    'game_id': gameId,
    'seat': seat,
    'first_mistake': firstMistake,
    'pauses': pauses,
    'drill': drill,
  });
}

/// What rivals and spectators see of a board in a race.
/// - `cells`: Also which cells are filled, but never the digits.
enum RivalView implements WireEnum {
  counts('counts'),
  cells('cells'),

  /// A value from a newer server.
  unknown('unknown');

  const RivalView(this.wire);

  @override
  final String wire;
}

/// One rule of a twist game, as the puzzle file states it.
final class Rule extends Model {
  const Rule({
    required this.type,
    this.kind,
    this.box,
    this.count,
    this.sum,
    this.color,
    this.cells,
    this.letter,
    this.value,
    this.closed,
    this.bulb,
    this.lines,
  });

  factory Rule.fromJson(Json json) => Rule(
    type: cast<String>(json['type']),
    kind: ifPresent(json['kind'], (it) => cast<String>(it)),
    box: ifPresent(json['box'], (it) => asList(it, (it) => cast<int>(it))),
    count: ifPresent(json['count'], (it) => asList(it, (it) => cast<int>(it))),
    sum: ifPresent(json['sum'], (it) => cast<int>(it)),
    color: ifPresent(json['color'], (it) => cast<String>(it)),
    cells: ifPresent(json['cells'], (it) => asList(it, (it) => cast<String>(it))),
    letter: ifPresent(json['letter'], (it) => cast<String>(it)),
    value: ifPresent(json['value'], (it) => cast<int>(it)),
    closed: ifPresent(json['closed'], (it) => cast<bool>(it)),
    bulb: ifPresent(json['bulb'], (it) => asList(it, (it) => cast<String>(it))),
    lines: ifPresent(json['lines'], (it) => asList(it, (it) => asList(it, (it) => cast<String>(it)))),
  );

  /// `box_grid`, `grid`, `box`, `region`, `cage`, `line`, `arrow`, `edge`, `neighbours` or `cell`.
  final String type;
  /// `diagonal`, `window`, `thermo`, `kropki`, `antiknight`, `antiking`, `odd` or `even`. A pasted
  /// puzzle may also have `disjoint`, `extra`, `nonconsecutive`, `whisper`, `renban` or `xv`.
  final String? kind;
  /// Of a `box_grid`: a box's height and width.
  final List<int>? box;
  /// Of a `box_grid`: the boxes down and across.
  final List<int>? count;
  /// Of a `cage`.
  final int? sum;
  /// Of a `kropki` dot: `white` or `black`.
  final String? color;
  /// By name, as in the puzzle file: `r1c1` is cell 0. A thermometer starts at its bulb.
  final List<String>? cells;
  /// Of an `xv` mark: `X` or `V`.
  final String? letter;
  /// Of a `whisper`: the least difference between neighbours.
  final int? value;
  /// Of a line that is a loop.
  final bool? closed;
  /// Of an `arrow`: the one or two cells of its number.
  final List<String>? bulb;
  /// Of an `arrow`: each adds up to the number.
  final List<List<String>>? lines;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'kind': kind,
    'box': box,
    'count': count,
    'sum': sum,
    'color': color,
    'cells': cells,
    'letter': letter,
    'value': value,
    'closed': closed,
    'bulb': bulb,
    'lines': lines,
  });
}

/// A line of a table of scores.
final class ScoreRow extends Model {
  const ScoreRow({
    required this.rank,
    required this.player,
    required this.value,
    required this.elapsedMs,
    required this.mistakes,
    required this.hints,
  });

  factory ScoreRow.fromJson(Json json) => ScoreRow(
    rank: cast<int>(json['rank']),
    player: Player.fromJson(cast(json['player'])),
    value: cast<int>(json['value']),
    elapsedMs: cast<int>(json['elapsed_ms']),
    mistakes: cast<int>(json['mistakes']),
    hints: cast<int>(json['hints']),
  );

  /// One more than the players with a better value.
  final int rank;
  final Player player;
  /// The score in milliseconds.
  final int value;
  final int elapsedMs;
  final int mistakes;
  final int hints;

  @override
  Json toJson() => jsonOf({
    'rank': rank,
    'player': player,
    'value': value,
    'elapsed_ms': elapsedMs,
    'mistakes': mistakes,
    'hints': hints,
  });
}

final class Seat extends Model {
  const Seat({
    required this.seat,
    required this.player,
    required this.ready,
    this.present,
    required this.filled,
    this.filledCells,
    this.points,
    this.outcome,
    this.abortReason,
  });

  factory Seat.fromJson(Json json) => Seat(
    seat: cast<int>(json['seat']),
    player: Player.fromJson(cast(json['player'])),
    ready: cast<bool>(json['ready']),
    present: ifPresent(json['present'], (it) => cast<bool>(it)),
    filled: cast<int>(json['filled']),
    filledCells: ifPresent(json['filled_cells'], (it) => asList(it, (it) => cast<int>(it))),
    points: ifPresent(json['points'], (it) => cast<int>(it)),
    outcome: ifPresent(json['outcome'], (it) => asEnum(it, Outcome.values)),
    abortReason: ifPresent(json['abort_reason'], (it) => asEnum(it, AbortReason.values)),
  );

  final int seat;
  final Player player;
  final bool ready;
  /// In a game of several seats: a connection of its player has joined, and has not gone.
  final bool? present;
  /// Digits beyond the givens, right or wrong, a head start included.
  final int filled;
  /// Which those are, where `rival_view` is `cells`. Absent for the viewer's own seat.
  final List<int>? filledCells;
  /// In a `claim` game: its cells, less its wrong digits.
  final int? points;
  /// Once this seat has ended.
  final Outcome? outcome;
  final AbortReason? abortReason;

  /// A null leaves its field as it is.
  Seat copyWith({
    int? seat,
    Player? player,
    bool? ready,
    bool? present,
    int? filled,
    List<int>? filledCells,
    int? points,
    Outcome? outcome,
    AbortReason? abortReason,
  }) => Seat(
    seat: seat ?? this.seat,
    player: player ?? this.player,
    ready: ready ?? this.ready,
    present: present ?? this.present,
    filled: filled ?? this.filled,
    filledCells: filledCells ?? this.filledCells,
    points: points ?? this.points,
    outcome: outcome ?? this.outcome,
    abortReason: abortReason ?? this.abortReason,
  );

  /// A copy in which the chosen fields are null.
  Seat without({
    bool present = false,
    bool filledCells = false,
    bool points = false,
    bool outcome = false,
    bool abortReason = false,
  }) => Seat(
    seat: seat,
    player: player,
    ready: ready,
    present: present ? null : this.present,
    filled: filled,
    filledCells: filledCells ? null : this.filledCells,
    points: points ? null : this.points,
    outcome: outcome ? null : this.outcome,
    abortReason: abortReason ? null : this.abortReason,
  );

  @override
  Json toJson() => jsonOf({
    'seat': seat,
    'player': player,
    'ready': ready,
    'present': present,
    'filled': filled,
    'filled_cells': filledCells,
    'points': points,
    'outcome': outcome,
    'abort_reason': abortReason,
  });
}

/// One seat has ended. With three or more, the others may play on.
final class SeatFinishedMessage extends GameEvent {
  const SeatFinishedMessage({
    required this.gameId,
    required this.seq,
    required this.seat,
    required this.outcome,
    this.abortReason,
  });

  factory SeatFinishedMessage.fromJson(Json json) => SeatFinishedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    seat: cast<int>(json['seat']),
    outcome: asEnum(json['outcome'], Outcome.values),
    abortReason: ifPresent(json['abort_reason'], (it) => asEnum(it, AbortReason.values)),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final int seat;
  final Outcome outcome;
  final AbortReason? abortReason;

  @override
  Json toJson() => jsonOf({
    'type': 'seat_finished',
    'game_id': gameId,
    'seq': seq,
    'seat': seat,
    'outcome': outcome,
    'abort_reason': abortReason,
  });
}

/// A seat's player has joined the game, or has gone.
final class SeatPresenceMessage extends GameEvent {
  const SeatPresenceMessage({
    required this.gameId,
    required this.seq,
    required this.seat,
    required this.present,
  });

  factory SeatPresenceMessage.fromJson(Json json) => SeatPresenceMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    seat: cast<int>(json['seat']),
    present: cast<bool>(json['present']),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final int seat;
  final bool present;

  @override
  Json toJson() => jsonOf({
    'type': 'seat_presence',
    'game_id': gameId,
    'seq': seq,
    'seat': seat,
    'present': present,
  });
}

final class SeatReplay extends Model {
  const SeatReplay({
    required this.seat,
    required this.player,
    required this.board,
    required this.moves,
    this.marks,
  });

  factory SeatReplay.fromJson(Json json) => SeatReplay(
    seat: cast<int>(json['seat']),
    player: Player.fromJson(cast(json['player'])),
    board: cast<String>(json['board']),
    moves: asList(json['moves'], (it) => Move.fromJson(cast(it))),
    marks: ifPresent(json['marks'], (it) => asList(it, (it) => MarkChange.fromJson(cast(it)))),
  );

  final int seat;
  final Player player;
  /// Where the seat began: the givens, with a head start or the digits of a game played on.
  final String board;
  /// Every change of a digit that the seat made, in order.
  final List<Move> moves;
  /// Only for the seat's own player, in order.
  final List<MarkChange>? marks;

  @override
  Json toJson() => jsonOf({
    'seat': seat,
    'player': player,
    'board': board,
    'moves': moves,
    'marks': marks,
  });
}

final class SeatResult extends Model {
  const SeatResult({
    required this.seat,
    required this.outcome,
    this.abortReason,
    required this.place,
    required this.elapsedMs,
    required this.mistakes,
    required this.invalidAttempts,
    required this.hints,
    this.autoNotes,
    this.scoreMs,
    this.points,
    this.rightDigits,
    this.wrongDigits,
    this.flagged,
    this.flagReason,
    this.unratedReason,
    required this.ratingChanges,
    this.firstMistake,
  });

  factory SeatResult.fromJson(Json json) => SeatResult(
    seat: cast<int>(json['seat']),
    outcome: asEnum(json['outcome'], Outcome.values),
    abortReason: ifPresent(json['abort_reason'], (it) => asEnum(it, AbortReason.values)),
    place: cast<int>(json['place']),
    elapsedMs: cast<int>(json['elapsed_ms']),
    mistakes: cast<int>(json['mistakes']),
    invalidAttempts: cast<int>(json['invalid_attempts']),
    hints: cast<int>(json['hints']),
    autoNotes: ifPresent(json['auto_notes'], (it) => cast<bool>(it)),
    scoreMs: ifPresent(json['score_ms'], (it) => cast<int>(it)),
    points: ifPresent(json['points'], (it) => cast<int>(it)),
    rightDigits: ifPresent(json['right_digits'], (it) => cast<int>(it)),
    wrongDigits: ifPresent(json['wrong_digits'], (it) => cast<int>(it)),
    flagged: ifPresent(json['flagged'], (it) => cast<bool>(it)),
    flagReason: ifPresent(json['flag_reason'], (it) => asEnum(it, FlagReason.values)),
    unratedReason: ifPresent(json['unrated_reason'], (it) => asEnum(it, UnratedReason.values)),
    ratingChanges: asList(json['rating_changes'], (it) => RatingChange.fromJson(cast(it))),
    firstMistake: ifPresent(json['first_mistake'], (it) => Move.fromJson(cast(it))),
  );

  final int seat;
  final Outcome outcome;
  final AbortReason? abortReason;
  /// From 1. Seats that draw share a place.
  final int place;
  final int elapsedMs;
  final int mistakes;
  final int invalidAttempts;
  final int hints;
  /// The seat used `fill_notes`.
  final bool? autoNotes;
  /// Of a solve in a `scored` game: the time, with the cost of mistakes and hints.
  final int? scoreMs;
  /// In a `claim` game, where they decide the places.
  final int? points;
  /// Of a seat that timed out, as is `wrong_digits`. Their difference decides its place.
  final int? rightDigits;
  final int? wrongDigits;
  /// The solve was implausible, and gains nothing until the host clears it.
  final bool? flagged;
  final FlagReason? flagReason;
  /// The same for both seats of a duel.
  final UnratedReason? unratedReason;
  /// Empty for a game that moves no rating.
  final List<RatingChange> ratingChanges;
  final Move? firstMistake;

  @override
  Json toJson() => jsonOf({
    'seat': seat,
    'outcome': outcome,
    'abort_reason': abortReason,
    'place': place,
    'elapsed_ms': elapsedMs,
    'mistakes': mistakes,
    'invalid_attempts': invalidAttempts,
    'hints': hints,
    'auto_notes': autoNotes,
    'score_ms': scoreMs,
    'points': points,
    'right_digits': rightDigits,
    'wrong_digits': wrongDigits,
    'flagged': flagged,
    'flag_reason': flagReason,
    'unrated_reason': unratedReason,
    'rating_changes': ratingChanges,
    'first_mistake': firstMistake,
  });
}

/// A player has taken a seat: a new one, or one that was left before the start.
final class SeatedMessage extends GameEvent {
  const SeatedMessage({
    required this.gameId,
    required this.seq,
    required this.seat,
    required this.player,
    this.present,
    this.headStarts,
    this.unratedReason,
  });

  factory SeatedMessage.fromJson(Json json) => SeatedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    seat: cast<int>(json['seat']),
    player: Player.fromJson(cast(json['player'])),
    present: ifPresent(json['present'], (it) => cast<bool>(it)),
    headStarts: ifPresent(json['head_starts'], (it) => asList(it, (it) => cast<int>(it))),
    unratedReason: ifPresent(json['unrated_reason'], (it) => asEnum(it, UnratedReason.values)),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final int seat;
  final Player player;
  /// Where seats have it.
  final bool? present;
  /// In a rematch, the dial's anew, since each player brings theirs to the seat they take.
  final List<int>? headStarts;
  /// The game's anew, since a `daily_limit` goes with the guest whom it was about.
  final UnratedReason? unratedReason;

  @override
  Json toJson() => jsonOf({
    'type': 'seated',
    'game_id': gameId,
    'seq': seq,
    'seat': seat,
    'player': player,
    'present': present,
    'head_starts': headStarts,
    'unrated_reason': unratedReason,
  });
}

/// Shows co-op partners which cell is selected or, without `cell`, that none is.
final class SelectMessage extends ClientMessage {
  const SelectMessage({
    required this.gameId,
    this.cell,
  });

  factory SelectMessage.fromJson(Json json) => SelectMessage(
    gameId: cast<String>(json['game_id']),
    cell: ifPresent(json['cell'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int? cell;

  @override
  Json toJson() => jsonOf({
    'type': 'select',
    'game_id': gameId,
    'cell': cell,
  });
}

/// A co-op partner's selection. Those that stand follow each snapshot.
final class SelectedMessage extends GameMessage {
  const SelectedMessage({
    required this.gameId,
    required this.seat,
    this.cell,
  });

  factory SelectedMessage.fromJson(Json json) => SelectedMessage(
    gameId: cast<String>(json['game_id']),
    seat: cast<int>(json['seat']),
    cell: ifPresent(json['cell'], (it) => cast<int>(it)),
  );

  @override
  final String gameId;
  final int seat;
  final int? cell;

  @override
  Json toJson() => jsonOf({
    'type': 'selected',
    'game_id': gameId,
    'seat': seat,
    'cell': cell,
  });
}

/// The score of a run of rematches, before the game that it comes with.
final class Series extends Model {
  const Series({
    required this.gameNumber,
    required this.previousGameId,
    required this.wins,
    required this.draws,
  });

  factory Series.fromJson(Json json) => Series(
    gameNumber: cast<int>(json['game_number']),
    previousGameId: cast<String>(json['previous_game_id']),
    wins: asList(json['wins'], (it) => SeriesWins.fromJson(cast(it))),
    draws: cast<int>(json['draws']),
  );

  /// 2 for the first rematch.
  final int gameNumber;
  final String previousGameId;
  final List<SeriesWins> wins;
  final int draws;

  @override
  Json toJson() => jsonOf({
    'game_number': gameNumber,
    'previous_game_id': previousGameId,
    'wins': wins,
    'draws': draws,
  });
}

final class SeriesWins extends Model {
  const SeriesWins({
    required this.playerId,
    required this.wins,
  });

  factory SeriesWins.fromJson(Json json) => SeriesWins(
    playerId: cast<String>(json['player_id']),
    wins: cast<int>(json['wins']),
  );

  final String playerId;
  final int wins;

  @override
  Json toJson() => jsonOf({
    'player_id': playerId,
    'wins': wins,
  });
}

/// The reply to `GET /v1/server`.
final class ServerInfo extends Model {
  const ServerInfo({
    required this.version,
    required this.registrationOpen,
    required this.guestsOnBoards,
    this.pushKey,
    this.features,
    this.providers,
    this.private,
    this.memberInvites,
    this.banner,
    this.shareUrl,
  });

  factory ServerInfo.fromJson(Json json) => ServerInfo(
    version: cast<String>(json['version']),
    registrationOpen: cast<bool>(json['registration_open']),
    guestsOnBoards: cast<bool>(json['guests_on_boards']),
    pushKey: ifPresent(json['push_key'], (it) => cast<String>(it)),
    features: ifPresent(json['features'], (it) => asList(it, (it) => cast<String>(it))),
    providers: ifPresent(json['providers'], (it) => asList(it, (it) => SignInProvider.fromJson(cast(it)))),
    private: ifPresent(json['private'], (it) => cast<bool>(it)),
    memberInvites: ifPresent(json['member_invites'], (it) => cast<bool>(it)),
    banner: ifPresent(json['banner'], (it) => cast<String>(it)),
    shareUrl: ifPresent(json['share_url'], (it) => cast<String>(it)),
  );

  final String version;
  final bool registrationOpen;
  final bool guestsOnBoards;
  /// The public key for Web Push, in Base64url: a browser's `applicationServerKey`.
  final String? pushKey;
  /// What it can do that the first release could not, which does not send this key.
  final List<String>? features;
  /// Absent when the host has set up none.
  final List<SignInProvider>? providers;
  /// Newcomers need an `access_code`, and only those who are signed in can read anything.
  final bool? private;
  /// On a private server, the code of a member's invite serves as an `access_code`.
  final bool? memberInvites;
  /// The host's message to everyone, as plain text.
  final String? banner;
  /// For a client on the server's own machine: the address at which other devices reach it.
  final String? shareUrl;

  @override
  Json toJson() => jsonOf({
    'version': version,
    'registration_open': registrationOpen,
    'guests_on_boards': guestsOnBoards,
    'push_key': pushKey,
    'features': features,
    'providers': providers,
    'private': private,
    'member_invites': memberInvites,
    'banner': banner,
    'share_url': shareUrl,
  });
}

/// What the server sends over the socket. A message with a `seq`, an `ack` aside, is an event.
sealed class ServerMessage extends Model {
  const ServerMessage();

  factory ServerMessage.fromJson(Json json) => switch (json['type']) {
    'welcome' => WelcomeMessage.fromJson(json),
    'pong' => PongMessage.fromJson(json),
    'snapshot' => SnapshotMessage.fromJson(json),
    'ack' => AckMessage.fromJson(json),
    'refused' => RefusedMessage.fromJson(json),
    'seated' => SeatedMessage.fromJson(json),
    'readied' => ReadiedMessage.fromJson(json),
    'seat_presence' => SeatPresenceMessage.fromJson(json),
    'declined' => DeclinedMessage.fromJson(json),
    'unrated' => UnratedMessage.fromJson(json),
    'skill_waived' => SkillWaivedMessage.fromJson(json),
    'time_added' => TimeAddedMessage.fromJson(json),
    'countdown' => CountdownMessage.fromJson(json),
    'started' => StartedMessage.fromJson(json),
    'played' => PlayedMessage.fromJson(json),
    'progress' => ProgressMessage.fromJson(json),
    'claimed' => ClaimedMessage.fromJson(json),
    'missed' => MissedMessage.fromJson(json),
    'paused' => PausedMessage.fromJson(json),
    'resumed' => ResumedMessage.fromJson(json),
    'seat_finished' => SeatFinishedMessage.fromJson(json),
    'finished' => FinishedMessage.fromJson(json),
    'emoted' => EmotedMessage.fromJson(json),
    'selected' => SelectedMessage.fromJson(json),
    'presence' => PresenceMessage.fromJson(json),
    'replaced' => ReplacedMessage.fromJson(json),
    'standings' => StandingsMessage.fromJson(json),
    'club_update' => ClubUpdateMessage.fromJson(json),
    'arena_update' => ArenaUpdateMessage.fromJson(json),
    'unfollowed' => UnfollowedMessage.fromJson(json),
    'withdrawn' => WithdrawnMessage.fromJson(json),
    'error' => ErrorMessage.fromJson(json),
    'matched' => MatchedNotice.fromJson(json),
    'bot_offer' => BotOfferNotice.fromJson(json),
    'rank_passed' => RankPassedNotice.fromJson(json),
    'friend_request' => FriendRequestNotice.fromJson(json),
    'friend_accepted' => FriendAcceptedNotice.fromJson(json),
    'challenge' => ChallengeNotice.fromJson(json),
    'rematch' => RematchNotice.fromJson(json),
    'challenge_accepted' => ChallengeAcceptedNotice.fromJson(json),
    'challenge_declined' => ChallengeDeclinedNotice.fromJson(json),
    'others_waiting' => OthersWaitingNotice.fromJson(json),
    'club_party' => ClubPartyNotice.fromJson(json),
    'ghost_result' => GhostResultNotice.fromJson(json),
    'ghost_challenge' => GhostChallengeNotice.fromJson(json),
    'arena_starting' => ArenaStartingNotice.fromJson(json),
    'streak_in_danger' => StreakInDangerNotice.fromJson(json),
    _ => UnknownServerMessage(json),
  };
}

/// A type from a newer server.
final class UnknownServerMessage extends ServerMessage {
  const UnknownServerMessage(this._json);

  final Json _json;

  @override
  Json toJson() => _json;
}

/// How a player can sign in.
final class SignInMethods extends Model {
  const SignInMethods({
    required this.hasPassword,
    required this.providers,
  });

  factory SignInMethods.fromJson(Json json) => SignInMethods(
    hasPassword: cast<bool>(json['has_password']),
    providers: asList(json['providers'], (it) => cast<String>(it)),
  );

  final bool hasPassword;
  /// The ids of the linked providers.
  final List<String> providers;

  @override
  Json toJson() => jsonOf({
    'has_password': hasPassword,
    'providers': providers,
  });

  @override
  String toString() => 'SignInMethods(secret)';
}

final class SignInProvider extends Model {
  const SignInProvider({
    required this.id,
    required this.name,
    this.web,
  });

  factory SignInProvider.fromJson(Json json) => SignInProvider(
    id: cast<String>(json['id']),
    name: cast<String>(json['name']),
    web: ifPresent(json['web'], (it) => cast<bool>(it)),
  );

  /// What requests call it.
  final String id;
  /// What players call it.
  final String name;
  /// Browsers can use it, and not only apps.
  final bool? web;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'name': name,
    'web': web,
  });
}

/// The reply to a sign-in or a refresh.
final class SignedIn extends Model {
  const SignedIn({
    required this.accessToken,
    required this.expiresAt,
    this.refreshToken,
    required this.player,
    this.recoveryCode,
  });

  factory SignedIn.fromJson(Json json) => SignedIn(
    accessToken: cast<String>(json['access_token']),
    expiresAt: cast<int>(json['expires_at']),
    refreshToken: ifPresent(json['refresh_token'], (it) => cast<String>(it)),
    player: Player.fromJson(cast(json['player'])),
    recoveryCode: ifPresent(json['recovery_code'], (it) => cast<String>(it)),
  );

  final String accessToken;
  /// When the access token expires. Unix milliseconds.
  final int expiresAt;
  /// Absent when the session is in a cookie.
  final String? refreshToken;
  final Player player;
  /// After registering or recovering. It is never shown again.
  final String? recoveryCode;

  /// A null leaves its field as it is.
  SignedIn copyWith({
    String? accessToken,
    int? expiresAt,
    String? refreshToken,
    Player? player,
    String? recoveryCode,
  }) => SignedIn(
    accessToken: accessToken ?? this.accessToken,
    expiresAt: expiresAt ?? this.expiresAt,
    refreshToken: refreshToken ?? this.refreshToken,
    player: player ?? this.player,
    recoveryCode: recoveryCode ?? this.recoveryCode,
  );

  /// A copy in which the chosen fields are null.
  SignedIn without({
    bool refreshToken = false,
    bool recoveryCode = false,
  }) => SignedIn(
    accessToken: accessToken,
    expiresAt: expiresAt,
    refreshToken: refreshToken ? null : this.refreshToken,
    player: player,
    recoveryCode: recoveryCode ? null : this.recoveryCode,
  );

  @override
  Json toJson() => jsonOf({
    'access_token': accessToken,
    'expires_at': expiresAt,
    'refresh_token': refreshToken,
    'player': player,
    'recovery_code': recoveryCode,
  });

  @override
  String toString() => 'SignedIn(secret)';
}

/// The game no longer moves the skill of a seat's player, who has chosen a level or reset it.
final class SkillWaivedMessage extends GameEvent {
  const SkillWaivedMessage({
    required this.gameId,
    required this.seq,
    required this.seat,
  });

  factory SkillWaivedMessage.fromJson(Json json) => SkillWaivedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    seat: cast<int>(json['seat']),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final int seat;

  @override
  Json toJson() => jsonOf({
    'type': 'skill_waived',
    'game_id': gameId,
    'seq': seq,
    'seat': seat,
  });
}

/// The whole view of a joined game. It replaces any earlier one.
final class SnapshotMessage extends ServerMessage {
  const SnapshotMessage({
    required this.game,
  });

  factory SnapshotMessage.fromJson(Json json) => SnapshotMessage(
    game: Game.fromJson(cast(json['game'])),
  );

  final Game game;

  @override
  Json toJson() => jsonOf({
    'type': 'snapshot',
    'game': game,
  });
}

/// One line of a leaderboard.
///
/// The skill board adds `skill`, `level`, `games_completed` and perhaps `badge`. The duel board adds
/// `provisional`, `wins`, `losses` and `draws`, and the daily and twist boards `elapsed_ms`,
/// `mistakes`, `hints`, `percentile` and perhaps `auto_notes` and `game_id`.
final class Standing extends Model {
  const Standing({
    required this.rank,
    required this.player,
    required this.value,
    this.skill,
    this.level,
    this.gamesCompleted,
    this.badge,
    this.provisional,
    this.wins,
    this.losses,
    this.draws,
    this.elapsedMs,
    this.mistakes,
    this.hints,
    this.autoNotes,
    this.percentile,
    this.gameId,
  });

  factory Standing.fromJson(Json json) => Standing(
    rank: cast<int>(json['rank']),
    player: Player.fromJson(cast(json['player'])),
    value: cast<num>(json['value']).toDouble(),
    skill: ifPresent(json['skill'], (it) => cast<int>(it)),
    level: ifPresent(json['level'], (it) => asEnum(it, Level.values)),
    gamesCompleted: ifPresent(json['games_completed'], (it) => cast<int>(it)),
    badge: ifPresent(json['badge'], (it) => asEnum(it, NinefoldBadge.values)),
    provisional: ifPresent(json['provisional'], (it) => cast<bool>(it)),
    wins: ifPresent(json['wins'], (it) => cast<int>(it)),
    losses: ifPresent(json['losses'], (it) => cast<int>(it)),
    draws: ifPresent(json['draws'], (it) => cast<int>(it)),
    elapsedMs: ifPresent(json['elapsed_ms'], (it) => cast<int>(it)),
    mistakes: ifPresent(json['mistakes'], (it) => cast<int>(it)),
    hints: ifPresent(json['hints'], (it) => cast<int>(it)),
    autoNotes: ifPresent(json['auto_notes'], (it) => cast<bool>(it)),
    percentile: ifPresent(json['percentile'], (it) => cast<int>(it)),
    gameId: ifPresent(json['game_id'], (it) => cast<String>(it)),
  );

  /// One more than the players with a better value.
  final int rank;
  final Player player;
  /// The SRI or the duel rating, to two decimals, or the daily's score in milliseconds.
  final double value;
  final int? skill;
  final Level? level;
  final int? gamesCompleted;
  final NinefoldBadge? badge;
  final bool? provisional;
  final int? wins;
  final int? losses;
  final int? draws;
  final int? elapsedMs;
  final int? mistakes;
  final int? hints;
  /// `fill_notes` was used.
  final bool? autoNotes;
  /// The percentage of the board that is not ahead, rounded down. The leader has 100.
  final int? percentile;
  /// Once the date has closed, when anyone can see the game and its replay.
  final String? gameId;

  @override
  Json toJson() => jsonOf({
    'rank': rank,
    'player': player,
    'value': value,
    'skill': skill,
    'level': level,
    'games_completed': gamesCompleted,
    'badge': badge,
    'provisional': provisional,
    'wins': wins,
    'losses': losses,
    'draws': draws,
    'elapsed_ms': elapsedMs,
    'mistakes': mistakes,
    'hints': hints,
    'auto_notes': autoNotes,
    'percentile': percentile,
    'game_id': gameId,
  });
}

/// The first page of a board that the socket subscribes to.
final class StandingsMessage extends ServerMessage {
  const StandingsMessage({
    required this.leaderboard,
    this.date,
    required this.items,
    required this.total,
  });

  factory StandingsMessage.fromJson(Json json) => StandingsMessage(
    leaderboard: asEnum(json['leaderboard'], Leaderboard.values),
    date: ifPresent(json['date'], (it) => cast<String>(it)),
    items: asList(json['items'], (it) => Standing.fromJson(cast(it))),
    total: cast<int>(json['total']),
  );

  final Leaderboard leaderboard;
  final String? date;
  final List<Standing> items;
  final int total;

  @override
  Json toJson() => jsonOf({
    'type': 'standings',
    'leaderboard': leaderboard,
    'date': date,
    'items': items,
    'total': total,
  });
}

/// The host of a party begins the countdown with those who are ready.
final class StartMessage extends ClientMessage {
  const StartMessage({
    required this.gameId,
    required this.n,
    this.madeMs,
  });

  factory StartMessage.fromJson(Json json) => StartMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'start',
    'game_id': gameId,
    'n': n,
    'made_ms': madeMs,
  });
}

/// Play has begun.
final class StartedMessage extends GameEvent {
  const StartedMessage({
    required this.gameId,
    required this.seq,
    required this.givens,
    this.rules,
    this.board,
    this.fixedCells,
    required this.startedAt,
    this.endsAt,
  });

  factory StartedMessage.fromJson(Json json) => StartedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    givens: cast<String>(json['givens']),
    rules: ifPresent(json['rules'], (it) => asList(it, (it) => Rule.fromJson(cast(it)))),
    board: ifPresent(json['board'], (it) => cast<String>(it)),
    fixedCells: ifPresent(json['fixed_cells'], (it) => asList(it, (it) => cast<int>(it))),
    startedAt: cast<int>(json['started_at']),
    endsAt: ifPresent(json['ends_at'], (it) => cast<int>(it)),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final String givens;
  /// Of a twist game.
  final List<Rule>? rules;
  /// With `fixed_cells`, for a seat that has a head start.
  final String? board;
  final List<int>? fixedCells;
  /// Unix milliseconds.
  final int startedAt;
  /// Unix milliseconds.
  final int? endsAt;

  @override
  Json toJson() => jsonOf({
    'type': 'started',
    'game_id': gameId,
    'seq': seq,
    'givens': givens,
    'rules': rules,
    'board': board,
    'fixed_cells': fixedCells,
    'started_at': startedAt,
    'ends_at': endsAt,
  });
}

/// Tiers, twists and days without a game are left out.
final class Statistics extends Model {
  const Statistics({
    required this.games,
    required this.solved,
    this.bestMs,
    this.medianMs,
    this.predictedMs,
    required this.mistakes,
    required this.hints,
    required this.byTier,
    required this.byTwist,
    required this.byDay,
  });

  factory Statistics.fromJson(Json json) => Statistics(
    games: cast<int>(json['games']),
    solved: cast<int>(json['solved']),
    bestMs: ifPresent(json['best_ms'], (it) => cast<int>(it)),
    medianMs: ifPresent(json['median_ms'], (it) => cast<int>(it)),
    predictedMs: ifPresent(json['predicted_ms'], (it) => cast<int>(it)),
    mistakes: cast<int>(json['mistakes']),
    hints: cast<int>(json['hints']),
    byTier: asList(json['by_tier'], (it) => TierFigures.fromJson(cast(it))),
    byTwist: asList(json['by_twist'], (it) => TwistFigures.fromJson(cast(it))),
    byDay: asList(json['by_day'], (it) => DayFigures.fromJson(cast(it))),
  );

  final int games;
  final int solved;
  /// The three times are over the solves of a whole puzzle by one person, if there are any.
  final int? bestMs;
  final int? medianMs;
  /// The median of what was predicted for those same solves.
  final int? predictedMs;
  /// In all the games together, as is `hints`.
  final int mistakes;
  final int hints;
  final List<TierFigures> byTier;
  /// Classic games first, and then each twist.
  final List<TwistFigures> byTwist;
  /// Oldest first.
  final List<DayFigures> byDay;

  @override
  Json toJson() => jsonOf({
    'games': games,
    'solved': solved,
    'best_ms': bestMs,
    'median_ms': medianMs,
    'predicted_ms': predictedMs,
    'mistakes': mistakes,
    'hints': hints,
    'by_tier': byTier,
    'by_twist': byTwist,
    'by_day': byDay,
  });
}

enum Status implements WireEnum {
  waiting('waiting'),
  countdown('countdown'),
  playing('playing'),
  paused('paused'),
  finished('finished'),

  /// A value from a newer server.
  unknown('unknown');

  const Status(this.wire);

  @override
  final String wire;
}

/// At the hour that the player chose, the daily of `date` that keeps their streak is unsolved.
final class StreakInDangerNotice extends Notice {
  const StreakInDangerNotice({
    required this.id,
    required this.streak,
    required this.date,
  });

  factory StreakInDangerNotice.fromJson(Json json) => StreakInDangerNotice(
    id: cast<String>(json['id']),
    streak: cast<int>(json['streak']),
    date: cast<String>(json['date']),
  );

  @override
  final String id;
  final int streak;
  final String date;

  @override
  Json toJson() => jsonOf({
    'type': 'streak_in_danger',
    'id': id,
    'streak': streak,
    'date': date,
  });
}

/// Asks for a board's `standings`, now and whenever they change. The daily's `date` is today's
/// unless given.
final class SubscribeMessage extends ClientMessage {
  const SubscribeMessage({
    required this.leaderboard,
    this.date,
  });

  factory SubscribeMessage.fromJson(Json json) => SubscribeMessage(
    leaderboard: asEnum(json['leaderboard'], Leaderboard.values),
    date: ifPresent(json['date'], (it) => cast<String>(it)),
  );

  final Leaderboard leaderboard;
  final String? date;

  @override
  Json toJson() => jsonOf({
    'type': 'subscribe',
    'leaderboard': leaderboard,
    'date': date,
  });
}

final class Technique extends Model {
  const Technique({
    required this.code,
    required this.name,
    required this.band,
    required this.summary,
    required this.lesson,
    this.variant,
    required this.drill,
  });

  factory Technique.fromJson(Json json) => Technique(
    code: cast<String>(json['code']),
    name: cast<String>(json['name']),
    band: cast<String>(json['band']),
    summary: cast<String>(json['summary']),
    lesson: asList(json['lesson'], (it) => cast<String>(it)),
    variant: ifPresent(json['variant'], (it) => cast<bool>(it)),
    drill: cast<bool>(json['drill']),
  );

  final String code;
  final String name;
  /// `Very Easy`, `Easy`, `Medium`, `Hard`, `Very Hard`, `Expert` or `Extreme`.
  final String band;
  /// One plain sentence.
  final String summary;
  /// The paragraphs that follow `summary`, as plain text.
  final List<String> lesson;
  /// Only a twist's rules give it.
  final bool? variant;
  /// `POST /v1/drills` takes it.
  final bool drill;

  @override
  Json toJson() => jsonOf({
    'code': code,
    'name': name,
    'band': band,
    'summary': summary,
    'lesson': lesson,
    'variant': variant,
    'drill': drill,
  });
}

final class TechniqueFigures extends Model {
  const TechniqueFigures({
    required this.code,
    required this.name,
    required this.met,
    required this.pauses,
    required this.mistakes,
    required this.spentMs,
    required this.predictedMs,
    required this.lostMs,
    this.earlier,
    this.recent,
  });

  factory TechniqueFigures.fromJson(Json json) => TechniqueFigures(
    code: cast<String>(json['code']),
    name: cast<String>(json['name']),
    met: cast<int>(json['met']),
    pauses: cast<int>(json['pauses']),
    mistakes: cast<int>(json['mistakes']),
    spentMs: cast<int>(json['spent_ms']),
    predictedMs: cast<int>(json['predicted_ms']),
    lostMs: cast<int>(json['lost_ms']),
    earlier: ifPresent(json['earlier'], (it) => TechniqueTimes.fromJson(cast(it))),
    recent: ifPresent(json['recent'], (it) => TechniqueTimes.fromJson(cast(it))),
  );

  final String code;
  final String name;
  /// How often it stood between the player and their next digit.
  final int met;
  /// How many of those were long pauses.
  final int pauses;
  /// How many games' first mistakes were made there.
  final int mistakes;
  final int spentMs;
  final int predictedMs;
  /// What the long pauses took beyond the player's own pace. 0 if they are about as common elsewhere.
  final int lostMs;
  /// In the older half of the games, if it was met there.
  final TechniqueTimes? earlier;
  /// In the newer half.
  final TechniqueTimes? recent;

  @override
  Json toJson() => jsonOf({
    'code': code,
    'name': name,
    'met': met,
    'pauses': pauses,
    'mistakes': mistakes,
    'spent_ms': spentMs,
    'predicted_ms': predictedMs,
    'lost_ms': lostMs,
    'earlier': earlier,
    'recent': recent,
  });
}

final class TechniqueTimes extends Model {
  const TechniqueTimes({
    required this.met,
    required this.spentMs,
    required this.predictedMs,
  });

  factory TechniqueTimes.fromJson(Json json) => TechniqueTimes(
    met: cast<int>(json['met']),
    spentMs: cast<int>(json['spent_ms']),
    predictedMs: cast<int>(json['predicted_ms']),
  );

  final int met;
  final int spentMs;
  final int predictedMs;

  @override
  Json toJson() => jsonOf({
    'met': met,
    'spent_ms': spentMs,
    'predicted_ms': predictedMs,
  });
}

/// The reply to `GET /v1/techniques`.
final class Techniques extends Model {
  const Techniques({
    required this.items,
  });

  factory Techniques.fromJson(Json json) => Techniques(
    items: asList(json['items'], (it) => Technique.fromJson(cast(it))),
  );

  /// In the order in which to learn them.
  final List<Technique> items;

  @override
  Json toJson() => jsonOf({
    'items': items,
  });
}

enum NinefoldTheme implements WireEnum {
  system('system'),
  light('light'),
  dark('dark'),

  /// A value from a newer server.
  unknown('unknown');

  const NinefoldTheme(this.wire);

  @override
  final String wire;
}

/// A player's place in the queue.
final class Ticket extends Model {
  const Ticket({
    required this.queuedAt,
    this.tier,
    this.twist,
    required this.botOfferAt,
    this.gameId,
  });

  factory Ticket.fromJson(Json json) => Ticket(
    queuedAt: cast<int>(json['queued_at']),
    tier: ifPresent(json['tier'], (it) => asEnum(it, Tier.values)),
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    botOfferAt: cast<int>(json['bot_offer_at']),
    gameId: ifPresent(json['game_id'], (it) => cast<String>(it)),
  );

  /// Unix milliseconds.
  final int queuedAt;
  final Tier? tier;
  /// Today's, if the player asked for a twist.
  final Twist? twist;
  /// When a bot is offered, if no rival has been found by then. Unix milliseconds.
  final int botOfferAt;
  /// The match that the player has already, in which case the ticket is not waiting.
  final String? gameId;

  @override
  Json toJson() => jsonOf({
    'queued_at': queuedAt,
    'tier': tier,
    'twist': twist,
    'bot_offer_at': botOfferAt,
    'game_id': gameId,
  });
}

enum Tier implements WireEnum {
  novice('novice'),
  skilled('skilled'),
  advanced('advanced'),
  expert('expert'),
  fiendish('fiendish'),
  ultimate('ultimate'),

  /// A value from a newer server.
  unknown('unknown');

  const Tier(this.wire);

  @override
  final String wire;
}

/// A game counts once for each person who played in it.
final class TierFigures extends Model {
  const TierFigures({
    required this.tier,
    required this.games,
    required this.solved,
    this.bestMs,
    this.medianMs,
    this.predictedMs,
    required this.mistakes,
    required this.hints,
  });

  factory TierFigures.fromJson(Json json) => TierFigures(
    tier: asEnum(json['tier'], Tier.values),
    games: cast<int>(json['games']),
    solved: cast<int>(json['solved']),
    bestMs: ifPresent(json['best_ms'], (it) => cast<int>(it)),
    medianMs: ifPresent(json['median_ms'], (it) => cast<int>(it)),
    predictedMs: ifPresent(json['predicted_ms'], (it) => cast<int>(it)),
    mistakes: cast<int>(json['mistakes']),
    hints: cast<int>(json['hints']),
  );

  final Tier tier;
  final int games;
  final int solved;
  /// The three times are over the solves of a whole puzzle by one person, if there are any.
  final int? bestMs;
  final int? medianMs;
  /// The median of what was predicted for those same solves.
  final int? predictedMs;
  /// In all the games together, as is `hints`.
  final int mistakes;
  final int hints;

  @override
  Json toJson() => jsonOf({
    'tier': tier,
    'games': games,
    'solved': solved,
    'best_ms': bestMs,
    'median_ms': medianMs,
    'predicted_ms': predictedMs,
    'mistakes': mistakes,
    'hints': hints,
  });
}

/// A command's `made_ms` has moved time from the pauses to the clock.
final class TimeAddedMessage extends GameEvent {
  const TimeAddedMessage({
    required this.gameId,
    required this.seq,
    this.pausedMs,
    this.endsAt,
    this.elapsedMs,
  });

  factory TimeAddedMessage.fromJson(Json json) => TimeAddedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    pausedMs: ifPresent(json['paused_ms'], (it) => cast<int>(it)),
    endsAt: ifPresent(json['ends_at'], (it) => cast<int>(it)),
    elapsedMs: ifPresent(json['elapsed_ms'], (it) => cast<int>(it)),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final int? pausedMs;
  /// Unix milliseconds.
  final int? endsAt;
  /// While paused.
  final int? elapsedMs;

  @override
  Json toJson() => jsonOf({
    'type': 'time_added',
    'game_id': gameId,
    'seq': seq,
    'paused_ms': pausedMs,
    'ends_at': endsAt,
    'elapsed_ms': elapsedMs,
  });
}

/// A game's kinds of variant rule.
final class Twist extends Model {
  const Twist({
    required this.code,
    required this.name,
    required this.kinds,
  });

  factory Twist.fromJson(Json json) => Twist(
    code: cast<String>(json['code']),
    name: cast<String>(json['name']),
    kinds: asList(json['kinds'], (it) => asEnum(it, TwistKind.values)),
  );

  /// The kinds, joined by `+`. It never changes.
  final String code;
  /// For people, such as `Diagonal and Thermo`.
  final String name;
  final List<TwistKind> kinds;

  @override
  Json toJson() => jsonOf({
    'code': code,
    'name': name,
    'kinds': kinds,
  });
}

/// A game counts once for each person who played in it.
final class TwistFigures extends Model {
  const TwistFigures({
    this.twist,
    required this.games,
    required this.solved,
    this.bestMs,
    this.medianMs,
    this.predictedMs,
    required this.mistakes,
    required this.hints,
  });

  factory TwistFigures.fromJson(Json json) => TwistFigures(
    twist: ifPresent(json['twist'], (it) => Twist.fromJson(cast(it))),
    games: cast<int>(json['games']),
    solved: cast<int>(json['solved']),
    bestMs: ifPresent(json['best_ms'], (it) => cast<int>(it)),
    medianMs: ifPresent(json['median_ms'], (it) => cast<int>(it)),
    predictedMs: ifPresent(json['predicted_ms'], (it) => cast<int>(it)),
    mistakes: cast<int>(json['mistakes']),
    hints: cast<int>(json['hints']),
  );

  /// Absent for the classic games.
  final Twist? twist;
  final int games;
  final int solved;
  /// The three times are over the solves of a whole puzzle by one person, if there are any.
  final int? bestMs;
  final int? medianMs;
  /// The median of what was predicted for those same solves.
  final int? predictedMs;
  /// In all the games together, as is `hints`.
  final int mistakes;
  final int hints;

  @override
  Json toJson() => jsonOf({
    'twist': twist,
    'games': games,
    'solved': solved,
    'best_ms': bestMs,
    'median_ms': medianMs,
    'predicted_ms': predictedMs,
    'mistakes': mistakes,
    'hints': hints,
  });
}

enum TwistKind implements WireEnum {
  diagonal('diagonal'),
  window('window'),
  jigsaw('jigsaw'),
  antiKnight('anti_knight'),
  antiKing('anti_king'),
  killer('killer'),
  thermo('thermo'),
  kropki('kropki'),
  oddEven('odd_even'),
  disjoint('disjoint'),
  extra('extra'),
  nonconsecutive('nonconsecutive'),
  whisper('whisper'),
  renban('renban'),
  arrow('arrow'),
  xv('xv'),

  /// A value from a newer server.
  unknown('unknown');

  const TwistKind(this.wire);

  @override
  final String wire;
}

/// The reply to `GET /v1/twists`.
final class Twists extends Model {
  const Twists({
    required this.items,
  });

  factory Twists.fromJson(Json json) => Twists(
    items: asList(json['items'], (it) => OfferedTwist.fromJson(cast(it))),
  );

  /// Each kind alone, and then the pairs.
  final List<OfferedTwist> items;

  @override
  Json toJson() => jsonOf({
    'items': items,
  });
}

/// Takes back the seat's last move.
final class UndoMessage extends ClientMessage {
  const UndoMessage({
    required this.gameId,
    required this.n,
    this.madeMs,
  });

  factory UndoMessage.fromJson(Json json) => UndoMessage(
    gameId: cast<String>(json['game_id']),
    n: cast<int>(json['n']),
    madeMs: ifPresent(json['made_ms'], (it) => cast<int>(it)),
  );

  final String gameId;
  final int n;
  final int? madeMs;

  @override
  Json toJson() => jsonOf({
    'type': 'undo',
    'game_id': gameId,
    'n': n,
    'made_ms': madeMs,
  });
}

/// Stops the updates of a club or an arena.
final class UnfollowMessage extends ClientMessage {
  const UnfollowMessage({
    required this.id,
  });

  factory UnfollowMessage.fromJson(Json json) => UnfollowMessage(
    id: cast<String>(json['id']),
  );

  final String id;

  @override
  Json toJson() => jsonOf({
    'type': 'unfollow',
    'id': id,
  });
}

/// A club or an arena is gone, or is not the player's to see. No more updates follow.
final class UnfollowedMessage extends ServerMessage {
  const UnfollowedMessage({
    required this.id,
  });

  factory UnfollowedMessage.fromJson(Json json) => UnfollowedMessage(
    id: cast<String>(json['id']),
  );

  final String id;

  @override
  Json toJson() => jsonOf({
    'type': 'unfollowed',
    'id': id,
  });
}

/// The body of `POST /v1/me/providers/unlink`.
final class UnlinkRequest extends Model {
  const UnlinkRequest({
    required this.provider,
    this.password,
  });

  factory UnlinkRequest.fromJson(Json json) => UnlinkRequest(
    provider: cast<String>(json['provider']),
    password: ifPresent(json['password'], (it) => cast<String>(it)),
  );

  final String provider;
  /// Needed if the account has one.
  final String? password;

  @override
  Json toJson() => jsonOf({
    'provider': provider,
    'password': password,
  });

  @override
  String toString() => 'UnlinkRequest(secret)';
}

/// The duel will move no duel rating.
final class UnratedMessage extends GameEvent {
  const UnratedMessage({
    required this.gameId,
    required this.seq,
    required this.unratedReason,
  });

  factory UnratedMessage.fromJson(Json json) => UnratedMessage(
    gameId: cast<String>(json['game_id']),
    seq: cast<int>(json['seq']),
    unratedReason: asEnum(json['unrated_reason'], UnratedReason.values),
  );

  @override
  final String gameId;
  @override
  final int seq;
  final UnratedReason unratedReason;

  @override
  Json toJson() => jsonOf({
    'type': 'unrated',
    'game_id': gameId,
    'seq': seq,
    'unrated_reason': unratedReason,
  });
}

/// Why a duel that would be rated moves no duel rating.
/// - `guest`: One of the two is a guest.
/// - `daily_limit`: The two have played as many rated duels today as a pair can.
/// - `flagged`: The solve was flagged.
/// - `absent`: One of the two was never sent the givens.
/// - `outage`: The server was down for over 30 s of the race, which then moves no skill either.
enum UnratedReason implements WireEnum {
  guest('guest'),
  dailyLimit('daily_limit'),
  flagged('flagged'),
  absent('absent'),
  outage('outage'),

  /// A value from a newer server.
  unknown('unknown');

  const UnratedReason(this.wire);

  @override
  final String wire;
}

/// Without a `date`, it leaves every daily board.
final class UnsubscribeMessage extends ClientMessage {
  const UnsubscribeMessage({
    required this.leaderboard,
    this.date,
  });

  factory UnsubscribeMessage.fromJson(Json json) => UnsubscribeMessage(
    leaderboard: asEnum(json['leaderboard'], Leaderboard.values),
    date: ifPresent(json['date'], (it) => cast<String>(it)),
  );

  final Leaderboard leaderboard;
  final String? date;

  @override
  Json toJson() => jsonOf({
    'type': 'unsubscribe',
    'leaderboard': leaderboard,
    'date': date,
  });
}

/// The answer to `hello`.
final class WelcomeMessage extends ServerMessage {
  const WelcomeMessage({
    required this.player,
    required this.serverAt,
  });

  factory WelcomeMessage.fromJson(Json json) => WelcomeMessage(
    player: Player.fromJson(cast(json['player'])),
    serverAt: cast<int>(json['server_at']),
  );

  final Player player;
  /// Unix milliseconds.
  final int serverAt;

  @override
  Json toJson() => jsonOf({
    'type': 'welcome',
    'player': player,
    'server_at': serverAt,
  });
}

/// A notice no longer holds, has been replaced by a newer one, or was read on another device.
final class WithdrawnMessage extends ServerMessage {
  const WithdrawnMessage({
    required this.id,
  });

  factory WithdrawnMessage.fromJson(Json json) => WithdrawnMessage(
    id: cast<String>(json['id']),
  );

  final String id;

  @override
  Json toJson() => jsonOf({
    'type': 'withdrawn',
    'id': id,
  });
}

final class WorkedExample extends Model {
  const WorkedExample({
    required this.board,
    required this.candidates,
    this.rules,
    required this.step,
  });

  factory WorkedExample.fromJson(Json json) => WorkedExample(
    board: cast<String>(json['board']),
    candidates: asList(json['candidates'], (it) => Note.fromJson(cast(it))),
    rules: ifPresent(json['rules'], (it) => asList(it, (it) => Rule.fromJson(cast(it)))),
    step: HintStep.fromJson(cast(json['step'])),
  );

  final String board;
  /// Of each empty cell, before the step.
  final List<Note> candidates;
  /// Absent for a classic board.
  final List<Rule>? rules;
  final HintStep step;

  @override
  Json toJson() => jsonOf({
    'board': board,
    'candidates': candidates,
    'rules': rules,
    'step': step,
  });
}

/// What only a seat's own player sees.
final class You extends Model {
  const You({
    required this.seat,
    required this.n,
    this.board,
    this.notes,
    this.corners,
    this.colours,
    this.fixedCells,
    required this.canUndo,
    required this.canRedo,
    required this.hints,
    required this.hintCostMs,
    this.wrongCells,
    this.unlocksAt,
  });

  factory You.fromJson(Json json) => You(
    seat: cast<int>(json['seat']),
    n: cast<int>(json['n']),
    board: ifPresent(json['board'], (it) => cast<String>(it)),
    notes: ifPresent(json['notes'], (it) => asList(it, (it) => Note.fromJson(cast(it)))),
    corners: ifPresent(json['corners'], (it) => asList(it, (it) => Note.fromJson(cast(it)))),
    colours: ifPresent(json['colours'], (it) => asList(it, (it) => Note.fromJson(cast(it)))),
    fixedCells: ifPresent(json['fixed_cells'], (it) => asList(it, (it) => cast<int>(it))),
    canUndo: cast<bool>(json['can_undo']),
    canRedo: cast<bool>(json['can_redo']),
    hints: cast<int>(json['hints']),
    hintCostMs: cast<int>(json['hint_cost_ms']),
    wrongCells: ifPresent(json['wrong_cells'], (it) => asList(it, (it) => cast<int>(it))),
    unlocksAt: ifPresent(json['unlocks_at'], (it) => cast<int>(it)),
  );

  final int seat;
  /// The last command number used.
  final int n;
  /// Givens and the player's digits. Present exactly when `givens` is.
  final String? board;
  /// The cells that have notes, in reading order. Present exactly when `givens` is.
  final List<Note>? notes;
  /// As `notes`, but absent when there are none.
  final List<Note>? corners;
  /// As `corners`. The colours are numbered from 1 to 9.
  final List<Note>? colours;
  /// The cells of a head start, from the start on. They are refused as `given`.
  final List<int>? fixedCells;
  final bool canUndo;
  final bool canRedo;
  final int hints;
  /// The sum of the hints' `cost_ms`.
  final int hintCostMs;
  /// With instant feedback, every cell that holds a wrong digit. Otherwise, once a `check` is
  /// paid for, those that it named and that have not changed since.
  final List<int>? wrongCells;
  /// The end of the seat's latest lockout, which may have passed. Unix milliseconds.
  final int? unlocksAt;

  /// A null leaves its field as it is.
  You copyWith({
    int? seat,
    int? n,
    String? board,
    List<Note>? notes,
    List<Note>? corners,
    List<Note>? colours,
    List<int>? fixedCells,
    bool? canUndo,
    bool? canRedo,
    int? hints,
    int? hintCostMs,
    List<int>? wrongCells,
    int? unlocksAt,
  }) => You(
    seat: seat ?? this.seat,
    n: n ?? this.n,
    board: board ?? this.board,
    notes: notes ?? this.notes,
    corners: corners ?? this.corners,
    colours: colours ?? this.colours,
    fixedCells: fixedCells ?? this.fixedCells,
    canUndo: canUndo ?? this.canUndo,
    canRedo: canRedo ?? this.canRedo,
    hints: hints ?? this.hints,
    hintCostMs: hintCostMs ?? this.hintCostMs,
    wrongCells: wrongCells ?? this.wrongCells,
    unlocksAt: unlocksAt ?? this.unlocksAt,
  );

  /// A copy in which the chosen fields are null.
  You without({
    bool board = false,
    bool notes = false,
    bool corners = false,
    bool colours = false,
    bool fixedCells = false,
    bool wrongCells = false,
    bool unlocksAt = false,
  }) => You(
    seat: seat,
    n: n,
    board: board ? null : this.board,
    notes: notes ? null : this.notes,
    corners: corners ? null : this.corners,
    colours: colours ? null : this.colours,
    fixedCells: fixedCells ? null : this.fixedCells,
    canUndo: canUndo,
    canRedo: canRedo,
    hints: hints,
    hintCostMs: hintCostMs,
    wrongCells: wrongCells ? null : this.wrongCells,
    unlocksAt: unlocksAt ? null : this.unlocksAt,
  );

  @override
  Json toJson() => jsonOf({
    'seat': seat,
    'n': n,
    'board': board,
    'notes': notes,
    'corners': corners,
    'colours': colours,
    'fixed_cells': fixedCells,
    'can_undo': canUndo,
    'can_redo': canRedo,
    'hints': hints,
    'hint_cost_ms': hintCostMs,
    'wrong_cells': wrongCells,
    'unlocks_at': unlocksAt,
  });
}
