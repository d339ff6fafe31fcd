import { remembered } from "../storage.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, playerName } from "../ui/dom.js";
import { button } from "../ui/frame.js";
import { seatPlayer } from "./progress.js";

/** @import { Emote } from "../../../client-protocol/js/src/index.js" */
/** @import { ScreenContext } from "../pages/game.js" */

/** @type {Record<Emote, string>} */
const EMOTES = {
  hello: "Hello!",
  good_luck: "Good luck!",
  nice: "Nice!",
  wow: "Wow!",
  oops: "Oops!",
  thinking: "Hmm…",
  good_game: "Good game!",
  thanks: "Thanks!",
};
const SHOWN_MS = 3_000;
const MUTED = "emotes_muted";

/**
 * A bubble for what the players say, and a way to say something. Nothing for a game with a bot.
 * @param {ScreenContext} context
 */
export function createEmotes({ live, signal }) {
  const game = live.view;
  if (!game || game.seats.filter(({ player }) => !player.bot).length < 2) return undefined;
  const element = h("div", { class: "emotes", role: "status" });

  /** @type {(seat: number, emote: Emote) => void} */
  const show = (seat, emote) => {
    const bubble = h("p", {}, playerName(seatPlayer(game, seat)), ": ", h("b", {}, EMOTES[emote]));
    fill(element, bubble);
    setTimeout(() => bubble.remove(), SHOWN_MS);
  };
  live.on(
    "emoted",
    ({ seat, emote }) =>
      emote in EMOTES && (seat === game.you?.seat || !remembered.get(MUTED)) && show(seat, emote),
    signal,
  );

  /** @param {() => void} close */
  const choices = (close) => {
    const says = /** @type {[Emote, string][]} */ (Object.entries(EMOTES)).map(([emote, text]) =>
      button(text, () => {
        close();
        live.emote(emote);
      }),
    );
    const muted = remembered.get(MUTED);
    const toggle = () => {
      remembered.set(MUTED, muted ? undefined : true);
      close();
    };
    const mute = button(muted ? "Show what others say" : "Hide what others say", toggle, "quiet");
    return [h("div", { class: "pair" }, ...says), mute];
  };
  return { element, offer: () => void openDialog("Say something", choices, signal) };
}
