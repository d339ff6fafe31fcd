import { confirmFirst } from "../ui/dialog.js";
import { announce, h, refiller, setText, setTitle, tick } from "../ui/dom.js";
import { button, homeLink } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { clockText, limitText, tierName } from "../words.js";
import { Editor } from "./editor.js";
import { createHints } from "./hints.js";
import { keyHelp, listenToKeys } from "./keyboard.js";
import { createKeypad } from "./keypad.js";
import { createProgress } from "./progress.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { Screen, Table } from "../pages/game.js" */

const RESIGN = {
  title: "Resign this duel?",
  text: "Your rival wins.",
  yes: "Resign",
  no: "Play on",
};
const GIVE_UP = {
  title: "Give up?",
  text: "You will see the solution.",
  yes: "Give up",
  no: "Play on",
};
const HURRY_MS = 120_000;

/**
 * The countdown, the game itself and its pauses, in one layout so that nothing jumps between them.
 * @param {Table} table
 * @returns {Screen}
 */
export function playScreen(table) {
  const { visit, live, banner, signal } = table;
  const current = () => /** @type {Game} */ (live.view);
  const seated = Boolean(current().you);
  const practice = current().mode === "practice";
  const editor = new Editor(table, () => update(current()));
  const hints = seated && current().dial.hints_allowed ? createHints(table, editor) : undefined;
  const keypad = seated ? createKeypad(editor, hints?.offer) : undefined;
  const progress = createProgress(current());
  const timer = h("b", { role: "timer" });
  const caption = h("h1");
  const cover = h("div", { class: "cover" });
  const fillCover = refiller(cover);
  let wasPlaying = false;
  let couldEdit = false;

  function togglePause() {
    if (practice) live.send({ type: current().status === "paused" ? "resume" : "pause" });
  }
  const words = practice ? GIVE_UP : RESIGN;
  const resign = () => confirmFirst(words, signal, () => live.send({ type: "resign" }));
  const pauseButton = roundButton("pause", "Pause", togglePause);
  const actions =
    seated && h("div", {}, practice && pauseButton, roundButton("flag", words.yes, resign));
  const watching = h("p", { class: "aside" }, "You are watching. The players’ digits stay hidden.");
  const help = seated && keyHelp({ hints: Boolean(hints), pause: practice });
  const element = h(
    "div",
    { class: "play" },
    h(
      "header",
      { class: "bar" },
      homeLink(),
      h("div", { class: "clock" }, timer, caption),
      actions,
    ),
    h("div", { class: "strip" }, progress.element, banner.element),
    h("div", { class: "stage" }, h("div", { class: "frame" }, editor.board.element, cover)),
    h("div", { class: "side" }, hints?.element, keypad?.element ?? watching, help),
  );

  /** @param {Game} game */
  function update(game) {
    const playing = game.status === "playing";
    editor.draw();
    keypad?.update(game);
    progress.update(game);
    editor.board.element.inert = !playing;
    pauseButton.hidden = !playing;
    drawClocks(game);
    if (playing === wasPlaying) return;
    wasPlaying = playing;
    announce(playing ? "The clock is running." : "Paused.");
    editor.focus();
  }

  /** @param {Game} game */
  function drawClocks(game) {
    const now = visit.client.now();
    const leftMs = Math.max(0, (game.ends_at ?? Infinity) - now);
    const hurry = leftMs < HURRY_MS;
    const usual = `${tierName(game.tier)} · ${limitText(game.dial) || (practice ? "Practice" : "Duel")}`;
    setText(timer, clockText(live.elapsedMs));
    setText(caption, hurry ? `${clockText(leftMs + 999)} left` : usual);
    caption.classList.toggle("hurry", hurry);

    cover.hidden = game.status === "playing";
    if (game.status === "countdown") {
      const count = String(Math.max(1, Math.ceil(((game.starts_at ?? now) - now) / 1000)));
      const fresh = fillCover(count, () => [
        h("b", { class: "count" }, count),
        h("p", {}, "Get ready"),
      ]);
      if (fresh) announce(count);
    } else {
      const paused = () => [h("h2", {}, "Paused"), button("Resume", togglePause, "primary")];
      if (fillCover(game.status, cover.hidden ? () => [] : paused))
        cover.querySelector("button")?.focus();
    }
  }

  const shortcuts = { p: togglePause, ...(hints && { h: hints.offer, escape: hints.close }) };
  listenToKeys(editor, shortcuts, signal);
  tick(() => {
    if (!element.isConnected) return;
    // A lockout ends without any message from the server.
    if (couldEdit === editor.canEdit) return drawClocks(current());
    couldEdit = editor.canEdit;
    update(current());
  }, signal);
  setTitle(practice ? "Practice" : "Duel");
  return { element, update };
}

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => void} onclick
 */
function roundButton(name, label, onclick) {
  return h("button", { class: "round", "aria-label": label, title: label, onclick }, icon(name));
}
