import { arenaRows } from "../arenas/list.js";
import { hubPage } from "../social/hub.js";
import { icon } from "../ui/icons.js";
import { linkButton } from "../ui/parts.js";

const ABOUT =
  "An arena is a tournament of quick duels, which anyone can join late and leave early. " +
  "Make one for a club, or share its link.";

/** @param {import("../router.js").Visit} visit */
export function arenasPage(visit) {
  const create = linkButton([icon("plus"), "New arena"], "/arenas/new", "tinted");
  visit.show(hubPage("Arenas", create, arenaRows(visit, ABOUT)));
}
