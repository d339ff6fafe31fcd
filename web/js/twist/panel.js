import { announce, h, refiller } from "../ui/dom.js";
import { button, roundButton } from "../ui/frame.js";
import { cluesOf } from "./clues.js";
import { kindsOf, ruleList, ruleSentence } from "./rule-list.js";

/** @import { Game, Twist } from "../../../client-protocol/js/src/index.js" */

/**
 * The rules, to read again in mid-game. Like a hint, they stand in for a phone's keypad and leave the
 * board in view. They are open during the countdown, when the keypad is of no use, and at the start
 * of a game for one, which may have a twist that the player has not met, as after midnight.
 * @param {Twist} twist
 * @param {() => void} opening
 * @param {() => void} closed
 */
export function rulesPanel(twist, opening, closed) {
  const body = h("div", { tabindex: 0, role: "group", "aria-label": "Rules" });
  const refill = refiller(body);
  const done = button("Got it", close, "primary");
  const footer = h("footer", {}, h("small", {}, h("b", {}, twist.name)), done);
  const element = h("section", { class: "hints rules-panel", hidden: true }, body, footer);
  const opener = roundButton("help", "Rules", toggle);
  let kinds = twist.kinds;
  /** @type {boolean | undefined} */
  let wasCounting;

  const read = () =>
    announce([`The twist is ${twist.name}.`, ...kinds.map(ruleSentence)].join(" "));

  /** @param {boolean} open */
  function show(open) {
    element.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
  }

  function close() {
    if (element.hidden) return;
    show(false);
    closed();
  }

  function toggle() {
    if (!element.hidden) return close();
    opening();
    show(true);
    done.focus({ preventScroll: true });
    read();
  }

  /** @param {Game} game */
  function update({ status, rules, seat_count, you }) {
    if (rules) kinds = kindsOf(cluesOf(rules));
    refill(kinds, () => [ruleList(kinds)]);
    const counting = status === "countdown";
    const first = wasCounting === undefined;
    if (first) read();
    if (counting !== wasCounting) show(counting || (first && seat_count === 1 && you?.n === 0));
    wasCounting = counting;
  }
  return { element, opener, toggle, close, update };
}
