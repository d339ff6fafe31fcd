import { h } from "../ui/dom.js";
import { emptyState, remote } from "../ui/list.js";
import { linkButton, section } from "../ui/parts.js";
import { clockText, counted } from "../words.js";
import { adviceParts } from "./offer.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */
/** @typedef {Awaited<ReturnType<Client["coach"]>>} Coach */
/** @typedef {Coach["techniques"][number]} Row */

const ROWS_SHOWN = 6;
/** A smaller change in pace is likely to be chance. */
const LEAST_CHANGE = 1.2;

/**
 * Where the player's time goes, technique by technique, against the predicted time.
 * @param {Client} client
 */
export const coach = (client) => section("Coach", remote(() => client.coach(), picture).element);

/** @param {Coach} report */
function picture({ games, games_needed, drill, techniques }) {
  if (games < games_needed) {
    const text = `The coach needs ${counted(games_needed, "finished game")} to see where your time goes. It has ${games} to go on.`;
    return [emptyState(h("p", {}, text), linkButton("See the lessons", "/learn"))];
  }
  const rows = techniques.slice(0, ROWS_SHOWN);
  const longest = Math.max(1, ...rows.flatMap((row) => [row.spent_ms, row.predicted_ms]));
  const advice = drill
    ? adviceParts(drill, `in your last ${counted(games, "game")}`)
    : [h("p", {}, `No technique held you up in your last ${counted(games, "game")}.`)];
  const key =
    "A bar is the time that you spent where that technique came next. The line is the predicted time, and the striped part is what went beyond it.";
  return [
    h(
      "div",
      { class: "card stack" },
      ...advice,
      h("ul", { class: "coach" }, ...rows.map((row) => bar(row, longest))),
      rows.length > 0 && h("p", { class: "note" }, key),
    ),
  ];
}

/**
 * @param {Row} row
 * @param {number} longestMs
 */
function bar(row, longestMs) {
  const { code, name, spent_ms, predicted_ms, pauses, mistakes } = row;
  const drawn = h("span", { class: "coach-bar" }, h("i"), h("i"));
  drawn.style.setProperty("--spent", `${(100 * spent_ms) / longestMs}%`);
  drawn.style.setProperty("--predicted", `${(100 * predicted_ms) / longestMs}%`);
  const facts = [
    `${clockText(spent_ms)} against ${clockText(predicted_ms)}`,
    pauses > 0 && counted(pauses, "long pause"),
    mistakes > 0 && counted(mistakes, "first mistake"),
  ];
  const head = h("span", {}, h("b", {}, name), " ", trend(row));
  const detail = h("small", {}, facts.filter(Boolean).join(" · "));
  return h("li", {}, h("a", { href: `/learn/${code}` }, head, " ", drawn, detail));
}

/**
 * The pace in the newer half of the games against the older half, each as a multiple of the prediction.
 * @param {Row} row
 */
function trend({ earlier, recent }) {
  if (!earlier?.predicted_ms || !recent?.predicted_ms) return undefined;
  const [before, now] = [earlier, recent].map(
    (half) => Math.round((10 * half.spent_ms) / half.predicted_ms) / 10,
  );
  if (Math.max(now, before) <= LEAST_CHANGE * Math.min(now, before))
    return h("small", {}, "Steady");
  const change = `${before.toFixed(1)}× to ${now.toFixed(1)}×`;
  return now < before
    ? h("small", { class: "good" }, `Faster, ${change}`)
    : h("small", { class: "slower" }, `Slower, ${change}`);
}
