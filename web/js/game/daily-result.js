import { h } from "../ui/dom.js";
import { button } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { remote } from "../ui/list.js";
import { shareText } from "../ui/share.js";
import { toast } from "../ui/toast.js";
import { clockText, counted } from "../words.js";

/** @import { Client, Game, SeatResult } from "../../../client-protocol/js/src/index.js" */

/**
 * The score of the player's own daily, with the streak and something to share.
 * @param {Client} client
 * @param {Game} game
 * @param {SeatResult} result
 */
export function dailyCard(client, { date, ranked, twist }, { score_ms, elapsed_ms }) {
  const leaders = h(
    "a",
    { href: `/leaderboards/${twist ? "twist" : "daily"}?date=${date}`, class: "button" },
    "See the day’s leaderboard",
  );
  if (score_ms === undefined) return leaders;
  const costMs = score_ms - elapsed_ms;
  const standing = !ranked && "Played a day late: it keeps your streak, and is not ranked.";
  const sharing = remote(
    () => client.get("/v1/daily", { date }),
    ({ streak, ...day }) => {
      const attempt = twist ? day.twist_attempt : day.attempt;
      const text = h(
        "textarea",
        {
          readonly: true,
          "aria-label": "Text to share",
          rows: attempt?.share_text?.split("\n").length,
        },
        attempt?.share_text,
      );
      const share = async () => {
        const outcome = await shareText(text);
        if (outcome) toast(outcome);
      };
      return [
        streak > 0 &&
          h("p", { class: "streak" }, icon("flame"), `${counted(streak, "day")} in a row`),
        attempt?.share_text && text,
        attempt?.share_text && button([icon("share"), "Share result"], share, "primary"),
      ];
    },
  );
  return h(
    "section",
    { class: "card stack day-score", "aria-label": "Score" },
    h("p", {}, h("span", { class: "muted" }, "Score "), h("b", {}, clockText(score_ms))),
    costMs > 0 &&
      h(
        "p",
        { class: "aside" },
        `${clockText(elapsed_ms)}, plus ${clockText(costMs)} for mistakes and hints`,
      ),
    standing && h("p", { class: "aside" }, standing),
    sharing.element,
    leaders,
  );
}
