// The host's texts, and special days.

import { addDays, dateAt, dateText } from "../dates.js";
import { refreshSite } from "../site.js";
import { h } from "../ui/dom.js";
import { choice, field, form } from "../ui/forms.js";
import { pagedList, remote } from "../ui/list.js";
import { section } from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { tierName, TIERS } from "../words.js";
import { row } from "./pieces.js";

/** @import { Client, Tier } from "../../../client-protocol/js/src/index.js" */

/** @type {[key: string, label: string, help: string, rows: number][]} */
const TEXTS = [
  ["banner", "Banner", "Shown above every page, even to those who are not signed in.", 2],
  ["about", "About", "Say who you are, and how to reach you. Empty is the default.", 4],
  ["privacy", "Privacy", "Empty is the default, which follows the server’s settings.", 6],
  [
    "refused_words",
    "Words to refuse in names",
    "One on each line. In double quotes, it is refused only as a whole word.",
    4,
  ],
];

/** @param {string} label */
const submit = (label) => h("button", { class: "button tinted" }, label);

/** @param {import("../router.js").Visit} visit */
export function settings({ client }) {
  const texts = remote(
    () => Promise.all([client.get("/v1/admin/texts"), client.get("/v1/about")]),
    ([own, shown]) => TEXTS.map((text) => textForm(client, text, own[text[0]], shown[text[0]])),
  );
  const days = [
    section("Event days", ...eventDays(client)),
    section("Excuse a day", excuse(client)),
  ];
  return h(
    "div",
    { class: "halves" },
    h("div", {}, section("Texts", texts.element)),
    h("div", { class: "stack" }, ...days),
  );
}

/**
 * @param {Client} client
 * @param {(typeof TEXTS)[number]} text
 * @param {string | undefined} own
 * @param {string | undefined} shown What players see now.
 */
function textForm(client, [key, label, help, rows], own, shown) {
  const input = h("textarea", { name: key, rows, dir: "auto", placeholder: !own && shown }, own);
  const element = form(
    async (value) => {
      await client.post("/v1/admin/texts", { [key]: value(key) ?? "" });
      await refreshSite();
      toast("Saved.");
    },
    (error) => [field(label, input), h("p", { class: "note" }, help), error, submit("Save")],
  );
  element.ariaLabel = label;
  return h("div", { class: "card" }, element);
}

/** @param {Client} client */
function eventDays(client) {
  const coming = pagedList({
    load: () => client.get("/v1/admin/event-days"),
    row: (/** @type {{date: string, tier: Tier}} */ { date, tier }) =>
      row(dateText(date), " ", h("b", {}, tierName(tier))),
    empty: () => ["None is coming."],
  });
  const today = dateAt(client.now());
  const fields = form(
    async (value) => {
      await client.post("/v1/admin/event-days", { date: value("date"), tier: value("tier") });
      await coming.reload({ quietly: true });
    },
    (error) => [
      field(
        "Day of the event",
        h("input", {
          type: "date",
          name: "date",
          min: today,
          value: addDays(today, 1),
          required: true,
        }),
      ),
      choice("Its daily", "tier", TIERS, "ultimate"),
      error,
      submit("Set the event day"),
    ],
  );
  return [h("div", { class: "card" }, fields), coming.element];
}

/** @param {Client} client */
function excuse(client) {
  const fields = form(
    async (value) => {
      await client.post("/v1/admin/excused-days", { date: value("date") });
      toast("Missing that day breaks no streak.");
    },
    (error) => [
      field("Day to excuse", h("input", { type: "date", name: "date", required: true })),
      h(
        "p",
        { class: "note" },
        "Missing its daily then breaks nobody’s streak. This cannot be taken back.",
      ),
      error,
      submit("Excuse the day"),
    ],
  );
  return h("div", { class: "card" }, fields);
}
