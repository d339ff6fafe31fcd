// The field for choosing a variant, in any form that makes a game.

import { loadTwists, twists } from "../game/layout.js";
import { fill, h } from "../ui/dom.js";
import { field } from "../ui/forms.js";

/** @import { Client, Twist } from "../../../client-protocol/js/src/index.js" */

const TODAY = "today";

/**
 * A request's `twist`.
 * @param {import("../ui/forms.js").Fields} value
 */
export const chosenTwist = (value) => value("twist") === TODAY || value("twist");

/**
 * @param {Client} client
 * @param {string | null} [asked] From an address: a code, or nothing after `?twist` for today's.
 */
export function twistField(client, asked) {
  const today = h("option", { value: TODAY, selected: asked === "" }, "Today’s twist");
  // It stands in until the list has come, so that a quick tap on Start makes the right game.
  const early = asked ? h("option", { value: asked, selected: true }, asked) : undefined;
  const classic = h("option", { value: "" }, "Classic");
  const select = h("select", { name: "twist", onchange: explain }, classic, today, early);
  const rules = h("div", { class: "stack", "aria-live": "polite", hidden: true });
  /** @type {Map<string, Twist>} */
  const known = new Map();

  async function explain() {
    if (known.has(select.value)) await loadTwists().catch(() => {});
    const twist = known.get(select.value);
    rules.hidden = !twist;
    fill(rules, twist && twists?.ruleList(twist.kinds));
  }

  /** @param {{items: Twist[]}} list */
  function offer({ items }) {
    const chosen = select.value;
    for (const twist of items) known.set(twist.code, twist);
    const groups = ["One rule", "Two rules"].map((label, index) => {
      const its = items.filter(({ kinds }) => kinds.length === index + 1);
      const options = its.map(({ code, name }) => h("option", { value: code }, name));
      return h("optgroup", { label }, ...options);
    });
    fill(select, classic, today, ...groups);
    select.value = chosen === TODAY || known.has(chosen) ? chosen : "";
    explain();
  }

  // The form does without either.
  client.twists().then(offer, () => {});
  client.browse("/v1/daily").then(
    ({ twist }) => {
      today.text = `Today’s twist (${twist.name})`;
      known.set(TODAY, twist);
      explain();
    },
    () => {},
  );
  return h("div", { class: "stack" }, field("Variant", select), rules);
}
