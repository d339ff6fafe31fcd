import { minutesText } from "../dates.js";
import { unlessMissing } from "../social/hub.js";
import { chosenTwist, twistField } from "../twist/choice.js";
import { h, setTitle } from "../ui/dom.js";
import { choice, field, form, nameField, submitButton, tierChoice } from "../ui/forms.js";
import { messagePage, sheet } from "../ui/frame.js";

/** @import { Club } from "../../../client-protocol/js/src/index.js" */

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 360];
const STARTS = { 0: "Now", 5: "In 5 min", later: "Later" };

/** @param {import("../router.js").Visit} visit */
export async function newArenaPage({ client, query, go, show }) {
  const clubId = query.get("club");
  /** @type {Club | undefined} */
  const club =
    clubId && client.player
      ? await unlessMissing(client.get(`/v1/clubs/${encodeURIComponent(clubId)}`))
      : undefined;
  if (clubId && !club)
    return show(messagePage("No such club", "A club opens only for its members."));
  const title = h("input", { name: "title", required: true, dir: "auto", autocomplete: "off" });
  const time = h("input", {
    type: "datetime-local",
    name: "at",
    required: true,
    min: localTime(client.now()),
    value: `${localTime(client.now() + HOUR_MS).slice(0, -2)}00`,
  });
  const timeField = field("Date and time, where you are", time);
  const lengths = MINUTES.map((value) =>
    h("option", { value, selected: value === 30 }, minutesText(value * MINUTE_MS)),
  );
  const weekly = h(
    "label",
    { class: "switch" },
    h("b", {}, "Repeat every week"),
    h("input", { type: "checkbox", role: "switch", name: "weekly" }),
  );
  const settings = form(
    async (value) => {
      await client.signIn(value("name"));
      const at = value("at");
      // Any time in the past means now, whatever this device's clock says.
      const soon = value("start") === "0" ? 0 : client.now() + Number(value("start")) * MINUTE_MS;
      const { id } = await client.post("/v1/arenas", {
        name: value("title") ?? "",
        starts_at: at ? new Date(at).getTime() : Math.round(soon),
        duration_ms: Number(value("minutes")) * MINUTE_MS,
        tier: value("tier"),
        twist: chosenTwist(value),
        club_id: club?.id,
        weekly: value("weekly") && true,
      });
      go(`/arenas/${id}`, { replace: true });
    },
    (error) => [
      field("The arena’s name", title),
      choice("Starts", "start", STARTS, "5"),
      timeField,
      club && club.owner_id === client.player?.id && weekly,
      field("Lasts", h("select", { name: "minutes" }, ...lengths)),
      tierChoice(),
      twistField(client),
      !client.player && nameField(client),
      error,
      submitButton("Create the arena"),
    ],
  );
  const adapt = () =>
    (timeField.hidden = time.disabled = new FormData(settings).get("start") !== "later");
  settings.addEventListener("change", adapt);
  adapt();
  setTitle("New arena");
  const whom = club
    ? ["For the members of ", h("bdi", {}, club.name), "."]
    : ["For anyone who has its link."];
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, "New arena"),
    h("p", { class: "muted" }, ...whom),
  );
  show(sheet(heading, h("div", { class: "card" }, settings)));
}

/** @param {number} at As a `datetime-local` field holds it. */
const localTime = (at) =>
  new Date(at - new Date(at).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
