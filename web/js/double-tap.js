/** The second tap of a double tap comes this soon after the first, and this close to it. */
const SOON_MS = 400;
const CLOSE_PX = 32;

const CONTROLS = "a, button, input, label, select, summary, textarea, [role=gridcell]";

/** @typedef {{x: number, y: number, at: number, control: Element | null}} Tap */

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/**
 * Ignores the second tap of a double tap if something else has come under the finger meanwhile.
 * Taps on one key, or on its neighbours, count however fast they are, and so does the keyboard.
 */
export function guardAgainstDoubleTaps() {
  /** @type {Tap | undefined} The last tap that counted. */
  let first;
  /** @type {Tap | undefined} The tap in progress. */
  let tap;

  const isStray = () =>
    first &&
    tap &&
    tap.at - first.at < SOON_MS &&
    Math.hypot(tap.x - first.x, tap.y - first.y) < CLOSE_PX &&
    controlOf(document.elementFromPoint(first.x, first.y)) !== first.control;

  /** @param {MouseEvent} event */
  function guard(event) {
    const { type, clientX: x, clientY: y, timeStamp: at, detail } = event;
    if (type === "pointerdown") tap = { x, y, at, control: controlOf(event.target) };
    // A click that a key made has no count.
    else if (!tap || detail === 0) return;
    if (isStray()) {
      event.preventDefault();
      event.stopPropagation();
    } else if (type === "click") {
      [first, tap] = [{ ...tap, at }, undefined];
    }
  }
  // The screen can also change while the finger is down.
  addEventListener("pointerdown", guard, true);
  addEventListener("click", guard, true);
}
