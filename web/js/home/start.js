// Starts a game for one. Its clock runs from its creation, so any dialog is shown before that.

import { dateAt, dateText } from "../dates.js";
import { loadTwists, twists } from "../game/layout.js";
import { LEVELS } from "../levels.js";
import { remembered } from "../storage.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { actionButton, pips } from "../ui/parts.js";
import { tierName } from "../words.js";
import { createAlone } from "./create.js";
import { activeGames, SKILL_CHANGE } from "./games.js";

/** @import { Me, NewGame, Twist } from "../../../client-protocol/js/src/index.js" */
/** @import { Daily } from "../replies.js" */
/** @import { Visit } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */

/** @param {boolean} late */
export const dailyRules = (late) =>
  "You get one try, and the clock cannot be paused. A mistake adds 30 seconds." +
  (late ? " A day late, it counts for your streak but not for the leaderboard." : "");

/**
 * Starts the classic daily of a date, always after its rules.
 * @param {Visit} visit
 * @param {string} date
 */
export async function startDaily(visit, date) {
  /** @type {Daily} */
  const { tier, attempt, next_at } = await visit.client.browse("/v1/daily", { date });
  if (attempt) return visit.go(`/g/${attempt.game_id}`);
  const rules = `${tierName(tier)}. ${dailyRules(date < dateAt(next_at - 1))}`;
  const words = [rules, await takeBriefing(visit)];
  const pace = await paceChoice(visit, { date });
  askToStart(visit, `Daily of ${dateText(date)}`, words, { mode: "daily", date }, pace);
}

/**
 * @param {Visit} visit
 * @param {{date: string, twist?: string}} daily
 */
export const paceChoice = ({ client }, daily) =>
  import("../social/pace-field.js").then(
    ({ paceField }) => paceField(client, daily),
    () => undefined,
  );

/**
 * Starts a solo game or practice, after the day's briefing if that is due.
 * @param {Visit} visit
 * @param {NewGame} settings
 */
export async function startAlone(visit, settings) {
  const briefing = await takeBriefing(visit);
  if (!briefing) return createAlone(visit, settings);
  askToStart(visit, "Today’s briefing", [briefing], settings);
}

/**
 * @param {Visit} visit
 * @returns {Promise<string | undefined>} The briefing if it is due, which no banner then repeats.
 */
async function takeBriefing({ client, signal }) {
  const { briefing } = await client.post("/v1/me/briefing");
  if (briefing && !signal.aborted) remembered.set("briefing", undefined);
  return briefing?.message;
}

/** @type {(visit: Visit, title: string, words: (string | undefined)[], settings: NewGame, field?: Child) => void} */
function askToStart(visit, title, [first, second], settings, field) {
  if (visit.signal.aborted) return;
  const more = second && h("p", { class: "note" }, second);
  const text = h("div", { id: "start-text", class: "stack" }, h("p", {}, first), more);
  /** @param {() => void} close */
  const content = (close) => [
    text,
    field,
    actionButton("Start the clock", () => createAlone(visit, settings).then(close), "primary"),
  ];
  openDialog(title, content, visit.signal).setAttribute("aria-describedby", text.id);
}

/**
 * Explains a twist, with what can be done about it.
 * @param {Visit} visit
 * @param {Twist} twist
 * @param {Child[]} content
 */
export async function explainTwist({ signal }, { name, kinds }, ...content) {
  await loadTwists();
  if (signal.aborted) return;
  const rules = h("div", { id: "twist-rules" }, twists?.ruleList(kinds));
  openDialog(`Twist: ${name}`, () => [rules, ...content], signal).setAttribute(
    "aria-describedby",
    rules.id,
  );
}

/**
 * @param {Visit} visit
 * @param {string} label
 * @param {NewGame} settings
 */
export const twistStarter = (visit, label, settings) =>
  actionButton(label, () => createAlone(visit, { ...settings, twist: true }), "primary");

/**
 * @param {Visit} visit
 * @param {boolean} twisted
 */
export async function startSolo(visit, twisted) {
  const me = await visit.client.me();
  if (visit.signal.aborted) return;
  const solo = async () => {
    if (!twisted) return startAlone(visit, { mode: "solo" });
    const { twist } = await visit.client.browse("/v1/daily");
    return explainTwist(visit, twist, twistStarter(visit, "Start the clock", { mode: "solo" }));
  };
  const resigns = activeGames(me).some(({ mode }) => mode === "solo");
  if (resigns || me.level_chosen || remembered.get("level.kept") === me.id) return solo();
  askForLevel(visit, me, solo);
}

/**
 * @param {Visit} visit
 * @param {Me} me
 * @param {() => Promise<unknown>} next
 */
function askForLevel({ client, signal }, me, next) {
  const live = activeGames(me).length;
  const keep = async () => remembered.set("level.kept", me.id);
  /** @param {() => void} close */
  const content = (close) => {
    const options = Object.entries(LEVELS).map(([level, { name, tier, about }]) => {
      const words = h("span", {}, h("b", {}, name), " ", h("small", {}, about));
      const puzzles = h("small", {}, pips(tier), " ", tierName(tier));
      const choose = () => client.post("/v1/me/level", { level }).then(close).then(next);
      return actionButton([words, " ", puzzles], choose, "level");
    });
    return [
      h("p", { class: "note" }, "You choose once. After that, your level follows your play."),
      live > 0 && h("p", {}, SKILL_CHANGE),
      h("div", { class: "levels" }, ...options),
      (live > 0 || me.skill > 0) &&
        actionButton(`Keep my skill of ${me.skill}`, () => keep().then(close).then(next)),
    ];
  };
  openDialog("Choose your level", content, signal);
}
