// The player's own state in an arena, and the one thing to do about it.

import { minutesText } from "../dates.js";
import { announce, h, refiller, setText, tick } from "../ui/dom.js";
import { form, nameField, submitButton } from "../ui/forms.js";
import { button } from "../ui/frame.js";
import { actionButton, keepingFocus, linkButton } from "../ui/parts.js";
import { wakeLock } from "../ui/wake-lock.js";
import { clockText, pointsText } from "../words.js";
import { whenText } from "./list.js";

/** @import { Arena } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */

const HOUR_MS = 3_600_000;
/** From this long before the start, a player who has joined is waiting for it. */
const STANDBY_MS = 5 * 60_000;

/**
 * @param {Visit} visit
 * @param {Arena} arena
 * @param {(arena: Arena) => void} changed Takes the reply to joining or leaving.
 */
export function arenaPanel(visit, arena, changed) {
  const { client, go, signal } = visit;
  const clock = h("b", { role: "timer" });
  const standing = h("span");
  const state = h("div", { class: "stack" });
  const refill = refiller(state);
  // A phone whose screen goes off loses its socket, and is paired with nobody.
  const stayAwake = wakeLock(signal);
  const ownRow = () => arena.items.find(({ player }) => player.id === client.player?.id);
  /** @param {string} verb */
  const send = (verb) => client.post(`/v1/arenas/${arena.id}/${verb}`).then(changed);
  /** @param {string} label */
  const join = (label) =>
    form(
      (value) => client.signIn(value("name")).then(() => send("join")),
      (error) => [!client.player && nameField(client), error, submitButton(label)],
    );
  const leave = (/** @type {string} */ label) => actionButton(label, () => send("leave"), "quiet");

  /** @returns {[text: string, controls: () => Child[], key?: string]} */
  function situation() {
    const own = ownRow();
    const pairing = client.notices.unread.find(
      (it) => it.type === "matched" && it.arena_id === arena.id,
    );
    if (arena.status === "finished") return ["", () => []];
    if (pairing?.type === "matched") {
      const accept = () => go(`/g/${pairing.game_id}`, { ready: true });
      return [
        "Your next game is ready.",
        () => [button("Accept", accept, "primary arriving")],
        pairing.game_id,
      ];
    }
    const game = own?.game_id && `/g/${own.game_id}`;
    if (game && game !== location.pathname)
      return ["Your game is on.", () => [linkButton("Go to your game", game, "primary")], game];
    if (!own) return ["", () => [join("Join the arena")]];
    if (own.state === "paused")
      return [
        "You missed a game, so you are paused. You keep your points.",
        () => [join("I’m back")],
      ];
    if (own.state === "left")
      return ["You are sitting out. You keep your points.", () => [join("Join again")]];
    if (arena.status === "waiting")
      return ["You are in. Be here at the start to get your first rival.", () => [leave("Leave")]];
    return ["Finding your next rival…", () => [leave("Take a break")]];
  }

  function draw() {
    const own = ownRow();
    const [text, controls, key] = situation();
    const placed = own && own.value > 0 && `You are #${own.rank}, with ${pointsText(own.value)}.`;
    const doubled =
      own?.on_streak && arena.status === "playing" && "Your next result counts double.";
    setText(standing, [placed, doubled].filter(Boolean).join(" "));
    keepingFocus(state, () => {
      const fresh = refill([text, key, arena.status], () => [
        text && h("p", {}, text),
        ...controls(),
      ]);
      if (!fresh || !state.isConnected) return;
      if (text) announce(text);
      // A pairing does not wait for a player who has scrolled away.
      if (key) state.scrollIntoView({ block: "nearest" });
    });
    state.hidden = arena.status === "finished";
  }

  tick(() => {
    setText(clock, clockLine(arena, client.now()));
    const near = arena.status !== "finished" && arena.starts_at - client.now() < STANDBY_MS;
    stayAwake(near && ownRow()?.state === "active");
  }, signal);
  client.notices.on("change", draw, signal);
  draw();
  return {
    element: h(
      "section",
      { class: "card stack arena-panel", "aria-label": "You in the arena" },
      h("p", {}, clock, " ", standing),
      state,
    ),
    /** @param {Arena} next */
    update(next) {
      if (next.status === "finished" && arena.status !== "finished") announce("The arena is over.");
      arena = next;
      draw();
    },
  };
}

/** @type {(arena: Arena, now: number) => string} */
function clockLine({ status, starts_at, ends_at }, now) {
  const until = (/** @type {number} */ at) => clockText(Math.max(0, at - now) + 999);
  if (status === "finished") return "The arena is over";
  if (status === "playing") return `${until(ends_at)} left`;
  const leftMs = starts_at - now;
  if (leftMs > 6 * HOUR_MS) return `Starts ${whenText(starts_at)}`;
  return `Starts in ${leftMs > HOUR_MS ? minutesText(leftMs) : until(starts_at)}`;
}
