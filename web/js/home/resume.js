import { playerIn } from "../modes.js";
import { fill, h, playerName } from "../ui/dom.js";
import { button } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { cardOfRows, remote } from "../ui/list.js";
import { keepFresh } from "../ui/parts.js";
import { counted, tierName } from "../words.js";
import { activeGames, gameName, isUnseen } from "./games.js";

/** @import { Game, Me } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

/** @typedef {ReturnType<typeof describe>} Row Only what is shown, so that a rival's move redraws nothing. */

/** More than this would push the ways to play off a phone's screen. */
const SHOWN = 2;

/** A running clock comes first, and a game that only others still play comes last. */
const URGENCY = ["countdown", "playing", "paused", "waiting"];

/**
 * The player's unfinished games, and those that others play on. With none, it takes no room.
 * @param {Visit} visit
 */
export function resumeList(visit) {
  /** @type {Promise<Row[]> | undefined} */
  let loaded;
  const { element, reload } = remote(
    () => (loaded = visit.client.me().then(rowsOf)),
    (rows) => (rows.length > 0 ? [list(rows.map(gameRow))] : []),
  );
  keepFresh(visit, () => reload({ quietly: true }));
  element.classList.add("resume");
  return { element, loaded };
}

/** @param {Me} me */
function rowsOf(me) {
  const rank = (/** @type {Game} */ { status }) => URGENCY.indexOf(status);
  const own = activeGames(me).sort((a, b) => rank(a) - rank(b));
  return [...own, ...(me.ongoing_games ?? [])].map(describe);
}

/** @param {HTMLElement[]} rows */
function list(rows) {
  const card = cardOfRows(rows.slice(0, SHOWN));
  card.setAttribute("aria-label", "Your games");
  const showAll = () => {
    fill(card, ...rows);
    rows[SHOWN].querySelector("a")?.focus();
  };
  const more = button(`Show all ${rows.length} games`, showAll, "small quiet");
  if (rows.length > SHOWN) card.append(h("li", {}, more));
  return card;
}

/** @param {Game} game */
function describe(game) {
  const { id, tier, twist, seats, you } = game;
  const others = seats.filter(({ seat, outcome }) => seat !== you?.seat && outcome !== "aborted");
  const [state, action = "Resume"] = stateOf(game, others.length);
  const detail = [tierName(tier), twist?.name, state].filter(Boolean).join(" · ");
  return {
    id,
    name: gameName(game),
    others: others.map(({ player }) => playerIn(game, player)),
    detail,
    action,
  };
}

/** @type {(game: Game, others: number) => [state: string, action?: string]} */
function stateOf(game, others) {
  const { outcome, filled } = game.seats[game.you?.seat ?? 0];
  if (outcome) return ["Still being played", "Watch"];
  if (isUnseen(game)) return ["Started without you, and counts only if you open it", "Open"];
  const states = {
    waiting: others > 0 ? "Not started yet" : "Waiting for a friend",
    countdown: "Starting",
    playing: "Clock running",
    paused: `${counted(filled, "cell")} filled`,
  };
  return [Object(states)[game.status] ?? game.status];
}

/** @param {Row} row */
function gameRow({ id, name, others, detail, action }) {
  const company = others.length === 1 ? playerName(others[0]) : `${others.length} others`;
  const title = others.length > 0 ? [`${name} with `, company] : [name];
  const words = h("span", {}, h("b", {}, ...title), " ", h("small", {}, detail));
  const onward = h("span", { class: "onward" }, action, icon("next"));
  return h("li", {}, h("a", { href: `/g/${id}` }, words, " ", onward));
}
