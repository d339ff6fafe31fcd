// In an open daily: how many cells a friend had filled at the time on the player's own clock.

import { PACE, paceField } from "../social/pace-field.js";
import { remembered } from "../storage.js";
import { openDialog } from "../ui/dialog.js";
import { h, tick } from "../ui/dom.js";
import { roundButton } from "../ui/frame.js";
import { errorText, isolated } from "../words.js";
import { emptyCells, progressRow } from "./progress.js";
import { followRace, isClosing } from "./race.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { ScreenContext } from "../pages/game.js" */
/** @import { Pace } from "../replies.js" */

/**
 * @param {ScreenContext} context
 * @param {HTMLElement} bars Takes the friend's bar.
 * @param {HTMLElement} neighbour The button goes before it.
 */
export async function offerPace(context, bars, neighbour) {
  const { visit, live, banner, signal } = context;
  const { date, twist } = /** @type {Game} */ (live.view);
  const daily = { date, twist: twist && "true" };
  const field = await paceField(visit.client, daily);
  if (!field || signal.aborted) return;
  /** @type {ReturnType<typeof paceRow> | undefined} */
  let row;
  /** @type {HTMLDialogElement | undefined} */
  let dialog;

  async function show() {
    row?.element.remove();
    row = undefined;
    const id = field?.querySelector("select")?.value;
    if (!id) return;
    const pace = await visit.client.get(`/v1/daily/paces/${id}`, daily);
    if (row || id !== remembered.get(PACE)) return;
    row = paceRow(pace);
    bars.append(row.element);
  }
  const change = () => show().catch((error) => banner.say(errorText(error)));
  field.addEventListener("change", () => {
    dialog?.close();
    change();
  });
  const note = h(
    "p",
    { class: "muted" },
    "You see how many cells they had filled, and not which. Your clock runs on.",
  );
  const choose = () => (dialog = openDialog("Race a friend’s pace", () => [note, field], signal));
  neighbour.before(roundButton("ghost", "Race a friend’s pace", choose));
  tick(() => live.view && row?.update(live.view, live.elapsedMs), signal);
  change();
}

/** @param {Pace} pace */
function paceRow({ player, steps }) {
  const row = progressRow({ name: player.name, bot: true, botTag: "pace" }, 1);
  const race = followRace(true);

  /** @type {(game: Game, elapsedMs: number) => void} */
  function update(game, elapsedMs) {
    const empty = emptyCells(game);
    const made = steps.filter((step) => step.elapsed_ms <= elapsedMs);
    const filled = made.at(-1)?.filled ?? 0;
    const outcome = made.length === steps.length ? "solved" : undefined;
    const friend = {
      name: isolated(player.name),
      own: false,
      score: filled,
      left: empty - filled,
      outcome,
    };
    const leader = race([{ name: "You", own: true, score: game.seats[0].filled }, friend]);
    const count = isClosing(friend) ? `${friend.left} left` : `${filled}/${empty}`;
    row.update(outcome ? "Solved" : count, filled, empty);
    row.element.classList.toggle("leads", leader === 1);
    row.element.classList.toggle("closing", isClosing(friend));
  }
  return { element: row.element, update };
}
