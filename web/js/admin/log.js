import { h } from "../ui/dom.js";
import { pagedList } from "../ui/list.js";
import { gamePath, instantText, playerLink } from "./pieces.js";

/** @import { Player } from "../../../client-protocol/js/src/index.js" */

/**
 * @typedef {{created_at: number, act: string, by?: Player, shell_user?: string, player?: Player,
 *   game_id?: string, detail?: string}} Act
 */

/** @type {Record<string, string>} */
const VERBS = {
  grant: "gave the console to",
  revoke: "took the console from",
  create: "added",
  rename: "renamed",
  ban: "banned",
  unban: "lifted the ban of",
  "reset-password": "reset the password of",
  "clear-flag": "cleared the flag of",
  "clear-report": "closed a report about",
  void: "voided the result of",
  watch: "saw the moves of an open daily",
  "event-day": "set an event day",
  "excuse-day": "excused a day",
  invite: "made an access code",
  uninvite: "withdrew an access code",
  text: "changed a text",
};

/** @param {import("../router.js").Visit} visit */
export function log({ client }) {
  const load = (/** @type {string | undefined} */ cursor) =>
    client.get("/v1/admin/log", { cursor });
  return pagedList({ load, row, empty: () => ["Nothing has been done yet."] }).element;
}

/** @param {Act} act */
function row({ created_at, act, by, shell_user, player, game_id, detail }) {
  const who = by ? playerLink(by) : h("span", {}, h("bdi", {}, shell_user), " (command line)");
  const game = game_id ? [" in ", h("a", { href: gamePath(game_id, player) }, "a game")] : [];
  const when = h(
    "small",
    {},
    instantText(created_at),
    detail && " · ",
    detail && h("bdi", {}, detail),
  );
  return h(
    "li",
    { class: "stack" },
    h("p", {}, who, ` ${VERBS[act] ?? act} `, player && playerLink(player), ...game, " ", when),
  );
}
