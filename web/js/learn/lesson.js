import { createBoard } from "../game/board.js";
import { layoutOf, loadTwists, twists } from "../game/layout.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { remote } from "../ui/list.js";
import { showStep } from "./step.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */
/** @typedef {Awaited<ReturnType<Client["lesson"]>>} Lesson */

/**
 * A lesson, and the code that draws its example.
 * @param {Client} client
 * @param {string} code
 */
export async function loadLesson(client, code) {
  const lesson = await client.lesson(code);
  if (lesson.example?.rules) await loadTwists();
  return lesson;
}

/**
 * @param {Visit} visit
 * @param {Lesson} lesson
 * @returns {[text: HTMLElement, example?: HTMLElement]}
 */
export function lessonParts(visit, { code, summary, lesson, example }) {
  const isRule = example?.rules && example.step.technique !== code;
  const text = h(
    "div",
    { class: "stack" },
    isRule ? twists?.ruleList([code]) : h("p", {}, h("b", {}, summary)),
    ...lesson.map((paragraph) => h("p", {}, paragraph)),
  );
  if (!example) return [text];
  const { board: givens, rules, step } = example;
  const position = { givens, rules, marks: { hinted: step.cells } };
  const { name, explanation, marks } = step;
  const worked = { name: isRule ? `Example: ${name}` : "Example", explanation, marks };
  const { picture, words } = showStep(visit, worked, layoutOf(example), position);
  const board = createBoard("Example");
  board.draw(picture);
  return [text, h("div", { class: "stack" }, h("div", { class: "frame" }, board.element), words)];
}

/**
 * @param {Visit} visit
 * @param {string} code
 * @param {string} name
 */
export function openLesson(visit, code, name) {
  const { element } = remote(
    () => loadLesson(visit.client, code),
    (lesson) => lessonParts(visit, lesson),
  );
  // The dialog starts at its top, and not at its first button.
  element.tabIndex = -1;
  element.autofocus = true;
  openDialog(name, () => [element], visit.signal);
}
