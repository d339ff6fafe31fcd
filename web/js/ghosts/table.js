import { LEADERBOARDS, rankTable } from "../leaderboards/table.js";
import { nameLine, withOwn } from "../social/hub.js";
import { h } from "../ui/dom.js";
import { actionButton } from "../ui/parts.js";
import { clockText } from "../words.js";
import { answerGhost } from "./run.js";

/** @import { Standing } from "../../../client-protocol/js/src/index.js" */
/** @import { Ghost } from "../replies.js" */
/** @import { Visit } from "../router.js" */

/**
 * Everyone who has raced a ghost. Its owner can answer each of them.
 * @param {Visit} visit
 * @param {Ghost} ghost
 */
export function ghostTable(visit, ghost) {
  const { client } = visit;
  const { owner, items, unsolved } = ghost;

  /** @param {Standing} line */
  function answer({ player }) {
    if (owner.id !== client.player?.id || player.id === owner.id) return undefined;
    const control = actionButton("Answer", () => answerGhost(visit, ghost, player), "small");
    control.ariaLabel = `Answer ${player.name} with a new puzzle`;
    control.dataset.key = `Answer ${player.id}`;
    return control;
  }
  const table = rankTable(
    "Everyone who raced this ghost",
    {
      details: (line) => [
        line.player.id === owner.id && "The ghost · ",
        ...LEADERBOARDS.daily.details(line),
      ],
      columns: [["Score", ({ value }) => clockText(value)]],
      action: ["Answer", answer],
    },
    withOwn(client, items),
  );
  return [h("div", { class: "card" }, table), nameLine("Did not solve it", unsolved)];
}
