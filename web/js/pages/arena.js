import { whenText } from "../arenas/list.js";
import { arenaPanel } from "../arenas/panel.js";
import { arenaTable, podium } from "../arenas/standings.js";
import { minutesText } from "../dates.js";
import { loadTwists, twists } from "../game/layout.js";
import { pushOffer } from "../push/offer.js";
import { openLinkDialog, unlessMissing } from "../social/hub.js";
import { confirmFirst } from "../ui/dialog.js";
import { h, refiller } from "../ui/dom.js";
import { button, messagePage, page, roundButton } from "../ui/frame.js";
import { emptyState } from "../ui/list.js";
import { actionButton, keepingFocus, linkButton, poll, showError } from "../ui/parts.js";
import { counted, isolated, tierName } from "../words.js";

/** @import { Arena, Club } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

/** A visitor has no socket, and the socket brings only the first rows. */
const POLL_MS = 5_000;
const FIRST_ROWS = 50;
const SCORING =
  "A win is 2 points and a draw 1, doubled after two wins in a row. " +
  "A game that is unfinished at the end does not count. No duel rating moves.";

/** @param {Visit} visit */
export async function arenaPage(visit) {
  const { client, param, show, signal } = visit;
  const load = () => unlessMissing(client.browse(`/v1/arenas/${param}`));
  const gone = () =>
    show(
      messagePage(
        "No such arena",
        "It may have been cancelled. A club’s arena opens only for its members.",
      ),
    );
  /** @type {Arena} */
  let arena = await load();
  if (!arena) return gone();
  /** @type {[Club | undefined, unknown]} */
  const [club] = await Promise.all([
    arena.club_id && unlessMissing(client.get(`/v1/clubs/${arena.club_id}`)),
    arena.twist && loadTwists(),
  ]);
  if (signal.aborted) return;
  const panel = arenaPanel(visit, arena, draw);
  const [table, extras] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const [refillTable, refillExtras] = [refiller(table), refiller(extras)];
  let [followed, whole] = [false, false];
  /** Counts what has been shown, so that a slow reply does not replace something newer. */
  let version = 0;

  /** @param {Arena | undefined} next */
  function draw(next) {
    if (!next) return gone();
    arena = next;
    version++;
    panel.update(arena);
    const isOwn = (/** @type {Arena["items"][number]} */ { player }) =>
      player.id === client.player?.id;
    const items = arena.items.filter((line, index) => whole || index < FIRST_ROWS || isOwn(line));
    const { status, player_count } = arena;
    keepingFocus(table, () =>
      refillTable([items, status, player_count], () => [
        podium(arena),
        items.length > 0
          ? h("div", { class: "card" }, arenaTable(client, { ...arena, items }))
          : emptyState(
              h("p", {}, status === "finished" ? "Nobody took part." : "Nobody has joined yet."),
            ),
        items.length < player_count &&
          actionButton(`Show all ${counted(player_count, "player")}`, showAll),
      ]),
    );
    const waits =
      status === "waiting" && items.some((line) => isOwn(line) && line.state === "active");
    refillExtras([status, waits], () => [
      waits && pushOffer(client, "Tell me when it starts"),
      cancelButton(visit, arena, club),
    ]);
  }

  async function showAll() {
    const next = await load();
    whole = true;
    draw(next);
  }

  async function refresh() {
    const asked = version;
    const next = await load();
    if (asked === version) draw(next);
  }

  function follow() {
    if (followed || !client.player) return;
    followed = true;
    client.followArena(
      arena.id,
      (next) => (whole && next ? panel.update(next) : draw(next)),
      signal,
    );
  }

  draw(arena);
  const { name, tier, twist, weekly, starts_at, ends_at } = arena;
  const terms = [
    twist && `Twist: ${twist.name}`,
    tierName(tier),
    minutesText(ends_at - starts_at),
    whenText(starts_at),
    weekly && "Weekly",
  ];
  const element = page(
    { title: name, action: roundButton("share", "Share the arena", () => showLink(visit, arena)) },
    h("ul", { class: "terms" }, ...terms.map((text) => text && h("li", {}, text))),
    panel.element,
    twist && h("div", { class: "card" }, twists?.ruleList(twist.kinds)),
    table,
    h("p", { class: "aside" }, SCORING),
    club &&
      linkButton(
        h("span", {}, "Back to ", h("bdi", {}, club.name)),
        `/clubs/${club.id}?view=arenas`,
        "quiet",
      ),
    extras,
  );
  element.dataset.arena = arena.id;
  show(element);
  follow();
  client.on("player", follow, signal);
  poll(
    () => (whole || !followed) && arena.status !== "finished" && refresh().catch(() => {}),
    POLL_MS,
    signal,
  );
}

/**
 * @param {Visit} visit
 * @param {Arena} arena
 */
function showLink(visit, { id, name, club_id }) {
  openLinkDialog(visit, {
    title: "Share the arena",
    about: club_id
      ? "The link opens only for the club’s members."
      : "Anyone who has this link can play or watch.",
    path: `/arenas/${id}`,
    pitch: `Play in ${isolated(name)}, a Sudoku arena`,
  });
}

/**
 * @param {Visit} visit
 * @param {Arena} arena
 * @param {Club} [club]
 */
function cancelButton({ client, go, signal }, { id, status, host, weekly }, club) {
  if (
    status !== "waiting" ||
    !client.player ||
    ![host?.id, club?.owner_id].includes(client.player.id)
  )
    return undefined;
  const text = weekly
    ? "It is deleted, and there are no more weekly ones."
    : "It is deleted, and its link stops working.";
  const cancel = () =>
    client
      .post(`/v1/arenas/${id}/cancel`)
      .then(
        () => go(club ? `/clubs/${club.id}?view=arenas` : "/arenas", { replace: true }),
        showError,
      );
  const words = { title: "Cancel this arena?", text, yes: "Cancel arena", no: "Keep it" };
  return button("Cancel arena", () => confirmFirst(words, signal, cancel), "quiet");
}
