import { createBanner } from "../game/banner.js";
import { followCues } from "../game/cues.js";
import { couldStartUnseen, pauseWhileHidden } from "../game/hidden.js";
import { lobbyScreen } from "../game/lobby.js";
import { offlineResult } from "../game/offline-result.js";
import { missingParts } from "../game/parts.js";
import { playScreen } from "../game/play.js";
import { loadStyles, notLoadedPage } from "../router.js";
import { h, setText } from "../ui/dom.js";
import { button, loadingPage, messagePage } from "../ui/frame.js";
import { errorText } from "../words.js";

/** @import { Game, LiveGame } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

/**
 * What a screen of the game page works with.
 * @typedef {object} ScreenContext
 * @property {Visit} visit
 * @property {LiveGame} live
 * @property {import("../game/banner.js").Banner} banner
 * @property {AbortSignal} signal Aborts when another screen takes over.
 */

/** @typedef {{element: HTMLElement, update?: (game: Game) => void}} Screen */

const notFound = () =>
  messagePage("No such game", "Check the link. A game for one opens only for its own player.");

/** @type {((context: ScreenContext) => Screen) | undefined} A first board does not wait for it. */
let resultScreen;

async function loadResult() {
  [{ resultScreen }] = await Promise.all([import("../game/result.js"), loadStyles("result")]);
}

/**
 * A page that is hidden before the start is not in the game, so that no race begins unseen. It
 * joins when it is looked at again.
 * @param {Visit} visit
 */
export function gamePage(visit) {
  const { signal } = visit;
  let { ready } = visit;
  /** @type {AbortController | undefined} */
  let stay;

  function leave() {
    stay?.abort();
    stay = undefined;
  }

  function enter() {
    if (stay || document.hidden) return;
    stay = new AbortController();
    followGame({ ...visit, ready, signal: stay.signal }, leave);
    ready = false;
  }

  document.addEventListener("visibilitychange", enter, { signal });
  signal.addEventListener("abort", leave);
  enter();
}

/**
 * Joins the game, and shows the screen for its state until the visit's signal aborts.
 * @param {Visit} visit
 * @param {() => void} leave Aborts it.
 */
function followGame(visit, leave) {
  /** @type {LiveGame} */
  let live;
  try {
    live = visit.client.join(visit.param);
  } catch {
    return visit.show(notFound());
  }
  const banner = createBanner(visit, live);
  let screenLife = new AbortController();
  /** @type {Promise<unknown> | undefined} */
  let partsLoading;
  /** @type {Promise<unknown> | undefined} */
  let resultLoading;
  let readyOnArrival = visit.ready;
  /** @type {{build: Function, screen: Screen} | undefined} */
  let shown;

  /** @param {(context: ScreenContext) => Screen} build */
  function show(build) {
    if (build !== shown?.build) {
      screenLife.abort();
      screenLife = new AbortController();
      shown = { build, screen: build({ visit, live, banner, signal: screenLife.signal }) };
      visit.show(shown.screen.element);
    }
    if (live.view) shown.screen.update?.(live.view);
  }

  /** @param {Promise<unknown>} loading Code without which the game cannot be shown. */
  const waitFor = (loading) =>
    loading.then(
      () => visit.signal.aborted || update(),
      () => visit.show(notLoadedPage()),
    );

  function update() {
    const { state, view } = live;
    // Before saying "ready", so that no clock runs on a board that cannot be drawn.
    const missing = view ? missingParts(view) : [];
    if (missing.length > 0) {
      const loads = () => Promise.all(missing.map((load) => load()));
      partsLoading ??= waitFor(loads().then(() => (partsLoading = undefined)));
      return shown || show(loadingScreen);
    }
    if (readyOnArrival && view && state === "live") {
      readyOnArrival = false;
      if (view.status === "waiting" && live.send({ type: "ready" })) return;
    }
    if (couldStartUnseen(live)) return leave();
    if (live.error?.code === "game_not_found") return show(missingScreen);
    if (view?.status === "finished") {
      const result = view.offline ? offlineResult : resultScreen;
      if (result) return show(result);
      waitFor((resultLoading ??= loadResult()));
      return shown || show(loadingScreen);
    }
    // A failure shows when the result is due.
    if (state === "live" && !view?.offline && isHalfDone(live.confirmed))
      (resultLoading ??= loadResult()).catch(() => {});
    if (state === "failed") show(failedScreen);
    else if (state === "replaced") show(replacedScreen);
    // A game is left unasked when the sign-in ends, and then the router takes over.
    else if (!view || state === "left") show(loadingScreen);
    else show(view.status === "waiting" ? lobbyScreen : playScreen);
  }

  live.on("change", update, visit.signal);
  document.addEventListener("visibilitychange", update, { signal: visit.signal });
  pauseWhileHidden(live, visit.signal);
  followCues(live, visit.signal);
  visit.signal.addEventListener("abort", () => screenLife.abort());
  // After the listeners that this signal removes, so that leaving draws nothing.
  visit.signal.addEventListener("abort", () => live.leave());
  update();
}

/** @param {Game | undefined} game */
function isHalfDone(game) {
  const empty = [...(game?.givens ?? "")].filter((cell) => cell === ".").length;
  return game?.seats.some(({ filled }) => filled > empty / 2);
}

/** @param {ScreenContext} context */
function loadingScreen({ live, signal }) {
  const text = h("span", {}, "Opening the game…");
  const explain = () => live.state === "offline" && setText(text, "No connection. Still trying…");
  live.on("change", explain, signal);
  explain();
  return { element: loadingPage(text) };
}

/** @param {ScreenContext} context */
function missingScreen({ live }) {
  const text = "The server no longer has it, most likely because it was restored from a backup.";
  return { element: live.view ? messagePage("This game is gone", text) : notFound() };
}

/** @param {ScreenContext} context */
function failedScreen({ live }) {
  const retry = button("Try again", () => live.rejoin(), "primary");
  return { element: messagePage("The game did not open", errorText(live.error), retry) };
}

/** @param {ScreenContext} context */
function replacedScreen({ live, visit }) {
  const { seats = [], you } = live.view ?? {};
  const { outcome, player } = seats[you?.seat ?? 0] ?? {};
  if (outcome === "aborted" || player?.id !== visit.client.player?.id) {
    const watch = button("Watch the game", () => live.rejoin(), "primary");
    return { element: messagePage("You have no seat in this game", "You can still watch.", watch) };
  }
  const text = "This game is open in another tab or on another device.";
  const takeOver = button("Play here", () => live.rejoin(), "primary");
  return { element: messagePage("Playing elsewhere", text, takeOver) };
}
