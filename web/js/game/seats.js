// The lobby's list of who is there.

import { playerIn } from "../modes.js";
import { confirmFirst } from "../ui/dialog.js";
import { h, playerName, refiller } from "../ui/dom.js";
import { roundButton } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { counted, errorText, isolated } from "../words.js";
import { isAway } from "./progress.js";

/** @import { Game, Player, Seat } from "../../../client-protocol/js/src/index.js" */
/** @import { ScreenContext } from "../pages/game.js" */

/** @param {Game} game A seat that was left can be taken again. */
export const freeSeats = ({ seats, seat_count }) =>
  seat_count - seats.filter(({ outcome }) => !outcome).length;

/** @param {ScreenContext} context */
export function seatList({ visit: { client }, live, banner, signal }) {
  const current = () => /** @type {Game} */ (live.view);
  const { invite_code, invited, series, seat_count, you } = current();
  const element = h("ul", { class: "card rows seats" });
  const refill = refiller(element);
  // Without its one invited guest a game is over, and Cancel does that.
  const removes = invite_code && you?.seat === 0 && !(invited && seat_count === 2);
  let awaited = series ? "your rival" : "a friend";
  if (invited && !series && freeSeats(current()) > 0) {
    client.browse(`/v1/players/${invited[0]}`).then(
      ({ player }) => {
        awaited = player.name;
        update();
      },
      // The lobby does without the name.
      () => {},
    );
  }

  /** @param {Player} player */
  function removeButton({ id, name }) {
    const label = `Remove ${isolated(name)}`;
    const text = "They cannot come back to this game.";
    const remove = () =>
      client
        .post(`/v1/games/${live.id}/remove`, { player_id: id })
        .catch((error) => banner.say(errorText(error)));
    return roundButton("close", label, () =>
      confirmFirst({ title: `${label}?`, text, yes: "Remove", no: "Keep" }, signal, remove),
    );
  }

  /** @param {Seat} seat */
  function row(seat) {
    const own = seat.seat === you?.seat;
    const ahead = current().dial.head_starts?.[seat.seat];
    const name = h(
      "span",
      {},
      h("b", {}, playerName((own && client.player) || playerIn(current(), seat.player))),
      own && h("span", { class: "muted" }, " (you)"),
      ahead ? h("small", {}, `Head start of ${counted(ahead, "cell")}`) : undefined,
    );
    const removal = removes && !own && !seat.outcome && removeButton(seat.player);
    return h("li", {}, name, seatState(current(), seat), removal);
  }

  function update() {
    const { seats, declined } = current();
    refill([seats, declined, awaited, client.player], () => [
      ...seats.map(row),
      vacancies(current(), awaited),
    ]);
  }
  client.on("player", update, signal);
  return { element, update };
}

/**
 * @param {Game} game
 * @param {Seat} seat
 */
function seatState(game, seat) {
  const muted = (/** @type {string} */ text) => h("span", { class: "muted" }, text);
  if (seat.outcome) return muted(seat.abort_reason === "removed" ? "Removed" : "Left");
  if (isAway(game, seat)) return muted(seat.ready ? "Ready, but away" : "Away");
  if (seat.ready) return h("span", { class: "good" }, icon("check"), "Ready");
  const hosts = seat.seat === 0 && (game.seat_count > 2 || freeSeats(game) > 0);
  return muted(hosts ? "Host" : "Not ready");
}

/**
 * @param {Game} game
 * @param {string} name Of the invited player.
 */
function vacancies(game, name) {
  const { seats, seat_count, invited, declined = [] } = game;
  if (freeSeats(game) === 0) return undefined;
  const spinner = h("span", { class: "spinner" });
  /** @type {(text: Node | string, waits?: boolean) => HTMLElement} */
  const row = (text, waits = true) => h("li", { class: "muted" }, text, waits && spinner);
  if (seat_count === 2) return row(h("span", {}, "Waiting for ", playerName({ name }), "…"));
  if (!invited) return row(`${counted(freeSeats(game), "seat")} free`);
  const answered = [...declined, ...seats.map(({ player }) => player.id)];
  const silent = invited.filter((id) => !answered.includes(id)).length;
  const counts = [
    silent && `${silent} yet to answer`,
    declined[0] && `${declined.length} declined`,
  ];
  return counts.some(Boolean) && row(counts.filter(Boolean).join(", "), silent > 0);
}
