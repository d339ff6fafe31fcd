import { tallyText } from "../leaderboards/table.js";
import { h, refiller } from "../ui/dom.js";
import { button } from "../ui/frame.js";
import { remote } from "../ui/list.js";
import { actionButton, showError, keepFresh, keepingFocus } from "../ui/parts.js";
import { challenge, changeRelation, confirmBlock } from "./actions.js";

/** @import { Player } from "../../../client-protocol/js/src/index.js" */
/** @import { Friends } from "../replies.js" */

/**
 * What the viewer can do about another player, on that player's profile.
 * @param {import("../router.js").Visit} visit
 * @param {Player} player
 */
export function relation(visit, player) {
  const { client, signal } = visit;
  const element = h("div", { class: "relation" });
  const refill = refiller(element);
  /** @param {string} verb */
  const change = (verb) => () => changeRelation(visit, player, verb).then(draw);
  const ask = () => client.post("/v1/friends/request", { player_id: player.id }).then(draw);
  const confirmed = () => change("block")().catch(showError);
  const block = button("Block", () => confirmBlock(player, signal, confirmed), "quiet");
  const note = (/** @type {string} */ text) => h("p", { class: "note" }, text);

  /** @param {Friends} lists */
  function controls({ friends, incoming, outgoing, blocked }) {
    const among = (/** @type {Player[]} */ list) => list.some(({ id }) => id === player.id);
    const friend = friends.find((each) => each.player.id === player.id);
    if (friend) {
      const record = note(`Your friend. Against them: ${tallyText(friend.record)}`);
      return [button("Challenge", () => challenge(visit, player), "tinted"), block, record];
    }
    if (among(blocked))
      return [actionButton("Unblock", change("unblock")), note("You have blocked this player.")];
    if (among(incoming))
      return [actionButton("Accept friend request", change("accept"), "tinted"), block];
    if (among(outgoing)) return [actionButton("Cancel friend request", change("cancel")), block];
    return [actionButton("Add friend", ask, "tinted"), block];
  }

  /** @param {Friends} lists */
  function draw(lists) {
    keepingFocus(element, () => refill(lists, () => controls(lists)));
    return [element];
  }
  const load = () => client.get("/v1/friends");
  keepFresh(visit, () => load().then(draw, () => {}));
  return remote(load, draw).element;
}
