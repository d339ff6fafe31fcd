import { unlessMissing } from "../social/hub.js";
import { h, playerName, setTitle } from "../ui/dom.js";
import { form, nameField, submitButton } from "../ui/forms.js";
import { messagePage, sheet } from "../ui/frame.js";
import { linkButton } from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { isolated } from "../words.js";

/** @param {import("../router.js").Visit} visit */
export async function friendLinkPage({ client, param, go, show }) {
  const path = `/v1/friend-links/${param}`;
  /** @type {import("../../../client-protocol/js/src/index.js").Player | undefined} */
  const owner = await unlessMissing(client.browse(path));
  if (!owner)
    return show(messagePage("No such link", "It may have been replaced. Ask for a new one."));
  if (owner.id === client.player?.id) {
    const friends = linkButton("Your friends", "/friends", "primary");
    return show(messagePage("This is your own link", "Send it to someone else.", friends));
  }
  const accept = form(
    async (value) => {
      await client.signIn(value("name"));
      await client.post(`${path}/accept`);
      toast(`${isolated(owner.name)} is now your friend.`);
      go("/friends", { replace: true });
    },
    (error) => [nameField(client), error, submitButton("Become friends")],
  );
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, playerName(owner), " wants to be your friend"),
    h(
      "p",
      { class: "muted" },
      "Friends see when the other is online, send challenges and keep score.",
    ),
  );
  setTitle(`${isolated(owner.name)} wants to be your friend`);
  const logIn = !client.player && linkButton("Log in first", `/login?next=/f/${param}`, "quiet");
  show(sheet(heading, h("div", { class: "card" }, accept), logIn));
}
