import { tallyText } from "../leaderboards/table.js";
import { dayText } from "../dates.js";
import { challenge, changeRelation, confirmBlock } from "../social/actions.js";
import { challengeList } from "../social/challenges.js";
import { friendLinkButton } from "../social/friend-link.js";
import { hubPage } from "../social/hub.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, playerName } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { button, roundButton } from "../ui/frame.js";
import { cardOfRows, emptyState, remote } from "../ui/list.js";
import {
  actionButton,
  showError,
  keepFresh,
  keepingFocus,
  linkButton,
  section,
} from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { isolated } from "../words.js";

/** @import { Player } from "../../../client-protocol/js/src/index.js" */
/** @import { Friend, Friends } from "../replies.js" */
/** @import { Visit } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */

/** @param {Visit} visit */
export function friendsPage(visit) {
  const { client, show, signal } = visit;
  if (!client.player) {
    const why = h("p", {}, "Add friends to see who is online, challenge them and keep score.");
    const ways = [
      linkButton("Sign up", "/register?next=/friends", "primary"),
      linkButton("Log in", "/login?next=/friends"),
    ];
    // The link makes a guest, who has a list.
    let listed = false;
    const list = () => {
      if (!listed) friendsPage(visit);
      listed = true;
    };
    client.on("player", list, signal);
    return show(hubPage("Friends", friendLinkButton(visit), emptyState(why, ...ways)));
  }
  const lists = h("div", { class: "stack friends" });
  const challenges = challengeList(visit);
  let drawn = "";
  /** @param {Friends} all */
  function draw(all) {
    if (drawn !== JSON.stringify(all))
      keepingFocus(lists, () => fill(lists, ...sections(visit, all, draw)));
    drawn = JSON.stringify(all);
  }
  const loader = remote(
    () => client.get("/v1/friends"),
    (all) => (draw(all), [lists]),
  );
  function refresh() {
    if (lists.isConnected) client.get("/v1/friends").then(draw, () => {});
    else loader.reload({ quietly: true });
  }
  client.on("presence", refresh, signal);
  keepFresh(visit, refresh);
  show(
    hubPage(
      "Friends",
      friendLinkButton(visit),
      requestForm(visit, draw),
      challenges.element,
      loader.element,
    ),
  );
}

/**
 * @param {Visit} visit
 * @param {(all: Friends) => void} draw
 */
function requestForm({ client }, draw) {
  const label = "A friend’s account name";
  const typing = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", dir: "auto" };
  const input = h("input", {
    name: "name",
    required: true,
    placeholder: label,
    "aria-label": label,
    ...typing,
  });
  return form(
    async (value) => {
      draw(await client.post("/v1/friends/request", { name: value("name") ?? "" }));
      input.value = "";
      toast("Request sent.");
    },
    (error) => [
      h("div", { class: "inline" }, input, h("button", { class: "button" }, "Add")),
      error,
    ],
  );
}

/**
 * @param {Visit} visit
 * @param {Friends} all
 * @param {(all: Friends) => void} draw
 */
function sections(visit, { friends, incoming, outgoing, blocked }, draw) {
  /** @type {Change} */
  const change = (player, verb) => changeRelation(visit, player, verb).then(draw);
  /** @type {(title: string, players: Player[], ...verbs: [string, string][]) => Child} */
  function group(title, players, ...verbs) {
    /** @param {Player} player */
    const buttons = (player) =>
      verbs.map(([label, verb]) => {
        const kind = verb === "accept" ? "small tinted" : "small";
        return about(
          player,
          label,
          actionButton(label, () => change(player, verb), kind),
        );
      });
    const rows = players.map((player) => row(player, undefined, buttons(player)));
    return players.length > 0 && section(title, cardOfRows(rows));
  }
  const online = friends.filter((friend) => friend.online).length;
  const none =
    "No friends yet. Share your link, or add one by name or from their profile on a leaderboard.";
  return [
    group("Requests", incoming, ["Accept", "accept"], ["Decline", "decline"]),
    friends.length > 0
      ? section(
          `${online} of ${friends.length} online`,
          cardOfRows(friends.map((it) => friendRow(visit, it, change))),
        )
      : emptyState(h("p", {}, none)),
    group("Waiting for an answer", outgoing, ["Cancel", "cancel"]),
    group("Blocked", blocked, ["Unblock", "unblock"]),
  ];
}

/** @typedef {(player: Player, verb: string) => Promise<void>} Change */

/**
 * @param {Visit} visit
 * @param {Friend} friend
 * @param {Change} change
 */
function friendRow(visit, { player, online, record, since_at }, change) {
  const status = h("span", { class: online ? "online good" : "" }, online ? "Online" : "Offline");
  /** @param {() => void} close */
  const options = (close) => {
    const confirmed = () => change(player, "block").then(close, showError);
    return [
      h("p", { class: "muted" }, `Friends since ${dayText(since_at)}. You: ${tallyText(record)}.`),
      linkButton("Profile", `/players/${player.id}`),
      actionButton("Remove friend", () => change(player, "remove").then(close)),
      button("Block", () => confirmBlock(player, visit.signal, confirmed)),
    ];
  };
  const invite = button(
    "Challenge",
    () => challenge(visit, player),
    `small ${online ? "tinted" : ""}`,
  );
  const more = roundButton("more", "More", () =>
    openDialog(isolated(player.name), options, visit.signal),
  );
  const detail = h("small", {}, status, h("span", {}, tallyText(record)));
  return row(player, detail, [
    about(player, "Challenge", invite),
    about(player, "More about", more),
  ]);
}

/**
 * Says whom a button is about, since a screen reader may list it apart from its row.
 * @type {(player: Player, label: string, control: HTMLElement) => HTMLElement}
 */
function about({ id, name }, label, control) {
  control.setAttribute("aria-label", `${label} ${name}`);
  control.dataset.key = `${label} ${id}`;
  return control;
}

/** @type {(player: Player, detail: Child, buttons: Child[]) => HTMLElement} */
function row(player, detail, buttons) {
  const profile = { href: `/players/${player.id}`, "data-key": player.id };
  const link = h("a", profile, playerName(player), detail);
  return h("li", {}, h("div", { class: "row" }, link, ...buttons));
}
