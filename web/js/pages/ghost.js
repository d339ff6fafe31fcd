import { loadTwists, twists } from "../game/layout.js";
import { showGhostLink } from "../ghosts/share.js";
import { ghostTable } from "../ghosts/table.js";
import { unlessMissing } from "../social/hub.js";
import { h, playerName, refiller, setTitle } from "../ui/dom.js";
import { form, nameField, submitButton } from "../ui/forms.js";
import { button, messagePage, sheet } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { keepFresh, keepingFocus, linkButton } from "../ui/parts.js";
import { isolated, tierName } from "../words.js";

/** @import { Ghost } from "../replies.js" */
/** @import { Visit } from "../router.js" */

const RULES =
  "You get the same Sudoku, and see their progress as it was. " +
  "You have one try, and a mistake adds 30 seconds. The lower score wins.";

/** @param {Visit} visit */
export async function ghostPage(visit) {
  const { client, param, show } = visit;
  const load = () => client.browse(`/v1/ghosts/${param}`);
  /** @type {Ghost} */
  let ghost = await unlessMissing(load());
  if (!ghost) return show(messagePage("No such ghost", "Check the link, or ask for a new one."));
  if (ghost.twist) await loadTwists();
  const { owner, tier, twist, game_id } = ghost;
  const owns = owner.id === client.player?.id;
  const table = h("div", { class: "stack" });
  const refill = refiller(table);
  /** @param {Ghost} next */
  function draw(next) {
    ghost = next;
    keepingFocus(table, () => refill(ghost, () => ghostTable(visit, ghost)));
  }
  draw(ghost);
  keepFresh(visit, () => load().then(draw, () => {}));

  const terms = [twist && `Twist: ${twist.name}`, tierName(tier)].map(
    (text) => text && h("li", {}, text),
  );
  const heading = h(
    "div",
    { class: "heading" },
    h(
      "h1",
      {},
      ...(owns ? ["Your ghost"] : [game_id ? "" : "Race ", playerName(owner), "’s ghost"]),
    ),
    !owns && !game_id && h("p", { class: "muted" }, RULES),
    h("ul", { class: "terms" }, ...terms),
  );
  const share = button(
    [icon("share"), owns ? "Share the link" : "Pass this ghost on"],
    () => showGhostLink(visit, ghost),
    owns ? "primary" : "quiet",
  );
  const ended = [...ghost.unsolved, ...ghost.items.map((it) => it.player)].some(
    ({ id }) => id === client.player?.id,
  );
  const attempt = game_id
    ? linkButton(ended ? "Your result" : "Go on with your race", `/g/${game_id}`, "primary")
    : offer(visit, ghost);
  setTitle(owns ? "Your ghost" : `${isolated(owner.name)}’s ghost`);
  show(sheet(heading, owns ? share : attempt, table, !owns && client.player && share));
}

/**
 * @param {Visit} visit
 * @param {Ghost} ghost
 */
function offer({ client, go }, { ghost_code, twist }) {
  const race = form(
    async (value) => {
      await client.signIn(value("name"));
      const { id } = await client.createGame({
        mode: "ghost",
        ghost_code,
        twist: twist && true,
        dial: { rival_view: "cells" },
      });
      go(`/g/${id}`, { ready: true });
    },
    (error) => [nameField(client), error, submitButton("Race the ghost")],
  );
  return h("div", { class: "card stack" }, twist && twists?.ruleList(twist.kinds), race);
}
