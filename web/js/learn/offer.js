import { fill, h } from "../ui/dom.js";
import { clockText } from "../words.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */

/**
 * @param {{technique: string, name: string, lost_ms: number}} advice
 * @param {string} when
 */
export const adviceParts = ({ technique, name, lost_ms }, when) => [
  h("p", {}, h("b", {}, name), ` cost you most ${when}: about ${clockText(lost_ms)}.`),
  h("a", { href: `/drill/${technique}`, class: "button" }, `Drill ${name}`),
];

/**
 * The one drill that would have saved most in a game. Without one, it takes no room.
 * @param {Client} client
 * @param {string} gameId
 */
export function drillOffer(client, gameId) {
  const element = h("section", { class: "card stack", "aria-label": "Coach", hidden: true });
  client.review(gameId).then(
    ({ drill }) => {
      if (!drill) return;
      fill(element, ...adviceParts(drill, "in this game"));
      element.hidden = false;
    },
    // The result stands without it, as when a daily's review is not open yet.
    () => {},
  );
  return element;
}
