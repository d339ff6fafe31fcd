import { dayText } from "../dates.js";
import { gameName } from "../home/games.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h, playerName } from "../ui/dom.js";
import { field, form, submitButton } from "../ui/forms.js";
import { button } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { pagedList, remote } from "../ui/list.js";
import { actionButton, linkButton, section, showError } from "../ui/parts.js";
import { clockText, isolated, outcomeName, tierName } from "../words.js";
import { gamePath, playerPath, twoLines } from "./pieces.js";

/** @import { Player } from "../../../client-protocol/js/src/index.js" */
/** @import { PastGame } from "../replies.js" */
/** @import { Visit } from "../router.js" */

/** @typedef {{player: Player, registered: boolean, admin: boolean, created_at: number, banned_at?: number}} Account */

/** @param {Visit} visit */
export function players(visit) {
  const id = visit.query.get("id");
  return id ? onePlayer(visit, `/v1/admin/players/${encodeURIComponent(id)}`) : search(visit);
}

/** @param {Visit} visit */
function search({ client, query, go }) {
  const q = query.get("q") ?? "";
  const attributes = { type: "search", name: "q", value: q, dir: "auto", autocapitalize: "off" };
  const input = h("input", {
    ...attributes,
    "aria-label": "Name or id",
    placeholder: "Name or id",
  });
  const fields = form(
    async (value) =>
      go(`/admin/players?q=${encodeURIComponent(value("q") ?? "")}`, { replace: true }),
    () => [h("div", { class: "inline" }, input, h("button", { class: "button" }, "Find"))],
  );
  const found = pagedList({
    load: () => client.get("/v1/admin/players", { q }),
    row: (/** @type {Account} */ account) => {
      const words = twoLines(h("b", {}, playerName(account.player)), standing(account));
      return h("li", {}, h("a", { href: playerPath(account.player) }, words, icon("next")));
    },
    empty: () => ["Nobody has such a name."],
  });
  return h(
    "div",
    { class: "stack" },
    fields,
    section(q ? "Found" : "Newest players", found.element),
  );
}

/** @param {Account} account */
function standing({ registered, admin, created_at, banned_at }) {
  const kind = admin ? "Admin" : registered ? "Registered" : "Guest";
  return `${kind} · joined ${dayText(created_at)}${banned_at ? ` · banned ${dayText(banned_at)}` : ""}`;
}

/**
 * @param {Visit} visit
 * @param {string} path
 */
function onePlayer(visit, path) {
  /** @type {import("../ui/list.js").Remote} */
  const shown = remote(
    () => visit.client.get(path),
    (/** @type {Account} */ account) => {
      const { player } = account;
      const games = pagedList({
        load: (cursor) => visit.client.get(`${path}/games`, { cursor }),
        row: (/** @type {PastGame} */ game) => gameRow(game, player),
        empty: () => ["They have finished no game."],
      });
      const card = h(
        "div",
        { class: "card stack" },
        h("h2", {}, playerName(player)),
        h("p", { class: "note" }, standing(account), h("br"), player.id),
        h(
          "div",
          { class: "actions" },
          ...actions(visit, account, path, () => shown.reload({ quietly: true })),
        ),
      );
      return [h("div", { class: "halves" }, card, h("div", {}, section("Games", games.element)))];
    },
  );
  return shown.element;
}

/**
 * @param {Visit} visit
 * @param {Account} account
 * @param {string} path
 * @param {() => unknown} changed
 */
function actions({ client, signal }, { player, registered, admin, banned_at }, path, changed) {
  const profile = !banned_at && linkButton("Profile", `/players/${player.id}`, "small");
  if (admin)
    return [
      profile,
      h("p", { class: "note" }, "Only the command line can change an admin’s account."),
    ];
  const name = isolated(player.name);

  /** @param {() => void} close */
  const renaming = (close) => [
    form(
      (value) =>
        client
          .post(`${path}/rename`, { name: value("name") ?? "" })
          .then(close)
          .then(changed),
      (error) => [
        field(
          "New name",
          h("input", { name: "name", required: true, dir: "auto", autocomplete: "off" }),
        ),
        registered && h("p", { class: "muted" }, "They log in with this name from now on."),
        error,
        submitButton("Rename"),
      ],
    ),
  ];
  function ban() {
    const text = "They are shut out and leave the leaderboards, until you lift the ban.";
    const words = { title: `Ban ${name}?`, text, yes: "Ban", no: "Cancel" };
    confirmFirst(words, signal, () => client.post(`${path}/ban`).then(changed, showError));
  }
  function resetPassword() {
    const text = "They are logged out everywhere, and you get a new password to pass on.";
    const words = { title: `Reset the password of ${name}?`, text, yes: "Reset", no: "Cancel" };
    confirmFirst(words, signal, () =>
      client.post(`${path}/reset-password`).then(showPassword, showError),
    );
  }
  /** @param {{password: string, recovery_code: string}} reply */
  function showPassword({ password, recovery_code }) {
    /** @type {(label: string, value: string) => HTMLElement} */
    const shown = (label, value) =>
      field(label, h("input", { readonly: true, value, onclick: ({ target }) => target.select() }));
    const note = h("p", { class: "muted" }, "Pass both on. They are not shown again.");
    openDialog(
      `For ${name}`,
      () => [note, shown("Password", password), shown("Recovery code", recovery_code)],
      signal,
    );
  }
  return [
    profile,
    button("Rename", () => openDialog(`Rename ${name}`, renaming, signal), "small"),
    registered && button("Reset password", resetPassword, "small"),
    banned_at
      ? actionButton("Lift the ban", () => client.post(`${path}/unban`).then(changed), "small")
      : button("Ban", ban, "small"),
  ];
}

/**
 * @param {PastGame} game
 * @param {Player} player
 */
function gameRow(game, player) {
  const own = game.seats.find(({ seat }) => seat === game.seat) ?? game.seats[0];
  const words = twoLines(
    h("b", {}, gameName(game)),
    `${dayText(game.finished_at)} · ${tierName(game.tier)}`,
  );
  const result = twoLines(outcomeName(own.outcome), clockText(own.elapsed_ms));
  return h("li", {}, h("a", { href: gamePath(game.game_id, player) }, words, " ", result));
}
