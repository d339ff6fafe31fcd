import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { choice, field, form, submitButton } from "../ui/forms.js";
import { button } from "../ui/frame.js";
import { toast } from "../ui/toast.js";
import { isolated } from "../words.js";

/** @import { Player } from "../../../client-protocol/js/src/index.js" */

/**
 * Lets the viewer tell the admins about one of some players. Nothing, if there is nobody to report.
 * @param {import("../router.js").Visit} visit
 * @param {Player[]} players
 * @param {string} [gameId]
 */
export function reportButton({ client, signal }, players, gameId) {
  const others = players.filter(({ id, bot }) => !bot && id !== client.player?.id);
  if (!client.player || others.length === 0) return undefined;
  const names = Object.fromEntries(others.map(({ id, name }) => [id, isolated(name)]));
  const title = `Report ${others.length > 1 ? "a player" : names[others[0].id]}`;
  /** @param {() => void} close */
  const content = (close) => [
    form(
      async (value) => {
        const player_id = value("player") ?? others[0].id;
        await client.post("/v1/reports", {
          player_id,
          game_id: gameId,
          reason: value("reason") ?? "",
        });
        close();
        toast("Thank you. The server’s admins will see it.");
      },
      (error) => [
        others.length > 1 && choice("Who", "player", names, others[0].id),
        field(
          "What happened?",
          h("input", {
            name: "reason",
            maxlength: 500,
            required: true,
            dir: "auto",
            autocomplete: "off",
          }),
        ),
        h("p", { class: "muted" }, "The admins see your name. The player is not told."),
        error,
        submitButton("Send the report"),
      ],
    ),
  ];
  return button("Report", () => openDialog(title, content, signal), "quiet report");
}
