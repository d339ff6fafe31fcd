import { unlessMissing } from "../social/hub.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { actionButton, linkButton } from "../ui/parts.js";
import { answerGhost } from "./run.js";
import { showGhostLink } from "./share.js";
import { ghostTable } from "./table.js";

/**
 * After a race with a ghost: where the player stands, and the ways to go on.
 * @param {import("../router.js").Visit} visit
 * @param {string} code
 */
export async function ghostResult(visit, code) {
  /** @type {import("../replies.js").Ghost | undefined} It goes with its owner's account. */
  const ghost = await unlessMissing(visit.client.get(`/v1/ghosts/${code}`));
  if (!ghost) return linkButton("Make a ghost of your own", "/ghosts/new", "primary");
  return h(
    "div",
    { class: "stack" },
    actionButton(
      "Answer with a new puzzle",
      () => answerGhost(visit, ghost, ghost.owner),
      "primary",
    ),
    ...ghostTable(visit, ghost),
    button([icon("share"), "Pass this ghost on"], () => showGhostLink(visit, ghost)),
  );
}
