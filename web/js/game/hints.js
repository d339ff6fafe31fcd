import { loadStyles } from "../router.js";
import { announce, fill, h } from "../ui/dom.js";
import { button } from "../ui/frame.js";
import { deadEndAt } from "./dead-end.js";

/** @import { Hint, HintKind } from "../../../client-protocol/js/src/index.js" */
/** @import { ScreenContext } from "../pages/game.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Picture } from "./board.js" */
/** @import { Editor } from "./editor.js" */

/** @type {[HintKind, string, string][]} */
const KINDS = [
  ["nudge", "Nudge", "Where to look"],
  ["explain", "Explain", "Step by step"],
  ["check", "Check", "Find mistakes"],
  ["reveal", "Reveal", "Place a digit"],
];

/** The most that each adds to a daily. */
const SECONDS = { nudge: 30, explain: 60, check: 90, reveal: 120 };

/** @type {typeof import("../learn/step.js") | undefined} A game without hints never fetches it. */
let drawn;

async function loadDrawing() {
  [drawn] = await Promise.all([import("../learn/step.js"), loadStyles("steps")]);
}

/**
 * The panel that offers hints and explains them. On a phone it stands in for the keypad, so that it
 * never covers the board.
 * @param {ScreenContext} context
 * @param {Editor} editor
 */
