import { isTeam, modeOf } from "../modes.js";
import { preferences } from "../preferences.js";
import { confirmFirst } from "../ui/dialog.js";
import { announce, h, refiller, setText, setTitle, tick } from "../ui/dom.js";
import { button, homeLink, roundButton } from "../ui/frame.js";
import { clockText, dailyName, limitText, pointsText, tierName } from "../words.js";
import { Editor } from "./editor.js";
import { createEmotes } from "./emotes.js";
import { keyHelp, listenToKeys } from "./keyboard.js";
import { createKeypad } from "./keypad.js";
import { twists } from "./layout.js";
import { askToLeave, LEAVE } from "./leaving.js";
import { loadHints, parts } from "./parts.js";
import { createProgress, isAway } from "./progress.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { Screen, ScreenContext } from "../pages/game.js" */

const HURRY_MS = 120_000;

/**
 * The countdown, the game itself and its pauses, in one layout so that nothing jumps between them.
 * @param {ScreenContext} context
 * @returns {Screen}
 */
export function playScreen(context) {
  const { live, banner, signal } = context;
  const current = () => /** @type {Game} */ (live.view);
  const { dial, tier, twist, you } = current();
  const name = current().offline ? "Offline practice" : modeOf(current()).name;
  const about = dailyName(current()) ?? (twist ? "" : limitText(dial) || name);
  const usual = [twist?.name ?? tierName(tier), about].filter(Boolean).join(" · ");
  const editor = new Editor(context, () => update(current()));
  let hints = parts.hints?.createHints(context, editor);
  if (!hints) editor.onAttempt = awaitDeadEnd;
  const offerHints = () => hints?.offer();
  const keypad = createKeypad(editor, dial, offerHints);
  const rules =
    twist &&
    twists?.rulesPanel(
      twist,
      () => hints?.close(),
      () => editor.focus(),
    );
  const emotes = createEmotes(context);
  const progress = createProgress(current(), true);
  const timer = h("b", { role: "timer" });
  const caption = h("h1");
  const cover = h("div", { class: "cover" });
  const fillCover = refiller(cover);
  const watching = h("p", { class: "watching", role: "status" });
  /** @type {boolean | undefined} */
  let wasPlaying;
  let couldEdit = false;
  let resigning = false;
  /** @type {Element | null} What resigning costs, which can change while the player reads it. */
  let question = null;

  /** @type {Editor["onAttempt"]} Without hints, their panel only explains a dead end after a refusal. */
  async function awaitDeadEnd(cell, digit) {
    if (!digit || live.state !== "live") return;
    const loaded = await loadHints().catch(() => {});
    if (!loaded || signal.aborted) return;
    hints ??= loaded.createHints(context, editor);
    keypad.element.parentElement?.prepend(hints.element);
    editor.onAttempt(cell, digit);
  }

  function togglePause() {
    const { pausable, status } = current();
    if (pausable) live.send({ type: status === "paused" ? "resume" : "pause" });
  }
  const quitWords = () =>
    current().status === "countdown"
      ? LEAVE
      : { ...modeOf(current()).resign(current()), no: "Play on" };
  function quit() {
    if (quitWords() === LEAVE) askToLeave(context, LEAVE);
    else question = confirmFirst(quitWords(), signal, resign).querySelector("p");
  }
  function resign() {
    resigning = true;
    live.send({ type: "resign" });
  }
  const pauseButton = roundButton("pause", "Pause", togglePause);
  const quitButton = roundButton("flag", "", quit);
  const emoteButton = you && emotes && roundButton("smile", "Say something", emotes.offer);
  const help = keyHelp(editor, {
    fill: Boolean(dial.auto_notes),
    hints: dial.hints_allowed,
    pause: Boolean(current().pausable),
    emotes: Boolean(emotes),
    rules: Boolean(rules),
  });
  const element = h(
    "div",
    { class: "play" },
    h(
      "header",
      { class: "bar" },
      h("div", {}, homeLink(), rules?.opener),
      h("div", { class: "clock" }, timer, caption),
      h("div", {}, emoteButton, pauseButton, quitButton),
    ),
    h("div", { class: "strip" }, progress.element, emotes?.element, banner.element),
    h("div", { class: "stage" }, h("div", { class: "frame" }, editor.board.element, cover)),
    h(
      "div",
      { class: "side" },
      hints?.element,
      rules?.element,
      keypad.element,
      help.element,
      watching,
    ),
  );

  /** @param {Game} game */
  function update(game) {
    const playing = game.status === "playing";
    resigning &&= live.pending > 0;
    const unsent = resigning && live.state === "offline";
    const spectator = unsent
      ? "You gave up. It counts once you are back online."
      : spectatorText(game);
    editor.draw();
    keypad.update(game);
    help.update();
    rules?.update(game);
    progress.update(game);
    setText(watching, spectator);
    element.classList.toggle("spectator", Boolean(spectator));
    keypad.element.hidden = help.element.hidden = quitButton.hidden = Boolean(spectator);
    quitButton.title = quitButton.ariaLabel = quitWords().yes;
    if (question) setText(question, quitWords().text);
    editor.board.element.inert = !playing;
    pauseButton.hidden = !(playing && game.pausable);
    drawClocks(game);
    if (playing === wasPlaying) return;
    wasPlaying = playing;
    if (game.status !== "countdown") announce(playing ? "The clock is running." : "Paused.");
    if (!spectator) editor.focus();
  }

  /** @param {Game} game */
  function drawClocks(game) {
    const now = live.now();
    const leftMs = Math.max(0, (game.ends_at ?? Infinity) - now);
    const hurry = leftMs < HURRY_MS;
    timer.hidden = !preferences.values.timer_shown;
    setText(timer, clockText(live.elapsedMs));
    setText(caption, hurry ? `${clockText(leftMs + 999)} left` : usual);
    if (hurry && !caption.classList.contains("hurry")) announce("Under two minutes are left.");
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

  const shortcuts = {
    p: togglePause,
    escape() {
      [rules, hints].forEach((panel) => panel?.close());
      editor.clearSelection();
    },
    s: () => announce(progressText(current(), live.elapsedMs)),
    ...(dial.hints_allowed && { h: offerHints }),
    ...(rules && { r: rules.toggle }),
    ...(you && emotes && { e: emotes.offer }),
  };
  listenToKeys(editor, shortcuts, signal);
  preferences.on("change", () => update(current()), signal);
  tick(() => {
    if (!element.isConnected) return;
    // A lockout ends without any message from the server.
    if (couldEdit === editor.canEdit) return drawClocks(current());
    couldEdit = editor.canEdit;
    update(current());
  }, signal);
  if (you && modeOf(current()).dated) {
    // The game does without it.
    import("./pace.js").then(
      ({ offerPace }) => offerPace(context, progress.element, quitButton),
      () => {},
    );
  }
  setTitle(name);
  return { element, update };
}

/**
 * Why there is no keypad, if there is none.
 * @param {Game} game
 */
function spectatorText({ you, seats, claims }) {
  if (!you && claims) return "You are watching.";
  if (!you) return "You are watching. The players’ digits stay hidden until the end.";
  const { outcome, abort_reason } = seats[you.seat];
  if (abort_reason === "left") return "You left before the start. You are watching.";
  if (outcome === "aborted") return "This game started without you. You are watching.";
  const rest = "The results come when the others are done.";
  return outcome ? `${outcome === "solved" ? "Solved!" : "You are out."} ${rest}` : "";
}

/**
 * What the bars and the clock show, for a screen reader that asks.
 * @param {Game} game
 * @param {number} elapsedMs
 */
function progressText(game, elapsedMs) {
  const { seats, you, givens = "", claims } = game;
  const empty = [...givens].filter((cell) => cell === ".").length;
  const team = isTeam(game);
  const counts = (team ? seats.slice(0, 1) : seats).map(({ seat, player, filled, points = 0 }) => {
    const who = team || seat === you?.seat ? "You have" : `${player.name} has`;
    return `${who} ${claims ? pointsText(points) : `filled ${filled} of ${empty} cells`}.`;
  });
  const away = seats
    .filter((seat) => isAway(game, seat))
    .map(({ player }) => `${player.name} is away.`);
  return [...counts, ...away, `The clock reads ${clockText(elapsedMs)}.`].join(" ");
}
