/** Park and Miller's generator. */
export function seeded(seed) {
  return (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
}

export function randomMark(pick, cells) {
  if (pick([1, 2, 3, 4, 5, 6]) === 1) return { type: "fill_notes" };
  return {
    type: "mark",
    cells: Array.from({ length: pick([1, 2, 5]) }, () => pick(cells)),
    [pick(["notes", "corners", "colours"])]: [pick([1, 2, 3]), pick([3, 4])],
    remove: pick([false, false, true]),
  };
}

export function randomCommand(pick, cells) {
  const digit = () => pick([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const type = pick(["place", "place", "place", "note", "note", "erase", "undo", "undo", "redo"]);
  return { type, cell: pick(cells), digit: digit(), digits: [digit(), digit(), digit()] };
}
