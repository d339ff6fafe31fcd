import { site } from "../site.js";
import { remembered } from "../storage.js";
import { h, playerName, setTitle } from "../ui/dom.js";
import { actionButton, linkButton } from "../ui/parts.js";
import { isolated } from "../words.js";

/**
 * Takes the place of any page once its sign-in has ended, until the player chooses how to go on.
 * @param {import("../router.js").Visit} visit
 */
export function signedOutPage({ client, go, show, signal }) {
  const address = location.pathname + location.search;
  if (!client.signedOut) return go(address);
  const { player, registered } = client.signedOut;
  // Another tab may have signed in as someone else, and a browser holds only one sign-in.
  const other = remembered.get("session")?.player;
  const goOn = async () => {
    await client.signIn();
    // An invite is for anyone, but other pages were the former player's.
    go(address.startsWith("/i/") ? address : "/");
  };
  const words = registered
    ? ["This browser is no longer logged in as ", playerName(player), "."]
    : ["This browser no longer plays as the guest ", playerName(player), "."];
  if (!other) words.push(" The sign-in was ended elsewhere, or lost in a restore of the server.");
  const ways = [
    linkButton("Log in", `/login?next=${encodeURIComponent(address)}`, "primary"),
    site.info.private && !other
      ? linkButton("Join with an access code", "/join")
      : actionButton(`Go on as ${other ? isolated(other.name) : "a new guest"}`, goOn),
  ];
  addEventListener("storage", ({ key }) => key === "ninefold.session" && go(address), { signal });
  const title = "You were signed out";
  setTitle(title);
  const message = [h("h1", {}, title), h("p", { class: "muted" }, ...words), ...ways];
  show(h("div", { class: "sheet" }, h("div", { class: "message" }, ...message)));
}
