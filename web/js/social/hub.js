// What the pages under the Friends tab share.

import { nameForm } from "../game/hosting.js";
import { invitationCard } from "../game/invitation.js";
import { openDialog } from "../ui/dialog.js";
import { h, playerName } from "../ui/dom.js";
import { page } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { segments } from "../ui/parts.js";

/** @import { Client, Player, Standing } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */

const PARTS = { Friends: "/friends", Clubs: "/clubs", Ghosts: "/ghosts", Arenas: "/arenas" };

/** A club has up to 500 members. */
const NAMES_SHOWN = 12;

/**
 * @param {keyof typeof PARTS} title
 * @param {Child[]} content
 */
export function hubPage(title, ...content) {
  const parts = segments(
    "Play together",
    Object.entries(PARTS).map(([name, href]) => [
      name === "Friends" ? "People" : name,
      href,
      name === title,
    ]),
  );
  return page({ title }, parts, ...content);
}

/**
 * A row of a list, which leads to its subject's page.
 * @type {(href: string, title: Child[], detail: (string | false | undefined)[]) => HTMLElement}
 */
export function linkRow(href, title, detail) {
  const words = h(
    "span",
    {},
    h("b", {}, ...title),
    " ",
    h("small", {}, detail.filter(Boolean).join(" · ")),
  );
  return h("li", {}, h("a", { href }, words, icon("next")));
}

/**
 * Shows a link to pass on. A guest is asked for a name, which the link's preview shows.
 * @param {Visit} visit
 * @param {{title: string, about: string, path: string, pitch: string}} link
 * @param {(close: () => void) => Child[]} [more]
 */
export function openLinkDialog({ client, signal }, { title, about, ...link }, more) {
  /** @param {() => void} close */
  const content = (close) => [
    h("p", { class: "muted" }, about),
    !client.registered && nameForm(client),
    invitationCard(link, signal),
    ...(more?.(close) ?? []),
  ];
  // The name would take the focus, and a phone's keyboard would cover the rest.
  Object(openDialog(title, content, signal).querySelector(".invitation button")).focus();
}

/**
 * A line of names. With none, there is no line.
 * @param {string} label
 * @param {Player[]} players
 */
export function nameLine(label, players) {
  const names = players
    .slice(0, NAMES_SHOWN)
    .flatMap((player, index) => [index > 0 && ", ", playerName(player)]);
  const rest = players.length > NAMES_SHOWN && ` and ${players.length - NAMES_SHOWN} more`;
  return players.length > 0 && h("p", { class: "names" }, h("b", {}, `${label}: `), ...names, rest);
}

/**
 * Rows for `rankTable`, with the viewer's own marked.
 * @param {Client} client
 * @param {Standing[]} items
 */
export const withOwn = ({ player }, items) => ({
  items,
  you: items.find((it) => it.player.id === player?.id),
});

/**
 * The reply, or nothing if the server has no such thing. A cut or mistyped link is no such thing too.
 * @template Reply
 * @param {Promise<Reply>} request
 */
export const unlessMissing = (request) =>
  request.catch((error) => {
    if (![400, 404, 422].includes(error.status)) throw error;
    return undefined;
  });
