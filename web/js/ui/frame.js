import { terms } from "../words.js";
import { h, setTitle } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { Child } from "./dom.js" */

export const homeLink = () =>
  h("a", { href: "/", class: "round", "aria-label": "Home" }, icon("back"));

/**
 * A page under the navigation.
 * @param {{title: string, action?: Child, wide?: boolean}} head The action sits beside the title.
 * @param {Child[]} content
 */
export function page({ title, action, wide }, ...content) {
  setTitle(title);
  const header = h("header", {}, h("h1", {}, h("bdi", {}, title)), action);
  return h("div", { class: wide ? "page wide" : "page" }, header, ...content);
}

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
  setTitle(title);
  const home = h("a", { href: "/", class: "button" }, "Back to the start");
  const words = [h("h1", {}, title), h("p", { class: "muted" }, text)];
  return sheet(h("div", { class: "message" }, ...words, ...actions, home));
}

/** @param {Child} text */
export function loadingPage(text) {
  const spinner = h("span", { class: "spinner" });
  return h("div", { class: "message loading", role: "status" }, spinner, text);
}

/**
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {string} [kind]
 */
export function button(label, onclick, kind = "") {
  return h("button", { type: "button", class: `button ${kind}`, onclick }, ...[label].flat());
}

/** @param {Pick<Game, "tier" | "dial" | "mode" | "rated" | "twist">} game */
export function termList(game) {
  return h("ul", { class: "terms" }, ...terms(game).map((term) => h("li", {}, term)));
}

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function roundButton(name, label, onclick) {
  return h("button", { class: "round", "aria-label": label, title: label, onclick }, icon(name));
}
