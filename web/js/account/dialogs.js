// The changes to an account that need a field or a confirmation.

import { SKILL_CHANGE } from "../home/games.js";
import { remembered } from "../storage.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/forms.js";
import { toast } from "../ui/toast.js";
import { isolated } from "../words.js";
import { nameInput, passwordField } from "./fields.js";
import { forgetCode, holdCode, recoveryCode, unsavedCode } from "./recovery-code.js";

/** @import { Visit } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @param {Visit} visit
 * @param {{title: string, text?: string, fields?: Child[], yes: string, danger?: boolean}} words
 * @param {() => Promise<string | void>} run Gives what to say afterwards.
 */
function ask({ signal }, { title, text, fields = [], yes, danger }, run) {
  /** @param {() => void} close */
  const content = (close) => {
    const submit = async () => {
      const outcome = await run();
      close();
      if (outcome) toast(outcome);
    };
    const confirm = h("button", { class: `button ${danger ? "danger" : "primary"}` }, yes);
    const cancel = h("button", { type: "button", class: "button", onclick: close }, "Cancel");
    const buttons = h("div", { class: "pair" }, cancel, confirm);
    const about = text && h("p", { class: "muted" }, text);
    return [about, form(submit, (error) => [...fields, error, buttons])];
  };
  openDialog(title, content, signal);
}

/**
 * @param {Visit} visit
 * @param {boolean} hasPassword
 */
export function changeName(visit, hasPassword) {
  const { client } = visit;
  const input = nameInput(client.player?.name);
  const text = hasPassword
    ? "This also changes your login: from now on, you log in with the new name."
    : undefined;
  const words = { title: "Change your name", text, yes: "Save" };
  ask(visit, { ...words, fields: [field("Name", input)] }, async () => {
    const { name } = await client.rename(input.value.trim());
    return hasPassword ? `Name changed. Log in as ${isolated(name)}.` : "Name changed.";
  });
}

/** @param {Visit} visit */
export function changePassword(visit) {
  const old = passwordField("Current password", "current");
  const next = passwordField("New password", "new");
  const text = "This logs you out on every other device.";
  const fields = [old.element, next.element];
  ask(visit, { title: "Change your password", text, fields, yes: "Save" }, async () => {
    const body = { password: old.input.value, new_password: next.input.value };
    await visit.client.post("/v1/me/password", body);
    return "Password changed.";
  });
}

/**
 * For an account that has only a sign-in provider.
 * @param {Visit} visit
 * @param {() => void} done
 */
export function setPassword(visit, done) {
  const { client } = visit;
  const name = client.player?.name ?? "";
  const { input, element } = passwordField("New password", "new");
  const text = `You can then also log in with the name ${isolated(name)}.`;
  ask(visit, { title: "Set a password", text, fields: [element], yes: "Save" }, async () => {
    holdCode(client, (await client.register({ name, password: input.value })).recovery_code);
    showUnsavedCode(visit);
    done();
  });
}

/**
 * @param {Visit} visit
 * @param {import("./providers.js").Provider} provider
 * @param {boolean} hasPassword
 * @param {() => void} done
 */
export function unlink(visit, { id, name }, hasPassword, done) {
  const password = hasPassword ? passwordField("Password", "current") : undefined;
  const words = { title: `Unlink ${name}?`, text: `You can then no longer log in with ${name}.` };
  ask(visit, { ...words, fields: [password?.element], yes: "Unlink", danger: true }, async () => {
    const body = { provider: id, password: password?.input.value };
    await visit.client.post("/v1/me/providers/unlink", body);
    done();
    return `${name} is unlinked.`;
  });
}

/** @param {Visit} visit */
export function renewRecoveryCode(visit) {
  const { client } = visit;
  const { input, element } = passwordField("Password", "current");
  const words = { title: "Get a new recovery code", text: "The old one stops working." };
  ask(visit, { ...words, fields: [element], yes: "Get the code" }, async () => {
    const { recovery_code } = await client.post("/v1/me/recovery-code", { password: input.value });
    holdCode(client, recovery_code);
    showUnsavedCode(visit);
  });
}

/** @param {Visit} visit */
export function showUnsavedCode({ client, signal }) {
  if (signal.aborted || !unsavedCode(client)) return;
  const title = "Save your recovery code";
  const dialog = openDialog(title, (close) => recoveryCode(client, close), signal);
  // A stray tap beside it must not hide the code.
  const outside = (/** @type {Event} */ event) => event.target === dialog;
  dialog.addEventListener("click", (it) => outside(it) && it.stopImmediatePropagation(), true);
}

/**
 * @param {Visit} visit
 * @param {boolean} everywhere
 */
export function logOut(visit, everywhere) {
  const title = everywhere ? "Log out everywhere?" : "Log out?";
  const text = everywhere
    ? "Every device, this one too, will have to log in again."
    : "You stay logged in on your other devices.";
  ask(visit, { title, text, yes: "Log out" }, async () => {
    await visit.client.signOut({ everywhere });
    forgetCode();
    visit.go("/");
    return "Logged out.";
  });
}

/** @param {Visit} visit */
export function resetSkill(visit) {
  const text =
    "Your skill and count of games go back to 0, and you can choose a level again. " +
    `Your duel rating, streak and history stay. ${SKILL_CHANGE}`;
  ask(visit, { title: "Reset your skill?", text, yes: "Reset", danger: true }, async () => {
    await visit.client.post("/v1/me/reset");
    remembered.set("level.kept", undefined);
    return "Skill reset.";
  });
}

/**
 * @param {Visit} visit
 * @param {boolean} hasPassword
 */
export function deleteAccount(visit, hasPassword) {
  const { client, go } = visit;
  const password = hasPassword ? passwordField("Password", "current") : undefined;
  const text =
    "Your name, ratings, streak and friends are erased, and this cannot be undone. " +
    "Those you played with keep the games, against “Deleted player”.";
  const words = { title: "Delete your account?", text, yes: "Delete", danger: true };
  ask(visit, { ...words, fields: [password?.element] }, async () => {
    await client.deleteAccount(password?.input.value);
    forgetCode();
    go("/");
    return "Your account is deleted.";
  });
}
