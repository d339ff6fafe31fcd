import { dateText } from "../dates.js";
import { modeOf } from "../modes.js";
import { fill, h, playerName } from "../ui/dom.js";
import { button } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { cardOfRows, remote } from "../ui/list.js";
import { counted, tierName } from "../words.js";

/** @import { Client, Game, Me } from "../../../client-protocol/js/src/index.js" */

/** More than this would push the ways to play off a phone's screen. */
const SHOWN = 2;

/** A running clock comes first. */
const URGENCY = ["countdown", "playing", "paused", "waiting"];

/** @param {Me} me */
export const activeGames = (me) => [...me.active_games, ...(me.active_twist_games ?? [])];

/**
 * The player's unfinished games. With none, it takes no room.
 * @param {Client} client
 */
export function resumeList(client) {
  /** @type {Promise<unknown> | undefined} */
  let loaded;
  const { element } = remote(
    () => (loaded = client.me()),
    (me) => (activeGames(me).length > 0 ? [list(activeGames(me))] : []),
  );
  element.classList.add("resume");
  return { element, loaded };
}

/** @param {Game[]} games */
function list(games) {
  const rank = (/** @type {Game} */ { status }) => URGENCY.indexOf(status);
  const rows = [...games].sort((a, b) => rank(a) - rank(b)).map(gameRow);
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
function gameRow(game) {
  const { id, date, tier, twist, status, seats, you } = game;
  const others = seats.filter(({ seat }) => seat !== you?.seat);
  const company = others.length === 1 ? playerName(others[0].player) : `${others.length} others`;
  const mode = modeOf(game);
  const name = (mode.listName ?? mode.name) + (mode.dated ? ` of ${dateText(date)}` : "");
  const title = others.length > 0 ? [`${name} with `, company] : [name];
  const filled = `${counted(seats[you?.seat ?? 0].filled, "cell")} filled`;
  const waiting = others.length > 0 ? "Ready to start" : "Waiting for a friend";
  const state = { waiting, countdown: "Starting", playing: "Clock running", paused: filled };
  const detail = [tierName(tier), twist?.name, Object(state)[status] ?? status]
    .filter(Boolean)
    .join(" · ");
  const words = h("span", {}, h("b", {}, ...title), " ", h("small", {}, detail));
  const resume = h("span", { class: "onward" }, "Resume", icon("next"));
  return h("li", {}, h("a", { href: `/g/${id}` }, words, " ", resume));
}
