import { addDays, dateAt } from "../dates.js";
import { ghostRun } from "../ghosts/run.js";
import { modeOf } from "../modes.js";
import { loadStyles } from "../router.js";
import { announce, h, setText } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { remote } from "../ui/list.js";
import { counted, isolated } from "../words.js";
import { settingsOf } from "./hosting.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { ScreenContext } from "../pages/game.js" */

/** With these, asking for the rematch again would fail again. */
const NO_REMATCH = [403, 404, 409, 410];

/**
 * What a player can do after a game, the likeliest first.
 * @param {ScreenContext} context
 * @param {Game} game
 */
export function nextSteps(context, game) {
  const { visit, live } = context;
  const { client, go } = visit;
  const { id, mode, givens, you, seats } = game;
  const twist = game.twist && true;
  const queue = twist ? "/queue?twist" : "/queue";
  const outcome = you && seats[you.seat].outcome;
  const started = game.started_at !== undefined;
  const played = Boolean(givens) && outcome !== "aborted";
  /** @param {Game} next */
  const enter = (next) => go(`/g/${next.id}`, { ready: modeOf(next).againstBot });
  /** @type {(label: string, href: string, kind?: string) => HTMLElement} */
  const link = (label, href, kind = "") => h("a", { href, class: `button ${kind}` }, label);

  const ghost = mayBecomeGhost(game, client.now());
  const forGhost = ghost && ghostRun(id);
  /** @param {string} [kind] */
  const ghostButton = (kind) => {
    const to = ghostRun(id)?.to;
    const label = to ? `Send it to ${isolated(to.name)}` : "Share as a ghost";
    return action(submit(label, kind), async () =>
      (await import("../ghosts/share.js")).shareGhost(visit, game, to),
    );
  };

  function again() {
    const { arena_id, ghost_code } = game;
    if (arena_id) return arenaPart(context, arena_id);
    if (ghost_code && !played) return link("Back to the ghost", `/ghosts/${ghost_code}`, "primary");
    if (ghost_code)
      return later(async () =>
        (await import("../ghosts/result.js")).ghostResult(visit, ghost_code),
      );
    if (forGhost) return ghostButton("primary");
    if (!you) return link("Play a game of your own", "/", "primary");
    const [label, settings] = modeOf(game).next?.(game) ?? [];
    if (label) {
      return action(submit(label, "primary"), async () => {
        const { createAlone } = await import("../home/create.js");
        const request = { mode, twist, ...settings };
        if (game.twist && typeof request.twist === "string") {
          // A pasted puzzle may combine rules that the generator does not.
          const { items } = await client.twists();
          if (!items.some(({ code }) => code === request.twist))
            request.twist = game.twist.kinds[0];
        }
        await createAlone(visit, request);
      });
    }
    if (!modeOf(game).rematch) return undefined;
    const another = game.ready_check
      ? link("Find another match", queue, "primary")
      : action(submit("New game", "primary"), () =>
          client.createGame(settingsOf(game)).then(enter),
        );
    // A rematch that was called off can be offered again.
    const mayAsk = started
      ? played || seats[you.seat].abort_reason === "absent"
      : Boolean(game.series);
    return mayAsk ? rematch(context, another) : another;
  }

  // While a daily's date is open, its puzzle is kept from practice, as is its solution.
  const playable = game.solution && mode !== "practice" && you?.board !== game.solution;
  const unsolved = you && played && outcome !== "solved" && playable;
  const unsent = unsolved ? live.unplayed : 0;
  const late = `The game ended before ${counted(unsent, "move")} of yours could be sent. “Play on” has them.`;
  const more = [
    unsolved && action(submit("Play on"), () => client.playOn(id, { twist }).then(enter)),
    givens &&
      seats.some((seat) => seat.outcome !== "aborted") &&
      link("Replay & review", `/g/${id}/replay`),
    game.ready_check && played && !game.arena_id && link("New rival", queue),
    ghost && !forGhost && ghostButton(),
  ];
  return [
    again(),
    unsent > 0 && h("p", { class: "aside" }, late),
    h("div", { class: "actions" }, ...more.map((each) => each || undefined)),
  ];
}

/** @type {(game: Game, now: number) => boolean} */
function mayBecomeGhost(game, now) {
  const { seats, you, shared_board, ghost_code, date } = game;
  // A daily can still be played on the day after.
  const open = modeOf(game).dated && addDays(date, 1) >= dateAt(now);
  const whole = !shared_board && !game.dial.head_starts && !you?.fixed_cells?.length;
  return Boolean(you && seats[you.seat].outcome === "solved" && whole && !open && !ghost_code);
}

/** @param {() => Promise<HTMLElement>} load A part whose code few games need. */
function later(load) {
  const styled = Promise.all(["parts", "leaderboards", "together"].map(loadStyles));
  /** @type {HTMLElement} */
  let part;
  return remote(
    async () => {
      [part] = await Promise.all([load(), styled]);
      return true;
    },
    () => [part],
  ).element;
}

/**
 * @param {ScreenContext} context
 * @param {string} id
 */
function arenaPart({ visit, signal }, id) {
  const element = later(async () =>
    (await import("../arenas/between.js")).betweenGames({ ...visit, signal }, id),
  );
  // It shows the next pairing itself, so no banner does.
  element.dataset.arena = id;
  return element;
}

/** @param {string} label */
const submit = (label, kind = "") => h("button", { class: `button ${kind}` }, label);

/**
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} run
 */
const action = (button, run) => form(run, (error) => [button, error]);

/**
 * @param {ScreenContext} context
 * @param {HTMLElement} fallback Takes over if there can be no rematch.
 */
function rematch({ visit, live: { id }, signal }, fallback) {
  let mayAsk = true;
  const { client, go } = visit;
  const offer = () =>
    client.notices.unread.flatMap((notice) =>
      notice.type === "rematch" && notice.previous_game_id === id ? [notice] : [],
    )[0];
  const button = submit("", "primary");
  const ask = action(button, async () => {
    const next = await client.rematch(id).catch((error) => {
      if (NO_REMATCH.includes(error.status)) mayAsk = false;
      draw();
      throw error;
    });
    if (offer()) client.notices.read(offer().id);
    // The player who offers is not made ready, since they may leave before the answer.
    go(`/g/${next.id}`, { ready: next.you?.seat !== 0 || modeOf(next).againstBot });
  });
  const decline = action(submit("Decline"), async () => {
    await client.post(`/v1/invites/${offer().invite_code}/decline`);
    button.focus();
  });

  function draw() {
    setText(button, offer() ? `Accept ${isolated(offer().by.name)}’s rematch` : "Rematch");
    decline.hidden = !offer();
    fallback.hidden = mayAsk || Boolean(offer());
    button.hidden = !fallback.hidden;
  }
  client.notices.on("change", draw, signal);
  client.notices.on(
    "notice",
    (notice) => notice === offer() && announce(`${isolated(offer().by.name)} wants a rematch.`),
    signal,
  );
  draw();
  return h("div", { class: "stack" }, h("div", { class: "rematch" }, ask, decline), fallback);
}
