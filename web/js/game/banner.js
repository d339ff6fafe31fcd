import { remembered } from "../storage.js";
import { h, setText, tick } from "../ui/dom.js";
import { counted, outageText, sentence, unratedText } from "../words.js";

/** @import { LiveGame } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

/** @typedef {ReturnType<typeof createBanner>} Banner */

const NOTICE_MS = 5_000;
/** The banner covers the points, in a game that moves fast. */
const TAKEN_MS = 2_000;
/** For what the player did not cause, and so is not looking for. */
const NEWS_MS = 10_000;

export const NO_LONGER_FREE = "The game has started, so leaving is no longer free.";

/** The board or the banner already shows these, or they need no action. */
const QUIET_REFUSALS = [
  "duplicate",
  "locked",
  "wrong",
  "not_paused",
  "not_waiting",
  "not_playing",
  "nothing_to_undo",
  "nothing_to_redo",
];

/**
 * How long the player's seat stays locked for a mistake.
 * @param {LiveGame} live
 */
export const lockedMs = (live) => Math.max(0, (live.view?.you?.unlocks_at ?? 0) - live.now());

/**
 * A one-line status: a lost connection, a lockout, a refusal or an outage.
 * @param {Visit} visit
 * @param {LiveGame} live
 */
export function createBanner({ signal }, live) {
  const headline = h("b", { role: "status" });
  // Not a live region, since it changes with every move or second.
  const detail = h("span");
  const element = h("p", { class: "banner" }, headline, " ", detail);
  let notice = { text: "", until: 0 };
  let movedSkill = false;

  function words() {
    const locked = lockedMs(live);
    const wrong = live.view?.claims ? "Wrong digit: −1 point." : "Wrong digit.";
    if (locked > 0) return [wrong, `Locked for ${Math.ceil(locked / 1000)} s`, "alarm"];
    if (live.state === "offline") {
      const playing = live.view?.you && live.view.status === "playing";
      const what = live.pendingMoves > 0 ? `${counted(live.pendingMoves, "move")} saved` : "Saved";
      const idle = playing ? "Play on while we reconnect." : "Reconnecting…";
      const saved = live.pendingMoves > 0 || (!playing && live.pending > 0);
      return ["Offline.", saved ? `${what}, to send when you are back.` : idle];
    }
    return [Date.now() < notice.until ? notice.text : "", ""];
  }

  /** Says once on this device what has changed the game's stakes since its start. */
  function tellNews() {
    const { id, view, state } = live;
    movedSkill ||= Boolean(view?.moves_skill);
    const busy = document.hidden || Date.now() < notice.until || lockedMs(live) > 0;
    if (busy || state !== "live" || !view?.started_at || view.results) return;
    const waived = movedSkill && !view.moves_skill && view.unrated_reason !== "outage";
    const news = [
      outageText(view),
      view.unrated_reason === "absent" && unratedText(view),
      waived && "This game no longer moves your skill.",
    ];
    if (!news.some(Boolean)) return;
    const told = remembered.get("told")?.[id] ?? [];
    const text = news.find((each) => each && !told.includes(each));
    if (!text) return;
    remembered.set("told", { [id]: news.filter((each) => each === text || told.includes(each)) });
    notice = { text, until: Date.now() + NEWS_MS };
  }

  function update() {
    tellNews();
    const [first, second, tone] = words();
    setText(headline, first);
    setText(detail, second);
    element.classList.toggle("unseen", !first);
    element.classList.toggle("alarm", tone === "alarm");
  }

  /** @param {string} text */
  function say(text, forMs = NOTICE_MS) {
    notice = { text, until: Date.now() + forMs };
    update();
  }

  live.on("change", update, signal);
  live.on(
    "refused",
    ({ code, message }) => {
      if (code === "already_started") say(NO_LONGER_FREE);
      else if (code === "taken") say("That cell was just taken. It cost you nothing.", TAKEN_MS);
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
  live.on(
    "rewound",
    () => say("The server was restored from a backup, so this game has gone back.", NEWS_MS),
    signal,
  );
  tick(update, signal);
  return { element, say };
}
