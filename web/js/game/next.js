import { modeOf } from "../modes.js";
import { announce, h, setText } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { isolated } from "../words.js";

/** @import { Game, NewGame } from "../../../client-protocol/js/src/index.js" */
/** @import { ScreenContext } from "../pages/game.js" */

/**
 * What a player can do after a game, the likeliest first.
 * @param {ScreenContext} context
 * @param {Game} game
 */
export function nextSteps(context, game) {
  const { client, go } = context.visit;
  const { id, mode, tier, dial, rated, seat_count, givens, you, seats } = game;
  const twist = game.twist && true;
  const queue = twist ? "/queue?twist" : "/queue";
  const outcome = you && seats[you.seat].outcome;
  const played = Boolean(givens) && outcome !== "aborted";
  /** @type {(label: string, settings: NewGame, kind?: string) => HTMLElement} */
  const create = (label, settings, kind = "primary") =>
    action(h("button", { class: `button ${kind}` }, label), async () => {
      const next = await client.createGame(settings);
      go(`/g/${next.id}`, { ready: modeOf(next).againstBot });
    });
  /** @type {(label: string, href: string, kind?: string) => HTMLElement} */
  const link = (label, href, kind = "") => h("a", { href, class: `button ${kind}` }, label);

  function again() {
    if (!you) return link("Play a game of your own", "/", "primary");
    const [label, settings] = modeOf(game).next?.(game) ?? [];
    if (label) return create(label, { mode, twist, ...settings });
    if (!modeOf(game).rematch) return undefined;
    if (played || game.series) return rematch(context, id);
    const same = { mode, tier, twist, rated, seat_count, dial: rated ? undefined : dial };
    return game.ready_check
      ? link("Find another match", queue, "primary")
      : create("New game", same);
  }

  // While a daily's date is open, its puzzle is kept from practice, as is its solution.
  const unsolved = you && played && outcome !== "solved" && game.solution && mode !== "practice";
  const more = [
    unsolved && create("Play on", { mode: "practice", from_game_id: id, twist }, ""),
    played && link("Replay & review", `/g/${id}/replay`),
    game.ready_check && played && link("New rival", queue),
  ];
  return [again(), h("div", { class: "actions" }, ...more.map((each) => each || undefined))];
}

/**
 * @param {HTMLElement} submit
 * @param {() => Promise<unknown>} run
 */
const action = (submit, run) => form(run, (error) => [submit, error]);

/**
 * @param {ScreenContext} context
 * @param {string} id
 */
function rematch({ visit, signal }, id) {
  const { client, go } = visit;
  const submit = h("button", { class: "button primary" });
  const offer = () =>
    client.notices.unread.flatMap((notice) =>
      notice.type === "rematch" && notice.previous_game_id === id ? [notice] : [],
    )[0];
  const label = () =>
    setText(submit, offer() ? `Accept ${isolated(offer().by.name)}’s rematch` : "Rematch");
  client.notices.on("change", label, signal);
  client.notices.on(
    "notice",
    (notice) => notice === offer() && announce(`${isolated(offer().by.name)} wants a rematch.`),
    signal,
  );
  label();
  return action(submit, async () => {
    const next = await client.rematch(id);
    if (offer()) client.notices.read(offer().id);
    // The player who offers is not made ready, since they may leave before the answer.
    go(`/g/${next.id}`, { ready: next.you?.seat !== 0 || modeOf(next).againstBot });
  });
}
