// A game does not say whom it is kept for, so the device that sent a challenge remembers.

import { remembered } from "../storage.js";

const KEPT = 20;

/** @returns {{id: string, name: string}[]} */
const sent = () => remembered.get("challenges") ?? [];

/**
 * @param {string} id The game's.
 * @param {string} name The friend's.
 */
export const noteChallenge = (id, name) =>
  remembered.set("challenges", [...sent(), { id, name }].slice(-KEPT));

/** @param {string} gameId */
export const challengedName = (gameId) => sent().find(({ id }) => id === gameId)?.name;
