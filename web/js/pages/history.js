import { dayText } from "../dates.js";
import { gameName } from "../home/games.js";
import { modeOf, MODES, playerIn } from "../modes.js";
import { h, playerName } from "../ui/dom.js";
import { page } from "../ui/frame.js";
import { emptyState, pagedList } from "../ui/list.js";
import { linkButton, segments } from "../ui/parts.js";
import { clockText, counted, outcomeName, tierName } from "../words.js";

/** @import { PastGame, PastSeat } from "../replies.js" */

/** @param {import("../router.js").Visit} visit */
export function historyPage({ client, query, show }) {
  const mode = Object.keys(MODES).find((key) => key === query.get("mode"));
  const empty = () => [
    h("p", {}, mode ? "You have finished no game of this kind." : "Finished games show here."),
    linkButton("Play a game", "/"),
  ];
  if (!client.player) return show(page({ title: "History" }, emptyState(...empty())));
  const games = pagedList({
    load: (cursor) => client.get("/v1/me/games", { mode, cursor }),
    row: gameRow,
    empty,
  });
  const filters = segments(
    "Kind of game",
    Object.entries({ "": { name: "All" }, ...MODES }).map(([key, { name }]) => [
      name,
      key ? `/history?mode=${key}` : "/history",
      key === (mode ?? ""),
    ]),
    "chips",
  );
  show(page({ title: "History" }, filters, h("div", { class: "profile" }, games.element)));
}

/** @param {PastGame} game */
function gameRow(game) {
  const own = game.seats.find(({ seat }) => seat === game.seat) ?? game.seats[0];
  const others = game.seats.filter((seat) => seat !== own);
  const company =
    others.length === 1 ? playerName(playerIn(game, others[0].player)) : `${others.length} others`;
  const title = h(
    "b",
    {},
    gameName(game),
    others.length > 0 && " with ",
    others.length > 0 && company,
  );
  const details = [
    dayText(game.finished_at),
    tierName(game.tier),
    game.twist?.name,
    game.rated && (game.unrated_reason || own.outcome === "aborted" ? "Unrated" : "Rated"),
    own.mistakes > 0 && counted(own.mistakes, "mistake"),
    own.hints > 0 && counted(own.hints, "hint"),
  ];
  const line = details
    .flatMap((text) => (text ? [text.replaceAll(" ", "\u00a0")] : []))
    .join(" · ");
  const words = h("span", {}, title, " ", h("small", {}, line));
  const [text, tone] = outcomeText(game, own, others);
  const time = own.outcome !== "aborted" && h("small", {}, clockText(own.elapsed_ms));
  const outcome = h("span", { class: "outcome" }, h("b", { class: tone }, text), " ", time);
  return h("li", {}, h("a", { href: `/g/${game.game_id}` }, words, " ", outcome));
}

/**
 * @param {PastGame} game
 * @param {PastSeat} own
 * @param {PastSeat[]} others
 */
function outcomeText(game, { outcome, place }, others) {
  const rivals = others.filter((seat) => seat.outcome !== "aborted");
  if (modeOf(game).team || rivals.length === 0 || outcome === "aborted")
    return [outcomeName(outcome), outcome === "solved" ? "gain" : "muted"];
  if (place === 1) return rivals.some((seat) => seat.place === 1) ? ["Drew", ""] : ["Won", "gain"];
  return rivals.length === 1 ? ["Lost", "loss"] : [`#${place} of ${rivals.length + 1}`, ""];
}
