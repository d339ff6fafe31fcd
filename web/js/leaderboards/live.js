import { fill, h } from "../ui/dom.js";
import { emptyState, remote } from "../ui/list.js";
import { actionButton, keepingFocus, poll } from "../ui/parts.js";
import { counted } from "../words.js";
import { LEADERBOARDS, standingsTable } from "./table.js";

/** @import { Standings } from "../../../client-protocol/js/src/index.js" */
/** @import { LeaderboardPage } from "../replies.js" */
/** @import { Visit } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */

/** The socket sends only the top rows, and a visitor has no socket, so the rest is polled. */
const REFRESH_MS = 10_000;

/**
 * One view of one leaderboard. It stays up to date until the player pages further down, where rows
 * that moved would lose them their place.
 * @param {Visit} visit
 * @param {{leaderboard: import("./table.js").LeaderboardName, view: string, date?: string}} which
 * @param {() => Child[]} empty
 */
export function liveStandings({ client, signal }, { leaderboard, view, date }, empty) {
  const element = h("div", { class: "stack" });
  /** @type {LeaderboardPage | undefined} */
  let shown;
  let paged = false;
  /** Counts what has been shown, so that a slow reply does not replace a newer one. */
  let version = 0;
  /** @type {(cursor?: string) => Promise<LeaderboardPage>} */
  const load = (cursor) => {
    const limit = view === "around" && !cursor ? 11 : undefined;
    return client.browse(`/v1/leaderboards/${leaderboard}`, { view, date, cursor, limit });
  };
  const more = actionButton("Show more", showMore);

  /** @param {LeaderboardPage} page */
  function draw(page) {
    if (JSON.stringify(page) === JSON.stringify(shown)) return;
    shown = page;
    version++;
    const { items, you, total, next_cursor } = page;
    const absent = client.player && !you && ` ${LEADERBOARDS[leaderboard].entry}`;
    const table = () => [
      h("div", { class: "card" }, standingsTable(leaderboard, page)),
      next_cursor && more,
      h("p", { class: "aside" }, `${counted(total, "player")} on this board.`, absent),
    ];
    keepingFocus(element, () => fill(element, ...(items[0] ? table() : [emptyState(...empty())])));
  }

  async function showMore() {
    // The socket brings no cursor, so the one in hand may be from an older first page.
    const before = paged && shown ? shown : await load();
    const next = before.next_cursor ? await load(before.next_cursor) : { ...before, items: [] };
    const fresh = new Set(next.items.map(({ player }) => player.id));
    const kept = before.items.filter(({ player }) => !fresh.has(player.id));
    paged = true;
    draw({ ...next, items: [...kept, ...next.items] });
    element
      .querySelector("tbody")
      ?.rows[kept.length]?.querySelector("a")
      ?.focus({ preventScroll: true });
  }

  async function refresh() {
    const asked = version;
    const page = shown && !paged ? await load().catch(() => undefined) : undefined;
    if (page && asked === version) draw(page);
  }

  /** @param {Standings} standings */
  function takeStandings({ items, total }) {
    if (!shown || paged || view !== "top") return;
    const you = items.find(({ player }) => player.id === client.player?.id) ?? shown.you;
    const next_cursor = total > items.length ? (shown.next_cursor ?? "unknown") : undefined;
    draw({ ...shown, items, total, you, next_cursor });
  }

  poll(refresh, REFRESH_MS, signal);
  return remote(load, (page) => {
    draw(page);
    if (client.player && view === "top")
      client.subscribe({ leaderboard, date }, takeStandings, signal);
    return [element];
  }).element;
}
