import { startGhostRun } from "../ghosts/run.js";
import { chosenTwist, twistField } from "../twist/choice.js";
import { h, setTitle } from "../ui/dom.js";
import { form, nameField, submitButton, tierChoice } from "../ui/forms.js";
import { sheet } from "../ui/frame.js";
import { hideChoicesForPaste, pastedPuzzle, pasteField } from "../ui/paste.js";

const ABOUT =
  "Solve a puzzle, and send the recording to friends. A mistake adds 30 seconds to your score.";

/** @param {import("../router.js").Visit} visit */
export function newGhostPage(visit) {
  const { client, show } = visit;
  const settings = form(
    async (value) => {
      await client.signIn(value("name"));
      const request = {
        tier: value("tier"),
        twist: chosenTwist(value),
        ...pastedPuzzle(settings),
      };
      await startGhostRun(visit, Object(request));
    },
    (error) => [
      tierChoice(),
      twistField(client),
      !client.player && nameField(client),
      pasteField(),
      error,
      submitButton("Start the clock"),
    ],
  );
  settings.addEventListener("input", () => hideChoicesForPaste(settings));
  setTitle("Make a ghost");
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, "Make a ghost"),
    h("p", { class: "muted" }, ABOUT),
  );
  show(sheet(heading, h("div", { class: "card" }, settings)));
}
