import { loadStyles } from "../router.js";
import { remembered } from "../storage.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */

/** @type {Promise<() => void> | undefined} */
let loading;

/**
 * Brings the banners up to date. Their code is fetched when the first one is needed.
 * @param {Client} client
 */
export function showBanners(client) {
  loading ??= Promise.all([import("./banners.js"), loadStyles("notices")]).then(([module]) =>
    module.createBanners(client),
  );
  // If it cannot be fetched, the notices stay unread until the next page load.
  loading.then(
    (draw) => draw(),
    () => {},
  );
}

/** @param {Client} client */
export function followNotices(client) {
  client.on("briefing", (briefing) => {
    // The reply comes only once, and a host who leaves to send an invite may come back to a reload.
    remembered.set("briefing", { ...briefing, player_id: client.player?.id });
    // The caller may yet show it in a way of its own.
    setTimeout(() => remembered.get("briefing") && showBanners(client));
  });
  client.notices.on("change", () => (loading || client.notices.unread[0]) && showBanners(client));
  if (remembered.get("briefing")) showBanners(client);
}
