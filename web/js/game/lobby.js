import { isTeam, modeOf } from "../modes.js";
import { confirmFirst } from "../ui/dialog.js";
import { announce, h, setText, setTitle, tick } from "../ui/dom.js";
import { form, submitButton } from "../ui/forms.js";
import { button, sheet, termList } from "../ui/frame.js";
import { isPresent } from "../ui/presence.js";
import { clockText, counted, isolated, unratedText } from "../words.js";
import { twists } from "./layout.js";
import { askToLeave, LEAVE } from "./leaving.js";
import { parts } from "./parts.js";
import { isAway } from "./progress.js";
import { freeSeats, seatList } from "./seats.js";

/** @import { Game, Seat } from "../../../client-protocol/js/src/index.js" */
/** @import { Screen, ScreenContext } from "../pages/game.js" */

const CANCEL = {
  title: "Cancel this game?",
  text: "The invite stops working. Nobody wins or loses.",
  yes: "Cancel game",
  no: "Keep it",
};
const START_EARLY = {
  title: "Start without everyone?",
  text: "Those who are away or not ready lose their seats.",
  yes: "Start",
  no: "Wait",
};

/** An invite that lasts longer than this needs no clock. */
const SOON_MS = 15 * 60_000;

/** @param {Game} game */
const isFull = (game) => freeSeats(game) === 0;
/** @param {Game} game */
const others = ({ seats, you }) =>
  seats.filter(({ seat, outcome }) => seat !== you?.seat && !outcome);
/** @param {Seat} seat */
const canStart = ({ ready, present }) => ready && present !== false;
/** @param {Game} game */
const ownSeat = ({ seats, you }) => you && seats[you.seat];
/** @param {Game} game */
const hostsParty = (game) => game.seat_count > 2 && game.you?.seat === 0;
/** @param {Game} game */
const onlyYouAreNotReady = (game) =>
  isFull(game) && ownSeat(game)?.ready === false && others(game).every(canStart);

/**
 * Being ready cannot be taken back, and a host usually leaves the page to send the link. So the
 * host becomes ready only after the guests: by itself if they are looking, and otherwise by a tap.
 * @param {ScreenContext} context
 * @returns {Screen}
 */
export function lobbyScreen(context) {
  const { visit, live, banner, signal } = context;
  const { client } = visit;
  const current = () => /** @type {Game} */ (live.view);
  const { ready_check, invite_code = "", invited, series, twist, you } = current();
  const title = h("h1");
  const advice = h("p", { class: "muted", role: "status" });
  const unrated = h("p", { class: "aside" });
  const deadline = h("p", { class: "aside", role: "timer" });
  const seats = seatList(context);
  const { pitch } = modeOf(current()).invite;
  const openToAll = Boolean(invite_code) && !series && !invited;
  const invitation =
    openToAll &&
    parts.invitation?.invitationCard(
      { path: `/i/${invite_code}`, code: invite_code, pitch },
      signal,
    );
  const invites = openToAll && you?.seat === 0;
  const naming = invites && !client.registered && parts.hosting?.nameForm(client);
  const easier = invites && parts.hosting?.tierOffer(context, current());
  const ready = button("", begin, "primary");
  const retake = form(
    () => client.acceptInvite(invite_code),
    (error) => [submitButton("Take a seat again"), error],
  );
  const words = you?.seat === 0 ? CANCEL : LEAVE;
  const quit = ready_check
    ? button("Decline", () => live.send({ type: "abort" }), "quiet")
    : button(words.yes, () => askToLeave(context, words), "quiet");
  const terms = h("div");
  const element = sheet(
    banner.element,
    h("div", { class: "heading" }, title, advice, terms, unrated),
    easier,
    naming,
    invitation,
    ready,
    retake,
    twist && twists && h("div", { class: "card" }, twists.ruleList(twist.kinds)),
    seats.element,
    deadline,
    quit,
  );
  if (invite_code && you?.seat === 0) {
    // The lobby does without it.
    import("../push/offer.js").then(
      ({ pushOffer }) => quit.after(pushOffer(client, "Tell me when someone is waiting")),
      () => {},
    );
  }

  function begin() {
    const start = () => live.send({ type: "start" });
    if (!hostsParty(current())) live.send({ type: "ready" });
    else if (others(current()).every(canStart)) start();
    else confirmFirst(START_EARLY, signal, start);
  }

  live.on(
    "event",
    (event) => {
      if (event.type === "seated") announce(`${isolated(event.player.name)} has joined.`);
      const guestCame = ["readied", "seat_presence"].includes(event.type) && Object(event).seat > 0;
      // A match asks both players whether they are still there.
      const mayStart = guestCame && !ready_check && you?.seat === 0;
      if (mayStart && onlyYouAreNotReady(current()) && isPresent()) live.send({ type: "ready" });
    },
    signal,
  );
  tick(() => {
    const leftMs = Math.max(0, (current().expires_at ?? Infinity) - live.now());
    deadline.hidden = leftMs > SOON_MS;
    if (!deadline.hidden) setText(deadline, `Called off in ${clockText(leftMs)} unless it starts.`);
  }, signal);

  /** @param {Game} game */
  function update(game) {
    const [headline, text, action] = situation(game);
    const own = ownSeat(game);
    setText(title, headline);
    setText(advice, text);
    setTitle(headline);
    terms.replaceChildren(termList(game));
    setText(unrated, unratedText(game));
    unrated.hidden = !game.unrated_reason;
    quit.hidden = !own || Boolean(own.outcome);
    retake.hidden = own?.abort_reason !== "left";
    if (invitation) invitation.hidden = isFull(game) || quit.hidden;
    for (const part of [naming, easier]) if (part) part.hidden = others(game).length > 0;
    ready.hidden = !action;
    // Queued offline, it could start the clock after the player has gone.
    ready.disabled = live.state !== "live";
    setText(ready, action ?? "");
    seats.update();
  }
  return { element, update };
}

