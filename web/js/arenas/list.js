import { timeText } from "../dates.js";
import { linkRow } from "../social/hub.js";
import { h } from "../ui/dom.js";
import { cardOfRows, emptyState, remote } from "../ui/list.js";
import { keepFresh } from "../ui/parts.js";
import { counted, tierName } from "../words.js";

/** @import { ArenaInfo } from "../../../client-protocol/js/src/index.js" */

const ORDER = ["playing", "waiting", "finished"];

/** @param {number} at */
export const whenText = (at) =>
  `${new Date(at).toLocaleDateString("en-GB", { weekday: "short", day: "numeric", month: "short" })}, ${timeText(at)}`;

/** @type {(a: ArenaInfo, b: ArenaInfo) => number} The nearest to now comes first. */
const byUrgency = (a, b) =>
  ORDER.indexOf(a.status) - ORDER.indexOf(b.status) ||
  (a.starts_at - b.starts_at) * (a.status === "finished" ? -1 : 1);

/** @param {ArenaInfo} arena */
function row({ id, name, status, starts_at, tier, twist, weekly, player_count }) {
  const when =
    status === "playing" ? "On now" : status === "finished" ? "Over" : whenText(starts_at);
  return linkRow(
    `/arenas/${id}`,
    [h("bdi", {}, name)],
    [when, weekly && "Weekly", tierName(tier), twist?.name, counted(player_count, "player")],
  );
}

/**
 * The player's arenas, or those of one of their clubs.
 * @param {import("../router.js").Visit} visit
 * @param {string} none What to say if there are none.
 * @param {string} [clubId]
 */
export function arenaRows(visit, none, clubId) {
  const { client } = visit;
  const list = remote(
    async () => (client.player ? client.get("/v1/arenas") : { items: [] }),
    (/** @type {{items: ArenaInfo[]}} */ { items }) => {
      const rows = items
        .filter(({ club_id }) => !clubId || club_id === clubId)
        .sort(byUrgency)
        .map(row);
      return [rows.length > 0 ? cardOfRows(rows) : emptyState(h("p", {}, none))];
    },
  );
  keepFresh(visit, () => list.reload({ quietly: true }));
  return list.element;
}
