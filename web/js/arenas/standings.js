import { rankTable, tallyText } from "../leaderboards/table.js";
import { withOwn } from "../social/hub.js";
import { h, playerName } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { pointsText } from "../words.js";

/** @import { Arena, Client, Standing } from "../../../client-protocol/js/src/index.js" */

const MEDALS = ["gold", "silver", "bronze"];
/** @type {Record<string, string>} */
const STATES = { paused: "Paused", left: "Left" };

/**
 * @param {Client} client
 * @param {Arena} arena
 */
export function arenaTable(client, { items, status }) {
  const on = status === "playing";
  /** @param {Standing} line */
  const details = (line) => [
    on &&
      line.on_streak &&
      h(
        "span",
        { class: "doubled" },
        icon("flame"),
        "×2",
        h("span", { class: "unseen" }, " for the next result"),
        " ",
      ),
    status !== "finished" && STATES[line.state] && `${STATES[line.state]} · `,
    tallyText(line),
  ];
  /** @param {Standing} line */
  const watch = ({ player, game_id }) =>
    on &&
    game_id &&
    player.id !== client.player?.id &&
    h(
      "a",
      {
        href: `/g/${game_id}`,
        class: "round",
        title: "Watch",
        "aria-label": `Watch ${player.name}`,
        "data-key": `Watch ${player.id}`,
      },
      icon("play"),
    );
  // Everyone shares first place until someone has a point.
  const rows = items.map((line) => (line.value > 0 ? line : { ...line, badge: "" }));
  return rankTable(
    "Standings",
    { details, columns: [["Points", ({ value }) => String(value)]], action: ["Watch", watch] },
    withOwn(client, rows),
  );
}

/** @param {Arena} arena */
export function podium({ items, status }) {
  const best = items.filter(({ rank, value }) => rank <= MEDALS.length && value > 0);
  const steps = best.map(({ rank, player, value }) =>
    h(
      "li",
      { class: `step-${rank}` },
      h("span", { class: `place ${MEDALS[rank - 1]}` }, String(rank)),
      " ",
      h("b", {}, playerName(player)),
      " ",
      h("small", {}, pointsText(value)),
    ),
  );
  return (
    status === "finished" &&
    best.length > 0 &&
    h("ul", { class: "podium", "aria-label": "Podium" }, ...steps)
  );
}
