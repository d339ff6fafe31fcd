import { createBanner } from "../game/banner.js";
import { loadTwists, twists } from "../game/layout.js";
import { lobbyScreen } from "../game/lobby.js";
import { playScreen } from "../game/play.js";
import { resultScreen } from "../game/result.js";
import { notLoadedPage } from "../router.js";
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

/** @param {Visit} visit */
export function gamePage(visit) {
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
  let twistLoading;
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

  function update() {
    const { state, view } = live;
    // Before saying "ready", so that no clock runs on a board that cannot be drawn.
    if (view?.twist && !twists) {
      twistLoading ??= loadTwists().then(
        () => visit.signal.aborted || update(),
        () => visit.show(notLoadedPage()),
      );
      return shown || show(loadingScreen);
    }
    if (readyOnArrival && view && state === "live") {
      readyOnArrival = false;
      if (view.status === "waiting" && live.send({ type: "ready" })) return;
    }
    if (view?.status === "finished") show(resultScreen);
    else if (state === "left") show(signedOutScreen);
    else if (state === "failed") show(failedScreen);
    else if (state === "replaced") show(replacedScreen);
    else if (!view) show(loadingScreen);
    else show(view.status === "waiting" ? lobbyScreen : playScreen);
  }

  live.on("change", update, visit.signal);
  visit.signal.addEventListener("abort", () => screenLife.abort());
  // After the listeners that this signal removes, so that leaving draws nothing.
  visit.signal.addEventListener("abort", () => live.leave());
  update();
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
function failedScreen({ live }) {
  if (live.error?.code === "game_not_found") return { element: notFound() };
  const retry = button("Try again", () => live.rejoin(), "primary");
  return { element: messagePage("The game did not open", errorText(live.error), retry) };
}

/**
 * The client lets go of its games when the player changes.
 * @param {ScreenContext} context
 */
function signedOutScreen({ visit }) {
  const next = encodeURIComponent(`/g/${visit.param}`);
  const login = h("a", { href: `/login?next=${next}`, class: "button primary" }, "Log in");
  return {
    element: messagePage("You were signed out", "Log in again to get back to your game.", login),
  };
}

/** @param {ScreenContext} context */
function replacedScreen({ live }) {
  const text = "This game is open in another tab or on another device.";
  const takeOver = button("Play here", () => live.rejoin(), "primary");
  return { element: messagePage("Playing elsewhere", text, takeOver) };
}
