import { site } from "../site.js";
import { h, setTitle } from "../ui/dom.js";
import { field, form, nameField, submitButton } from "../ui/forms.js";
import { toast } from "../ui/toast.js";

/** A member's link to a game or a club, whose code lets a friend in if the host allows that. */
const MEMBER_LINK = /^\/[ic]\//;

/**
 * The way into a private server: at `/join`, and in place of any page that a stranger opens.
 * @param {import("../router.js").Visit} visit
 */
export function joinPage({ client, param, query, go, show }) {
  const { pathname, search } = location;
  const isOwnAddress = pathname.startsWith("/join");
  const asked = query.get("next") ?? "";
  const next = !isOwnAddress ? pathname + search : /^\/\w[\w/?=&%-]*$/.test(asked) ? asked : "/";
  if (client.player) return go(next, { replace: true });

  const byMember = site.info.member_invites && MEMBER_LINK.test(pathname);
  const linked = isOwnAddress || byMember ? param : "";
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const code = field(
    "Access code",
    h("input", { name: "code", value: linked, required: true, ...typing }),
  );
  code.hidden = Boolean(linked);
  const fields = form(
    async (value) => {
      try {
        // A whole link may have been pasted.
        await client.signIn(value("name"), value("code")?.split("/").at(-1));
      } catch (error) {
        if (Object(error).code === "private_server") code.hidden = false;
        throw error;
      }
      if (next === "/") toast("You are in. Sign up to play on other devices too.");
      go(next, { replace: true });
    },
    (error) => [code, nameField(client), error, submitButton("Join")],
  );
  const title = linked ? "You are invited" : "This server is private";
  const about = linked
    ? "Play Sudoku with friends on their own server."
    : "To join, ask its host for a link or a code.";
  const login = h("a", { href: `/login?next=${encodeURIComponent(next)}` }, "Log in");
  const ways = [
    h("p", {}, "Have an account? ", login),
    h("p", {}, h("a", { href: "/about" }, "About and privacy")),
  ];
  const logo = h("img", { src: "/icon.svg", alt: "Ninefold", width: 56, height: 56 });
  setTitle(title);
  show(
    h(
      "div",
      { class: "sheet join" },
      h("div", { class: "heading" }, logo, h("h1", {}, title), h("p", { class: "muted" }, about)),
      h("div", { class: "card stack" }, fields),
      h("div", { class: "stack other-ways" }, ...ways),
    ),
  );
}
