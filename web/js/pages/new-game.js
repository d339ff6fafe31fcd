import { ownTier } from "../game/level.js";
import { modeOf } from "../modes.js";
import { chosenTwist, twistField } from "../twist/choice.js";
import { fill, h, setTitle } from "../ui/dom.js";
import { choice, field, folded, form, nameField, submitButton } from "../ui/forms.js";
import { sheet } from "../ui/frame.js";
import { segments } from "../ui/parts.js";
import { hideChoicesForPaste, pastedPuzzle, pasteField } from "../ui/paste.js";
import { tierName, TIERS } from "../words.js";

/** @import { Client, Mode, NewGame } from "../../../client-protocol/js/src/index.js" */
/** @import { ModeRow } from "../modes.js" */
/** @import { Fields } from "../ui/forms.js" */

const KINDS = { friend: "Race", claim: "Claim", coop: "Co-op" };
const LIMITS = { usual: "Usual", "10m": "10 min", "20m": "20 min", "60m": "60 min" };
const HEAD_STARTS = [0, 3, 6, 10, 15];

/**
 * @param {number} first
 * @param {number} last
 */
const numbers = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** @param {import("../router.js").Visit} visit */
export function newGamePage({ client, query, go, show }) {
  const asked = /** @type {Mode} */ (query.get("mode"));
  const mode = modeOf({ mode: asked }).form ? asked : "friend";
  const { team, againstBot, form: kind } = /** @type {Required<ModeRow>} */ (modeOf({ mode }));
  const race = !team && !kind.claims;
  const paste = againstBot ? undefined : pasteField();
  const headStarts = h("div", { class: "head-starts" });
  const rated = choice("Duel rating", "rated", { "": "Unrated", yes: "Rated" }, "");
  const ratedNote = h(
    "p",
    { class: "aside" },
    "A rated duel has hidden mistakes, no hints, no automatic notes and no head start. Your rival needs an account too.",
  );
  const shown = team ? "Shown at once" : "Shown, with a lockout";
  const dial = folded(
    kind.claims ? "Time limit and more" : "Mistakes, hints and more",
    race && choice("Rivals’ progress", "view", { cells: "Map", counts: "Count only" }, "cells"),
    !kind.claims && choice("Mistakes", "feedback", { silent: "Hidden", instant: shown }, "silent"),
    !kind.claims && choice("Hints", "hints", { "": "No hints", yes: "Allowed" }, team ? "yes" : ""),
    choice("Filling in all notes at once", "notes", { "": "Available", off: "Off" }, ""),
    choice("Time limit", "limit", LIMITS, "usual"),
    race &&
      h("fieldset", {}, h("legend", {}, "Head start (the game then moves no skill)"), headStarts),
  );
  const seatCounts = Object.fromEntries(numbers(2, kind.seats).map((n) => [n, String(n)]));
  const settings = form(
    async (value) => {
      await client.signIn(value("name"));
      const { id } = await client.createGame({
        ...request(mode, value),
        ...pastedPuzzle(settings),
      });
      go(`/g/${id}`, { replace: true, ready: againstBot });
    },
    (error) => [
      tierField(client, query.get("tier")),
      againstBot ? strengthField() : choice("Players", "seats", seatCounts, "2"),
      twistField(client, query.get("twist")),
      rated,
      ratedNote,
      !client.player && nameField(client),
      dial,
      paste,
      error,
      submitButton(againstBot ? "Start the duel" : "Create the invite"),
    ],
  );

  function adapt() {
    const chosen = new FormData(settings);
    const seats = Number(chosen.get("seats") ?? 2);
    const pasted = hideChoicesForPaste(settings);
    const classicDuel = kind.rated && seats === 2 && !chosen.get("twist") && !pasted;
    rated.hidden = rated.disabled = !(classicDuel && client.registered);
    dial.hidden = !rated.disabled && new FormData(settings).get("rated") === "yes";
    ratedNote.hidden = !dial.hidden;
    const people = againstBot ? 1 : seats;
    const kept = [...headStarts.children].slice(0, people);
    if (headStarts.childElementCount === people) return;
    fill(headStarts, ...kept, ...numbers(kept.length, people - 1).map(headStartField));
  }
  settings.addEventListener("input", adapt);
  adapt();
  setTitle(kind.title);
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, kind.title),
    h("p", { class: "muted" }, kind.about),
  );
  const twist = query.has("twist") ? `&twist=${encodeURIComponent(query.get("twist") ?? "")}` : "";
  const kinds = segments(
    "Kind of game",
    Object.entries(KINDS).map(([key, name]) => [name, `/new?mode=${key}${twist}`, key === mode]),
  );
  show(sheet(!againstBot && kinds, heading, h("div", { class: "card" }, settings)));
}

/**
 * @param {Mode} mode
 * @param {Fields} value
 */
function request(mode, value) {
  const number = (/** @type {string} */ name) => parseInt(value(name) ?? "") || undefined;
  const common = {
    mode,
    tier: value("tier"),
    twist: chosenTwist(value),
    seat_count: number("seats"),
  };
  if (value("rated")) return /** @type {NewGame} */ ({ ...common, rated: true });
  const headStarts = numbers(0, (common.seat_count ?? 2) - 1).map((n) => number(`ahead${n}`) ?? 0);
  const dial = {
    feedback: value("feedback"),
    hints_allowed: Boolean(value("hints")),
    auto_notes: !value("notes"),
    time_limit_ms: (number("limit") ?? 0) * 60_000 || undefined,
    head_starts: headStarts.some(Boolean) ? headStarts : undefined,
    bot_strength: number("strength"),
    rival_view: value("view"),
  };
  return /** @type {NewGame} */ ({ ...common, dial });
}

/**
 * @param {Client} client
 * @param {string | null} asked
 */
function tierField(client, asked) {
  const todays = h("option", { value: "" }, "Same as today’s daily");
  const tiers = Object.entries(TIERS).map(([value, name]) =>
    h("option", { value, selected: value === asked }, name),
  );
  // The form does without either.
  client.browse("/v1/daily").then(
    ({ tier }) => (todays.text = `Today’s tier (${tierName(tier)})`),
    () => {},
  );
  ownTier(client).then(
    (value) => todays.after(h("option", { value }, `My level (${tierName(value)})`)),
    () => {},
  );
  return field("Difficulty", h("select", { name: "tier" }, todays, ...tiers));
}

function strengthField() {
  /** @type {Record<number, string>} */
  const ends = { 1: " (gentlest)", 8: " (strongest)" };
  const levels = numbers(1, 8).map((n) => [String(n), `Strength ${n}${ends[n] ?? ""}`]);
  return select("Bot", "strength", [["", "A match for my skill"], ...levels]);
}

/** @param {number} seat Seats are taken in the order of arrival. */
function headStartField(seat) {
  const counts = HEAD_STARTS.map((cells) => [String(cells), cells ? `${cells} cells` : "None"]);
  return select(seat === 0 ? "You" : `Player ${seat + 1}`, `ahead${seat}`, counts);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string[][]} options Each a value and its label.
 */
function select(label, name, options) {
  const items = options.map(([value, text]) => h("option", { value }, text));
  return field(label, h("select", { name }, ...items));
}
