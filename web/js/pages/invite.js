import { loadTwists, twists } from "../game/layout.js";
import { easierTier } from "../game/level.js";
import { modeOf } from "../modes.js";
import { fill, h, playerName, setTitle } from "../ui/dom.js";
import { form, nameField, submitButton } from "../ui/forms.js";
import { button, loadingPage, messagePage, sheet, termList } from "../ui/frame.js";
import { errorText, isolated, tierName, unratedText } from "../words.js";

/** @import { Invite } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

/** @type {Record<string, [string, string]>} */
const DEAD_ENDS = {
  invite_not_found: ["No such invite", "Check the link or the code, or ask for a new one."],
  invite_expired: ["This invite has expired", "Ask for a new one."],
  game_over: ["This game is over", "Ask for a new invite, or start a game of your own."],
};

/** The game has moved on since the page was drawn. */
const OUTDATED = ["game_full", "game_started", "game_over", "invite_expired"];

/** @param {Visit} visit */
export async function invitePage(visit) {
  const { client, go, show } = visit;
  show(loadingPage("Opening the invite…"));
  try {
    const invite = await client.invite(visit.param);
    const path = `/g/${invite.game_id}`;
    // Not by fetching the game, which would count as having seen its puzzle.
    const me = client.player && (await client.me());
    const games = me ? [...me.active_games, ...(me.active_twist_games ?? [])] : [];
    if (games.some(({ id }) => id === invite.game_id)) return go(path, { replace: true });
    if (invite.twist) await loadTwists();
    if (invite.status === "waiting" && invite.free_seats > 0) return show(offer(visit, invite));
    if (invite.status === "finished") {
      const result = h("a", { href: path, class: "button primary" }, "See the result");
      return show(messagePage(...DEAD_ENDS.game_over, result));
    }
    const watch = h("a", { href: path, class: "button primary" }, "Watch the game");
    const title = invite.free_seats > 0 ? "This game has started" : "This game is full";
    show(messagePage(title, "There is no seat for you, but you can watch.", watch));
  } catch (error) {
    const words = DEAD_ENDS[Object(error).code];
    const retry = button("Try again", () => invitePage(visit), "primary");
    show(
      words
        ? messagePage(...words)
        : messagePage("The invite did not open", errorText(error), retry),
    );
  }
}

/**
 * @param {Visit} visit
 * @param {Invite} invite
 */
function offer(visit, invite) {
  const { client, go } = visit;
  const words = modeOf(invite).invite;
  const asks = ` ${words.heading}`;
  const who = invite.seat_count > 2 ? `Up to ${invite.seat_count} players` : "You both";
  const barred = invite.rated && !client.registered;
  setTitle(isolated(invite.host.name) + asks);
  const accept = form(
    async (field) => {
      await client.signIn(field("name"));
      try {
        const game = await client.acceptInvite(invite.invite_code);
        go(`/g/${game.id}`, { replace: true, ready: true });
      } catch (error) {
        if (!OUTDATED.includes(Object(error).code)) throw error;
        await invitePage(visit);
      }
    },
    (error) => [nameField(client), error, submitButton("Accept and play")],
  );
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, playerName(invite.host), asks),
    h("p", { class: "muted" }, `${who} ${words.goal}`),
    termList(invite),
    invite.unrated_reason && h("p", { class: "aside" }, unratedText(invite)),
  );
  const next = `?next=/i/${invite.invite_code}`;
  const account = [
    h("p", { class: "aside" }, "A rated duel is between two accounts."),
    h("a", { href: `/login${next}`, class: "button primary" }, "Log in"),
    h("a", { href: `/register${next}`, class: "button" }, "Sign up"),
  ];
  const rules = invite.twist && twists?.ruleList(invite.twist.kinds);
  return sheet(
    heading,
    h("div", { class: "card stack" }, rules, ...(barred ? account : [accept])),
    h("a", { href: `/g/${invite.game_id}`, class: "button quiet" }, "Just watch"),
    counterOffer(visit, invite),
  );
}

/**
 * For an invite that is above the player's level: a way to send back an easier one.
 * @param {Visit} visit
 * @param {Invite} invite
 */
function counterOffer({ client }, { mode, tier }) {
  const element = h("div", { class: "stack" });
  easierTier(client, tier).then((own) => {
    if (!own) return;
    const href = `/new?mode=${mode}&tier=${own}`;
    fill(
      element,
      h(
        "p",
        { class: "aside" },
        `This puzzle is ${tierName(tier)}. If that is too hard, send an invite back.`,
      ),
      h("a", { href, class: "button" }, `Offer ${tierName(own)} instead`),
    );
  });
  return element;
}
