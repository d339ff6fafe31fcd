import { announce, h, refiller } from "../ui/dom.js";
import { button, roundButton } from "../ui/frame.js";
import { toast } from "../ui/toast.js";
import { errorText } from "../words.js";
import { go } from "../router.js";
import { bannerFor, URGENCY } from "./messages.js";
import { checkSearch, noteSearch, search, stopSearch } from "./search.js";

/** @import { Client, Notice } from "../../../client-protocol/js/src/index.js" */
/** @import { Banner } from "./messages.js" */

/** Nothing tells a player that their search has lapsed, or that they are back in the queue. */
const CHECK_MS = 3_000;

const main = /** @type {HTMLElement} */ (document.getElementById("page"));

/**
 * Shows the most urgent notice above any page. While a board is in play, notices wait.
 * @param {Client} client
 * @returns {() => void} Brings the banners up to date.
 */
export function create(client) {
  const element = h("aside", { class: "top-banner notice", "aria-label": "Notices", hidden: true });
  const refill = refiller(element);
  /** @type {Set<string>} */
  const announced = new Set();
  const inPlay = () => Boolean(main.querySelector(".play"));
  let busy = false;

  function draw() {
    const unread = client.notices.unread;
    for (const it of unread)
      if (it.type === "matched" && !it.arena_id) noteSearch({ game_id: it.game_id });
    if (!client.player) noteSearch({});
    const arrived = unread.find((it) => isAt(placeOf(it)));
    // A hidden lobby has left its game, and its tab's title names the notice.
    if (arrived && !document.hidden) return client.notices.read(arrived.id);
    const waiting = unread.filter((notice) => !isOnPage(notice));
    waiting.sort((a, b) => URGENCY.indexOf(a.type) - URGENCY.indexOf(b.type));
    const [notice] = waiting;
    const searching = search.active && !isAt("/queue");
    const hadFocus = element.contains(document.activeElement);
    element.hidden = inPlay() || !(notice || searching);
    if (!element.hidden) {
      const banner = notice ? bannerFor(client, notice) : searchBanner();
      refill([notice, waiting.length], () => content(banner, notice, waiting.length - 1));
      if (notice && !announced.has(notice.id)) announce(banner.text);
      if (notice) announced.add(notice.id);
    }
    if (hadFocus && (element.hidden || !element.contains(document.activeElement)))
      (element.hidden ? main : element.querySelector("button"))?.focus({ preventScroll: true });
  }

  /** @returns {Banner} */
  function searchBanner() {
    const cancel = () => stopSearch(client).then((game) => (game ? go(`/g/${game.id}`) : draw()));
    return { text: "Looking for a rival…", actions: [["Cancel", cancel]] };
  }

  /**
   * @param {Banner} banner
   * @param {Notice | undefined} notice
   * @param {number} more
   */
  function content({ text, actions }, notice, more) {
    const read = () => notice && client.notices.read(notice.id);
    const buttons = actions.map(([label, run], index) =>
      button(label, () => act(run, read), index === 0 && notice ? "primary" : ""),
    );
    return [
      h("p", {}, text, more > 0 && " ", more > 0 && h("span", { class: "tag" }, `${more} more`)),
      h("div", {}, ...buttons),
      notice && roundButton("close", "Dismiss", read),
    ];
  }

  /**
   * @param {() => unknown} run
   * @param {() => void} read
   */
  async function act(run, read) {
    if (busy) return;
    busy = true;
    try {
      await run();
      read();
    } catch (error) {
      toast(errorText(error));
      // An offer that is gone will not come back, but a lost connection may.
      if ([404, 409, 410].includes(Object(error).status)) read();
    }
    busy = false;
  }

  function followSearch() {
    if (document.hidden || isAt("/queue")) return;
    // A player in a game could not accept a match, and would get a cooldown.
    if (inPlay() && search.active) stopSearch(client).catch(() => {});
    else if (!inPlay() && (search.active || search.matchId))
      checkSearch(client).then(draw, () => {});
  }
  setInterval(followSearch, CHECK_MS);
  new MutationObserver(() => {
    followSearch();
    draw();
  }).observe(main, { childList: true });
  client.on("player", draw);
  document.addEventListener("visibilitychange", draw);
  document.getElementById("navigation")?.after(element);
  return draw;
}

/** @param {string} path */
const isAt = (path) => location.pathname === path;

/**
 * The page that says all that a notice does, if there is one.
 * @param {Notice} notice
 */
function placeOf(notice) {
  if ("game_id" in notice) return `/g/${notice.game_id}`;
  if (notice.type === "arena_starting") return `/arenas/${notice.arena_id}`;
  return notice.type === "ghost_challenge" ? `/ghosts/${notice.ghost_code}` : "";
}

/**
 * Whether the page in view makes the offer itself.
 * @param {Notice} notice
 */
function isOnPage(notice) {
  if (isAt(placeOf(notice))) return true;
  if (notice.type === "rematch" && isAt(`/g/${notice.previous_game_id}`)) return true;
  if (["challenge", "rematch"].includes(notice.type)) return isAt("/") || isAt("/friends");
  if (notice.type === "club_party") return isAt(`/clubs/${notice.club_id}`);
  if ("arena_id" in notice && notice.arena_id)
    return Boolean(main.querySelector(`[data-arena="${CSS.escape(notice.arena_id)}"]`));
  if (notice.type === "friend_request") return isAt("/friends");
  return ["matched", "bot_offer"].includes(notice.type) && isAt("/queue");
}
