// What the lists and dialogs say about a player's games.

import { dateText } from "../dates.js";
import { modeOf } from "../modes.js";

/** @import { Game, Me } from "../../../client-protocol/js/src/index.js" */

/** What choosing a level, or a reset, does to unfinished games. */
export const SKILL_CHANGE =
  "Unfinished solo, practice and bot games are cancelled, at no cost. " +
  "A daily and games with people go on, and will not change your skill.";

/** @param {Me} me */
export const activeGames = (me) => [...me.active_games, ...(me.active_twist_games ?? [])];

/**
 * Whether a game began while the player was away. It costs them nothing until they fetch or join it.
 * @param {Game} game
 */
export const isUnseen = ({ status, givens }) => status === "playing" && !givens;

/** @param {Pick<Game, "mode" | "date" | "archive_date">} game */
export function gameName(game) {
  const { name, listName = name, dated } = modeOf(game);
  if (game.archive_date) return `${listName} on the daily of ${dateText(game.archive_date)}`;
  return dated ? `${listName} of ${dateText(game.date)}` : listName;
}
