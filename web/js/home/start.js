// Starts a game for one. Its clock runs from its creation, so any dialog is shown before that.

import { loadTwists, twists } from "../game/layout.js";
import { LEVELS } from "../levels.js";
import { remembered } from "../storage.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { actionButton, linkButton, pips } from "../ui/parts.js";
import { counted, tierName } from "../words.js";
import { activeGames } from "./resume.js";

/** @import { Game, Me, NewGame, Twist } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */

export const DAILY_RULES =
  "You get one try, and the clock cannot be paused. A mistake adds 30 seconds.";
export const LATE_RULES = "A day late, it counts for your streak but not for the leaderboard.";

/**
 * Starts a daily, a solo game or practice, after the day's briefing if that is due.
 * @param {Visit} visit
 * @param {NewGame} settings
 */
export async function startAlone({ client, go, signal }, settings) {
  const start = async () => go(`/g/${(await client.createGame(settings)).id}`);
  const { briefing } = await client.post("/v1/me/briefing");
  if (signal.aborted) return;
  if (!briefing) return start();
  // It is shown here, so no banner need repeat it.
  remembered.set("briefing", undefined);
  const rules = settings.mode === "daily" && (settings.date ? LATE_RULES : DAILY_RULES);
  const begin = actionButton("Start the clock", start, "primary");
  const text = h("p", { id: "briefing-text" }, briefing.message);
  const content = () => [text, rules && h("p", { class: "note" }, rules), begin];
  openDialog("Today’s briefing", content, signal).setAttribute("aria-describedby", text.id);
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
export function twistStarter({ client, go }, label, settings) {
  const start = async () => go(`/g/${(await client.createGame({ ...settings, twist: true })).id}`);
  return actionButton(label, start, "primary");
}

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
  const live = activeGames(me).find(({ mode }) => mode === "solo");
  if (live) return offerRestart(visit, live, solo);
  if (me.level_chosen || remembered.get("level.kept") === me.id) return solo();
  askForLevel(visit, me, solo);
}

/**
 * @param {Visit} visit
 * @param {Game} live
 * @param {() => Promise<unknown>} solo
 */
function offerRestart(visit, live, solo) {
  const warning = `Starting another resigns it${live.twist ? "" : ", which costs at least 6 points of skill"}.`;
  /** @param {() => void} close */
  const content = (close) => [
    h("p", { class: "muted" }, warning),
    linkButton("Resume it", `/g/${live.id}`, "primary"),
    actionButton("Resign and start anew", () => solo().then(close)),
  ];
  openDialog("You have a solo game going", content, visit.signal);
}

/**
 * @param {Visit} visit
 * @param {Me} me
 * @param {() => Promise<unknown>} next
 */
export function askForLevel({ client, signal }, me, next) {
  const live = activeGames(me).length;
  const ends = `Choosing ends your ${counted(live, "unfinished game")}, as if you had resigned. A daily cannot be started again.`;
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
      live > 0 && h("p", { class: "error" }, ends),
      h("div", { class: "levels" }, ...options),
      (live > 0 || me.skill > 0) &&
        actionButton(`Keep my skill of ${me.skill}`, () => keep().then(close).then(next)),
    ];
  };
  openDialog("Choose your level", content, signal);
}
