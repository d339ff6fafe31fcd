import { loadStyles } from "../router.js";
import { remembered } from "../storage.js";
import { setUrgentTitle } from "../ui/dom.js";
import { cue } from "../ui/sound.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */

/** @type {Record<string, string>} What a hidden tab is named while such a notice is unread. */
const URGENT_TITLES = {
  matched: "Match found",
  challenge_accepted: "Your game is waiting",
  others_waiting: "Your game is waiting",
};

/**
 * Gives a function that brings a part up to date. Its code is fetched when it is first needed.
 * @param {() => Promise<{create: (client: Client) => () => void}>} load
 */
function lazy(load) {
  /** @type {Promise<() => void> | undefined} */
  let loading;
  return (/** @type {Client} */ client, needed = true) => {
    if (needed)
      loading ??= Promise.all([load(), loadStyles("notices")]).then(([it]) => it.create(client));
    // If it cannot be fetched, what it would show waits for the next page load.
    loading?.then(
      (draw) => draw(),
      () => {},
    );
  };
}

export const showBanners = lazy(() => import("./banners.js"));
const showBriefing = lazy(() => import("./briefing.js"));

/** @param {Client} client */
export function followNotices(client) {
  const brief = () => showBriefing(client, Boolean(remembered.get("briefing")));
  client.on("briefing", (briefing) => {
    // The reply comes only once, and a host who leaves to send an invite may come back to a reload.
    remembered.set("briefing", { ...briefing, player_id: client.player?.id });
    // The caller may yet show it in a way of its own.
    setTimeout(brief);
  });
  brief();
  client.notices.on("change", () => showBanners(client, client.notices.unread.length > 0));

  client.notices.on("notice", ({ type }) => type === "matched" && cue("paired"));

  function nameTab() {
    const title = client.notices.unread.map(({ type }) => URGENT_TITLES[type]).find(Boolean);
    setUrgentTitle(document.hidden ? title : undefined);
  }
  client.notices.on("change", nameTab);
  document.addEventListener("visibilitychange", nameTab);

  // A search outlives a reload, and another tab may have begun one.
  async function findSearch() {
    if (!client.player || document.hidden) return;
    const status = await client.get("/v1/queue");
    if (!status.ticket && !status.game_id) return;
    await (await import("./search.js")).checkSearch(client);
    showBanners(client);
  }
  const look = () => findSearch().catch(() => {});
  client.on("connection", (state) => state === "online" && look());
  document.addEventListener("visibilitychange", look);
}
