import { fill, h } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { isOn, obstacle, turnOn } from "./subscription.js";

/**
 * A button that turns notifications on, for a moment when the player is waiting for someone.
 * @param {import("../../../client-protocol/js/src/index.js").Client} client
 * @param {string} label
 */
export function pushOffer(client, label) {
  const done = h("p", { class: "aside", role: "status", tabindex: -1 });
  const ask = form(
    async () => {
      await turnOn(client);
      ask.remove();
      fill(done, "Notifications are on. You can choose which in Settings.");
      done.focus();
    },
    (error) => [h("button", { class: "button quiet" }, icon("bell"), label), error],
  );
  return h("div", { hidden: !client.player || Boolean(obstacle()) || isOn(client) }, ask, done);
}
