/** The cells that a player has selected, and the one that has the keyboard. */
export class Selection {
  /** @type {number | undefined} */
  cursor;
  /** @type {number[]} */
  cells = [];
  /** Taps add and remove cells, and arrows only move the cursor. */
  adding = false;

  /** @type {number[]} What the player had chosen and not yet written in, before the last tap. */
  #before = [];
  #unused = false;

  /** @param {number} cell */
  only(cell) {
    this.#before = this.#unused ? this.cells : [];
    this.#unused = this.cursor !== undefined;
    this.cells = [(this.cursor = cell)];
  }

  /** @param {number[]} cells */
  add(...cells) {
    this.cells = [...new Set([...this.cells, ...cells])];
    this.#before = [];
    this.#unused = true;
  }

  /** @param {number} cell */
  toggle(cell) {
    const had = this.cells.includes(cell);
    this.add((this.cursor = cell));
    if (had) this.cells = this.cells.filter((each) => each !== cell);
  }

  /** A long press begins as a tap, whose cell then joins the selection that it replaced. */
  keepBefore() {
    this.add(...this.#before);
    this.adding = true;
  }

  /** A mark has gone to the cells. They stay for more marks, and the next tap starts afresh. */
  used() {
    this.adding = this.#unused = false;
  }
}
