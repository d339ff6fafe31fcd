import { unlessMissing } from "../social/hub.js";
import { h, playerName, setTitle } from "../ui/dom.js";
import { form, nameField, submitButton } from "../ui/forms.js";
import { messagePage, sheet } from "../ui/frame.js";
import { linkButton } from "../ui/parts.js";
import { counted, isolated } from "../words.js";

/** @param {import("../router.js").Visit} visit */
export async function clubLinkPage({ client, param, go, show }) {
  /** @type {import("../replies.js").ClubInvite | undefined} */
  const club = await unlessMissing(client.browse(`/v1/club-invites/${param}`));
  if (!club)
    return show(messagePage("No such club link", "It may have been replaced. Ask for a new one."));
  if (club.club_id) return go(`/clubs/${club.club_id}`, { replace: true });
  const join = form(
    async (value) => {
      await client.signIn(value("name"));
      const { id } = await client.post("/v1/clubs/join", { invite_code: param });
      go(`/clubs/${id}`, { replace: true });
    },
    (error) => [nameField(client), error, submitButton("Join the club")],
  );
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, "Join ", h("bdi", {}, club.name)),
    h("p", {}, playerName(club.owner), `’s club, with ${counted(club.member_count, "member")}.`),
    h("p", { class: "muted" }, "Members see each other’s daily scores, and who is online."),
  );
  setTitle(`Join ${isolated(club.name)}`);
  const logIn = !client.player && linkButton("Log in first", `/login?next=/c/${param}`, "quiet");
  show(sheet(heading, h("div", { class: "card" }, join), logIn));
}
