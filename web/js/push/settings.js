import { DAY_MS, timeText } from "../dates.js";
import { h, setText } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { cardOfRows, remote } from "../ui/list.js";
import { section } from "../ui/parts.js";
import { errorText } from "../words.js";
import { isOn, obstacle, turnOff, turnOn } from "./subscription.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */
/** @import { PushSettings } from "../replies.js" */

const HOUR_MS = 3_600_000;

/**
 * @param {Client} client
 * @param {HTMLElement[]} kinds A row for each kind of push that can be turned off.
 */
export function notificationSettings(client, kinds) {
  const error = h("p", { class: "error", role: "alert" });
  const input = h("input", { type: "checkbox", role: "switch", onchange: toggle });
  const about = h("small");
  const label = h("span", {}, "Notify this device", " ", about);
  const rows = cardOfRows([h("li", {}, h("label", { class: "row" }, label, input)), ...kinds]);
  const reminder = remote(
    () => client.get("/v1/me/push"),
    (settings) => [reminderField(client, settings)],
  );
  let changing = Promise.resolve();

  function draw() {
    input.checked = isOn(client);
    input.disabled = Boolean(obstacle());
    setText(about, obstacle() ?? "Only while Ninefold is closed");
    for (const row of kinds) row.hidden = !input.checked;
  }

  function toggle() {
    setText(error, "");
    // Permission must be asked for during the tap, but turning off waits for turning on to end.
    const change = input.checked ? turnOn(client) : changing.then(() => turnOff(client));
    changing = change.catch((cause) => setText(error, errorText(cause))).then(draw);
  }
  draw();
  return section("Notifications", rows, error, h("div", { class: "card" }, reminder.element));
}

/**
 * The server keeps an hour of UTC, which is shown as the time that it is today where the player is.
 * @param {Client} client
 * @param {PushSettings} settings
 */
function reminderField(client, { utc_hour }) {
  const midnight = client.now() - (client.now() % DAY_MS);
  const instant = (/** @type {number} */ hour) => midnight + hour * HOUR_MS;
  const hours = Array.from({ length: 24 }, (_, hour) => hour);
  hours.sort((a, b) => new Date(instant(a)).getHours() - new Date(instant(b)).getHours());
  const options = hours.map((value) =>
    h("option", { value, selected: value === utc_hour }, timeText(instant(value))),
  );
  const select = h("select", { onchange: save }, h("option", { value: "" }, "Never"), ...options);
  const error = h("p", { class: "error", role: "alert" });
  let saved = select.value;
  let saving = Promise.resolve();

  /** One request at a time, since arrow keys change a select at every step. */
  function save() {
    saving = saving.then(async () => {
      const { value } = select;
      if (value === saved) return;
      try {
        await client.post("/v1/me/reminder", value ? { utc_hour: Number(value) } : {});
        saved = value;
        setText(error, "");
      } catch (cause) {
        select.value = saved;
        setText(error, errorText(cause));
      }
    });
  }
  const note = `Only if you have not solved the daily, which changes at ${timeText(instant(24))} your time.`;
  return h(
    "div",
    { class: "stack" },
    field("Remind me of my streak at", select),
    h("p", { class: "note" }, note),
    error,
  );
}
