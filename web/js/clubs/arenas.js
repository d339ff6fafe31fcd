import { arenaRows } from "../arenas/list.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { linkButton } from "../ui/parts.js";

/**
 * @param {import("../pages/club.js").ClubContext} context
 * @returns {import("../pages/club.js").ClubView}
 */
export function arenaView({ visit, club }) {
  const { id } = club();
  const create = linkButton([icon("plus"), "New arena"], `/arenas/new?club=${id}`, "tinted");
  const none =
    "No arena is planned. Any member can make one, and the owner can make one that repeats every week.";
  return { element: h("div", { class: "stack" }, create, arenaRows(visit, none, id)), update() {} };
}
