import { dayText } from "../dates.js";
import { hubPage, linkRow } from "../social/hub.js";
import { h, playerName } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { pagedList } from "../ui/list.js";
import { linkButton } from "../ui/parts.js";
import { tierName } from "../words.js";

const ABOUT =
  "A ghost is a recording of your solve. Send its link, and friends race it whenever they like. " +
  "Most games that you have solved can become one, from their results.";

/** @param {import("../router.js").Visit} visit */
export function ghostsPage({ client, show }) {
  /** @param {import("../replies.js").GhostInfo & {taken: number}} ghost */
  function row({ ghost_code, owner, tier, twist, created_at, taken }) {
    const title = owner.id === client.player?.id ? ["Your ghost"] : [playerName(owner), "’s ghost"];
    const raced = taken > 0 ? `Raced by ${taken}` : "Not raced yet";
    return linkRow(`/ghosts/${ghost_code}`, title, [
      dayText(created_at),
      tierName(tier),
      twist?.name,
      raced,
    ]);
  }
  const ghosts = pagedList({
    load: async () => (client.player ? client.get("/v1/ghosts") : { items: [] }),
    row,
    empty: () => [h("p", {}, ABOUT)],
  });
  show(
    hubPage(
      "Ghosts",
      linkButton([icon("plus"), "Make a ghost"], "/ghosts/new", "tinted"),
      ghosts.element,
    ),
  );
}
