// What several parts of the console show.

import { dayText } from "../dates.js";
import { h, playerName } from "../ui/dom.js";

/** @import { Player } from "../../../client-protocol/js/src/index.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * An instant, where the admin is.
 * @param {number} at
 */
export const instantText = (at) =>
  `${dayText(at)}, ${new Date(at).toLocaleTimeString("en-GB", { timeStyle: "short" })}`;

/** @param {Player} player */
export const playerPath = ({ id }) => `/admin/players?id=${id}`;

/** @param {Player} player */
export const playerLink = (player) => h("a", { href: playerPath(player) }, playerName(player));

/**
 * @param {string} gameId
 * @param {Player} [player] Whose result can be voided there.
 */
export const gamePath = (gameId, player) =>
  `/admin/review?game=${gameId}${player ? `&player=${player.id}` : ""}`;

/** @type {(title: Child | Child[], ...detail: Child[]) => HTMLElement} */
export const twoLines = (title, ...detail) =>
  h("span", {}, ...[title].flat(), " ", h("small", {}, ...detail));

/** @param {Child[]} content */
export const row = (...content) => h("li", {}, h("div", { class: "row" }, ...content));
