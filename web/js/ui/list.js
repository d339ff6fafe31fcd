import { whenReachable } from "../reachable.js";
import { errorText } from "../words.js";
import { fill, h } from "./dom.js";
import { button } from "./frame.js";

/** @import { Child } from "./dom.js" */

/** @typedef {{element: HTMLElement, reload: (options?: {quietly?: boolean}) => Promise<void>}} Remote */

const loadingState = () =>
  h("p", { class: "state loading", role: "status" }, h("span", { class: "spinner" }), "Loading…");

/**
 * @param {unknown} error
 * @param {() => void} retry
 */
function errorState(error, retry) {
  const again = button("Try again", retry);
  whenReachable(again, retry);
  return h("div", { class: "state" }, h("p", { role: "alert" }, errorText(error)), again);
}

/** @param {Child[]} content What would be here, and how to get some. */
export const emptyState = (...content) => h("div", { class: "state" }, ...content);

/**
 * A part of a page that comes from the server, with its loading and error states.
 * @template Data
 * @param {() => Promise<Data>} load
 * @param {(data: Data) => Child[]} draw
 * @returns {Remote}
 */
export function remote(load, draw) {
  const element = h("div", { class: "stack" });
  let latest = 0;
  let drawn = "";

  /** @param {{quietly?: boolean}} [options] With `quietly`, the content stays while loading. */
  async function reload({ quietly = false } = {}) {
    const turn = ++latest;
    if (!quietly) {
      drawn = "";
      fill(element, loadingState());
    }
    let data;
    try {
      data = await load();
    } catch (error) {
      const keeps = quietly && drawn;
      if (turn === latest && !keeps) fill(element, errorState(error, reload));
      return;
    }
    const text = JSON.stringify(data);
    // Drawing the same again would lose the focus, and a tap in progress.
    if (turn !== latest || text === drawn) return;
    drawn = text;
    fill(element, ...draw(data));
  }
  reload();
  return { element, reload };
}

/**
 * One of the server's lists, a page at a time.
 * @template Item
 * @param {object} parts
 * @param {(cursor?: string) => Promise<{items: Item[], next_cursor?: string}>} parts.load
 * @param {(item: Item) => HTMLElement} parts.row
 * @param {() => Child[]} parts.empty
 * @param {(rows: HTMLElement[]) => HTMLElement} [parts.frame] By default the rows are `li`s in a card.
 */
export function pagedList({ load, row, empty, frame = cardOfRows }) {
  return remote(load, ({ items, next_cursor }) => {
    if (items.length === 0) return [emptyState(...empty())];
    const rows = items.map(row);
    const footer = h("div", { class: "stack" });

    /** @param {string} [cursor] */
    function offerMore(cursor) {
      footer.hidden = !cursor;
      fill(footer, cursor && button("Show more", () => showMore(cursor)));
    }

    /** @param {string} cursor */
    async function showMore(cursor) {
      fill(footer, loadingState());
      try {
        const page = await load(cursor);
        const added = page.items.map(row);
        rows[0].parentElement?.append(...added);
        offerMore(page.next_cursor);
        // The button that had the focus is gone.
        added[0]?.setAttribute("tabindex", "-1");
        added[0]?.focus({ preventScroll: true });
      } catch (error) {
        fill(
          footer,
          errorState(error, () => showMore(cursor)),
        );
      }
    }
    offerMore(next_cursor);
    return [frame(rows), footer];
  });
}

/** @param {HTMLElement[]} rows */
export const cardOfRows = (rows) => h("ul", { class: "card rows" }, ...rows);
