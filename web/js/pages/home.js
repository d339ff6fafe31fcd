import { fill, h, playerName } from "../ui/dom.js";
import { choice, folded, form, nameField, submitButton, tierChoice } from "../ui/forms.js";
import { button } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { counted, tierName } from "../words.js";

/** @import { Game, NewGame } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

const LIMITS = { usual: "Usual", "10m": "10 min", "20m": "20 min", "60m": "60 min" };

/** @param {Visit} visit */
export function homePage(visit) {
  const games = h("section", { class: "stack games" });
  const hero = h(
    "header",
    { class: "hero" },
    h("img", { src: "/icon.svg", alt: "", width: 56, height: 56 }),
    h("h1", {}, "Ninefold"),
    h("p", { class: "muted" }, "Race a friend through the same Sudoku."),
  );
  const practice = h("a", { href: "/practice", class: "button" }, "Practice on your own");
  const duel = h("section", { class: "card" }, duelForm(visit));
  visit.show(h("div", { class: "page" }, hero, duel, practice, joinForm(visit), games));
  if (visit.client.player) listGames(visit, games);
}

/** @param {Visit} visit */
function duelForm({ client, go }) {
  return form(
    async (field) => {
      await client.signIn(field("name"));
      const settings = {
        mode: "friend",
        tier: field("tier"),
        dial: {
          feedback: field("feedback"),
          hints_allowed: field("hints") === "allowed",
          time_limit_ms: parseInt(field("limit") ?? "") * 60_000 || undefined,
        },
      };
      const game = await client.createGame(/** @type {NewGame} */ (settings));
      go(`/g/${game.id}`);
    },
    (error) => [
      submitButton("Duel a friend"),
      error,
      folded(
        client.player ? "Options" : "Your name and options",
        nameField(client),
        tierChoice(),
        choice(
          "Mistakes",
          "feedback",
          { silent: "Hidden", instant: "Shown, with a lockout" },
          "silent",
        ),
        choice("Hints", "hints", { none: "No hints", allowed: "Allowed" }, "none"),
        choice("Time limit", "limit", LIMITS, "usual"),
        submitButton("Create this duel"),
      ),
    ],
  );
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

/**
 * @param {Visit} visit
 * @param {HTMLElement} section
 */
async function listGames(visit, section) {
  fill(section, h("p", { class: "muted loading" }, "Looking for your games…"));
  try {
    const games = (await visit.client.me()).active_games;
    const list = h("ul", { class: "card rows" }, ...games.map(gameRow));
    fill(section, ...(games.length > 0 ? [h("h2", {}, "Your games"), list] : []));
  } catch {
    const retry = button("Try again", () => listGames(visit, section), "quiet");
    fill(section, h("p", { class: "muted" }, "Your games could not be loaded."), retry);
  }
}

/** @param {Game} game */
function gameRow({ id, mode, tier, status, seats, you }) {
  const rival = seats.find(({ seat }) => seat !== you?.seat);
  const title = rival
    ? ["Duel with ", playerName(rival.player)]
    : [mode === "friend" ? "Duel" : "Practice"];
  const filled = `${counted(seats[you?.seat ?? 0].filled, "cell")} filled`;
  const waiting = rival ? "Ready to start" : "Waiting for a friend";
  const state = { waiting, countdown: "Starting", playing: "Clock running", paused: filled };
  const detail = `${tierName(tier)} · ${Object(state)[status] ?? status}`;
  const words = h("span", {}, h("b", {}, ...title), h("small", {}, detail));
  return h("li", {}, h("a", { href: `/g/${id}` }, words, icon("next")));
}
