/// A client for the Ninefold protocol. Start with `Client.open`.
library;

export 'src/auth.dart' show Entered, SignedInAs;
export 'src/candidates.dart' show candidates;
export 'src/client.dart' show Client;
export 'src/command.dart' show Command, CommandType;
export 'src/connection.dart' show LinkState, Loss;
export 'src/edits.dart' show toggleMark;
export 'src/grid.dart' show CellMarks, GameBoard, MarkLayer, peers;
export 'src/http.dart' show ApiException;
export 'src/links.dart';
export 'src/live_game.dart' show LiveGame;
export 'src/models.dart';
export 'src/notices.dart' show Notices;
export 'src/offline.dart' show OfflineGame, OfflinePractice;
export 'src/storage.dart' show FileStorage, MemoryStorage, Storage;
export 'src/timing.dart' show Timing;
export 'src/updates.dart' hide duplicate, startingWith;
export 'src/wire.dart' show Json, Model, WireEnum;
