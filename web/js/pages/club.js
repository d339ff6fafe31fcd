import { arenaView } from "../clubs/arenas.js";
import { memberView } from "../clubs/members.js";
import { openOptions, showClubLink } from "../clubs/options.js";
import { dailyView, leagueView } from "../clubs/tables.js";
import { isDate } from "../dates.js";
import { followToday } from "../home/midnight.js";
import { nameLine, unlessMissing } from "../social/hub.js";
import { announce, h, refiller, setText, setTitle } from "../ui/dom.js";
import { button, messagePage, page, roundButton } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { actionButton, linkButton, segments } from "../ui/parts.js";

/** @import { Club, ClubDaily } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

/**
 * What a view of the club's page works with.
 * @typedef {object} ClubContext
 * @property {Visit} visit
 * @property {() => Club} club As it is now.
 * @property {(club: Club) => void} changed Takes the reply to an act of the owner's.
 * @property {string} date
 * @property {string} today
 * @property {(date: string) => string} address Of the same view on another date.
 */

/** @typedef {{element: HTMLElement, update: (daily?: ClubDaily) => void}} ClubView */

/** @type {Record<string, [name: string, (context: ClubContext) => ClubView]>} */
const VIEWS = {
  daily: ["Daily", dailyView],
  league: ["League", leagueView],
  arenas: ["Arenas", arenaView],
  members: ["Members", memberView],
};

/** @param {string} title */
const outside = (title) =>
  messagePage(
    title,
    "A club opens only for its members. Ask one of them for its link.",
    linkButton("Your clubs", "/clubs", "primary"),
  );

/** @param {Visit} visit */
export async function clubPage(visit) {
  const { client, param, query, show, signal } = visit;
  const asked = query.get("date");
  if (asked !== null && !isDate(asked))
    return show(messagePage("No such date", "Check the address."));
  const [found, today] = await Promise.all([
    client.player && unlessMissing(client.get(`/v1/clubs/${param}`)),
    followToday(visit),
  ]);
  if (!found) return show(outside("No such club"));
  if (signal.aborted) return;
  /** @type {Club} */
  let club = found;
  const name = Object.keys(VIEWS).find((key) => key === query.get("view")) ?? "daily";
  const base = `/clubs/${club.id}`;
  /** @type {ClubContext} */
  const context = {
    visit,
    club: () => club,
    changed: draw,
    date: asked ?? today,
    today,
    address: (date) => `${base}?view=${name}${date === today ? "" : `&date=${date}`}`,
  };
  const view = VIEWS[name][1](context);
  const online = h("div");
  const refillOnline = refiller(online);
  const party = actionButton("", () => enterParty(visit, club), "primary");
  const invite = button([icon("share"), "Invite"], () => showClubLink(context));
  const element = page(
    { title: club.name, action: roundButton("more", "Club options", () => openOptions(context)) },
    online,
    h("div", { class: "pair" }, party, invite),
    segments(
      "View",
      Object.entries(VIEWS).map(([key, [label]]) => [label, `${base}?view=${key}`, key === name]),
    ),
    view.element,
  );

  /** @type {(next: Club, daily?: ClubDaily) => void} */
  function draw(next, daily) {
    if (next.party_code && !club.party_code) announce("A party is open.");
    club = next;
    setTitle(club.name);
    setText(/** @type {Element} */ (element.querySelector("h1 bdi")), club.name);
    setText(party, club.party_code ? "Join the party" : "Start a party");
    const others = club.members
      .filter((it) => it.online && it.player.id !== client.player?.id)
      .map((it) => it.player);
    const alone = club.members.length === 1;
    const nobody = alone
      ? "You are the only member so far. Invite the others."
      : "Nobody else is online.";
    refillOnline([others, alone], () => [
      nameLine("Online", others) || h("p", { class: "names" }, nobody),
    ]);
    party.classList.toggle("primary", !alone);
    invite.classList.toggle("primary", alone);
    view.update(daily);
  }
  draw(club);
  show(element);
  client.followClub(
    club.id,
    (update) =>
      update ? draw(update.club, update.daily) : show(outside("You are no longer in this club")),
    signal,
  );
}

/**
 * @param {Visit} visit
 * @param {Club} club
 */
async function enterParty({ client, go }, { id }) {
  const game = await client.post(`/v1/clubs/${id}/party`);
  // The host starts the party, once the others have come.
  go(`/g/${game.id}`, { ready: game.you?.seat !== 0 });
}
