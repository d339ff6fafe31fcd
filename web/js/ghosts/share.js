import { pushOffer } from "../push/offer.js";
import { loadStyles } from "../router.js";
import { openLinkDialog } from "../social/hub.js";
import { linkButton } from "../ui/parts.js";
import { clockText, isolated, tierName } from "../words.js";

/** @import { Game, Player } from "../../../client-protocol/js/src/index.js" */
/** @import { Ghost } from "../replies.js" */
/** @import { Visit } from "../router.js" */

/**
 * Makes a ghost of a solved game, and shows its link.
 * @param {Visit} visit
 * @param {Game} game
 * @param {Player} [to] Is sent it.
 */
export async function shareGhost(visit, { id }, to) {
  const { client, signal } = visit;
  const { ghost_code } = await client.post(`/v1/games/${id}/ghost`, { to: to?.id });
  const [ghost] = await Promise.all([
    client.get(`/v1/ghosts/${ghost_code}`),
    loadStyles("together"),
  ]);
  if (signal.aborted) return;
  const table = linkButton("See who has raced it", `/ghosts/${ghost_code}`);
  showGhostLink(visit, ghost, to && `Sent to ${isolated(to.name)}`, table);
}

/**
 * @param {Visit} visit
 * @param {Ghost} ghost
 * @param {string} [title]
 * @param {HTMLElement} [onward]
 */
export function showGhostLink(visit, { ghost_code, owner, tier, items }, title, onward) {
  const { client } = visit;
  const own = items.find(({ player }) => player.id === client.player?.id);
  const puzzle = `this ${tierName(tier)} Sudoku`;
  const owns = owner.id === client.player?.id;
  const link = {
    title: title ?? (owns ? "Your ghost" : "Pass this ghost on"),
    about: "Anyone who has this link can race the recording once, whenever they like.",
    path: `/ghosts/${ghost_code}`,
    pitch: own
      ? `I scored ${clockText(own.value)} on ${puzzle}. Can you beat it?`
      : `Race ${isolated(owner.name)} on ${puzzle}`,
  };
  openLinkDialog(visit, link, () => [
    onward,
    owns && pushOffer(client, "Tell me when someone races it"),
  ]);
}
