import { isOpen, readCell, toggleMark } from "../../../client-protocol/js/src/index.js";
import { preferences } from "../preferences.js";
import { announce } from "../ui/dom.js";
import { cellName, counted } from "../words.js";
import { lockedMs } from "./banner.js";
import { createBoard } from "./board.js";
import { colourName, DIGITS } from "./cell.js";
import { claimedBoard, followClaims, ownersOf } from "./claims.js";
import { followPointer } from "./gestures.js";
import { parts } from "./parts.js";
import { Selection } from "./selection.js";

/** @import { Game, Refusal } from "../../../client-protocol/js/src/index.js" */
/** @import { ScreenContext } from "../pages/game.js" */
/** @import { Picture } from "./board.js" */

/** @typedef {"notes" | "corners" | "colours"} Layer */
/** @typedef {"digits" | Layer} Mode What a digit's key writes. */

const REJECTION_MS = 1_100;

/** Erase, among the keys that a player can hold. */
export const ERASER = 0;

/** @type {Record<Mode, (digit: number) => string>} */
export const KEY_NAMES = {
  digits: String,
  notes: (digit) => `Note ${digit}`,
  corners: (digit) => `Corner ${digit}`,
  colours: (digit) => `Colour ${colourName(digit)}`,
};

/** Turns taps and keys into commands, and keeps what only this page knows: selection, mode, marks. */
export class Editor {
  selection = new Selection();
  /** @type {Mode} */
  mode = "digits";
  /** @type {number | undefined} With digit-first input, the key that a tap on a cell presses. */
  held;
  board = createBoard("Sudoku board", (cell) => this.#moveTo(cell));
  /** @type {(cell: number, refusedDigit?: number) => void} Called on a selection or a refusal. */
  onAttempt = () => {};

  #context;
  #redraw;
  #partners;
  /** @type {number | undefined} A digit that was tapped where it cannot be written. */
  #lit;
  /** @type {Picture | undefined} */
  #rejection;
  /** @type {{picture: Picture, board: string | undefined} | undefined} */
  #hint;

  /**
   * @param {ScreenContext} context
   * @param {() => void} redraw
   */
  constructor(context, redraw) {
    this.#context = context;
    this.#redraw = redraw;
    this.signal = context.signal;
    const { shared_board, claims, you } = context.live.view ?? {};
    this.#partners =
      shared_board && you && !claims ? parts.partners?.followPartners(context, redraw) : undefined;
    context.live.on("refused", (refusal) => this.#reject(refusal), context.signal);
    if (claims) followClaims(context, (cell) => this.board.ripple(cell, [cell]));
    this.board.element.ariaMultiSelectable = "true";
    followPointer(this);
  }

  get canEdit() {
    const { live } = this.#context;
    const { status, you, seats } = live.view ?? {};
    const playing = status === "playing" && you !== undefined && !seats?.[you.seat].outcome;
    return playing && lockedMs(live) === 0;
  }

  get hasTools() {
    return preferences.values.solver_tools;
  }

  get digitFirst() {
    return this.hasTools && preferences.values.digit_first;
  }

  draw() {
    const { view } = this.#context.live;
    const { givens, rules, you } = view ?? {};
    // The preferences can change on any device.
    if (!this.hasTools && this.mode !== "notes") this.mode = "digits";
    if (!this.digitFirst) this.held = undefined;
    this.board.element.classList.toggle("dragged", this.hasTools);
    if (!view || !givens) return this.board.draw({});
    const { selection } = this;
    if (selection.cursor === undefined)
      selection.only(Math.max(0, (you?.board ?? givens).indexOf(".")));
    // A hint is about one position, and may be false of the next.
    if (this.#hint?.board !== you?.board) this.#hint = undefined;
    const extra = this.#rejection ?? this.#hint?.picture;
    const wrong = [...(you?.wrong_cells ?? []), ...(extra?.marks?.wrong ?? [])];
    const { board = claimedBoard(view), notes, corners, colours } = you ?? {};
    this.board.draw({
      ...{ givens, rules, board, notes, corners, colours },
      selected: selection.cursor,
      selection: selection.cells,
      lit: (this.mode !== "colours" && this.held) || this.#lit,
      fixed: you?.fixed_cells,
      plain: !preferences.values.related_highlighted || !you,
      partners: this.#partners?.(selection.cursor),
      owners: ownersOf(view),
      ...extra,
      marks: { ...extra?.marks, wrong },
    });
  }

  /** @param {number} cell */
  select(cell) {
    const moved = cell !== this.selection.cursor;
    this.#change(() => this.selection.only(cell));
    if (moved) this.onAttempt(cell);
  }

  /**
   * @param {number} cell
   * @param {boolean} adds Shift or Ctrl is down.
   */
  tap(cell, adds) {
    if (adds || this.selection.adding) this.#change(() => this.selection.toggle(cell));
    else this.select(cell);
  }

  /** @param {number} cell */
  extend(cell) {
    this.#change(() => this.selection.add((this.selection.cursor = cell)));
  }

  selectAll() {
    this.#change(() => this.selection.add(...Array(81).keys()));
  }

  startAdding() {
    this.#change(() => this.selection.keepBefore());
    announce("Selecting many cells.");
  }

  toggleAdding() {
    if (this.selection.adding) return this.clearSelection();
    this.#change(() => (this.selection.adding = true));
    announce("Selecting many cells.");
  }

  /** Back to one cell. */
  clearSelection() {
    this.selection.used();
    if (this.selection.cursor !== undefined) this.select(this.selection.cursor);
  }

  /**
   * Moves the cursor, around the edges.
   * @param {number} rows
   * @param {number} columns
   * @param {boolean} extends_ The selection takes the new cell too.
   */
  step(rows, columns, extends_) {
    const { cursor } = this.selection;
    if (cursor === undefined) return;
    const cell = ((Math.floor(cursor / 9) + rows + 9) % 9) * 9 + ((cursor + columns + 9) % 9);
    if (extends_) this.extend(cell);
    else this.#moveTo(cell);
    this.focus();
  }

  focus() {
    if (this.selection.cursor !== undefined) this.board.focus(this.selection.cursor);
  }

  /** @param {Mode} mode Asked for again, it gives way to digits. */
  toggleMode(mode) {
    const off = mode === this.mode && mode !== "digits";
    this.mode = off ? "digits" : mode;
    announce(`${mode[0].toUpperCase()}${mode.slice(1)} ${off ? "off" : "on"}.`);
    this.#redraw();
  }

  /**
   * A key of the keypad on the screen.
   * @param {number} key A digit, or `ERASER`.
   * @param {boolean} shifted
   */
  press(key, shifted) {
    if (this.digitFirst && !this.selection.adding) {
      this.held = key === this.held ? undefined : key;
      this.#redraw();
    } else if (key === ERASER) this.erase();
    else this.enter(key, shifted);
  }

  /** Digit-first input: presses the held key on the cells that were just selected. */
  applyHeld() {
    const { view } = this.#context.live;
    const { cells, adding } = this.selection;
    if (this.held === undefined || adding || !view) return;
    const there = cells.length === 1 && this.mode !== "colours" && readCell(view, cells[0]).digit;
    if (this.held === ERASER || (there === this.held && this.mode === "digits")) this.erase();
    // A tap that misses its cell must not write over a neighbour.
    else if (there) this.#change(() => (this.held = there));
    else this.enter(this.held, false);
  }

  /**
   * @param {number} digit
   * @param {boolean} shifted Shift is down, which swaps digits and notes.
   * @param {Mode} [mode]
   */
  enter(digit, shifted, mode = this.mode) {
    const { live } = this.#context;
    const { cells } = this.selection;
    if (!this.canEdit || !live.view) return;
    if (shifted) mode = mode === "notes" ? "digits" : "notes";
    // One digit belongs in one cell, so in many it is a note.
    if (mode !== "digits" || cells.length !== 1)
      return this.#mark(live.view, mode === "digits" ? "notes" : mode, digit);
    const [cell] = cells;
    if (!this.#isOpen(cell)) return this.#light(digit);
    if (readCell(live.view, cell).digit === digit) return;
    this.#rejection = undefined;
    this.selection.used();
    live.send({ type: "place", cell, digit });
    // A claim is confirmed by the server.
    if (!this.#rejection && !live.view.claims) this.#confirm(cell, digit);
  }

  /** Takes out what the mode writes, or else whatever is on top. Many cells keep their digits. */
  erase() {
    const { live } = this.#context;
    const { cells } = this.selection;
    const { view } = live;
    if (!this.canEdit || !view) return;
    const has = (/** @type {Layer} */ layer) =>
      view.you?.[layer]?.some(({ cell }) => cells.includes(cell));
    const [cell] = cells;
    const filled = cells.length === 1 && this.#isOpen(cell) && readCell(view, cell).digit;
    const pencilled = has("notes") || has("corners");
    this.selection.used();
    if (this.mode !== "digits" && has(this.mode))
      live.send({ type: "mark", cells, [this.mode]: DIGITS, remove: true });
    else if (filled) live.send({ type: "erase", cell });
    else if (pencilled)
      live.send({ type: "mark", cells, notes: DIGITS, corners: DIGITS, remove: true });
    else if (has("colours")) live.send({ type: "mark", cells, colours: DIGITS, remove: true });
    else return this.#redraw();
    announce(`Erased ${cells.length > 1 ? `marks in ${cells.length} cells` : cellName(cell)}.`);
  }

  fillNotes() {
    const { live } = this.#context;
    if (!this.canEdit || !live.view?.dial.auto_notes) return;
    live.send({ type: "fill_notes" });
    announce("Every empty cell has its candidates as notes.");
  }

  /** @param {"undo" | "redo"} type */
  undoOrRedo(type) {
    const { live } = this.#context;
    if (!this.canEdit || !live.view?.you?.[`can_${type}`]) return;
    live.send({ type });
    announce(type === "undo" ? "Undone." : "Redone.");
  }

  /** @param {Picture} picture Stays until a digit changes. */
  showHint(picture) {
    this.#hint = { picture, board: this.#context.live.view?.you?.board };
    this.#redraw();
  }

  /** @param {number} cell In a claim game, a digit is final from the moment that it is sent. */
  #isOpen(cell) {
    const { view } = this.#context.live;
    return view && isOpen(view, cell) && !(view.claims && readCell(view, cell).digit);
  }

  /** @param {number} cell */
  #moveTo(cell) {
    if (cell === this.selection.cursor) return;
    if (this.selection.adding) this.#change(() => (this.selection.cursor = cell));
    else this.select(cell);
  }

  /** @param {() => void} change */
  #change(change) {
    if (!this.#context.live.view?.givens) return;
    this.#lit = undefined;
    change();
    this.#redraw();
  }

  /** @param {number} digit */
  #light(digit) {
    this.#change(() => (this.#lit = digit));
  }

  /**
   * @param {Game} view
   * @param {Layer} layer
   * @param {number} digit
   */
  #mark(view, layer, digit) {
    const takes = (/** @type {number} */ cell) =>
      layer === "colours" || !readCell(view, cell).digit;
    const cells = this.selection.cells.filter(takes);
    if (cells.length === 0) return this.#light(digit);
    const command = toggleMark(view, cells, layer, digit);
    this.selection.used();
    this.#context.live.send(command);
    const where = cells.length > 1 ? ` in ${counted(cells.length, "cell")}` : "";
    announce(`${KEY_NAMES[layer](digit)} ${Object(command).remove ? "removed" : "added"}${where}.`);
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  #confirm(cell, digit) {
    const board = this.#context.live.view?.you?.board ?? "";
    const full = this.board
      .layout()
      .housesOf(cell)
      .filter(({ cells }) => cells.every((at) => board[at] !== "."));
    this.board.ripple(
      cell,
      full.flatMap(({ cells }) => cells),
    );
    announce(
      [`${digit} in ${cellName(cell)}.`, ...full.map(({ name }) => `The ${name} is full.`)].join(
        " ",
      ),
    );
  }

  /** @param {Refusal} refusal */
  #reject({ code, command, cells, message }) {
    if (code !== "duplicate" && code !== "wrong") return;
    const ghost = command.type === "place" ? command : undefined;
    const rejection = { ghost, marks: { conflict: cells, rejected: ghost && [ghost.cell] } };
    this.#rejection = rejection;
    const { live, banner } = this.#context;
    const holds = (/** @type {number} */ cell) =>
      Number(live.view?.you?.board?.[cell]) === ghost?.digit;
    if (code === "wrong") announce(`${ghost?.digit} is wrong there.`);
    // The marks explain a repeat, but a broken sum or dot needs words.
    else if (live.view?.twist && !(cells.length > 0 && cells.every(holds)))
      banner.say(`Refused. ${message}`);
    else
      announce(
        `Refused. ${ghost?.digit ?? "That digit"} is already in ${cells.map(cellName).join(" and ")}.`,
      );
    this.#redraw();
    if (ghost && code === "duplicate") this.onAttempt(ghost.cell, ghost.digit);
    setTimeout(() => {
      if (this.#rejection !== rejection || this.#context.signal.aborted) return;
      this.#rejection = undefined;
      this.#redraw();
    }, REJECTION_MS);
  }
}
