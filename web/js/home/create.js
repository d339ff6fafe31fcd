import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { actionButton, linkButton } from "../ui/parts.js";
import { activeGames } from "./games.js";

/** @import { NewGame } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

/**
 * Creates a game for one, and opens it. A new solo game resigns the live one, which another tab may
 * have begun a moment ago, so the server is asked at every tap.
 * @param {Visit} visit
 * @param {NewGame} settings
 * @param {string} [resignedId] The game that the player has agreed to resign.
 */
export async function createAlone(visit, settings, resignedId) {
  const { client, go, signal } = visit;
  const games = settings.mode === "solo" ? activeGames(await client.me()) : [];
  // The clock of a game that nobody opens would run unseen.
  if (signal.aborted) return;
  const live = games.find(({ id, mode }) => mode === "solo" && id !== resignedId);
  if (!live) return go(`/g/${(await client.createGame(settings)).id}`);
  const cost = live.moves_skill ? ", which costs at least 6 points of skill" : "";
  /** @param {() => void} close */
  const content = (close) => [
    h("p", { class: "muted" }, `Starting another resigns it${cost}.`),
    linkButton("Resume it", `/g/${live.id}`, "primary"),
    actionButton("Resign and start anew", () => createAlone(visit, settings, live.id).then(close)),
  ];
  openDialog("You have a solo game going", content, signal);
}
