import { h } from "../ui/dom.js";
import { cardOfRows } from "../ui/list.js";
import { tierName } from "../words.js";

/**
 * The way back to an unfinished game that only this device knows.
 * @param {import("../../../client-protocol/js/src/index.js").Client} client
 */
export function offlineGameLink({ offlineGame: game }) {
  if (!game) return undefined;
  const about = h("small", {}, `${tierName(game.tier)} · On this device only`);
  const words = h("span", {}, h("b", {}, "Offline practice"), " ", about);
  return cardOfRows([h("li", {}, h("a", { href: `/g/${game.id}` }, words, " Resume"))]);
}
