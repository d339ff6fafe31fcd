import { terms } from "../words.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { Child } from "./dom.js" */

export const homeLink = () =>
  h("a", { href: "/", class: "round", "aria-label": "Home" }, icon("back"));

/**
 * A narrow page with a way home.
 * @param {Child[]} content
 */
export function sheet(...content) {
  const bar = h("header", { class: "bar" }, homeLink(), h("span", { class: "brand" }, "Ninefold"));
  return h("div", { class: "sheet" }, bar, ...content);
}

/**
 * A page that only says something: an error, or why there is nothing to play.
 * @param {string} title
 * @param {Child} text
 * @param {Child[]} actions
 */
export function messagePage(title, text, ...actions) {
  const home = h("a", { href: "/", class: "button" }, "Back to the start");
  const words = [h("h1", {}, title), h("p", { class: "muted" }, text)];
  return sheet(h("div", { class: "message" }, ...words, ...actions, home));
}

/** @param {Child} text */
export function loadingPage(text) {
  const spinner = h("span", { class: "spinner" });
  return sheet(h("div", { class: "message loading", role: "status" }, spinner, text));
}

/**
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {string} [kind]
 */
export function button(label, onclick, kind = "") {
  return h("button", { type: "button", class: `button ${kind}`, onclick }, ...[label].flat());
}

/** @param {Pick<Game, "tier" | "dial">} game */
export function termList(game) {
  return h("ul", { class: "terms" }, ...terms(game).map((term) => h("li", {}, term)));
}

/**
 * Asks before something that cannot be taken back.
 * @param {{title: string, text: string, yes: string, no: string}} words
 * @param {HTMLElement} parent The question goes away with it.
 * @param {() => void} confirmed
 */
export function confirmFirst({ title, text, yes, no }, parent, confirmed) {
  const accept = () => {
    dialog.close();
    confirmed();
  };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("h2", {}, title),
    h("p", { class: "muted" }, text),
    h(
      "div",
      { class: "pair" },
      button(no, () => dialog.close()),
      button(yes, accept, "danger"),
    ),
  );
  parent.append(dialog);
  dialog.showModal();
}
