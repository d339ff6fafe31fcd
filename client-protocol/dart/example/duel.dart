// A duel in the terminal. One player hosts, and the other gives the invite code:
//
//     dart run example/duel.dart http://127.0.0.1:8080 [INVITE_CODE]

import 'dart:convert';
import 'dart:io';

import 'package:ninefold/ninefold.dart';

const help = 'Type a row, a column and a digit, as in "1 3 4". A 0 erases. Or type undo or resign.';

Future<void> main(List<String> arguments) async {
  try {
    switch (arguments) {
      case [final url]:
        await play(url, null);
      case [final url, final code]:
        await play(url, code);
      default:
        stderr.writeln('Usage: duel.dart URL [INVITE_CODE]');
        exit(2);
    }
    exit(0);
  } on ApiException catch (error) {
    stderr.writeln(error.message);
    exit(1);
  }
}

Future<void> play(String url, String? code) async {
  // An app would use a FileStorage, so that the player and their moves outlive it.
  final client = await Client.open(url, storage: MemoryStorage());
  final lobby =
      code == null
          ? await client.createGame(const NewGame(mode: Mode.friend, tier: Tier.novice))
          : await client.acceptInvite(code);
  if (code == null) print('Invite code: ${lobby.inviteCode}');

  final game = client.join(lobby.id);
  game.refusals.listen((refusal) => print(refusal.message));
  await game.frames.firstWhere((frame) => frame.state != GameState.joining);
  game.send(Command.ready);
  stdin.transform(utf8.decoder).transform(const LineSplitter()).listen((line) {
    final command = read(line);
    command == null ? print(help) : game.send(command);
  });

  var shown = '';
  await for (final frame in game.frames) {
    final screen = draw(frame);
    if (screen != shown) print(shown = screen);
    final isStopped = frame.state == GameState.replaced || frame.state == GameState.failed;
    if (isStopped || frame.view?.results != null) break;
  }
  await client.close();
}

Command? read(String line) {
  final move = RegExp(r'^([1-9]) *([1-9]) *(\d)$').firstMatch(line.trim());
  if (move == null) return const {'undo': Command.undo, 'resign': Command.resign}[line.trim()];
  final [row, column, digit] = [1, 2, 3].map((group) => int.parse(move[group]!)).toList();
  final cell = (row - 1) * 9 + column - 1;
  return digit == 0 ? Command.erase(cell) : Command.place(cell, digit);
}

String draw(GameFrame frame) => switch (frame) {
  GameFrame(:final error?) => error.message,
  GameFrame(state: GameState.replaced) => 'Another device has taken your seat.',
  GameFrame(view: Game(:final results?, :final seats)) => results
      .map((it) => '${seats[it.seat].player.name}: ${it.outcome.wire}')
      .join('\n'),
  GameFrame(view: Game(you: You(:final board?), :final seats)) => [
    for (var row = 0; row < 9; row++)
      '${row + 1} | ${board.substring(row * 9, row * 9 + 9).split('').join(' ')}',
    seats.map((it) => '${it.player.name} has ${it.filled}').join(', '),
    if (frame.state == GameState.offline) 'Offline. Your moves will be sent later.',
    help,
  ].join('\n'),
  GameFrame(view: Game(status: Status.countdown)) => 'Get ready.',
  _ => 'Waiting for your rival.',
};
