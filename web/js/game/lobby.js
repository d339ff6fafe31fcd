import { modeOf } from "../modes.js";
import { confirmFirst } from "../ui/dialog.js";
import { announce, h, playerName, refiller, setText, setTitle, tick } from "../ui/dom.js";
import { button, sheet, termList } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { isPresent } from "../ui/presence.js";
import { clockText, counted, isolated } from "../words.js";
import { invitationCard } from "./invitation.js";
import { twists } from "./layout.js";

/** @import { Game, Seat } from "../../../client-protocol/js/src/index.js" */
/** @import { Screen, ScreenContext } from "../pages/game.js" */

const CANCEL = {
  title: "Cancel this game?",
  text: "The invite stops working. Nobody wins or loses.",
  yes: "Cancel game",
  no: "Keep it",
};
const LEAVE = {
  title: "Leave this game?",
  text: "It costs you nothing, but you cannot come back to it.",
  yes: "Leave",
  no: "Stay",
};
const START_EARLY = {
  title: "Start without everyone?",
  text: "Those who are not ready lose their seats.",
  yes: "Start",
  no: "Wait",
};

/** An invite that lasts longer than this needs no clock. */
const SOON_MS = 15 * 60_000;

/** @param {Game} game */
const isFull = (game) => game.seats.length === game.seat_count;
/** @param {Game} game */
const others = ({ seats, you }) =>
  seats.filter(({ seat, outcome }) => seat !== you?.seat && !outcome);
/** @param {Game} game */
const ownSeat = ({ seats, you }) => you && seats[you.seat];
/** @param {Game} game */
const hostsParty = (game) => game.seat_count > 2 && game.you?.seat === 0;
/** @param {Game} game */
const onlyYouAreNotReady = (game) =>
  isFull(game) && ownSeat(game)?.ready === false && others(game).every(({ ready }) => ready);

/**
 * Being ready cannot be taken back, and a host usually leaves the page to send the link. So the
 * host becomes ready only after the guests: by itself if they are looking, and otherwise by a tap.
 * @param {ScreenContext} context
 * @returns {Screen}
 */
export function lobbyScreen({ visit, live, banner, signal }) {
  const current = () => /** @type {Game} */ (live.view);
  const { ready_check, invite_code, invited, series, twist, you } = current();
  const title = h("h1");
  const advice = h("p", { class: "muted" });
  const deadline = h("p", { class: "aside", role: "timer" });
  const seats = h("ul", { class: "card rows seats" });
  const { pitch } = modeOf(current()).invite;
  const openToAll = invite_code && !series && !invited;
  const invitation = openToAll ? invitationCard(invite_code, pitch, signal) : undefined;
  const ready = button("", begin, "primary");
  const resign = () => live.send({ type: "resign" });
  const words = you?.seat === 0 ? CANCEL : LEAVE;
  const quit = ready_check
    ? button("Decline", resign, "quiet")
    : button(words.yes, () => confirmFirst(words, signal, resign), "quiet");
  const heading = h("div", { class: "heading" }, title, advice, termList(current()));
  const rules = twist && twists && h("div", { class: "card" }, twists.ruleList(twist.kinds));
  const element = sheet(banner.element, heading, invitation, ready, rules, seats, deadline, quit);
  const fillSeats = refiller(seats);
  let awaited = series ? "your rival" : "a friend";
  if (invited && !series && !isFull(current())) {
    visit.client.browse(`/v1/players/${invited[0]}`).then(
      ({ player }) => {
        awaited = player.name;
        if (!signal.aborted) update(current());
      },
      // The lobby does without the name.
      () => {},
    );
  }

  function begin() {
    const start = () => live.send({ type: "start" });
    if (!hostsParty(current())) live.send({ type: "ready" });
    else if (others(current()).every((seat) => seat.ready)) start();
    else confirmFirst(START_EARLY, signal, start);
  }

  live.on(
    "event",
    (event) => {
      if (event.type === "seated") announce(`${isolated(event.player.name)} has joined.`);
      // A match asks both players whether they are still there.
      const mayStart = event.type === "readied" && !ready_check && you?.seat === 0;
      if (mayStart && onlyYouAreNotReady(current()) && isPresent()) live.send({ type: "ready" });
    },
    signal,
  );
  tick(() => {
    const leftMs = Math.max(0, (current().expires_at ?? Infinity) - visit.client.now());
    deadline.hidden = leftMs > SOON_MS;
    if (!deadline.hidden) setText(deadline, `Called off in ${clockText(leftMs)} unless it starts.`);
  }, signal);

  /** @param {Game} game */
  function update(game) {
    const [headline, text, action] = situation(game);
    setText(title, headline);
    setText(advice, text);
    setTitle(headline);
    quit.hidden = !game.you || Boolean(ownSeat(game)?.outcome);
    if (invitation) invitation.hidden = isFull(game) || quit.hidden;
    ready.hidden = !action;
    // Queued offline, it could start the clock after the player has gone.
    ready.disabled = live.state !== "live";
    setText(ready, action ?? "");
    fillSeats([game.seats, awaited], () => [
      ...game.seats.map((seat) => seatRow(game, seat)),
      freeSeats(game, awaited),
    ]);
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
  const other = game.shared_board ? "partner" : "rival";
  const readyCount = others(game).filter(({ ready }) => ready).length;
  if (!own) return ["Waiting for the players", "You are watching. The game has not started."];
  if (own.outcome) return ["You have left", "You can stay here to watch."];
  if (hostsParty(game) && readyCount > 0) {
    const more = onlyYouAreNotReady(game) ? "Everyone is ready." : "Start now, or wait for more.";
    return ["Ready when you are", more, `Start with ${counted(readyCount + 1, "player")}`];
  }
  if (own.ready) {
    const when = party ? "the host says so" : `your ${other} is ready too`;
    return ["You are ready", `Stay on this page. The game starts when ${when}.`];
  }
  if (game.ready_check)
    return ["Match found", "The countdown begins when you both accept.", "Accept"];
  if (!isFull(game) && own.seat === 0) {
    if (game.series) return ["Rematch offered", "Waiting for an answer."];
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
  if (hostsParty(game)) return ["Everyone is here", "Waiting for them to get ready."];
  const headline = party ? "You have a seat" : `Your ${other} is here`;
  return [headline, "The countdown begins when everyone is ready.", "I’m ready"];
}

/**
 * @param {Game} game
 * @param {Seat} seat
 */
function seatRow(game, { seat, player, ready, outcome }) {
  const you = seat === game.you?.seat && h("span", { class: "muted" }, " (you)");
  const ahead = game.dial.head_starts?.[seat];
  const name = h(
    "span",
    {},
    h("b", {}, playerName(player)),
    you,
    ahead ? h("small", {}, `Head start of ${counted(ahead, "cell")}`) : undefined,
  );
  if (outcome) return h("li", {}, name, h("span", { class: "muted" }, "Left"));
  if (ready) return h("li", {}, name, h("span", { class: "good" }, icon("check"), "Ready"));
  const hosts = seat === 0 && (game.seat_count > 2 || !isFull(game));
  return h("li", {}, name, h("span", { class: "muted" }, hosts ? "Host" : "Not ready"));
}

/**
 * @param {Game} game
 * @param {string} name Of the invited player.
 */
function freeSeats({ seats, seat_count }, name) {
  const free = seat_count - seats.length;
  const friend = h("span", {}, "Waiting for ", playerName({ name }), "…");
  const text = seat_count === 2 ? friend : `${counted(free, "seat")} free`;
  return free > 0 && h("li", { class: "muted" }, text, h("span", { class: "spinner" }));
}
