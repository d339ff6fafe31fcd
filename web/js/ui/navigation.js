import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

/** @type {[string, string, Parameters<typeof icon>[0], RegExp][]} Each with the paths it covers. */
const TABS = [
  ["/", "Play", "grid", /^\/($|new|practice|queue|[gi]\/)/],
  ["/daily", "Daily", "calendar", /^\/daily/],
  ["/leaderboards", "Leaders", "trophy", /^\/(leaderboards|players)/],
  ["/friends", "Friends", "friends", /^\/friends/],
  ["/me", "Profile", "person", /^\/(me|history|settings|login|register|recover)/],
];

const links = TABS.map(([href, label, glyph]) =>
  h("a", { href }, icon(glyph), h("span", {}, label)),
);

/** Tabs along the bottom of a phone, and a bar across the top of anything wider. */
export function showNavigation() {
  const logo = h("img", { src: "/icon.svg", alt: "", width: 28, height: 28 });
  const brand = h("a", { href: "/", class: "logo" }, logo, "Ninefold");
  fill(/** @type {HTMLElement} */ (document.getElementById("navigation")), brand, ...links);
}

/** @param {string} path */
export function markCurrentTab(path) {
  TABS.forEach(([, , , covers], index) => {
    if (covers.test(path)) links[index].setAttribute("aria-current", "page");
    else links[index].removeAttribute("aria-current");
  });
}
