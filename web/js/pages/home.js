import { arenaList } from "../home/arenas.js";
import { resumeList } from "../home/resume.js";
import { offlineGameLink } from "../home/offline-game.js";
import { startSolo } from "../home/start.js";
import { todayCard } from "../home/today.js";
import { challengeList } from "../social/challenges.js";
import { fill, h, playerName } from "../ui/dom.js";
import { form, twistSwitch } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { actionButton, linkButton } from "../ui/parts.js";

/** @import { Visit } from "../router.js" */

/** The page waits this long for its parts, so that buttons do not move under a finger. */
const WAIT_MS = 250;

/** The switch holds while the player looks at other pages, and is off again after a reload. */
let twisted = false;

/** @param {Visit} visit */
export async function homePage(visit) {
  const { client } = visit;
  const today = todayCard(visit);
  const resume = client.player && resumeList(visit);
  const challenges = client.player && challengeList(visit);
  const arenas = client.player && arenaList(visit);
  const timeout = new Promise((resolve) => setTimeout(resolve, WAIT_MS));
  await Promise.race([
    Promise.allSettled([today, resume, challenges, arenas].map((part) => part?.loaded)),
    timeout,
  ]);
  const halves = h(
    "div",
    { class: "halves" },
    h(
      "div",
      { class: "stack" },
      challenges?.element,
      resume?.element,
      arenas?.element,
      offlineGameLink(client),
      today.element,
    ),
    h("div", { class: "stack" }, ...waysToPlay(visit), joinForm(visit)),
  );
  visit.show(h("div", { class: "page wide home" }, masthead(visit), halves));
}

/** @param {Visit} visit */
function masthead({ client: { player } }) {
  const logo = h("img", { src: "/icon.svg", alt: "", width: 32, height: 32 });
  const pitch = h("p", { class: "muted" }, "Race a friend through the same Sudoku.");
  const who = player
    ? h("a", { href: "/me", class: "who" }, icon("person"), playerName(player))
    : linkButton("Log in", "/login", "small");
  return h("header", {}, h("div", {}, h("h1", {}, logo, "Ninefold"), pitch), who);
}

/** @param {Visit} visit */
function duelButton({ client, go }) {
  const create = () =>
    client.createGame({
      mode: "friend",
      twist: twisted || undefined,
      dial: { rival_view: "cells" },
    });
  const duel = async () => go(`/g/${(await create()).id}`);
  return actionButton([icon("share"), "Duel a friend"], duel, "primary");
}

/** @param {Visit} visit */
function waysToPlay(visit) {
  const [twist, grid] = [twistSwitch(twisted), h("div", { class: "modes" }, ...modes(visit))];
  twist.addEventListener("change", ({ target }) => {
    twisted = Object(target).checked;
    fill(grid, ...modes(visit));
  });
  return [twist, duelButton(visit), grid];
}

/** @param {Visit} visit */
function modes(visit) {
  const to = (/** @type {string} */ path) =>
    twisted ? `${path}${path.includes("?") ? "&" : "?"}twist` : path;
  /** @type {(glyph: Parameters<typeof icon>[0], name: string, about: string) => Node[]} */
  const label = (glyph, name, about) => [icon(glyph), h("b", {}, name), h("small", {}, about)];
  return [
    linkButton(label("bolt", "Quick match", "Anyone online"), to("/queue")),
    linkButton(label("bot", "Bot", "Always ready"), to("/new?mode=bot")),
    linkButton(label("friends", "Co-op", "Share a board"), to("/new?mode=coop")),
    actionButton(label("person", "Solo", twisted ? "At your level" : "Build skill"), () =>
      startSolo(visit, twisted),
    ),
    linkButton(label("notes", "Practice", "No stakes"), to("/practice")),
    linkButton(label("settings", "Custom", "Party or Claim"), to("/new?mode=friend")),
  ];
}

/** @param {Visit} visit */
function joinForm({ client, go }) {
  const input = h("input", {
    name: "code",
    required: true,
    placeholder: "Invite code",
    "aria-label": "Invite code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  return form(
    async (field) => {
      // People paste the whole link here too.
      const other = /\/(c|f|ghosts|arenas)\/[\w-]+/.exec(field("code") ?? "");
      if (other) return go(other[0]);
      const code = field("code")?.split(/[?#]/)[0].split("/").filter(Boolean).at(-1);
      if (!code) throw new Error("Type the six characters of the invite code.");
      go(`/i/${(await client.invite(code)).invite_code}`);
    },
    (error) => [
      h("div", { class: "inline" }, input, h("button", { class: "button" }, "Join")),
      error,
    ],
  );
}
