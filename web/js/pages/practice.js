import { offlineGameLink } from "../home/offline-game.js";
import { preferences } from "../preferences.js";
import { loadStyles } from "../router.js";
import { ROUTES } from "../routes.js";
import { chosenTwist, twistField } from "../twist/choice.js";
import { h, setTitle } from "../ui/dom.js";
import { choice, form, nameField, submitButton, tierChoice } from "../ui/forms.js";
import { sheet } from "../ui/frame.js";
import { hideChoicesForPaste, pastedPuzzle, pasteField } from "../ui/paste.js";
import { tierName } from "../words.js";

/** @import { Client, NewGame, Tier } from "../../../client-protocol/js/src/index.js" */

/** @param {import("../router.js").Visit} visit */
export function practicePage({ client, query, go, show }) {
  const feedback = preferences.values.errors_highlighted ? "instant" : "silent";
  const settings = form(
    async (value) => {
      const request = {
        mode: "practice",
        tier: value("tier"),
        twist: chosenTwist(value),
        dial: { feedback: value("feedback") },
        ...pastedPuzzle(settings),
      };
      const game = await start(client, /** @type {NewGame} */ (request), value("name"));
      go(`/g/${game.id}`, { replace: true });
    },
    (error) => [
      tierChoice(),
      twistField(client, query.get("twist")),
      choice("Mistakes", "feedback", { silent: "Hidden", instant: "Shown at once" }, feedback),
      !client.player && nameField(client),
      pasteField(),
      error,
      submitButton("Start"),
    ],
  );
  settings.addEventListener("input", () => hideChoicesForPaste(settings));
  const intro = h(
    "p",
    { class: "muted" },
    "No rival and no rating. Pause or ask for a hint at any time.",
  );
  setTitle("Practice");
  show(
    sheet(
      h("div", { class: "heading" }, h("h1", {}, "Practice"), intro),
      offlineGameLink(client),
      h("div", { class: "card" }, settings),
    ),
  );
  if (client.player) prepare(client).catch(() => {});
}

/**
 * Fetches all that a game needs, in case the network goes and no service worker stands in.
 * @param {Client} client
 */
async function prepare(client) {
  const { styles = [] } = ROUTES.find(({ path }) => path === "/g/:id") ?? {};
  await Promise.all([import("./game.js"), ...styles.map(loadStyles), client.keepPuzzles()]);
}

/**
 * Asks the server for the game. If it is out of reach, plays a puzzle that the device has kept.
 * @param {Client} client
 * @param {NewGame} request
 * @param {string} [name]
 */
async function start(client, request, name) {
  const kept = () => !request.twist && !request.puzzle && client.startOffline(request.tier);
  const atOnce = !navigator.onLine && kept();
  if (atOnce) return atOnce;
  try {
    await client.signIn(name);
    return await client.createGame(request);
  } catch (error) {
    const { code, status } = Object(error);
    if (!(code === "network" || status >= 502) || client.keptTiers.length === 0) throw error;
    const game = kept();
    if (game) return game;
    throw new Error(onlyKept(client.keptTiers), { cause: error });
  }
}

/** @param {Tier[]} tiers */
function onlyKept(tiers) {
  const names = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(tiers.map(tierName));
  return `The server cannot be reached. Without it, you can play a Classic puzzle at ${names}.`;
}
