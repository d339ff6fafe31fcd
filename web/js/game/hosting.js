// What a host can still change in the lobby, since an invite is made with one tap.

import { twistLike } from "../modes.js";
import { announce, fill, h } from "../ui/dom.js";
import { field, form } from "../ui/forms.js";
import { isolated, tierName } from "../words.js";
import { easierTier } from "./level.js";

/** @import { Client, Game } from "../../../client-protocol/js/src/index.js" */
/** @import { ScreenContext } from "../pages/game.js" */

/**
 * Asks a guest, whose name may be one that the server made up.
 * @param {Client} client
 */
export function nameForm(client) {
  const input = h("input", {
    name: "name",
    autocomplete: "nickname",
    dir: "auto",
    placeholder: client.player?.name,
    // The next tap is usually on Share.
    onchange: () => element.requestSubmit(),
  });
  const save = h("button", { class: "button" }, "Save");
  const element = form(
    async (value) => {
      const name = value("name");
      if (!name || name === client.player?.name) return;
      announce(`You play as ${isolated((await client.rename(name)).name)}.`);
    },
    (error) => [
      h("div", { class: "inline naming" }, field("Your name, for the invite", input), save),
      error,
    ],
  );
  return element;
}

/**
 * Offers the same game at the host's own level, if this one is harder.
 * @param {ScreenContext} context
 * @param {Game} game
 */
export function tierOffer({ visit, live }, game) {
  const element = h("div", { class: "tier-offer" });
  easierTier(visit.client, game.tier).then((tier) => {
    if (!tier) return;
    async function change() {
      const next = await visit.client.createGame({ ...settingsOf(game), tier });
      live.send({ type: "abort" });
      visit.go(`/g/${next.id}`, { replace: true });
    }
    const why = h("p", { class: "muted" }, "Too hard? Switch before you send the link.");
    const submit = h("button", { class: "button" }, `Switch to ${tierName(tier)}`);
    fill(
      element,
      form(change, (error) => [h("div", { class: "inline" }, why, submit), error]),
    );
  });
  return element;
}

/**
 * The request for another game like this one.
 * @param {Game} game
 */
export function settingsOf({ mode, tier, twist, rated, seat_count, dial, predicted_ms }) {
  // The usual time limit is worked out anew for each puzzle.
  const usual = dial.time_limit_ms === Math.max(600_000, 4 * predicted_ms);
  const chosen = { ...dial, time_limit_ms: usual ? undefined : dial.time_limit_ms };
  return {
    mode,
    tier,
    twist: twistLike(twist),
    rated,
    seat_count,
    dial: rated ? undefined : chosen,
  };
}
