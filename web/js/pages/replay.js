import { createBoard } from "../game/board.js";
import { ownersOf } from "../game/claims.js";
import { loadTwists, twists } from "../game/layout.js";
import { createProgress, seatPlayer } from "../game/progress.js";
import { reviewList } from "../game/review.js";
import { filledCells, marksAt, movesBy, stepsOf, tracksOf } from "../game/timeline.js";
import { reportButton } from "../social/report.js";
import { fill, h, setText, setTitle } from "../ui/dom.js";
import { choice } from "../ui/forms.js";
import { messagePage, roundButton, sheet } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { remote } from "../ui/list.js";
import { cellName, clockText, dailyName, isolated } from "../words.js";

/** @import { Game, Replay } from "../../../client-protocol/js/src/index.js" */
/** @import { Picture } from "../game/board.js" */
/** @import { Visit } from "../router.js" */

/** Playback is this much faster than the game was, within bounds that the eye can follow. */
const SPEED = 20;
const STEP_MS = { least: 150, most: 900 };

/** @param {Visit} visit */
export async function replayPage(visit) {
  const { client, param: id, show } = visit;
  const toGame = h("a", { href: `/g/${id}`, class: "button primary" }, "Go to the game");
  try {
    // In this order, because fetching a game that is going on counts as having seen its puzzle.
    const replay = await client.replay(id);
    const game = await client.game(id);
    if (game.twist) await loadTwists();
    if (tracksOf(game, replay).length > 0) show(replayer(visit, game, replay));
    else show(messagePage("Nothing to replay", "This game was cancelled."));
  } catch (error) {
    const { code, status } = Object(error);
    if (code === "game_not_finished")
      show(messagePage("Not over yet", "The replay opens when the game has ended.", toGame));
    else if (status === 404 || status === 400)
      show(messagePage("No such replay", "Check the link."));
    else throw error;
  }
}

/** @param {import("../game/timeline.js").Track["moves"][number]} move */
function actionText({ cell, digit, marked }) {
  if (marked) return `marks in ${marked > 1 ? `${marked} cells` : cellName(cell)}`;
  return `${digit ? `${digit} in` : "erased"} ${cellName(cell)}`;
}

/**
 * @param {Visit} visit
 * @param {Game} game
 * @param {Replay} replay
 */
function replayer(visit, game, replay) {
  const { client, signal } = visit;
  const tracks = tracksOf(game, replay);
  let track = tracks[0];
  let steps = stepsOf(track, tracks);
  let made = 0;
  /** @type {number | undefined} */
  let playing;

  const board = createBoard("Replay");
  const progress = createProgress(game, false);
  const caption = h("p", { class: "legend" });
  /** @type {HTMLInputElement} */
  const scrubber = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Move",
    oninput: () => seek(scrubber.valueAsNumber),
  });
  const toggle = roundButton("play", "Play", () => (playing ? seek(made) : play()));
  const controls = h(
    "div",
    { class: "scrubber" },
    toggle,
    roundButton("back", "Previous move", () => seek(made - 1)),
    scrubber,
    roundButton("next", "Next move", () => seek(made + 1)),
  );
  const frame = h("div", { class: "frame" }, board.element);
  const explanation = h("div", { class: "card explanation" });
  const viewer = h("div", { class: "viewer" }, frame, explanation, controls, caption);
  const review = h("div");

  /**
   * @param {number} to A count of steps.
   * @param {Picture} [picture] Drawn in place of that move.
   */
  function seek(to, picture) {
    clearTimeout(playing);
    setPlaying(undefined);
    made = Math.max(0, Math.min(to, steps.length));
    const move = track.moves[made - 1];
    const ownMade = Math.min(made, track.moves.length);
    const elapsedMs = steps[made - 1] ?? 0;
    const { wrong } = filledCells(replay, track.boards[ownMade]);
    const position = {
      board: track.boards[ownMade],
      ...marksAt(track, made > 0 ? elapsedMs : -1),
      owners: ownersOf(game)?.filter(({ cell }) => track.boards[ownMade][cell] !== "."),
      selected: move?.cell,
      marks: { wrong },
      plain: true,
    };
    board.draw({ givens: replay.givens, rules: replay.rules, ...(picture ?? position) });
    const seats = game.seats.map(({ seat }) => {
      const its = tracks.find((each) => each.seat === seat) ?? track;
      const count = its === track ? ownMade : movesBy(its, elapsedMs);
      return { filled: filledCells(replay, its.boards[count]).filled.length };
    });
    progress.update({ givens: replay.givens, seats });
    const who = move && game.shared_board ? `${isolated(seatPlayer(game, move.seat).name)}: ` : "";
    const text = move
      ? `${clockText(elapsedMs)} · ${who}${actionText(move)}${!move.marked && wrong.includes(move.cell) ? " (wrong)" : ""}`
      : made > 0
        ? `${clockText(elapsedMs)} · The race goes on`
        : "The start";
    setText(caption, text);
    caption.hidden = false;
    explanation.hidden = true;
    scrubber.max = String(steps.length);
    scrubber.value = String(made);
    scrubber.setAttribute("aria-valuetext", text);
  }

  function play() {
    seek(made < steps.length ? made + 1 : 0);
    if (made === steps.length) return;
    const gapMs = (steps[made] - (steps[made - 1] ?? 0)) / SPEED;
    setPlaying(setTimeout(play, Math.min(STEP_MS.most, Math.max(STEP_MS.least, gapMs))));
  }

  /** @param {number | undefined} timer */
  function setPlaying(timer) {
    playing = timer;
    toggle.title = toggle.ariaLabel = timer ? "Pause" : "Play";
    fill(toggle, icon(timer ? "pause" : "play"));
  }

  /** @param {number} index */
  function choose(index) {
    const elapsedMs = steps[made - 1] ?? -1;
    track = tracks[index];
    steps = stepsOf(track, tracks);
    seek(steps.filter((ms) => ms <= elapsedMs).length);
    /** @type {Parameters<typeof reviewList>[3]} */
    const showMoment = (elapsedMs, picture, ...words) => {
      seek(movesBy(track, elapsedMs), picture);
      fill(explanation, ...words);
      caption.hidden = true;
      explanation.hidden = false;
      frame.scrollIntoView({ block: "start" });
    };
    const moments = remote(
      () => client.review(game.id, track.seat),
      (found) => [reviewList(visit, found, board.layout(), showMoment)],
    );
    fill(review, moments.element);
  }

  const names = Object.fromEntries(
    tracks.map(({ player }, index) => [index, isolated(player.name)]),
  );
  const whose = choice("Whose board", "track", names, "0");
  whose.addEventListener("change", ({ target }) => choose(Number(Object(target).value)));
  signal.addEventListener("abort", () => clearTimeout(playing));
  choose(0);
  setTitle("Replay");
  const daily = dailyName(game);
  const header = h(
    "header",
    {},
    h("h1", {}, "Replay"),
    h("a", { href: `/g/${game.id}` }, "See the result"),
  );
  const element = sheet(
    h(
      "div",
      { class: "replay" },
      header,
      viewer,
      h(
        "div",
        { class: "stack" },
        daily && h("p", { class: "muted" }, `The ${daily}`),
        progress.element,
        tracks.length > 1 && whose,
        game.twist && twists?.ruleList(game.twist.kinds),
        h("h2", {}, "Review"),
        review,
        reportButton(
          visit,
          replay.seats.map(({ player }) => player),
          game.id,
        ),
      ),
    ),
  );
  element.classList.add("wide");
  return element;
}
