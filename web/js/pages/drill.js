import { candidates as allowedAt } from "../../../client-protocol/js/src/index.js";
import { createBoard } from "../game/board.js";
import { DIGITS } from "../game/cell.js";
import { readKey } from "../game/keys.js";
import { loadTwists } from "../game/layout.js";
import { countRight, nextAfter, rightCount, TO_LEARN } from "../learn/path.js";
import { showStep } from "../learn/step.js";
import { announce, fill, h, setText, setTitle } from "../ui/dom.js";
import { button, messagePage } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { linkButton, showError } from "../ui/parts.js";
import { cellName } from "../words.js";

/** @import { Client, HintStep } from "../../../client-protocol/js/src/index.js" */
/** @import { Picture } from "../game/board.js" */
/** @import { Visit } from "../router.js" */
/** @typedef {Awaited<ReturnType<Client["drill"]>>} Drill */

/** @param {Visit} visit */
export async function drillPage(visit) {
  const { client, param: code, show } = visit;
  const { items } = await client.techniques();
  const technique = items.find((each) => each.code === code && each.drill);
  if (!technique)
    return show(
      messagePage("No such drill", "Check the link.", linkButton("All lessons", "/learn")),
    );
  const drill = await client.drill(code);
  if (drill.rules) await loadTwists();
  setTitle(`Drill: ${technique.name}`);
  show(drillScreen(visit, drill, technique.name, nextAfter(items, code)));
}

/**
 * @param {Visit} visit
 * @param {Drill} drill
 * @param {string} name
 * @param {{code: string, name: string}} [following] The next lesson.
 */
function drillScreen(visit, drill, name, following) {
  const { client, param: code, signal, go } = visit;
  const { id, action, board: givens, rules, candidates } = drill;
  const position = { givens, rules };
  // Notes would give a single away, so they are shown only if the board does not imply them.
  const bare =
    /single|full_house/.test(code) &&
    candidates.every(({ cell, digits }) => digits.length === allowedAt(givens, cell, rules).length);
  const notes = bare ? [] : candidates;
  let selected = givens.indexOf(".");
  /** @type {number | undefined} */
  let lit;
  /** @type {Picture | undefined} */
  let solved;
  /** @type {HintStep | undefined} One that the player could have found. */
  let missed;
  let asking = false;

  const board = createBoard("Drill", select);
  const digitsAt = () =>
    bare && givens[selected] === "."
      ? DIGITS
      : (notes.find(({ cell }) => cell === selected)?.digits ?? []);
  const keys = DIGITS.map((digit) =>
    h(
      "button",
      { class: "button", "data-digit": digit, onclick: () => answer(digit) },
      String(digit),
    ),
  );
  const reveal = button("Show", () => finish(missed, "One answer."), "quiet");
  const task =
    action === "place"
      ? "Select the cell that it solves, and tap the digit that goes there."
      : "Select a cell that it takes a candidate from, and tap that digit.";
  const prompt = h("p", { role: "status" }, `Find the ${name}. ${task}`);
  const panel = h(
    "div",
    { class: "stack" },
    prompt,
    h("div", { class: "drill-keys" }, ...keys, reveal),
  );
  const count = h("small", { class: "muted" });

  function draw() {
    const cursor = { selected, selection: solved ? [] : undefined };
    board.draw({ ...(solved ?? { ...position, notes, lit }), ...cursor });
    keys.forEach((key, index) => key.classList.toggle("absent", !digitsAt().includes(index + 1)));
    reveal.hidden = !missed;
    setText(count, `${rightCount(code)} of ${TO_LEARN}`);
  }

  /** @param {number} cell */
  function select(cell) {
    selected = cell;
    lit = Number(givens[cell]) || lit;
    draw();
  }

  /** @param {number} digit One that the cell cannot hold is only lit up, to help the search. */
  async function answer(digit) {
    if (solved || asking) return;
    lit = digit;
    draw();
    if (!digitsAt().includes(digit))
      return announce(`${digit} is no candidate here, and is lit up.`);
    const cell = selected;
    asking = true;
    try {
      const { right, step } = await client.answerDrill(id, { cell, digit });
      if (signal.aborted) return;
      if (right && !missed) countRight(code);
      if (right) return finish(step, "Right.");
      missed = step;
      const does = action === "place" ? `puts ${digit} in` : `takes ${digit} from`;
      setText(prompt, `No ${name} ${does} ${cellName(cell)}. Try again, or have one shown.`);
      draw();
    } catch (error) {
      showError(error);
    } finally {
      asking = false;
    }
  }

  /** @type {(step: HintStep | undefined, verdict: string) => void} */
  function finish(step, verdict) {
    if (!step) return;
    const base = { ...position, marks: { hinted: step.cells } };
    const { picture, words } = showStep(
      visit,
      { ...step, summary: undefined },
      board.layout(),
      base,
    );
    solved = picture;
    const again = button("Another", () => go(`/drill/${code}`), "primary");
    const onward =
      following &&
      rightCount(code) === TO_LEARN &&
      linkButton(`Next: ${following.name}`, `/learn/${following.code}`);
    const head = h("h2", { class: verdict === "Right." && "good" }, verdict);
    fill(panel, h("div", { class: "verdict-row" }, head, again), words, onward);
    draw();
    again.focus({ preventScroll: true });
    announce(`${verdict} ${step.explanation}`);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { digit, arrow } = readKey(event);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || document.querySelector("dialog[open]") || !(digit || arrow)) return;
    event.preventDefault();
    if (digit && !event.repeat) answer(digit);
    if (!arrow) return;
    const row = (Math.floor(selected / 9) + arrow[0] + 9) % 9;
    board.focus(row * 9 + ((selected + arrow[1] + 9) % 9));
  }
  document.addEventListener("keydown", press, { signal });
  draw();
  const back = h(
    "a",
    { href: `/learn/${code}`, class: "round", "aria-label": "Back to the lesson" },
    icon("back"),
  );
  return h(
    "div",
    { class: "sheet wide drill" },
    h("header", {}, back, h("h1", {}, name), count),
    h("div", { class: "frame" }, board.element),
    panel,
  );
}
