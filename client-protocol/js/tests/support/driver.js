// The conformance suite's driver for the JavaScript client.

import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { WebSocket } from "ws";
import { ApiError, Client, readLink } from "../../src/index.js";

const print = (message) => process.stdout.write(`${JSON.stringify(message)}\n`);
const camelCase = (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

const fileStorage = (directory) => ({
  getItem: (key) =>
    existsSync(join(directory, key)) ? readFileSync(join(directory, key), "utf8") : null,
  setItem(key, text) {
    writeFileSync(join(directory, "draft"), text);
    renameSync(join(directory, "draft"), join(directory, key));
  },
  removeItem: (key) => rmSync(join(directory, key), { force: true }),
});

/** Gives the app's orders. */
function open(app, { url, directory, timing }) {
  const tell = (heard, value) => print({ app, heard, value });
  const tellFollowed = (update) => tell(update ? "followed" : "unfollowed", update ?? true);
  const client = new Client({
    url,
    storage: fileStorage(directory),
    WebSocket: globalThis.WebSocket ?? WebSocket,
    timing: Object.fromEntries(Object.entries(timing).map(([key, ms]) => [camelCase(key), ms])),
  });
  let game, connection, listening;
  const subscribed = new AbortController();
  client.on("connection", (state) => {
    connection = state;
    if (client.loss) tell("loss", client.loss.code);
  });
  client.on("player", (player) => tell("player", player?.name ?? ""));
  client.on("signed_out", () => tell("signed_out", client.signedOut.player));
  client.on("briefing", (briefing) => tell("briefing", briefing));
  client.notices.on("notice", (notice) => tell("notice", notice));

  function follow({ game_id }) {
    game = game_id && client.join(game_id);
    if (!game) return;
    listening?.abort();
    listening = new AbortController();
    const relay = (name, kind, read) =>
      game.on(name, (value) => tell(kind, read(value)), listening.signal);
    relay("change", "shown", () => ({ board: game.view?.you?.board, elapsed_ms: game.elapsedMs }));
    relay("refused", "refused", ({ code, cells }) => ({ code, cells }));
    relay("dropped", "dropped", ({ code, commands }) => ({ code, commands }));
    relay("hint", "hint", (hint) => hint);
    relay("rewound", "rewound", () => true);
    relay("emoted", "emoted", ({ seat, emote }) => ({ seat, emote }));
    relay("selected", "selected", ({ seat, cell }) => ({ seat, cell }));
  }

  return {
    open() {},
    close: () => client.close(),
    sign_in: ({ name, access_code }) => client.signIn(name, access_code),
    nonce: () => client.nonce(),
    sign_in_with: (fields) => client.signInWith(fields),
    server: () => client.server(),
    read_link: ({ link }) => readLink(link),
    register: (fields) => client.register(fields),
    login: (fields) => client.login(fields),
    recover: (fields) => client.recover(fields),
    rename: ({ name }) => client.rename(name),
    sign_out: (options) => client.signOut(options),
    delete_account: ({ password }) => client.deleteAccount(password),
    me: () => client.me(),
    get: ({ path }) => client.get(path),
    browse: ({ path }) => client.browse(path),
    post: ({ path, body }) => client.post(path, body),
    create: (settings) => client.createGame(settings),
    invite: ({ code }) => client.invite(code),
    accept: ({ code }) => client.acceptInvite(code),
    rematch: ({ game_id }) => client.rematch(game_id),
    play_on: ({ game_id }) => client.playOn(game_id),
    join: follow,
    keep_puzzles: () => client.keepPuzzles(),
    start_offline: ({ tier }) => follow({ game_id: client.startOffline(tier)?.id }),
    resume_offline: () => follow({ game_id: client.offlineGame?.id }),
    send: ({ commands }) => commands.forEach((command) => game.send(command)),
    emote: ({ emote }) => game.emote(emote),
    select: ({ cell }) => game.select(cell),
    leave: () => game.leave(),
    rejoin: () => game.rejoin(),
    connect: () => client.connect(),
    wake: () => client.wake(),
    read: ({ notice_id }) => client.notices.read(notice_id),
    subscribe: (topic) => client.subscribe(topic, (it) => tell("standings", it), subscribed.signal),
    follow_club: ({ id }) =>
      client.followClub(id, (it) => tellFollowed(it?.club), subscribed.signal),
    follow_arena: ({ id }) => client.followArena(id, tellFollowed, subscribed.signal),
    unsubscribe: () => subscribed.abort(),
    look: () => ({
      player: client.player,
      registered: client.registered,
      signed_out: client.signedOut?.player,
      connection,
      loss: client.loss?.code,
      now: client.now(),
      kept_tiers: client.keptTiers,
      unread: client.notices.unread,
      state: game?.state,
      error: game?.error?.code,
      view: game?.view,
      confirmed: game?.confirmed,
      pending: game?.pending,
      pending_moves: game?.pendingMoves,
      unplayed: game?.unplayed,
      elapsed_ms: game?.elapsedMs,
      game_now: game?.now(),
    }),
  };
}

const apps = {};
createInterface(process.stdin)
  .on("line", async (line) => {
    const { id, app, do: order, with: details } = JSON.parse(line);
    try {
      print({ id, value: await (apps[app] ??= open(app, details))[order](details) });
    } catch (error) {
      if (!(error instanceof ApiError || error instanceof RangeError)) throw error;
      print({ id, error: error.code ?? "invalid" });
    }
  })
  .on("close", () => process.exit());
