import { tallyText } from "../leaderboards/table.js";
import { dayText } from "../dates.js";
import { followToday } from "../home/midnight.js";
import { coach } from "../learn/coach.js";
import { levelName } from "../levels.js";
import { ratingHistory } from "../profile/ratings.js";
import { statistics } from "../profile/statistics.js";
import { relation } from "../social/relation.js";
import { reportButton } from "../social/report.js";
import { h } from "../ui/dom.js";
import { messagePage, page } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { cardOfRows } from "../ui/list.js";
import { figureList, linkButton } from "../ui/parts.js";
import { counted } from "../words.js";

/** @import { Profile } from "../replies.js" */
/** @import { Visit } from "../router.js" */

const settingsLink = () => linkButton("Settings", "/settings", "small");

/** @param {Visit} visit */
export async function ownProfilePage(visit) {
  const { client, show } = visit;
  if (!client.player) {
    const pitch = accountCard("Your skill, streak and history show here once you have played.");
    return show(page({ title: "Profile", action: settingsLink() }, pitch, statistics(client)));
  }
  followToday(visit);
  const [ratings, figures] = [ratingHistory(client), statistics(client)];
  /** @type {Profile} */
  const profile = await client.browse(`/v1/players/${client.player.id}`);
  const guest = "You play as a guest, on this device only. Sign up to keep your progress.";
  const history = h(
    "li",
    {},
    h("a", { href: "/history" }, h("b", {}, "Game history"), icon("next")),
  );
  const overview = [...summary(profile, history), !profile.registered && accountCard(guest)];
  const halves = h(
    "div",
    { class: "halves profile" },
    h("div", { class: "stack" }, ...overview, coach(client), ratings),
    figures,
  );
  const head = { title: profile.player.name, action: settingsLink(), wide: true };
  show(page(head, since(profile), halves));
}

/** @param {Visit} visit */
export async function playerPage(visit) {
  const { client, param, go, show } = visit;
  if (param === client.player?.id) return go("/me", { replace: true });
  /** @type {Profile} */
  let profile;
  try {
    profile = await client.browse(`/v1/players/${param}`);
  } catch (error) {
    if (![400, 404].includes(Object(error).status)) throw error;
    return show(messagePage("No such player", "The link is wrong, or the account is gone."));
  }
  followToday(visit);
  const actions = client.player && !profile.player.bot && relation(visit, profile.player);
  const content = h("div", { class: "stack profile" }, actions, ...summary(profile));
  const report = reportButton(visit, [profile.player]);
  show(page({ title: profile.player.name }, since(profile), content, report));
}

/** @param {Profile} profile */
function since({ registered, created_at }) {
  const kind = registered ? "Playing" : "A guest";
  return h("p", { class: "note since" }, `${kind} since ${dayText(created_at)}`);
}

/**
 * @param {Profile} profile
 * @param {HTMLElement[]} moreRows
 */
function summary(profile, ...moreRows) {
  const { skill, level, duel_rating, duel_provisional, streak, best_streak, ranks } = profile;
  const figures = figureList([
    ["Skill", String(skill), levelName(level)],
    ["Duel rating", String(Math.round(duel_rating)), duel_provisional ? "Provisional" : ""],
    ["Streak", String(streak), `Best ${best_streak}`],
  ]);
  /** @type {(leaderboard: string, held: number | undefined, name: string, detail?: string) => HTMLElement} */
  const rank = (leaderboard, held, name, detail) => {
    const place = held ? h("b", {}, `#${held}`) : h("span", { class: "note" }, "Unranked");
    const words = h("span", {}, name, " ", h("small", {}, detail));
    return h("li", {}, h("a", { href: `/leaderboards/${leaderboard}` }, words, " ", place));
  };
  const experience = `SRI ${profile.sri.toFixed(2)} · ${counted(profile.games_completed, "game")}`;
  const rows = [
    rank("skill", ranks.skill, "Skill", experience),
    rank("duel", ranks.duel, "Rated duels", tallyText(profile)),
    rank("daily", ranks.daily, "Today’s daily"),
    rank("twist", ranks.twist, "Today’s twist daily"),
  ];
  return [h("div", { class: "card" }, figures), cardOfRows([...rows, ...moreRows])];
}

/** @param {string} text */
function accountCard(text) {
  const ways = [
    linkButton("Sign up", "/register?next=/me", "tinted"),
    linkButton("Log in", "/login?next=/me"),
  ];
  return h("div", { class: "card stack" }, h("p", {}, text), h("div", { class: "pair" }, ...ways));
}
