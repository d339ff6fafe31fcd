/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Builds an element. A string child is always text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] `onclick` and the like are listeners; `false` leaves one out.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * Leaves unchanged text alone, so that a screen reader does not read it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Gives a function that fills `element` anew only when `key` has changed, so that the focus
 * and a tap in progress are not lost.
 * @param {Element} element
 * @returns {(key: unknown, build: () => Child[]) => boolean} Whether it did.
 */
export function refiller(element) {
  /** @type {string | undefined} */
  let shown;
  return (key, build) => {
    const next = JSON.stringify([key]);
    if (next === shown) return false;
    shown = next;
    fill(element, ...build());
    return true;
  };
}

/** @param {{name: string, bot?: boolean, botTag?: string}} player */
export function playerName({ name, bot, botTag = "bot" }) {
  const element = h("bdi", {}, name);
  return bot ? h("span", {}, element, " ", h("span", { class: "tag" }, botTag)) : element;
}

/** @type {{page?: string, urgent?: string}} */
const titles = {};

function drawTitle() {
  document.title = [titles.urgent ?? titles.page, "Ninefold"].filter(Boolean).join(" · ");
}

/** @param {string} [title] */
export function setTitle(title) {
  titles.page = title;
  drawTitle();
}

/** @param {string} [title] Stands in for any page's own, until it is taken away. */
export function setUrgentTitle(title) {
  titles.urgent = title;
  drawTitle();
}

/**
 * Tells a screen reader.
 * @param {string} text
 */
export function announce(text) {
  const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  announcer.append(h("p", {}, text));
  if (announcer.childElementCount > 3) announcer.firstElementChild?.remove();
}

/**
 * Runs `action` now, and then often enough for a clock that shows seconds.
 * @param {() => void} action
 * @param {AbortSignal} signal
 */
export function tick(action, signal) {
  const interval = setInterval(action, 200);
  signal.addEventListener("abort", () => clearInterval(interval));
  action();
}
