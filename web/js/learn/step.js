// A step as a picture and as words that agree with it: in a hint, a review, a lesson or a drill.

import { h, svg } from "../ui/dom.js";
import { COLOURS, drawMarks, SHAPES } from "./drawing.js";

/** @import { HintStep } from "../../../client-protocol/js/src/index.js" */
/** @import { Picture } from "../game/board.js" */
/** @import { Layout } from "../game/layout.js" */
/** @import { Visit } from "../router.js" */
/** @import { Drawing } from "./drawing.js" */

const NAMED = new RegExp(`\\b(r[1-9]c[1-9]|${COLOURS.join("|")})\\b`, "i");

/**
 * @param {Visit} visit
 * @param {Partial<HintStep> & {name: string, explanation: string}} step Without a `technique`, no lesson is offered.
 * @param {Layout} layout
 * @param {Picture} base The position.
 * @returns {{picture: Picture, words: HTMLElement}}
 */
export function showStep(visit, step, layout, base) {
  const { name, summary, explanation, technique, marks } = step;
  const drawing = drawMarks(marks, layout);
  const lead = [h("b", {}, `${name}. `), summary && `${summary} `];
  const argument = pointingWords(explanation, drawing);
  const lesson = technique && lessonLink(visit, technique, name);
  const paragraphs = summary
    ? [h("p", {}, ...lead, lesson), h("p", {}, ...argument), linkKey(marks)]
    : [h("p", {}, ...lead, ...argument, " ", lesson), linkKey(marks)];
  const bare = marks && { ghost: undefined, struck: undefined, plain: true, lit: undefined };
  return {
    picture: { ...base, ...bare, drawing },
    words: h("div", { class: "step" }, ...paragraphs),
  };
}

/**
 * Text in which a cell's name lights up that cell, and a colour's name shows its shape.
 * @param {string} text
 * @param {Drawing} drawing
 */
function pointingWords(text, drawing) {
  return text.split(NAMED).map((part, index) => {
    if (index % 2 === 0) return part;
    const word = part.toLowerCase();
    if (COLOURS.includes(word)) {
      const shape = svg("path", { class: "shape", d: `M21 21${SHAPES[word]}` });
      const attributes = { class: `swatch ${word}`, viewBox: "0 0 42 42", "aria-hidden": "true" };
      return h("span", { class: "named-colour" }, svg("svg", attributes, shape), part);
    }
    const point = () => drawing.point(Number(word[1]) * 9 + Number(word[3]) - 10);
    const listeners = { onclick: point, onfocus: point, onmouseenter: point };
    return h("span", { class: "cell-name", role: "button", tabindex: 0, ...listeners }, part);
  });
}

/** @param {HintStep["marks"]} marks */
function linkKey(marks) {
  const has = (/** @type {boolean} */ strong) => marks?.links.some((it) => it.strong === strong);
  const kinds = [
    has(true) && "A solid line: at least one end is true.",
    has(false) && "A dashed line: at most one end is true.",
  ].filter(Boolean);
  return kinds.length > 0 && h("p", { class: "muted" }, h("small", {}, kinds.join(" ")));
}

/**
 * It opens over the page, so that a game is not left for it.
 * @param {Visit} visit
 * @param {string} technique
 * @param {string} name
 */
function lessonLink(visit, technique, name) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    import("./lesson.js").then(
      ({ openLesson }) => openLesson(visit, technique, name),
      () => visit.go(`/learn/${technique}`),
    );
  }
  const attributes = { href: `/learn/${technique}`, "aria-label": `Lesson: ${name}`, onclick };
  return h("a", attributes, "Lesson");
}
