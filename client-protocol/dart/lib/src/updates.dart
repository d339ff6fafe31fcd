import 'command.dart';
import 'connection.dart';
import 'models.dart';

enum GameState { joining, live, offline, replaced, failed, left }

/// All that a game's screen needs.
final class GameFrame {
  const GameFrame(
    this.state, {
    this.view,
    this.confirmed,
    this.pending = 0,
    this.error,
    this.unplayed = 0,
  });

  final GameState state;

  /// The game with the queued commands applied: the one to draw.
  final Game? view;

  /// The game as the server last confirmed it.
  final Game? confirmed;

  /// How many commands have no reply yet.
  final int pending;

  /// Why the state is [GameState.failed].
  final Loss? error;

  /// How many moves came too late for the game. `Client.playOn` puts them back.
  final int unplayed;
}

/// A rule refused a command. For a duplicate, `cells` hold the digits that stand in the way.
typedef Refusal = ({Command command, Code code, String message, List<int> cells});

/// Commands that were given up: for [Code.conflict], [Code.gameOver], [Code.gameNotFound],
/// [Code.logFull] or [Code.notSeated], or a hint for [Code.unavailable].
typedef Dropped = ({List<Command> commands, Code code});
