import { remembered } from "../storage.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { clockText, isolated } from "../words.js";

/** @import { Client, Standing } from "../../../client-protocol/js/src/index.js" */

/** The id of the player whose pace this device shows, on each day that they have solved first. */
export const PACE = "pace";

/**
 * A field for choosing a friend or clubmate who has solved a daily. It is an extra, so with nobody
 * to choose, or no reply, there is none.
 * @param {Client} client
 * @param {{date: string, twist?: string}} daily
 */
export async function paceField(client, daily) {
  /** @type {{items: Standing[]} | undefined} */
  const paces =
    client.player && (await client.get("/v1/daily/paces", daily).catch(() => undefined));
  if (!paces?.items.length) return undefined;
  const options = paces.items.map(({ player: { id, name }, value }) =>
    h(
      "option",
      { value: id, selected: id === remembered.get(PACE) },
      `${isolated(name)} · ${clockText(value)}`,
    ),
  );
  const select = h("select", {}, h("option", { value: "" }, "Nobody"), ...options);
  select.addEventListener("change", () => remembered.set(PACE, select.value || undefined));
  return field("Show the pace of", select);
}
