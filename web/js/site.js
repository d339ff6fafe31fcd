// What the server says about itself, and its host's banner.

import { remembered } from "./storage.js";
import { h } from "./ui/dom.js";
import { roundButton } from "./ui/frame.js";

const WAIT_MS = 5_000;
const REFRESH_MS = 5 * 60_000;

/** @typedef {{private?: boolean, member_invites?: boolean, banner?: string, share_url?: string,
 *   providers?: import("./account/providers.js").Provider[]}} SiteInfo */

export const site = {
  /** @type {SiteInfo} The last that this device heard. */
  info: remembered.get("site") ?? {},
  /** Resolves once the server has been asked, whether or not it answered. */
  asked: Promise.resolve(),
};

/**
 * An address of this site that works on other devices too, even if this page is on `localhost`.
 * @param {string} path
 */
export const linkTo = (path) => ((isLoopback() && site.info.share_url) || location.origin) + path;

/** Whether such a link means "this computer" to whoever opens it. */
export const linksStayHere = () => isLoopback() && !site.info.share_url;

function isLoopback() {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
}

/** @type {HTMLElement | undefined} */
let banner;

export function followSite() {
  const refresh = () => document.hidden || refreshSite();
  site.asked = refreshSite();
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
}

export async function refreshSite() {
  try {
    const response = await fetch("/v1/server", { signal: AbortSignal.timeout(WAIT_MS) });
    if (response.ok) remembered.set("site", (site.info = await response.json()));
  } catch {
    // What was heard last stands.
  }
  drawBanner();
}

function drawBanner() {
  const text = site.info.banner === remembered.get("banner_read") ? undefined : site.info.banner;
  if (text === banner?.firstChild?.textContent) return;
  banner?.remove();
  banner = undefined;
  if (!text) return;
  const page = /** @type {HTMLElement} */ (document.getElementById("page"));
  const close = roundButton("close", "Hide this message", () => {
    remembered.set("banner_read", text);
    drawBanner();
    page.focus({ preventScroll: true });
  });
  const attributes = { class: "host-banner", "aria-label": "From the host" };
  banner = h("aside", attributes, h("p", { dir: "auto" }, text), close);
  page.before(banner);
}
