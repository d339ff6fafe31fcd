import 'command.dart';
import 'connection.dart';
import 'models.dart';

enum GameState { joining, live, offline, replaced, failed, left }

/// What a board's screen uses of a game, whether the server has it or only this device.
abstract interface class Playable {
  GameFrame get current;

  /// [current], and then each new one. It ends once the game has been left.
  Stream<GameFrame> get frames;

  /// A duplicate that the view shows is refused at once.
  Stream<Refusal> get refusals;

  /// What the game's clock reads now.
  int get elapsedMs;

  /// Shows a command in the view, and stores it. It returns false, and takes nothing, if this client
  /// holds no seat.
  bool send(Command command);

  void leave();
}

/// All that a game's screen needs.
final class GameFrame {
  const GameFrame(
    this.state, {
    this.view,
    this.confirmed,
    this.pending = 0,
    this.pendingMoves = 0,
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

  /// How many of those write on the board.
  final int pendingMoves;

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

/// The refusal of a digit that the view shows to be a duplicate.
Refusal duplicate(Game view, Command command, List<int> cells) => (
  command: command,
  code: Code.duplicate,
  message:
      view.rules == null
          ? 'That digit is already in its row, column or box.'
          : 'That digit may not repeat here.',
  cells: cells,
);

/// Gives each listener the current value first.
Stream<T> startingWith<T>(T Function() current, Stream<T> later) => Stream.multi((listener) {
  listener.add(current());
  listener.addStream(later).whenComplete(listener.close);
});
