// How far a player is along the path of lessons. This device keeps the count.

import { remembered } from "../storage.js";

const KEY = "drills.right";

/** Drills to get right at the first try, for a technique to count as learned. */
export const TO_LEARN = 3;

/** @param {string} technique */
export const rightCount = (technique) =>
  Math.min(TO_LEARN, Number(remembered.get(KEY)?.[technique]) || 0);

/** @param {string} technique */
export const countRight = (technique) =>
  remembered.set(KEY, { ...remembered.get(KEY), [technique]: rightCount(technique) + 1 });

/**
 * The lesson after one. The classic techniques and the variants' are two paths.
 * @template {{code: string, variant?: boolean}} Technique
 * @param {Technique[]} techniques
 * @param {string} code
 */
export function nextAfter(techniques, code) {
  const index = techniques.findIndex((each) => each.code === code);
  if (index < 0) return undefined;
  return techniques.slice(index + 1).find(({ variant }) => variant === techniques[index].variant);
}
