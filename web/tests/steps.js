import { expect } from "@playwright/test";

/** Checks that a step is drawn whole, and that every cell which its words name is marked. */
export async function expectDrawn({ page }, { technique, explanation, marks }) {
  const read = () =>
    page.locator(".board:has(.drawing)").evaluate((board) => {
      const all = (selector) => [...board.querySelectorAll(selector)];
      const cells = all("[data-cell]").map((cell) => cell.getBoundingClientRect());
      const cellUnder = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const [across, down] = [x + width / 2, y + height / 2];
        return cells.findIndex((it) => across < it.right && down < it.bottom);
      };
      return {
        candidates: all(".candidate text")
          .map((it) => `${cellUnder(it)} ${it.textContent}`)
          .sort(),
        strong: all(".link").map((it) => it.matches(".strong")),
        houses: all(".house").length,
        coordinates: all(".coordinate").length,
        marked: [
          ...all(".candidate:not(.other) text, .cause").map(cellUnder),
          ...all(".hinted").map((cell) => Number(cell.dataset.cell)),
        ],
      };
    });
  await expect.poll(read, technique).toMatchObject({
    candidates: [...new Set(marks.candidates.map(({ cell, digit }) => `${cell} ${digit}`))].sort(),
    strong: marks.links.map(({ strong }) => strong),
    houses: marks.houses.length,
    coordinates: 18,
  });
  const names = explanation.match(/r\dc\d/g) ?? [];
  // A cell can also be named as a part of a clue, or to name a jigsaw's region.
  const clues = marks.houses
    .filter(({ role, name }) => role === "clue" || /r\dc\d/.test(name))
    .flatMap(({ cells }) => cells);
  const marked = [...(await read()).marked, ...clues];
  const unmarked = names.filter((name) => !marked.includes(name[1] * 9 + Number(name[3]) - 10));
  expect(unmarked, technique).toEqual([]);
  await expect(page.locator(".cell-name")).toHaveText(names);
}
