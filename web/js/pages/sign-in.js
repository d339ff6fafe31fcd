import { nameInput, passwordField } from "../account/fields.js";
import { providerButtons } from "../account/providers.js";
import { holdCode, recoveryCode, unsavedCode } from "../account/recovery-code.js";
import { h, playerName, setTitle } from "../ui/dom.js";
import { field, form, submitButton } from "../ui/forms.js";
import { messagePage, sheet } from "../ui/frame.js";
import { linkButton } from "../ui/parts.js";
import { toast } from "../ui/toast.js";

/** @import { Visit } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */

/** @param {Visit} visit */
export async function loginPage(visit) {
  const { client } = visit;
  if (client.registered) return proceed(visit);
  const password = passwordField("Password", "current");
  const fields = form(
    async (value) => {
      await client.login({ name: value("name") ?? "", password: password.input.value });
      proceed(visit);
    },
    (error) => [field("Name", nameInput()), password.element, error, submitButton("Log in")],
  );
  const links = [
    h("p", {}, "New here? ", link(visit, "/register", "Sign up")),
    h("p", {}, link(visit, "/recover", "Forgot your password?")),
  ];
  const providers = await providerButtons(visit, nextOf(visit));
  visit.show(frame("Log in", guestWarning(visit), [...providers, fields], links));
}

/** @param {Visit} visit */
export async function registerPage(visit) {
  const { client } = visit;
  if (unsavedCode(client)) return showCode(visit);
  if (client.registered) return proceed(visit);
  // The form promises a guest their games.
  const startOver = () => {
    toast("You were signed out, so a new account starts empty.");
    visit.go(location.pathname + location.search);
  };
  client.on("signed_out", startOver, visit.signal);
  const server = await client.browse("/v1/server");
  if (server.private && !client.player) {
    const next = encodeURIComponent(location.pathname + location.search);
    return visit.go(`/join?next=${next}`, { replace: true });
  }
  if (!server.registration_open) {
    const text = "This server takes no new accounts. You can still play as a guest.";
    const login = linkButton("Log in", `/login${location.search}`, "primary");
    return visit.show(messagePage("Sign-up is closed", text, login));
  }
  const password = passwordField("Password", "new");
  const fields = form(
    async (value) => {
      const name = value("name") ?? "";
      const { recovery_code } = await client.register({ name, password: password.input.value });
      holdCode(client, recovery_code);
      showCode(visit);
    },
    (error) => [
      field("Name", nameInput(client.player?.name)),
      password.element,
      error,
      submitButton("Sign up"),
    ],
  );
  const gain = client.player
    ? "Your games, skill and streak come with you, to any device."
    : "Play rated duels, and keep your streak on any device.";
  const login = h("p", {}, "Have an account? ", link(visit, "/login", "Log in"));
  const providers = await providerButtons(visit, nextOf(visit));
  visit.show(frame("Sign up", [`${gain} No e-mail needed.`], [...providers, fields], [login]));
}

/** @param {Visit} visit */
export function recoverPage(visit) {
  const { client } = visit;
  if (unsavedCode(client)) return showCode(visit);
  const password = passwordField("New password", "new");
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const fields = form(
    async (value) => {
      const proof = { name: value("name") ?? "", recovery_code: value("code") ?? "" };
      const { recovery_code } = await client.recover({ ...proof, password: password.input.value });
      holdCode(client, recovery_code);
      showCode(visit);
    },
    (error) => [
      field("Name", nameInput()),
      field("Recovery code", h("input", { name: "code", required: true, ...typing })),
      password.element,
      error,
      submitButton("Set the password"),
    ],
  );
  const about = ["Use the code that you saved when you signed up. ", ...guestWarning(visit)];
  const lost = h("p", {}, "Without the code, only this server’s host can let you back in.");
  visit.show(frame("Recover your account", about, [fields], [lost]));
}

/** @param {Visit} visit */
function showCode(visit) {
  const { player } = visit.client;
  const content = recoveryCode(visit.client, () => proceed(visit));
  const about = ["You are logged in as ", player && playerName(player), "."];
  visit.show(frame("Your recovery code", about, content, []));
}

/**
 * @param {Visit} visit
 * @returns {Child[]}
 */
function guestWarning(visit) {
  const { player, registered } = visit.client;
  if (!player || registered) return [];
  const keep = link(visit, "/register", "sign up instead");
  return [
    "This leaves behind the games of the guest ",
    playerName(player),
    ". To keep them, ",
    keep,
    ".",
  ];
}

/**
 * Where the player was heading, which must be on this site.
 * @param {Visit} visit
 */
function nextOf({ query }) {
  const next = query.get("next") ?? "";
  return /^\/\w[\w/?=&-]*$/.test(next) ? next : "/";
}

/** @param {Visit} visit */
const proceed = (visit) => visit.go(nextOf(visit), { replace: true });

/** @type {(visit: Visit, path: string, text: string) => HTMLElement} */
const link = ({ query }, path, text) =>
  h("a", { href: query.has("next") ? `${path}?${query}` : path }, text);

/** @type {(title: string, about: Child[], content: Child[], footer: Child[]) => HTMLElement} */
function frame(title, about, content, footer) {
  setTitle(title);
  const intro = about.length > 0 && h("p", { class: "muted" }, ...about);
  return sheet(
    h("div", { class: "heading" }, h("h1", {}, title), intro),
    h("div", { class: "card stack" }, ...content),
    h("div", { class: "stack other-ways" }, ...footer),
  );
}
