import { showBanners } from "../notices/index.js";
import { noteSearch, queuePath, search, stopSearch, takeBot } from "../notices/search.js";
import { announce, h, setText, setTitle, tick } from "../ui/dom.js";
import { sheet } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { actionButton, linkButton, poll } from "../ui/parts.js";
import { clockText } from "../words.js";

/** @import { Ticket } from "../replies.js" */
/** @import { Visit } from "../router.js" */

/** A notice brings the match at once. Asking as well finds a ticket that has lapsed. */
const CHECK_MS = 3_000;

/** @param {Visit} visit */
export async function queuePage(visit) {
  const { client, show, signal } = visit;
  setTitle("Quick match");
  search.twist = visit.query.has("twist");
  let ticket;
  try {
    ticket = await client.post("/v1/queue", { twist: search.twist || undefined });
  } catch (error) {
    if (Object(error).code !== "queue_cooldown") throw error;
    const { cooldown_ends_at } = await client.get("/v1/queue");
    return show(cooldown(visit, cooldown_ends_at ?? 0));
  }
  showBanners(client);
  if (ticket.game_id) return enter(visit, ticket.game_id);
  noteSearch({ ticket });
  // The briefing can be read while waiting. If this fails, the next game brings it.
  client.post("/v1/me/briefing").catch(() => {});
  if (!signal.aborted) show(waiting(visit, ticket));
}

/**
 * @param {Visit} visit
 * @param {string} matchId
 */
function enter({ go }, matchId) {
  noteSearch({ game_id: matchId });
  go(`/g/${matchId}`, { replace: true });
}

/**
 * @param {Visit} visit
 * @param {Ticket} ticket
 */
function waiting(visit, ticket) {
  const { client, go, signal } = visit;
  const cancel = async () => {
    const match = await stopSearch(client);
    if (match) enter(visit, match.id);
    else go("/", { replace: true });
  };
  const playBot = async () => {
    const game = await takeBot(client, {});
    if (game.ready_check) enter(visit, game.id);
    else go(`/g/${game.id}`, { replace: true, ready: true });
  };
  const timer = h("p", { class: "waited", role: "timer" });
  const advice = h("p", { class: "muted" });
  const offer = h(
    "div",
    { class: "card stack", hidden: true },
    h("p", {}, "No rival yet. A bot of your strength can play now."),
    actionButton([icon("bot"), "Play a bot"], playBot, "primary"),
  );
  tick(() => {
    setText(timer, clockText(Math.max(0, client.now() - ticket.queued_at)));
    const usual = "We pair you with someone near your strength. You both confirm before it starts.";
    setText(advice, client.loss ? "No connection. Still trying…" : usual);
    if (!offer.hidden || client.now() < ticket.bot_offer_at) return;
    offer.hidden = false;
    announce("No rival yet. You can play a bot, or keep waiting.");
  }, signal);

  function findMatch() {
    const match = client.notices.unread.find(
      (notice) => notice.type === "matched" && !notice.arena_id,
    );
    if (match?.type === "matched") enter(visit, match.game_id);
  }
  async function check() {
    const status = await client.get("/v1/queue");
    if (status.game_id) enter(visit, status.game_id);
    // Another tab has begun a new search.
    else if (status.ticket && !element.isConnected)
      go(status.ticket.twist ? "/queue?twist" : "/queue", { replace: true });
    else if (!status.ticket && search.active && !signal.aborted) {
      // It lapsed while this device was away, or another tab cancelled it.
      noteSearch({});
      stopped();
    }
  }
  const element = frame(
    "Looking for a rival",
    "searching",
    [ticket.twist && h("p", { class: "tag" }, `Twist: ${ticket.twist.name}`), timer, advice],
    stakes(visit, ticket),
    offer,
    actionButton("Cancel", cancel),
  );
  const stopped = () => {
    const text = h("p", { class: "muted" }, "It was cancelled, or this device was away too long.");
    const again = linkButton("Search again", queuePath(), "primary");
    element.replaceWith(frame("The search has stopped", "", [text], again));
    announce("The search has stopped.");
  };
  client.notices.on("change", findMatch, signal);
  poll(() => check().catch(() => {}), CHECK_MS, signal);
  findMatch();
  return element;
}

/**
 * @param {Visit} visit
 * @param {Ticket} ticket
 */
function stakes({ client }, { twist }) {
  const rated = client.registered
    ? "The match is rated, unless your rival is a guest or you two have played five today."
    : "You play as a guest, so the match is unrated.";
  return h("p", { class: "aside" }, twist ? "A match with a twist is unrated." : rated);
}

/**
 * @param {Visit} visit
 * @param {number} endsAt
 */
function cooldown({ client, signal }, endsAt) {
  const timer = h("p", { class: "waited", role: "timer" });
  const why = "You let matches go that were found for you, so you sit out for a moment.";
  const again = linkButton("Search again", queuePath(), "primary");
  tick(() => {
    const leftMs = Math.max(0, endsAt - client.now());
    setText(timer, clockText(leftMs + 999));
    again.hidden = leftMs > 0;
  }, signal);
  const bot = linkButton("Play a bot meanwhile", "/new?mode=bot");
  return frame("A short break", "", [timer, h("p", { class: "muted" }, why)], again, bot);
}

/** @type {(title: string, state: string, words: (Node | undefined)[], ...actions: Node[]) => HTMLElement} */
function frame(title, state, words, ...actions) {
  const badge = h("span", { class: `queue-icon ${state}` }, icon(state ? "bolt" : "clock"));
  return sheet(
    h("div", { class: "heading queue" }, badge, h("h1", {}, title), ...words),
    ...actions,
  );
}
