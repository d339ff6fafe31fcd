import * as dialogs from "../account/dialogs.js";
import { saveExport } from "../account/export.js";
import { leaveFor, webProviders } from "../account/providers.js";
import { preferences, PREFERENCES } from "../preferences.js";
import { notificationSettings } from "../push/settings.js";
import { fill, h, playerName } from "../ui/dom.js";
import { choice } from "../ui/forms.js";
import { page } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { cardOfRows } from "../ui/list.js";
import { actionButton, keepFresh, keepingFocus, section, showError } from "../ui/parts.js";

/** @import { Visit } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * How an account can log in.
 * @typedef {object} Ways
 * @property {boolean} has_password
 * @property {string[]} providers Those that are linked.
 * @property {import("../account/providers.js").Provider[]} offered
 */

/** @param {Visit} visit */
export function settingsPage(visit) {
  const account = h("div", { class: "stack" });
  /** @type {Ways} */
  let ways = { has_password: true, providers: [], offered: [] };
  const draw = () =>
    keepingFocus(account, () => fill(account, ...accountSections(visit, ways, askWays)));
  async function askWays() {
    const fresh = await visit.client.get("/v1/me/providers").catch(() => undefined);
    const [before, offered] = [JSON.stringify(ways), await webProviders()];
    ways = { ...ways, ...fresh, offered };
    if (JSON.stringify(ways) !== before) draw();
  }
  visit.client.on("me", ({ registered }) => registered && askWays(), visit.signal);
  visit.client.on("player", draw, visit.signal);
  draw();
  const consoleRow = linkRow("/admin", "Console", "Players, reports and access codes");
  consoleRow.hidden = true;
  visit.client.on("me", ({ admin }) => (consoleRow.hidden = !admin), visit.signal);
  const server = section(
    "This server",
    cardOfRows([linkRow("/about", "About and privacy"), consoleRow]),
  );
  const halves = h(
    "div",
    { class: "halves settings" },
    preferenceSections(visit),
    h("div", { class: "stack" }, account, server),
  );
  visit.show(page({ title: "Settings", wide: true }, halves));
  dialogs.showUnsavedCode(visit);
  // Another device may have changed the preferences, or the name.
  const refresh = () => visit.client.player && visit.client.me().catch(() => {});
  keepFresh(visit, refresh);
  refresh();
}

/** @param {Visit} visit */
function preferenceSections({ client, signal }) {
  const [cards, switches, pushes] = /** @type {HTMLElement[][]} */ ([[], [], []]);
  for (const [name, { label, about, choices, push }] of Object.entries(PREFERENCES)) {
    const input = h("input", { type: "checkbox", role: "switch", name });
    if (choices) cards.push(h("div", { class: "card" }, choice(label, name, choices, "")));
    else
      (push ? pushes : switches).push(
        h("li", {}, h("label", { class: "row" }, words(label, about), input)),
      );
  }
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target: { name, type, value, checked } }) =>
    name && preferences.set({ [name]: type === "radio" ? value : checked });
  const element = h(
    "div",
    { class: "stack", onchange },
    section("Display and sound", ...cards, cardOfRows(switches)),
    client.player && notificationSettings(client, pushes),
  );

  // The server's may differ from what this device remembered.
  function follow() {
    for (const input of element.querySelectorAll("input")) {
      if (!input.name) continue;
      const value = Object(preferences.values)[input.name];
      input.checked = input.type === "radio" ? input.value === value : value;
    }
  }
  preferences.on("change", follow, signal);
  follow();
  return element;
}

/**
 * @param {Visit} visit
 * @param {Ways} ways
 * @param {() => void} askWays
 */
function accountSections(visit, ways, askWays) {
  const { player, registered } = visit.client;
  const hasPassword = registered && ways.has_password;
  const entrances = [
    linkRow("/register?next=/settings", "Sign up", "Keep your progress on any device"),
    linkRow("/login?next=/settings", "Log in"),
  ];
  if (!player) return [section("Account", cardOfRows(entrances))];
  const name = buttonRow(() => dialogs.changeName(visit, hasPassword), "Name", playerName(player));
  const password = hasPassword
    ? [
        buttonRow(() => dialogs.changePassword(visit), "Change password"),
        buttonRow(() => dialogs.renewRecoveryCode(visit), "New recovery code"),
      ]
    : [buttonRow(() => dialogs.setPassword(visit, askWays), "Set a password")];
  const providers = ways.offered.map((it) => {
    const link = () =>
      leaveFor(visit.client, it, { next: "/settings", linkTo: player.id }).catch(showError);
    const unlink = () => dialogs.unlink(visit, it, hasPassword, askWays);
    return ways.providers.includes(it.id)
      ? buttonRow(unlink, `Unlink ${it.name}`, "You can log in with it")
      : buttonRow(link, `Link ${it.name}`, "Another way to log in");
  });
  const security = [
    ...password,
    ...providers,
    buttonRow(() => dialogs.logOut(visit, false), "Log out"),
    buttonRow(() => dialogs.logOut(visit, true), "Log out everywhere"),
  ];
  const data = [
    exportRow(visit),
    buttonRow(() => dialogs.resetSkill(visit), "Reset skill", "Start over, and choose a level"),
    buttonRow(() => dialogs.deleteAccount(visit, hasPassword), "Delete account", "For good"),
  ];
  data[2].classList.add("destructive");
  return [
    section("Account", cardOfRows([name, ...(registered ? security : entrances)])),
    section("Your data", cardOfRows(data)),
  ];
}

/** @param {Visit} visit */
function exportRow({ client }) {
  const label = words("Export", "Your account and games, as a JSON file");
  const control = actionButton([label, icon("next")], () => saveExport(client));
  control.className = "row";
  control.dataset.key = "Export";
  return h("li", {}, control);
}

/** @type {(label: string, about?: Child) => HTMLElement} */
const words = (label, about) => h("span", {}, label, " ", about && h("small", {}, about));

/** @type {(href: string, label: string, about?: Child) => HTMLElement} */
const linkRow = (href, label, about) =>
  h("li", {}, h("a", { href }, words(label, about), icon("next")));

/** @type {(onclick: () => void, label: string, about?: Child) => HTMLElement} */
function buttonRow(onclick, label, about) {
  const attributes = { class: "row", "data-key": label, "aria-haspopup": "dialog", onclick };
  return h("li", {}, h("button", attributes, words(label, about), icon("next")));
}
