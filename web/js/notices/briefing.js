import { remembered } from "../storage.js";
import { announce, h, refiller } from "../ui/dom.js";
import { roundButton } from "../ui/frame.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */

/** A briefing that was in view for less than this comes back on the next screen. */
const READING_MS = 4_000;

const main = /** @type {HTMLElement} */ (document.getElementById("page"));

/**
 * The day's briefing, above a lobby or during a countdown. It asks for no tap, and goes by itself
 * with the screen on which there was time to read it.
 * @param {Client} client
 * @returns {() => void} Brings it up to date.
 */
export function create(client) {
  const element = h("aside", { class: "top-banner briefing", "aria-label": "Today’s briefing" });
  const refill = refiller(element);
  let shownAt = Infinity;

  function dismiss() {
    remembered.set("briefing", undefined);
    draw();
  }

  function draw() {
    const stored = remembered.get("briefing");
    const due = stored?.player_id === client.player?.id && stored?.next_at > client.now();
    element.hidden = !due;
    if (!due) return;
    const fresh = refill([stored.player_id, stored.date], () => [
      h("p", {}, h("b", {}, "Today’s briefing. "), stored.message),
      roundButton("close", "Dismiss the briefing", dismiss),
    ]);
    if (!fresh) return;
    announce(stored.message);
    shownAt = element.offsetHeight > 0 ? Date.now() : Infinity;
  }

  new MutationObserver(() => {
    if (Date.now() - shownAt > READING_MS) dismiss();
    shownAt = main.querySelector(".play") || element.hidden ? Infinity : Date.now();
    draw();
  }).observe(main, { childList: true });
  client.on("player", draw);
  main.before(element);
  return draw;
}