export function createHints({ visit, live, signal }, editor) {
  const element = h("section", { class: "hints", "aria-label": "Hint", hidden: true });
  /** @type {string | undefined} The board that the open panel is about. */
  let about;
  /** @type {{picture: Picture, marks: string} | undefined} What stays when a drawing goes. */
  let reminder;
  const ownMarks = () => {
    const { notes, corners, colours } = live.view?.you ?? {};
    return JSON.stringify([notes, corners, colours]);
  };
  const dial = live.view?.dial;
  /** @type {{cell: number, digit?: number} | undefined} The dead end that the player was told of. */
  let told;
  /** @type {Hint | undefined} */
  let unread;
  /** @type {Set<string>} The hints that were paid for, each with its board. They are free again. */
  const paid = new Set();
  let asked = "";
  /** @type {Promise<void> | undefined} If it fails, a hint is still shown, undrawn. */
  let loading;
  const keyOf = (/** @type {HintKind} */ kind) => `${kind} ${live.view?.you?.board}`;

  /**
   * @param {Child} body
   * @param {Child[]} footer
   */
  function open(body, ...footer) {
    putDrawingAway();
    about = live.view?.you?.board;
    fill(element, body, h("footer", {}, ...footer));
    element.hidden = false;
    const first = element.querySelector(".primary") ?? element.querySelector("button");
    /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  }

  function close() {
    if (element.hidden) return;
    element.hidden = true;
    putDrawingAway();
    editor.focus();
  }

  /** The player's own notes come back, with the step's conclusion among them. */
  function putDrawingAway() {
    if (reminder && about === live.view?.you?.board) editor.showHint(reminder.picture);
    reminder = undefined;
  }

  function offer() {
    if (!editor.canEdit) return;
    if (live.state !== "live") return sayOffline();
    loading ??= loadDrawing().catch(() => {});
    const { scored, moves_skill } = live.view ?? {};
    const price = moves_skill ? "A new hint costs 3 skill points." : "A new hint is counted.";
    const kinds = KINDS.map(([kind, name, gives]) => {
      const priced = scored ? `${gives}, +${SECONDS[kind]}\u00a0s` : gives;
      const small = h("small", {}, paid.has(keyOf(kind)) ? "Show again, free" : priced);
      return button([h("b", {}, name), " ", small], () => ask(kind));
    });
    const note = h("small", { class: "muted" }, price);
    open(h("div", { class: "kinds" }, ...kinds), note, button("Close", close, "quiet"));
  }

  /** @param {HintKind} kind */
  function ask(kind) {
    if (live.state !== "live") return sayOffline();
    close();
    asked = keyOf(kind);
    if (editor.canEdit) live.send({ type: "hint", kind });
  }

  function sayOffline() {
    const text = "Hints need a connection. Nothing was charged.";
    open(h("p", { tabindex: 0 }, text), h("small"), button("Close", close, "primary"));
    announce(text);
  }

  /** The footer of a panel which says that some digit is wrong. */
  function checkOffer() {
    const { scored, moves_skill } = live.view ?? {};
    const price = [scored && `+${SECONDS.check}\u00a0s`, moves_skill && "3 skill points"];
    return [
      h(
        "small",
        { class: "muted" },
        paid.has(keyOf("check")) ? "Free" : price.filter(Boolean).join(", "),
      ),
      button("Close", close, "quiet"),
      button("Check", () => ask("check"), "primary"),
    ];
  }

  /**
   * @param {Hint} hint
   * @param {number} index Which of its steps, if it has any.
   */
  function explain(hint, index) {
    const { steps = [] } = hint;
    const step = steps.at(index);
    const focusCell = step
      ? step.placement?.cell
      : hint.cells.length === 1
        ? hint.cells[0]
        : undefined;
    if (focusCell !== undefined) editor.select(focusCell);
    const picture = step
      ? { marks: { hinted: step.cells }, ghost: step.placement, struck: step.eliminations }
      : { marks: { [hint.kind === "check" ? "wrong" : "hinted"]: hint.cells } };
    const title = step?.name ?? KINDS.find(([kind]) => kind === hint.kind)?.[1] ?? "Hint";
    const text = step?.explanation ?? hint.message;
    const said = {
      ...step,
      name: title,
      explanation: text,
      technique: step?.technique ?? hint.technique,
    };
    const shown = drawn?.showStep({ ...visit, signal }, said, editor.board.layout(), picture);
    const more = index + 1 < steps.length;
    const paging = [
      h("small", { class: "muted" }, steps.length > 1 && `Step ${index + 1} of ${steps.length}`),
      index > 0 && button("Back", () => explain(hint, index - 1), "quiet"),
      more
        ? button("Next", () => explain(hint, index + 1), "primary")
        : button("Got it", close, "primary"),
    ];
    const body = shown?.words ?? h("p", {}, h("b", {}, `${title}. `), text);
    body.tabIndex = 0;
    open(body, ...(hint.has_mistake ? checkOffer() : paging));
    reminder = { picture, marks: ownMarks() };
    editor.showHint(shown?.picture ?? picture);
    announce([`${title}.`, step?.summary, text].filter(Boolean).join(" "));
  }

  /**
   * A dead end looks like a broken puzzle. Without hints it is reported only after a refused
   * digit, so that merely selecting cells reveals nothing.
   * @param {number} cell
   * @param {number} [digit]
   */
  function noticeDeadEnd(cell, digit) {
    const board = live.view?.you?.board;
    if (!board || !editor.canEdit || !(digit || dial?.hints_allowed)) return;
    const layout = editor.board.layout();
    if (told && deadEndAt(layout, board, told.cell, told.digit)) return;
    const sign = deadEndAt(layout, board, cell, digit);
    told = sign ? { cell, digit } : undefined;
    if (!sign) return;
    const help = dial?.hints_allowed
      ? "A check finds it."
      : "Undo leads back to it, and the review will show it.";
    const text = `${sign} The puzzle is sound, so an earlier digit is wrong. ${help}`;
    const footer = dial?.hints_allowed
      ? checkOffer()
      : [h("small"), button("Close", close, "primary")];
    open(h("p", { tabindex: 0 }, h("b", {}, "Dead end. "), text), ...footer);
    element.lastElementChild?.classList.add("unasked");
    announce(`Dead end. ${text}`);
  }

  function follow() {
    const { you, shared_board } = live.view ?? {};
    // A pause keeps a hint that was paid for, even one that arrives during it.
    if (!you?.board) return;
    const hint = unread;
    unread = undefined;
    if (hint) explain(hint, 0);
    // A partner's moves must not close an explanation.
    else if (you.board !== about && !(shared_board && editor.canEdit)) close();
    // The drawing would hide the note that was just written.
    else if (reminder && you.board === about && reminder.marks !== ownMarks()) close();
  }

  editor.onAttempt = noticeDeadEnd;
  live.on(
    "hint",
    async (hint) => {
      // It may answer an earlier question.
      if (asked.startsWith(hint.kind)) paid.add(asked);
      await (loading ??= loadDrawing().catch(() => {}));
      unread = hint;
      if (!signal.aborted) follow();
    },
    signal,
  );
  live.on("rewound", () => paid.clear(), signal);
  live.on("change", follow, signal);
  return { element, offer, close };
}
