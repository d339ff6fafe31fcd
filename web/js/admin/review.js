// Flagged solves and reports, and each game beside its replay.

import { gameName } from "../home/games.js";
import { loadStyles } from "../router.js";
import { ROUTES } from "../routes.js";
import { confirmFirst } from "../ui/dialog.js";
import { fill, h, playerName } from "../ui/dom.js";
import { button } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { pagedList, remote } from "../ui/list.js";
import { actionButton, linkButton, section, showError } from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { clockText, isolated, outcomeName, tierName } from "../words.js";
import { gamePath, instantText, playerLink, playerPath, twoLines } from "./pieces.js";

/** @import { Game, Mode, Player, Replay, Tier } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

/**
 * @typedef {{game_id: string, player: Player, mode: Mode, tier: Tier, date: string,
 *   elapsed_ms: number, predicted_ms: number, flag_reason?: string}} Flag
 * @typedef {{id: string, player: Player, by: Player, game_id?: string, reason: string,
 *   created_at: number}} Report
 */

const LIST = "/admin/review";

/** @param {Visit} visit */
export function review(visit) {
  const gameId = visit.query.get("game");
  return gameId ? oneGame(visit, gameId) : lists(visit);
}

/** @param {Flag} flag */
function reasonText({ flag_reason, elapsed_ms, predicted_ms }) {
  const times = `${clockText(elapsed_ms)}, where ${clockText(predicted_ms)} is usual`;
  if (flag_reason === "route")
    return `Digits went in before the board could have yielded them. It took ${times}.`;
  return `${flag_reason === "time" ? "Too fast: it" : "It"} took ${times}.`;
}

/** @param {Visit} visit */
function lists(visit) {
  const { client } = visit;
  const flags = pagedList({
    load: () => client.get("/v1/admin/flags"),
    row: (/** @type {Flag} */ flag) => {
      const title = [
        h("b", {}, playerName(flag.player)),
        ` · ${gameName(flag)} · ${tierName(flag.tier)}`,
      ];
      const href = gamePath(flag.game_id, flag.player);
      return h("li", {}, h("a", { href }, twoLines(title, reasonText(flag)), icon("next")));
    },
    empty: () => ["No solve is flagged."],
  });
  /** @type {import("../ui/list.js").Remote} */
  const reports = pagedList({
    load: (cursor) => client.get("/v1/admin/reports", { cursor }),
    row: (/** @type {Report} */ report) => {
      const { game_id, player } = report;
      const look = game_id
        ? linkButton("Replay", gamePath(game_id, player), "small")
        : linkButton("Player", playerPath(player), "small");
      return h(
        "li",
        { class: "stack" },
        ...reportLines(visit, report, () => reports.reload({ quietly: true }), look),
      );
    },
    empty: () => ["No report is open."],
  });
  const halves = [section("Flagged solves", flags.element), section("Reports", reports.element)];
  return h("div", { class: "halves" }, ...halves.map((half) => h("div", {}, half)));
}

/**
 * @param {Visit} visit
 * @param {Report} report
 * @param {() => unknown} closed
 * @param {HTMLElement} [look]
 */
function reportLines({ client }, { id, player, by, reason, created_at }, closed, look) {
  const close = () => client.post("/v1/admin/reports/clear", { report_id: id }).then(closed);
  return [
    h(
      "p",
      {},
      playerLink(by),
      " reported ",
      playerLink(player),
      " ",
      h("small", {}, instantText(created_at)),
    ),
    h("blockquote", { dir: "auto" }, reason),
    h("div", { class: "actions" }, look, actionButton("Close the report", close, "small")),
  ];
}

/**
 * @param {Visit} visit
 * @param {string} gameId
 */
function oneGame(visit, gameId) {
  const { client } = visit;
  const path = `/v1/admin/games/${encodeURIComponent(gameId)}`;
  const { load, styles = [] } = /** @type {import("../router.js").Route} */ (
    ROUTES.find((it) => it.path === "/g/:id/replay")
  );
  const fetchAll = () =>
    Promise.all([
      client.get(path),
      client.get("/v1/admin/flags"),
      client.get("/v1/admin/reports", { limit: 100 }),
      load(),
      ...styles.map(loadStyles),
    ]);
  return remote(fetchAll, ([shown, flags, reports, replayPage]) => {
    const viewer = h("div", { class: "embedded" });
    // The replay's own page, reading by the routes that show an admin any game.
    const reader = {
      game: async () => shown.game,
      replay: async () => shown.replay,
      review: (/** @type {string} */ _, /** @type {number} */ seat) =>
        client.get(`${path}/review`, { seat }),
      lesson: (/** @type {string} */ code) => client.get(`/v1/lessons/${code}`),
    };
    replayPage({
      ...visit,
      client: Object(reader),
      param: gameId,
      show: (content) => fill(viewer, content),
    });
    return [verdict(visit, path, shown, flags.items, reports.items), viewer];
  }).element;
}

/**
 * What is held against a game's player, and what can be done about it.
 * @param {Visit} visit
 * @param {string} path
 * @param {{game: Game, replay: Replay}} shown
 * @param {Flag[]} flags
 * @param {Report[]} reports
 */
function verdict(visit, path, { game, replay }, flags, reports) {
  const { client, query, go, signal } = visit;
  const seat = replay.seats.find(({ player }) => player.id === query.get("player"));
  const result = game.results?.find((it) => it.seat === seat?.seat);
  if (!seat || !result) return undefined;
  const { player } = seat;
  const isThis = (/** @type {Flag | Report} */ it) =>
    it.game_id === game.id && it.player.id === player.id;
  const flag = flags.find(isThis);
  /** @param {string} text */
  const settled = (text) => () => {
    toast(text);
    go(LIST, { replace: true });
  };
  const send = (/** @type {string} */ act) =>
    client.post(`${path}/${act}`, { player_id: player.id });
  function voidResult() {
    const text =
      "What it did to their skill is undone, and a daily leaves its leaderboard and their streak. " +
      "Duel ratings stay as they are. This cannot be taken back.";
    const words = {
      title: `Void the result of ${isolated(player.name)}?`,
      text,
      yes: "Void",
      no: "Cancel",
    };
    confirmFirst(words, signal, () => send("void").then(settled("The result is void."), showError));
  }
  const clear = () => send("clear").then(settled("The solve now counts."));
  const summary = ` · ${gameName(game)} · ${tierName(game.tier)} · ${outcomeName(result.outcome)}, ${clockText(result.elapsed_ms)}`;
  return h(
    "div",
    { class: "card stack" },
    h("p", {}, playerLink(player), summary),
    flag && h("p", { class: "error" }, reasonText(flag)),
    h(
      "div",
      { class: "actions" },
      flag && actionButton("Clear the flag", clear, "small"),
      button("Void the result", voidResult, "small"),
    ),
    ...reports
      .filter(isThis)
      .flatMap((report) => reportLines(visit, report, settled("The report is closed."))),
  );
}
