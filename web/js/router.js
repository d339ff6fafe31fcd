import { whenReachable } from "./reachable.js";
import { site } from "./site.js";
import { h, setTitle } from "./ui/dom.js";
import { button, loadingPage, messagePage } from "./ui/frame.js";
import { markCurrentTab } from "./ui/navigation.js";
import { errorText } from "./words.js";

/** @import { Client } from "../../client-protocol/js/src/index.js" */

/**
 * One visit to one page.
 * @typedef {object} Visit
 * @property {Client} client
 * @property {string} param The variable part of the path.
 * @property {URLSearchParams} query
 * @property {boolean} ready The game page should send `ready` on arrival.
 * @property {AbortSignal} signal Aborts when the player leaves the page.
 * @property {(content: HTMLElement) => void} show Does nothing once they have left.
 * @property {typeof go} go Likewise.
 */

/**
 * @typedef {object} Route
 * @property {string} path A segment such as `:id` matches any one, which is the visit's `param`.
 * @property {string} tab The address of the navigation tab that the page belongs to.
 * @property {() => Promise<(visit: Visit) => unknown>} load
 * @property {string[]} [styles] Names of files in /css that the page needs.
 * @property {boolean} [signsIn] It opens even when the sign-in has ended, or the server is private.
 */

/** The old page stays this long, so that a quick change shows no spinner. */
const SPINNER_AFTER_MS = 300;

const SIGNED_OUT = {
  load: async () => (await import("./account/signed-out.js")).signedOutPage,
  styles: ["parts"],
};

/** Takes the place of any page of a private server, for someone who is not in. */
const PRIVATE = {
  load: async () => (await import("./pages/join.js")).joinPage,
  styles: ["account"],
};

const main = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();
/** @type {(ready?: boolean) => void} */
let open = () => {};

/**
 * @param {string} address
 * @param {{replace?: boolean, ready?: boolean}} [options]
 */
export function go(address, { replace = false, ready = false } = {}) {
  const same = address === location.pathname + location.search;
  history[replace || same ? "replaceState" : "pushState"](null, "", address);
  open(ready);
}

/** @param {string} name A file in /css, which is fetched once. */
export function loadStyles(name) {
  const loading =
    styleSheets.get(name) ??
    new Promise((onload, onerror) => {
      const { href } = new URL(`../css/${name}.css`, import.meta.url);
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  styleSheets.set(name, loading);
  return loading;
}

/**
 * @param {Client} client
 * @param {Route[]} routes
 */
export function startRouter(client, routes) {
  let current = new AbortController();

  open = (ready = false) => {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const path = location.pathname.replace(/(.)\/+$/, "$1");
    const route = routes.find((each) => pattern(each).test(path));
    const slow = setTimeout(() => show(loadingPage("Loading…")), SPINNER_AFTER_MS);
    /** @param {HTMLElement} content */
    function show(content) {
      clearTimeout(slow);
      if (signal.aborted) return;
      main.replaceChildren(content);
      main.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    setTitle();
    markCurrentTab(route?.tab);
    if (!route) return show(messagePage("No such page", "Check the address."));
    if (!route.signsIn) client.on("signed_out", () => open(), signal);
    enter(client.signedOut && !route.signsIn ? SIGNED_OUT : route, {
      client,
      param: pattern(route).exec(path)?.[1] ?? "",
      query: new URLSearchParams(location.search),
      ready,
      signal,
      show,
      go: (address, options) => void (signal.aborted || go(address, options)),
    });
  };

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (link?.origin !== location.origin || modified || event.defaultPrevented) return;
    if (link.hasAttribute("download") || link.target) return;
    event.preventDefault();
    go(link.pathname + link.search);
  });
  addEventListener("popstate", () => open());
  open();
}

/** @param {Route} route */
const pattern = ({ path }) => new RegExp(`^${path.replace(/:\w+/g, "([^/]+)")}$`);

/**
 * @param {Pick<Route, "load" | "styles" | "signsIn">} route
 * @param {Visit} visit
 */
async function enter(route, visit) {
  /** @param {Pick<Route, "load" | "styles">} route */
  const fetchPage = ({ load, styles = [] }) =>
    Promise.all([load(), ...styles.map(loadStyles)]).catch(() => undefined);
  let loaded = await fetchPage(route);
  if (!visit.client.player) await site.asked;
  const { player, signedOut } = visit.client;
  if (site.info.private && !player && !signedOut && !route.signsIn)
    loaded = await fetchPage(PRIVATE);
  if (visit.signal.aborted) return;
  try {
    if (loaded) await loaded[0](visit);
    else visit.show(notLoadedPage());
  } catch (error) {
    visit.show(notLoadedPage(error));
    if (Object(error).name !== "ApiError") throw error;
  }
}

/** @param {unknown} [error] Without one, it is the page's code that did not come. */
export function notLoadedPage(error) {
  // A browser remembers a failed import, so only a reload can try it again.
  const reload = () => location.reload();
  const retry = button("Try again", reload, "primary");
  const [arrival] = performance.getEntriesByType("navigation");
  // Not after a reload, so that a file that is gone for good makes no loop.
  whenReachable(retry, reload, !error && Object(arrival).type !== "reload");
  return messagePage("This page did not load", errorText(error ?? { code: "network" }), retry);
}
