// Where a sign-in provider sends the browser back.

import { passwordField } from "../account/fields.js";
import { heldAttempt, holdAttempt, leaveFor } from "../account/providers.js";
import { h, setTitle } from "../ui/dom.js";
import { field, form, submitButton } from "../ui/forms.js";
import { button, messagePage, sheet } from "../ui/frame.js";
import { actionButton, linkButton } from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { errorText, isolated } from "../words.js";

/** @import { Attempt } from "../account/providers.js" */
/** @import { Visit } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */

/** @typedef {{provider: string, id_token: string, nonce: string}} Proof */

/** @param {Visit} visit */
export async function providerPage(visit) {
  const { client, param, query } = visit;
  history.replaceState(null, "", location.pathname);
  const attempt = heldAttempt();
  const isAwaited = query.has("state") ? query.get("state") === attempt?.state : attempt?.code;
  if (attempt?.provider.id !== param || !isAwaited) {
    const text = "It is finished, or it was begun in another tab or browser.";
    return visit.show(
      messagePage("This sign-in cannot go on", text, linkButton("Log in", "/login", "primary")),
    );
  }
  const { provider, nonce, linkTo } = attempt;
  const code = (attempt.code ??= query.get("code") ?? undefined);
  if (!code)
    return showFailure(visit, attempt, `It was cancelled, or ${provider.name} refused it.`);
  holdAttempt(attempt);
  try {
    // A code works once, so a reload must find what it gave.
    attempt.id_token ??= await client.exchangeCode({ provider: param, code, nonce });
    holdAttempt(attempt);
    const proof = { provider: param, id_token: attempt.id_token, nonce };
    await (linkTo ? link(visit, attempt, proof) : signIn(visit, attempt, proof));
  } catch (error) {
    if (Object(error).name !== "ApiError") throw error;
    showFailure(visit, attempt, errorText(error));
  }
}

/** @type {(visit: Visit, attempt: Attempt, proof: Proof) => Promise<void>} */
async function signIn(visit, attempt, proof) {
  const { client } = visit;
  /** @param {{leave_guest?: boolean, access_code?: string}} [more] */
  async function enter(more) {
    const { name } = await client.signInWith({ ...proof, ...more });
    finish(visit, attempt, `Logged in as ${isolated(name)}.`);
  }
  try {
    await enter();
  } catch (error) {
    const { code } = Object(error);
    if (code === "identity_taken") {
      const guest = isolated(client.player?.name ?? "");
      const text = `${errorText(error)} If you switch to it, the games of the guest ${guest} stay behind for good.`;
      const stay = button("Stay a guest", () => finish(visit, attempt));
      const leave = actionButton(
        "Switch to my account",
        () => enter({ leave_guest: true }),
        "primary",
      );
      visit.show(messagePage("Switch to your account?", text, leave, stay));
    } else if (code === "private_server") {
      const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
      const input = h("input", { name: "code", required: true, ...typing });
      const text = "You are new here, so you need an access code from its host.";
      const submit = () => enter({ access_code: input.value.trim() });
      ask(visit, "This server is private", text, field("Access code", input), submit);
    } else {
      throw error;
    }
  }
}

/** @type {(visit: Visit, attempt: Attempt, proof: Proof) => Promise<void>} */
async function link(visit, attempt, proof) {
  const { client } = visit;
  const { name } = attempt.provider;
  if (client.player?.id !== attempt.linkTo)
    return finish(visit, attempt, `${name} was not linked, because you were logged out.`);
  /** @param {string} [password] */
  async function submit(password) {
    await client.post("/v1/me/providers/link", { ...proof, password });
    finish(visit, attempt, `You can now log in with ${name}.`);
  }
  if (!(await client.get("/v1/me/providers")).has_password) return submit();
  const { element, input } = passwordField("Password", "current");
  ask(visit, `Link ${name}`, "Confirm this with your Ninefold password.", element, () =>
    submit(input.value),
  );
}

/** @type {(visit: Visit, title: string, text: string, control: Child, submit: () => Promise<void>) => void} */
function ask({ show }, title, text, control, submit) {
  setTitle(title);
  const fields = form(submit, (error) => [control, error, submitButton("Continue")]);
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, title),
    h("p", { class: "muted" }, text),
  );
  show(sheet(heading, h("div", { class: "card stack" }, fields)));
}

/** @type {(visit: Visit, attempt: Attempt, outcome?: string) => void} */
function finish({ go }, { next }, outcome) {
  holdAttempt(undefined);
  go(next, { replace: true });
  if (outcome) toast(outcome);
}

/** @type {(visit: Visit, attempt: Attempt, reason: string) => void} */
function showFailure(visit, attempt, reason) {
  const { provider, next, linkTo } = attempt;
  const again = actionButton(
    "Try again",
    () => leaveFor(visit.client, provider, { next, linkTo }),
    "primary",
  );
  const title = linkTo ? `${provider.name} was not linked` : "You are not logged in";
  visit.show(
    messagePage(
      title,
      reason,
      again,
      button("Go back", () => finish(visit, attempt)),
    ),
  );
}
