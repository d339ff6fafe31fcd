import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { choice, form, submitButton, twistSwitch } from "../ui/forms.js";
import { toast } from "../ui/toast.js";
import { isolated, TIERS } from "../words.js";

/** @import { Player } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

/**
 * @param {Visit} visit
 * @param {Player} friend
 */
export function challenge({ client, go, signal }, friend) {
  const kinds = {
    friend: "Duel",
    ...(client.registered && { rated: "Rated duel" }),
    coop: "Co-op",
  };
  const twist = twistSwitch(false);
  const settings = form(
    async (value) => {
      const kind =
        value("kind") === "rated"
          ? { rated: true }
          : { mode: value("kind"), twist: value("twist") && true };
      const path = `/v1/friends/${friend.id}/challenge`;
      const { id } = await client.post(path, { ...kind, tier: value("tier") });
      go(`/g/${id}`);
    },
    (error) => [
      choice("Game", "kind", kinds, "friend"),
      choice("Difficulty", "tier", { "": "Today’s", ...TIERS }, ""),
      twist,
      error,
      submitButton("Send the challenge"),
    ],
  );
  settings.addEventListener(
    "change",
    () => (twist.hidden = new FormData(settings).get("kind") === "rated"),
  );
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
