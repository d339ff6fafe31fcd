import { confirmFirst } from "../ui/dialog.js";
import { announce, h, playerName, refiller, setText, setTitle } from "../ui/dom.js";
import { button, sheet, termList } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { isPresent } from "../ui/presence.js";
import { copyLink, isLoopback, shareLink } from "../ui/share.js";
import { isolated } from "../words.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { Screen, Table } from "../pages/game.js" */

const CANCEL = {
  title: "Cancel this duel?",
  text: "The invite stops working. Nobody wins or loses.",
  yes: "Cancel duel",
  no: "Keep it",
};

/** @param {Game} game */
const isFull = (game) => game.seats.length === game.seat_count;

/** @param {Game} game */
const onlyYouAreMissed = (game) =>
  isFull(game) && game.seats.every(({ seat, ready }) => ready !== (seat === game.you?.seat));

/**
 * Being ready cannot be taken back, and a host usually leaves the page to send the link. So the
 * host becomes ready only after the friend: by itself if they are looking, and otherwise by a tap.
 * @param {Table} table
 * @returns {Screen}
 */
export function lobbyScreen({ live, banner, signal }) {
  const game = /** @type {Game} */ (live.view);
  const title = h("h1");
  const advice = h("p", { class: "muted" });
  const seats = h("ul", { class: "card rows seats" });
  const invitation = game.invite_code ? invitationCard(game.invite_code) : undefined;
  const ready = button("", () => live.send({ type: "ready" }), "primary");
  const resign = () => live.send({ type: "resign" });
  const cancel = button("Cancel duel", () => confirmFirst(CANCEL, signal, resign), "quiet");
  const heading = h("div", { class: "heading" }, title, advice, termList(game));
  const element = sheet(banner.element, heading, invitation, seats, ready, game.you && cancel);
  const fillSeats = refiller(seats);

  live.on(
    "event",
    (event) => {
      if (event.type === "seated") announce(`${isolated(event.player.name)} has joined.`);
      if (event.type === "readied" && live.view && onlyYouAreMissed(live.view) && isPresent()) {
        live.send({ type: "ready" });
      }
    },
    signal,
  );

  /** @param {Game} game */
  function update(game) {
    const [headline, text] = situation(game);
    setText(title, headline);
    setText(advice, text);
    setTitle(headline);
    if (invitation) invitation.hidden = isFull(game);
    ready.hidden = !game.you || !isFull(game) || game.seats[game.you.seat].ready;
    // Queued offline, it could start the clock after the player has gone.
    ready.disabled = live.state !== "live";
    setText(ready, onlyYouAreMissed(game) ? "Start the duel" : "I’m ready");
    fillSeats(game.seats, () =>
      Array.from({ length: game.seat_count }, (_, n) => seatRow(game, n)),
    );
  }
  return { element, update };
}

/** @param {Game} game */
function situation(game) {
  if (!game.you) return ["Waiting for the players", "You are watching. The duel has not started."];
  if (!isFull(game)) {
    return ["Invite a friend", "You can leave to send the link. No clock runs until you are back."];
  }
  if (game.seats[game.you.seat].ready) {
    return ["You are ready", "Stay on this page. The duel starts when your rival is ready too."];
  }
  if (onlyYouAreMissed(game))
    return ["Your rival is ready", "The countdown begins when you say so."];
  return ["Your rival is here", "The countdown begins when you are both ready."];
}

/**
 * @param {Game} game
 * @param {number} index
 */
function seatRow(game, index) {
  const seat = game.seats[index];
  if (!seat)
    return h("li", { class: "muted" }, "Waiting for a friend…", h("span", { class: "spinner" }));
  const you = index === game.you?.seat && h("span", { class: "muted" }, " (you)");
  const state = seat.ready
    ? h("span", { class: "good" }, icon("check"), "Ready")
    : isFull(game) && h("span", { class: "muted" }, "Not ready");
  return h("li", {}, h("span", {}, h("b", {}, playerName(seat.player)), you), state);
}

/** @param {string} code */
function invitationCard(code) {
  const url = `${location.origin}/i/${code}`;
  const link = h("input", { readonly: true, value: url, "aria-label": "Invite link" });
  link.addEventListener("click", () => link.select());
  const outcome = h("p", { class: "good", role: "status" });
  /** @param {typeof copyLink} action */
  const run = (action) => async () => setText(outcome, await action(link));
  const canShare = "share" in navigator;
  const copy = button(
    [icon("copy"), canShare ? "Copy" : "Copy link"],
    run(copyLink),
    canShare ? "" : "primary",
  );
  const flag = h("code", {}, "--listen 0.0.0.0:8080");
  return h(
    "section",
    { class: "card stack invitation" },
    canShare ? button([icon("share"), "Share link"], run(shareLink), "primary") : copy,
    outcome,
    h("div", { class: "inline" }, link, canShare && copy),
    h("p", { class: "code muted" }, "Or give them the code ", h("b", {}, code)),
    isLoopback() &&
      h(
        "p",
        { class: "aside" },
        "This link works only on this computer. To play across your network, start the server with ",
        flag,
        " and open it at this computer’s network address.",
      ),
  );
}
