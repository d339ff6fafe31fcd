import { Client } from "../../client-protocol/js/src/index.js";
import { gamePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { invitePage } from "./pages/invite.js";
import { practicePage } from "./pages/practice.js";
import { startRouter } from "./router.js";

/** A browser that blocks site data throws at the mere mention of it. */
function availableStorage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

const client = new Client({ url: location.origin, storage: availableStorage() });

addEventListener("online", () => client.wake());
addEventListener("offline", () => client.wake());
document.addEventListener("visibilitychange", () => document.hidden || client.wake());

startRouter(client, [
  [/^\/practice$/, practicePage],
  [/^\/i\/([^/]+)$/, invitePage],
  [/^\/g\/([^/]+)$/, gamePage],
  [/^/, homePage],
]);