/**
 * @param {Game} game
 * @returns {[headline: string, advice: string, action?: string]}
 */
function situation(game) {
  const own = ownSeat(game);
  const party = game.seat_count > 2;
  const other = isTeam(game) ? "partner" : "rival";
  const readyCount = others(game).filter(canStart).length;
  const away = awayText(game);
  if (!own) return ["Waiting for the players", "You are watching. The game has not started."];
  if (own.outcome) {
    const headline = own.abort_reason === "removed" ? "The host removed you" : "You have left";
    return [headline, "You can stay here to watch."];
  }
  if (hostsParty(game) && readyCount > 0) {
    const more = onlyYouAreNotReady(game) ? "Everyone is ready." : "Start now, or wait for more.";
    return ["Ready when you are", more, `Start with ${counted(readyCount + 1, "player")}`];
  }
  if (own.ready) {
    const when = party ? "everyone is ready, or the host says so" : `your ${other} is ready too`;
    return ["You are ready", away ?? `Stay on this page. The game starts when ${when}.`];
  }
  if (game.ready_check) {
    const headline = game.arena_id ? "Your next arena game" : "Match found";
    return [headline, "The countdown begins when you both accept.", "Accept"];
  }
  if (!isFull(game) && own.seat === 0) {
    if (game.series) return ["Rematch offered", "No clock runs while you are away."];
    if (game.invited)
      return [
        "Challenge sent",
        "Only your friend can take the seat. No clock runs until you are both here.",
      ];
    const headline = party ? "Invite your friends" : "Invite a friend";
    return [headline, "You can leave to send the link. No clock runs until you are back."];
  }
  if (onlyYouAreNotReady(game)) {
    const headline = party ? "Everyone is ready" : `Your ${other} is ready`;
    return [headline, "The countdown begins when you say so.", "Start the game"];
  }
  if (hostsParty(game)) return ["Every seat is taken", away ?? "Waiting for them to get ready."];
  const headline = party ? "You have a seat" : `Your ${other} is ${away ? "away" : "here"}`;
  return [headline, away ?? "The countdown begins when everyone is ready.", "I’m ready"];
}

/**
 * Whose absence holds up the countdown, if anyone's.
 * @param {Game} game
 */
function awayText(game) {
  // A match's rival is not missed before they have accepted.
  const away = others(game).filter(
    (seat) => isAway(game, seat) && (seat.ready || !game.ready_check),
  );
  if (away.length === 0) return undefined;
  const who = away[1] ? `${away.length} players are` : `${isolated(away[0].player.name)} is`;
  return `${who} away. The countdown waits until they are back.`;
}
