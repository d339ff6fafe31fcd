import { startGhostRun } from "../ghosts/run.js";
import { modeOf } from "../modes.js";
import { chosenTwist, twistField } from "../twist/choice.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { choice, form, submitButton } from "../ui/forms.js";
import { toast } from "../ui/toast.js";
import { isolated, TIERS } from "../words.js";

/** @import { Player } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

const GHOST_ABOUT = "You solve a puzzle now. They race your recording when they like.";

/**
 * @param {Visit} visit
 * @param {Player} friend
 */
export function challenge(visit, friend) {
  const { client, go, signal } = visit;
  const about = h("p", { class: "note", "aria-live": "polite" });
  const send = submitButton("Send the challenge");
  const kinds = {
    friend: "Duel",
    ...(client.registered && { rated: "Rated duel" }),
    claim: "Claim",
    coop: "Co-op",
    ghost: "Ghost",
  };
  const twist = twistField(client);
  const settings = form(
    async (value) => {
      const kind =
        value("kind") === "rated"
          ? { rated: true }
          : { mode: value("kind"), twist: chosenTwist(value) };
      const request = { ...kind, tier: value("tier") };
      if (request.mode === "ghost") return startGhostRun(visit, Object(request), friend);
      const dial = request.mode === "friend" ? { rival_view: "cells" } : undefined;
      const { id } = await client.post(`/v1/friends/${friend.id}/challenge`, { ...request, dial });
      go(`/g/${id}`);
    },
    (error) => [
      choice("Game", "kind", kinds, "friend"),
      about,
      choice("Difficulty", "tier", { "": "Today’s", ...TIERS }, ""),
      twist,
      error,
      send,
    ],
  );
  function adapt() {
    const kind = new FormData(settings).get("kind");
    twist.hidden = kind === "rated";
    const mode = kind === "claim" || kind === "coop" ? kind : "friend";
    setText(about, kind === "ghost" ? GHOST_ABOUT : (modeOf({ mode }).form?.about ?? ""));
    setText(send, kind === "ghost" ? "Start my run" : "Send the challenge");
  }
  settings.addEventListener("change", adapt);
  adapt();
  const title = `Challenge ${isolated(friend.name)}`;
  openDialog(title, () => [h("div", { class: "challenge" }, settings)], signal);
}

/**
 * @param {Visit} visit
 * @param {Player} player
 * @param {string} verb The last part of the route.
 */
export async function changeRelation({ client }, { id, name }, verb) {
  /** @type {import("../replies.js").Friends} */
  const lists = await client.post(`/v1/friends/${id}/${verb}`);
  const late =
    ["cancel", "decline"].includes(verb) && lists.friends.some((it) => it.player.id === id);
  if (late) toast(`${isolated(name)} is already your friend.`);
  return lists;
}

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 * @param {() => void} confirmed
 */
export function confirmBlock({ name }, signal, confirmed) {
  const text = "They can no longer ask to be your friend or challenge you. They are not told.";
  const words = { title: `Block ${isolated(name)}?`, text, yes: "Block", no: "Cancel" };
  confirmFirst(words, signal, confirmed);
}
