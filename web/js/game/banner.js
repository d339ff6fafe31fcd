import { h, setText, tick } from "../ui/dom.js";
import { counted, sentence } from "../words.js";

/** @import { Game, LiveGame } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

/** @typedef {ReturnType<typeof createBanner>} Banner */

const NOTICE_MS = 5_000;

export const NO_LONGER_FREE = "The game has started, so leaving is no longer free.";

/** The board or the banner already shows these, or they need no action. */
const QUIET_REFUSALS = [
  "duplicate",
  "locked",
  "not_paused",
  "not_waiting",
  "not_playing",
  "nothing_to_undo",
  "nothing_to_redo",
];

/**
 * How long the player's seat stays locked for a mistake.
 * @param {Game | undefined} game
 * @param {number} now
 */
export const lockedMs = (game, now) => Math.max(0, (game?.you?.unlocks_at ?? 0) - now);

/**
 * A one-line status: a lost connection, a lockout or a refusal.
 * @param {Visit} visit
 * @param {LiveGame} live
 */
export function createBanner({ client, signal }, live) {
  const headline = h("b", { role: "status" });
  // Not a live region, since it changes with every move or second.
  const detail = h("span");
  const element = h("p", { class: "banner" }, headline, " ", detail);
  let notice = { text: "", until: 0 };

  function words() {
    const locked = lockedMs(live.view, client.now());
    if (locked > 0) return ["Wrong digit.", `Locked for ${Math.ceil(locked / 1000)} s`, "alarm"];
    if (live.state === "offline") {
      const playing = live.view?.you && live.view.status === "playing";
      const what = live.pendingMoves > 0 ? `${counted(live.pendingMoves, "move")} saved` : "Saved";
      const idle = playing ? "Play on while we reconnect." : "Reconnecting…";
      const saved = live.pendingMoves > 0 || (!playing && live.pending > 0);
      return ["Offline.", saved ? `${what}, to send when you are back.` : idle];
    }
    return [Date.now() < notice.until ? notice.text : "", ""];
  }

  function update() {
    const [first, second, tone] = words();
    setText(headline, first);
    setText(detail, second);
    element.classList.toggle("unseen", !first);
    element.classList.toggle("alarm", tone === "alarm");
  }

  /** @param {string} text */
  function say(text) {
    notice = { text, until: Date.now() + NOTICE_MS };
    update();
  }

  live.on("change", update, signal);
  live.on(
    "refused",
    ({ code, message }) => {
      if (code === "already_started") say(NO_LONGER_FREE);
      else if (!QUIET_REFUSALS.includes(code)) say(sentence(message));
    },
    signal,
  );
  live.on(
    "dropped",
    ({ code }) => {
      if (code === "conflict") say("Another device played on. This is its board.");
      if (code === "offline") say("The hint was lost with the connection, and cost nothing.");
      if (code === "log_full") say("This game has no room for more moves.");
    },
    signal,
  );
  tick(update, signal);
  return { element, say };
}
