import { isOpen } from "../../../client-protocol/js/src/index.js";
import { preferences } from "../preferences.js";
import { announce } from "../ui/dom.js";
import { cellName } from "../words.js";
import { lockedMs } from "./banner.js";
import { createBoard } from "./board.js";
import { followPartners } from "./partners.js";

/** @import { Refusal } from "../../../client-protocol/js/src/index.js" */
/** @import { ScreenContext } from "../pages/game.js" */
/** @import { Picture } from "./board.js" */

const REJECTION_MS = 1_100;

/** Turns taps and keys into commands, and keeps what only this page knows: selection, mode, marks. */
export class Editor {
  /** @type {number | undefined} */
  selected;
  notesMode = false;
  board = createBoard("Sudoku board", (cell) => this.select(cell));
  /** @type {(cell: number, refusedDigit?: number) => void} Called on a selection or a refusal. */
  onAttempt = () => {};

  #context;
  #redraw;
  #partners;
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
    const { shared_board, you } = context.live.view ?? {};
    this.#partners = shared_board && you ? followPartners(context, redraw) : undefined;
    context.live.on("refused", (refusal) => this.#reject(refusal), context.signal);
  }

  get canEdit() {
    const { live } = this.#context;
    const { status, you, seats } = live.view ?? {};
    const playing = status === "playing" && you !== undefined && !seats?.[you.seat].outcome;
    return playing && lockedMs(live) === 0;
  }

  draw() {
    const { givens, rules, you } = this.#context.live.view ?? {};
    if (!givens) return this.board.draw({});
    this.selected ??= Math.max(0, (you?.board ?? givens).indexOf("."));
    // A hint is about one position, and may be false of the next.
    if (this.#hint?.board !== you?.board) this.#hint = undefined;
    const extra = this.#rejection ?? this.#hint?.picture;
    const wrong = [...(you?.wrong_cells ?? []), ...(extra?.marks?.wrong ?? [])];
    const position = {
      givens,
      rules,
      board: you?.board,
      notes: you?.notes,
      selected: this.selected,
    };
    this.board.draw({
      ...position,
      ...extra,
      fixed: you?.fixed_cells,
      plain: !preferences.values.related_highlighted || !you,
      partners: this.#partners?.(this.selected),
      marks: { ...extra?.marks, wrong },
    });
  }

  /** @param {number} cell */
  select(cell) {
    if (cell === this.selected || !this.#context.live.view?.givens) return;
    this.selected = cell;
    this.#redraw();
    this.onAttempt(cell);
  }

  /**
   * Moves the selection, around the edges.
   * @param {number} rows
   * @param {number} columns
   */
  step(rows, columns) {
    if (this.selected === undefined) return;
    const row = (Math.floor(this.selected / 9) + rows + 9) % 9;
    this.select(row * 9 + ((this.selected + columns + 9) % 9));
    this.focus();
  }

  focus() {
    if (this.selected !== undefined) this.board.focus(this.selected);
  }

  toggleNotes() {
    this.notesMode = !this.notesMode;
    announce(this.notesMode ? "Notes on." : "Notes off.");
    this.#redraw();
  }

  /**
   * @param {number} digit
   * @param {boolean} modified The modifier key is down, which swaps digits and notes.
   */
  enter(digit, modified) {
    const target = this.#target();
    if (!target) return;
    const { cell, held, noted } = target;
    const { live } = this.#context;
    if (this.notesMode === modified) {
      if (held === digit) return;
      this.#rejection = undefined;
      live.send({ type: "place", cell, digit });
      if (!this.#rejection) this.#confirm(cell, digit);
    } else if (!held) {
      const removes = noted.includes(digit);
      const digits = removes ? noted.filter((note) => note !== digit) : [...noted, digit];
      live.send({ type: "note", cell, digits });
      announce(`Note ${digit} ${removes ? "removed" : "added"}.`);
    }
  }

  erase() {
    const target = this.#target();
    if (!target || (!target.held && target.noted.length === 0)) return;
    this.#context.live.send({ type: "erase", cell: target.cell });
    announce(`Erased ${cellName(target.cell)}.`);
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

  /** The selected cell, if the player may write in it. */
  #target() {
    const { view } = this.#context.live;
    const you = view?.you;
    const cell = this.selected;
    if (cell === undefined || !this.canEdit || !view || !isOpen(view, cell)) return undefined;
    const noted = you?.notes?.find((note) => note.cell === cell)?.digits ?? [];
    return { cell, held: Number(you?.board?.[cell]), noted };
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
    if (code !== "duplicate") return;
    const ghost = command.type === "place" ? command : undefined;
    const rejection = { ghost, marks: { conflict: cells, rejected: ghost && [ghost.cell] } };
    this.#rejection = rejection;
    const { live, banner } = this.#context;
    const holds = (/** @type {number} */ cell) =>
      Number(live.view?.you?.board?.[cell]) === ghost?.digit;
    // The marks explain a repeat, but a broken sum or dot needs words.
    if (live.view?.twist && !(cells.length > 0 && cells.every(holds)))
      banner.say(`Refused. ${message}`);
    else
      announce(
        `Refused. ${ghost?.digit ?? "That digit"} is already in ${cells.map(cellName).join(" and ")}.`,
      );
    this.#redraw();
    if (ghost) this.onAttempt(ghost.cell, ghost.digit);
    setTimeout(() => {
      if (this.#rejection !== rejection || this.#context.signal.aborted) return;
      this.#rejection = undefined;
      this.#redraw();
    }, REJECTION_MS);
  }
}
