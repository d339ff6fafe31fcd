import { dayText } from "../dates.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h, playerName, refiller } from "../ui/dom.js";
import { button, roundButton } from "../ui/frame.js";
import { cardOfRows } from "../ui/list.js";
import { keepingFocus, showError } from "../ui/parts.js";
import { counted, isolated } from "../words.js";
import { act, isOwner } from "./options.js";

/** @import { Club, Player } from "../../../client-protocol/js/src/index.js" */
/** @import { ClubContext, ClubView } from "../pages/club.js" */

/**
 * @param {ClubContext} context
 * @returns {ClubView}
 */
export function memberView(context) {
  const element = h("div", { class: "stack members" });
  const refill = refiller(element);

  /** @param {Club["members"][number]} member */
  function row({ player, online, joined_at }) {
    const owns = player.id === context.club().owner_id;
    const link = h(
      "a",
      { href: `/players/${player.id}`, "data-key": player.id },
      h("b", {}, playerName(player)),
      " ",
      h(
        "small",
        {},
        online && h("span", { class: "good" }, "Online"),
        online && " · ",
        owns ? "Owner" : `Since ${dayText(joined_at)}`,
      ),
    );
    const more = roundButton("more", `More about ${player.name}`, () =>
      openMember(context, player),
    );
    more.dataset.key = `More ${player.id}`;
    return h("li", {}, h("div", { class: "row" }, link, isOwner(context) && !owns && more));
  }

  function update() {
    const { members, owner_id } = context.club();
    // By name, so that a row does not move under the owner's finger when someone comes online.
    const sorted = [...members].sort((a, b) => a.player.name.localeCompare(b.player.name));
    const content = () => [
      h("h2", {}, counted(members.length, "member")),
      cardOfRows(sorted.map(row)),
    ];
    keepingFocus(element, () => refill([members, owner_id], content));
  }
  return { element, update };
}

/**
 * @param {ClubContext} context
 * @param {Player} player
 */
function openMember(context, { id, name }) {
  const { signal } = context.visit;
  const who = isolated(name);
  /** @param {() => void} close */
  const content = (close) => {
    /** @type {(verb: string, yes: string, title: string, text: string) => HTMLElement} */
    const offer = (verb, yes, title, text) => {
      const confirmed = () => act(context, verb, { player_id: id }).then(close, showError);
      return button(yes, () => confirmFirst({ title, text, yes, no: "Cancel" }, signal, confirmed));
    };
    return [
      offer(
        "hand-over",
        "Make owner",
        `Hand the club over to ${who}?`,
        "You stay a member. Only they can hand it back.",
      ),
      offer(
        "remove",
        "Remove",
        `Remove ${who}?`,
        "They cannot come back until you replace the club’s link.",
      ),
    ];
  };
  openDialog(who, content, signal);
}
