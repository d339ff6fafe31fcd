import { unlessMissing } from "../social/hub.js";
import { h, refiller } from "../ui/dom.js";
import { linkButton } from "../ui/parts.js";
import { arenaPanel } from "./panel.js";
import { podium } from "./standings.js";

/** @import { Arena } from "../../../client-protocol/js/src/index.js" */

/**
 * On the result of an arena's game: the next pairing, or the podium.
 * @param {import("../router.js").Visit} visit
 * @param {string} id
 */
export async function betweenGames(visit, id) {
  const { client, signal } = visit;
  /** @type {Arena | undefined} A club's arena opens only for its members. */
  const arena = await unlessMissing(client.get(`/v1/arenas/${id}`));
  if (!arena) return linkButton("Play a game of your own", "/", "primary");
  const standings = linkButton("Arena standings", `/arenas/${id}`);
  if (signal.aborted) return standings;
  const panel = arenaPanel(visit, arena, draw);
  const winners = h("div");
  const refill = refiller(winners);

  /** @param {Arena} next */
  function draw(next) {
    panel.update(next);
    winners.hidden = next.status !== "finished";
    if (!winners.hidden) refill(next.items, () => [podium(next)]);
  }
  draw(arena);
  client.followArena(id, (next) => next && draw(next), signal);
  return h("div", { class: "stack" }, panel.element, winners, standings);
}
