/** @import { Level, Tier } from "../../client-protocol/js/src/index.js" */

/** @type {Record<Level, {name: string, skill: number, tier: Tier, about: string}>} */
export const LEVELS = {
  beginner: { name: "Beginner", skill: 0, tier: "novice", about: "I’m new to Sudoku" },
  easy: { name: "Easy", skill: 20, tier: "skilled", about: "I play now and then" },
  medium: { name: "Medium", skill: 40, tier: "advanced", about: "I use notes and spot pairs" },
  hard: { name: "Hard", skill: 60, tier: "expert", about: "I know what an X-wing is" },
  expert: { name: "Expert", skill: 80, tier: "fiendish", about: "I follow chains for fun" },
};

/** @param {Level} level */
export const levelName = (level) => LEVELS[level]?.name ?? level;
