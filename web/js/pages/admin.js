import { accessCodes } from "../admin/access-codes.js";
import { log } from "../admin/log.js";
import { overview } from "../admin/overview.js";
import { players } from "../admin/players.js";
import { review } from "../admin/review.js";
import { settings } from "../admin/settings.js";
import { h } from "../ui/dom.js";
import { messagePage, page } from "../ui/frame.js";
import { linkButton, segments } from "../ui/parts.js";

/** @import { Visit } from "../router.js" */

/** @type {Record<string, [name: string, draw: (visit: Visit) => HTMLElement]>} By the end of the address. */
const PARTS = {
  "": ["Overview", overview],
  players: ["Players", players],
  review: ["Review", review],
  codes: ["Access codes", accessCodes],
  settings: ["Settings", settings],
  log: ["Log", log],
};

/** @param {Visit} visit */
export async function adminPage(visit) {
  const { client, param, show } = visit;
  if (!Object.hasOwn(PARTS, param)) return show(messagePage("No such page", "Check the address."));
  if (!client.player || !(await client.me()).admin) {
    const command = h("code", {}, "ninefold admin grant NAME");
    const text = h("span", {}, "The host makes a registered player an admin with ", command, ".");
    const login = !client.registered && linkButton("Log in", "/login?next=/admin", "primary");
    return show(messagePage("For admins only", text, login));
  }
  const parts = segments(
    "Console",
    Object.entries(PARTS).map(([key, [name]]) => [
      name,
      key ? `/admin/${key}` : "/admin",
      key === param,
    ]),
    "chips",
  );
  const element = page({ title: "Console", wide: true }, parts, PARTS[param][1](visit));
  element.classList.add("console");
  show(element);
}
