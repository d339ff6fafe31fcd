import { preferences } from "../preferences.js";
import { h, setTitle } from "../ui/dom.js";
import {
  choice,
  field,
  folded,
  form,
  nameField,
  submitButton,
  tierChoice,
  twistSwitch,
} from "../ui/forms.js";
import { sheet } from "../ui/frame.js";

/** @import { NewGame } from "../../../client-protocol/js/src/index.js" */

/** @param {import("../router.js").Visit} visit */
export function practicePage({ client, query, go, show }) {
  const puzzle = h("textarea", {
    name: "puzzle",
    rows: 4,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder:
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
  });
  const twist = twistSwitch(query.has("twist"));
  // A pasted puzzle is a classic one.
  puzzle.addEventListener("input", () => (twist.hidden = Boolean(puzzle.value.trim())));
  const feedback = preferences.values.errors_highlighted ? "instant" : "silent";
  const settings = form(
    async (value) => {
      await client.signIn(value("name"));
      const source = value("puzzle")
        ? { puzzle: puzzle.value }
        : { tier: value("tier"), twist: value("twist") && true };
      const request = { mode: "practice", ...source, dial: { feedback: value("feedback") } };
      const game = await client.createGame(/** @type {NewGame} */ (request));
      go(`/g/${game.id}`, { replace: true });
    },
    (error) => [
      tierChoice(),
      twist,
      choice("Mistakes", "feedback", { silent: "Hidden", instant: "Shown at once" }, feedback),
      !client.player && nameField(client),
      folded("Paste your own puzzle", field("81 cells, with . or 0 for an empty one", puzzle)),
      error,
      submitButton("Start"),
    ],
  );
  const intro = h(
    "p",
    { class: "muted" },
    "No rival and no rating. Pause or ask for a hint at any time.",
  );
  setTitle("Practice");
  show(
    sheet(
      h("div", { class: "heading" }, h("h1", {}, "Practice"), intro),
      h("div", { class: "card" }, settings),
    ),
  );
}
