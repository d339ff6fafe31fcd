import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

/** @type {[string, string, Parameters<typeof icon>[0]][]} */
const TABS = [
  ["/", "Play", "grid"],
  ["/daily", "Daily", "calendar"],
  ["/learn", "Learn", "book"],
  ["/leaderboards", "Leaders", "trophy"],
  ["/friends", "Friends", "friends"],
  ["/me", "Profile", "person"],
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

/** @param {string} [tab] Its address. */
export function markCurrentTab(tab) {
  for (const link of links) {
    if (link.pathname === tab) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
}
