import { dateAt, dateText, DAY_MS, minutesText } from "../dates.js";
import { lineChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { cardOfRows, remote } from "../ui/list.js";
import { figureList, poll, section } from "../ui/parts.js";
import { counted, sentence, tierName } from "../words.js";
import { instantText, row, twoLines } from "./pieces.js";

/**
 * @typedef {{date: string, players: number, games: number}} Day
 * @typedef {{began_at: number, ended_at: number, stepped: boolean}} Outage
 * @typedef {{by_day: Day[], outages: Outage[], clock_skew_seconds: number, free_disk_bytes?: number,
 *   bank: {tier: import("../../../client-protocol/js/src/index.js").Tier, ready: number}[],
 *   backups?: {on: boolean, last_at?: number, error?: string},
 *   certificate?: {expires_at?: number, error?: string}}} Status
 */

const REFRESH_MS = 60_000;
const LOW_DISK_BYTES = 1e9;
const SKEW_THAT_MATTERS_SECONDS = 2;

/** @param {import("../router.js").Visit} visit */
export function overview({ client, signal }) {
  const { element, reload } = remote(() => client.get("/v1/admin/status"), draw);
  poll(() => reload({ quietly: true }), REFRESH_MS, signal);
  return element;
}

/** @param {Status} status */
function draw(status) {
  const stock = status.bank.map(
    ({ tier, ready }) => /** @type {[string, string]} */ ([tierName(tier), String(ready)]),
  );
  const outages = status.outages.map(outageRow);
  const left = [
    section("This server", cardOfRows(health(status))),
    section("Puzzles ready", h("div", { class: "card stock" }, figureList(stock))),
    section(
      "Outages",
      outages.length > 0 ? cardOfRows(outages) : h("p", { class: "note" }, "There has been none."),
    ),
  ];
  const right = [
    chart("Players by day", status.by_day, "players"),
    chart("Games by day", status.by_day, "games"),
  ];
  return [
    h(
      "div",
      { class: "halves" },
      h("div", { class: "stack" }, ...left),
      h("div", { class: "stack" }, ...right),
    ),
  ];
}

/** @param {Status} status */
function health({ backups, free_disk_bytes: free, clock_skew_seconds: skew, certificate }) {
  /** @type {(name: string, value: string, problem?: string | false) => HTMLElement} */
  const line = (name, value, problem) =>
    h(
      "li",
      {},
      h("div", { class: "row" }, name, " ", h("b", {}, value)),
      problem && h("p", { class: "error" }, sentence(problem)),
    );
  const lastBackup = backups?.last_at ? instantText(backups.last_at) : "None yet";
  const isOff = Math.abs(skew) > SKEW_THAT_MATTERS_SECONDS;
  const rows = [
    backups
      ? line("Last backup", backups.on ? lastBackup : "Turned off", backups.error)
      : line("Backups", "Up to you, with pg_dump"),
    free !== undefined &&
      line(
        "Free disk",
        `${(free / 1e9).toFixed(1)} GB`,
        free < LOW_DISK_BYTES && "When the disk is full, no move can be stored.",
      ),
    line(
      "Clock skew",
      `${Math.round(skew)} s`,
      isOff && "Correct this machine’s clock, or the database’s.",
    ),
    certificate &&
      line(
        "Certificate until",
        certificate.expires_at ? instantText(certificate.expires_at) : "None yet",
        certificate.error,
      ),
  ];
  return rows.filter((it) => it instanceof HTMLElement);
}

/** @param {Outage} outage */
function outageRow({ began_at, ended_at, stepped }) {
  const ms = Math.abs(ended_at - began_at);
  const kind =
    ended_at < began_at
      ? "The clock was set back"
      : stepped
        ? "The clock jumped"
        : "The server was down";
  const length =
    ms < 60_000
      ? `${Math.round(ms / 1000)} s`
      : ms < 2 * DAY_MS
        ? minutesText(ms)
        : counted(Math.round(ms / DAY_MS), "day");
  return row(twoLines(kind, instantText(began_at)), h("b", {}, length));
}

/**
 * @param {string} title
 * @param {Day[]} days
 * @param {"players" | "games"} key
 */
function chart(title, days, key) {
  const counts = days.map((day) => day[key]);
  const summary = `${counts.at(-1)} today, and at most ${Math.max(...counts)} in ${days.length} days`;
  const figure = lineChart({
    label: `${title}: ${summary}`,
    series: [{ name: title, points: days.map((day) => [Date.parse(day.date), day[key]]) }],
    xText: (at) => dateText(dateAt(at), { day: "numeric", month: "short" }),
  });
  return section(
    title,
    h("div", { class: "card stack" }, h("p", { class: "note" }, summary), figure),
  );
}
