import { Client } from "../../client-protocol/js/src/index.js";
import { trimLink } from "../../client-protocol/js/src/links.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { followNotices } from "./notices/index.js";
import { prepareForOffline } from "./offline.js";
import { preferences } from "./preferences.js";
import { go, startRouter } from "./router.js";
import { ROUTES } from "./routes.js";
import { followSite } from "./site.js";
import { remembered, storage } from "./storage.js";
import { showNavigation } from "./ui/navigation.js";
import { prepareSound } from "./ui/sound.js";

const client = new Client({ url: location.origin, storage, cookie: true });

addEventListener("online", () => client.wake());
addEventListener("offline", () => client.wake());
addEventListener("storage", ({ key }) => key === "ninefold.session" && client.wake());
document.addEventListener("visibilitychange", () => document.hidden || client.wake());

/** A player is online, and gets notices, on every page. A mere visitor has no socket. */
function goOnline() {
  if (!client.player) return;
  client.connect();
  // If this fails, the next page load tries again.
  if (remembered.get("push") === client.player.id)
    import("./push/subscription.js").then(({ renew }) => renew(client)).catch(() => {});
  prepareForOffline(client);
}

followSite();
guardAgainstDoubleTaps();
prepareSound();
preferences.follow(client);
showNavigation();
followNotices(client);
// A provider's code may end in anything.
if (!location.pathname.startsWith("/oidc/"))
  history.replaceState(history.state, "", trimLink(location.href));
// `support.js` shows its message in place of the page, which must not join a game unseen.
if (!document.documentElement.hasAttribute("data-too-old")) startRouter(client, ROUTES);
client.on("player", goOnline);
// The reply has the preferences. If it fails, those stored on this device are used.
client.on("connection", (state) => state === "online" && client.me().catch(() => {}));
goOnline();

// Safari clears the storage of a site that has not been used for a week, and leaves its cookie.
if (!client.player) {
  const address = location.pathname + location.search;
  const showAgain = () => address === location.pathname + location.search && go(address);
  client.restore().then(
    (player) => player && showAgain(),
    () => {},
  );
}
