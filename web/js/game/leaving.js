import { confirmFirst } from "../ui/dialog.js";
import { NO_LONGER_FREE } from "./banner.js";

/** @import { ScreenContext } from "../pages/game.js" */

export const LEAVE = {
  title: "Leave this game?",
  text: "Before the start it costs you nothing.",
  yes: "Leave",
  no: "Stay",
};

/**
 * Asks whether to leave a game that has not started. The question outlasts the lobby, and is taken
 * back, with the reason, once it would no longer be true.
 * @param {ScreenContext} context
 * @param {typeof LEAVE} words
 */
export function askToLeave({ visit, live, banner }, words) {
  const question = new AbortController();
  const withdraw = () => question.abort();
  const dialog = confirmFirst(words, question.signal, () => live.send({ type: "abort" }));
  dialog.addEventListener("close", withdraw);
  visit.signal.addEventListener("abort", withdraw, { signal: question.signal });
  live.on(
    "change",
    () => {
      const { status } = live.view ?? {};
      if (status === "playing") banner.say(NO_LONGER_FREE);
      if (status === "playing" || status === "finished") withdraw();
    },
    question.signal,
  );
}
