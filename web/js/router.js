import { setTitle } from "./ui/dom.js";

/** @import { Client } from "../../client-protocol/js/src/index.js" */

/**
 * One visit to one page.
 * @typedef {object} Visit
 * @property {Client} client
 * @property {string} param The variable part of the path.
 * @property {boolean} ready The tap that led here also said "I am ready".
 * @property {AbortSignal} signal Aborts when the player leaves the page.
 * @property {(content: HTMLElement) => void} show Does nothing once they have left.
 * @property {(path: string, options?: {replace?: boolean, ready?: boolean}) => void} go Likewise.
 */

/**
 * @param {Client} client
 * @param {[RegExp, (visit: Visit) => void][]} routes The first match wins.
 */
export function startRouter(client, routes) {
  const main = /** @type {HTMLElement} */ (document.getElementById("page"));
  let current = new AbortController();

  /** @type {Visit["go"]} */
  function go(path, { replace = false, ready = false } = {}) {
    history[replace ? "replaceState" : "pushState"](null, "", path);
    open(ready);
  }

  function open(ready = false) {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const route = routes.find(([pattern]) => pattern.test(location.pathname));
    setTitle();
    route?.[1]({
      client,
      param: route[0].exec(location.pathname)?.[1] ?? "",
      ready,
      signal,
      go: (path, options) => signal.aborted || go(path, options),
      show(content) {
        if (signal.aborted) return;
        main.replaceChildren(content);
        main.focus({ preventScroll: true });
        scrollTo(0, 0);
      },
    });
  }

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (link?.origin !== location.origin || modified) return;
    event.preventDefault();
    go(link.pathname);
  });
  addEventListener("popstate", () => open());
  open();
}
