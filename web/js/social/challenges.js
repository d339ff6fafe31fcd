import { announce, h, playerName, refiller } from "../ui/dom.js";
import { cardOfRows } from "../ui/list.js";
import { actionButton, keepFresh, keepingFocus } from "../ui/parts.js";
import { isolated } from "../words.js";
import { offerText } from "./offer.js";

/** @import { Invite } from "../../../client-protocol/js/src/index.js" */

/**
 * The challenges and rematches that wait for the player's answer. With none, it takes no room.
 * @param {import("../router.js").Visit} visit
 */
export function challengeList(visit) {
  const { client, go, signal } = visit;
  const element = h("div", { class: "challenges" });
  const refill = refiller(element);
  let latest = 0;

  async function refresh() {
    const turn = ++latest;
    /** @type {{items: Invite[]} | undefined} The rest of the page says if the server is away. */
    const list = await client.get("/v1/challenges").catch(() => undefined);
    if (!list || turn !== latest) return;
    const card = cardOfRows(list.items.map(row));
    card.setAttribute("aria-label", "Challenges");
    keepingFocus(element, () => refill(list.items, () => [list.items.length > 0 && card]));
  }

  /** @param {Invite} invite */
  function row(invite) {
    const { host, invite_code: code } = invite;
    /** @type {(label: string, run: () => Promise<unknown>, kind: string) => HTMLElement} */
    function answer(label, run, kind) {
      const control = actionButton(label, () => run().finally(refresh), kind);
      control.setAttribute("aria-label", `${label} ${host.name}’s challenge`);
      control.dataset.key = `${label} ${code}`;
      return control;
    }
    const accept = async () => go(`/g/${(await client.acceptInvite(code)).id}`, { ready: true });
    const decline = () => client.post(`/v1/invites/${code}/decline`);
    const words = [h("b", {}, playerName(host)), ` ${offerText(invite)}.`];
    const buttons = [answer("Accept", accept, "small tinted"), answer("Decline", decline, "small")];
    return h(
      "li",
      {},
      h("a", { href: `/players/${host.id}` }, ...words),
      h("div", { class: "pair" }, ...buttons),
    );
  }

  client.notices.on(
    "notice",
    (notice) => {
      if (notice.type !== "challenge" && notice.type !== "rematch") return;
      announce(`${isolated(notice.by.name)} ${offerText(notice)}.`);
    },
    signal,
  );
  keepFresh(visit, refresh);
  return { element, loaded: refresh() };
}
