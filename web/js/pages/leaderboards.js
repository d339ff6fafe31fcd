import { liveStandings } from "../leaderboards/live.js";
import { dayStepper } from "../leaderboards/stepper.js";
import { LEADERBOARDS } from "../leaderboards/table.js";
import { isDate } from "../dates.js";
import { followToday } from "../home/midnight.js";
import { h } from "../ui/dom.js";
import { messagePage, page } from "../ui/frame.js";
import { emptyState } from "../ui/list.js";
import { linkButton, segments } from "../ui/parts.js";

/** @import { LeaderboardName } from "../leaderboards/table.js" */

const DATED = ["daily", "twist"];
const VIEWS = { top: "Top", around: "Around me", friends: "Friends" };

/** @param {import("../router.js").Visit} visit */
export async function leaderboardsPage(visit) {
  const { client, query, show } = visit;
  const leaderboard = /** @type {LeaderboardName} */ (visit.param || "daily");
  if (!Object.hasOwn(LEADERBOARDS, leaderboard))
    return show(messagePage("No such leaderboard", "Check the address."));
  const view = Object.keys(VIEWS).find((key) => key === query.get("view")) ?? "top";
  const asked = query.get("date");
  if (asked !== null && !isDate(asked))
    return show(messagePage("No such date", "Check the address."));
  const today = DATED.includes(leaderboard) ? await followToday(visit) : "";
  const date = today ? (asked ?? today) : undefined;

  /** @param {{leaderboard?: string, view?: string, date?: string}} changes */
  function address(changes) {
    const to = { leaderboard, view, date, ...changes };
    const search = new URLSearchParams();
    if (to.view !== "top") search.set("view", to.view);
    if (DATED.includes(to.leaderboard) && to.date && to.date !== today) search.set("date", to.date);
    return `/leaderboards/${to.leaderboard}?${search}`.replace(/\?$/, "");
  }

  function empty() {
    const words = {
      top: "Nobody is on this board yet.",
      around: "You are not on this board.",
      friends: "Neither you nor your friends are on this board.",
    };
    const open = !date || date === today;
    const action =
      view === "friends" ? ["Add friends", "/friends"] : ["Play", date ? "/daily" : "/"];
    return [
      h("p", {}, Object(words)[view], open && ` ${LEADERBOARDS[leaderboard].entry}`),
      open && linkButton(action[0], action[1]),
    ];
  }

  const tabs = segments(
    "Leaderboard",
    Object.entries(LEADERBOARDS).map(([key, { name }]) => [
      name,
      address({ leaderboard: key }),
      key === leaderboard,
    ]),
  );
  const views = segments(
    "View",
    Object.entries(VIEWS).map(([key, name]) => [name, address({ view: key }), key === view]),
    "chips",
  );
  const login = linkButton("Log in", `/login?next=${encodeURIComponent(address({}))}`);
  const standings =
    view === "top" || client.player
      ? liveStandings(visit, { leaderboard, view, date }, empty)
      : emptyState(h("p", {}, "Play a game or log in to see where you stand."), login);
  const days = date && dayStepper(date, today, (other) => address({ date: other }));
  const about = h("p", { class: "aside" }, LEADERBOARDS[leaderboard].about);
  if (leaderboard === "twist") {
    client.browse("/v1/daily", { date }).then(
      ({ twist }) =>
        about.prepend(twist ? `The twist is ${twist.name}. ` : "This day had no twist. "),
      // The standings say what went wrong.
      () => {},
    );
  }
  const filters = h("div", { class: "leaderboard-filters" }, views, days);
  show(page({ title: "Leaderboards" }, tabs, filters, standings, about));
}
