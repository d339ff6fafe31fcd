// What a key press means, whatever the keyboard's layout.

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey">} event
 * @returns {{digit?: number, arrow?: [number, number], name: string, shifted: boolean}} The name is in lower case.
 */
export function readKey({ key, code, shiftKey }) {
  // Shift changes what a digit key types, so go by its place, which also suits a French keyboard.
  const [, pad, place] = /^(?:Digit|(Numpad))(\d)$/.exec(code) ?? [];
  const typed = /^\d$/.exec(key)?.[0];
  // With Shift the number pad reports End, ArrowDown and so on, and Windows hides the Shift.
  const shifted = shiftKey || Boolean(pad && !typed);
  if (place ?? typed) return { digit: Number(place ?? typed), name: "", shifted };
  // A Latin letter is found where the layout has it. Any other alphabet's goes by its place.
  const foreign = key === "Process" || /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  const name = (foreign && /^Key(\w)$/.exec(code)?.[1]) || key;
  return { arrow: ARROWS[key], name: name.toLowerCase(), shifted };
}
