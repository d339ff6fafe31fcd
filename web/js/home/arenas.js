import { minutesText } from "../dates.js";
import { h, refiller } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { cardOfRows } from "../ui/list.js";
import { keepFresh } from "../ui/parts.js";

/** @import { ArenaInfo } from "../../../client-protocol/js/src/index.js" */

const SOON_MS = 60 * 60_000;

/**
 * The player's arena that is on, or the one that starts within the hour. With none, it takes no room.
 * @param {import("../router.js").Visit} visit
 */
export function arenaList(visit) {
  const { client } = visit;
  const element = h("div", { class: "resume" });
  const refill = refiller(element);

  async function refresh() {
    /** @type {{items: ArenaInfo[]} | undefined} The rest of the page says if the server is away. */
    const list = await client.get("/v1/arenas").catch(() => undefined);
    if (!list) return;
    const [next] = list.items
      .filter(
        ({ status, starts_at }) => status !== "finished" && starts_at < client.now() + SOON_MS,
      )
      .sort((a, b) => a.starts_at - b.starts_at);
    if (!next) return void refill(undefined, () => []);
    const when =
      next.status === "playing"
        ? "on now"
        : `starts in ${minutesText(next.starts_at - client.now())}`;
    const words = h(
      "span",
      {},
      h("b", {}, h("bdi", {}, next.name)),
      " ",
      h("small", {}, `Arena · ${when}`),
    );
    const link = h(
      "a",
      { href: `/arenas/${next.id}` },
      words,
      " ",
      h("span", { class: "onward" }, "Open", icon("next")),
    );
    refill([next.id, when], () => [cardOfRows([h("li", {}, link)])]);
  }
  keepFresh(visit, refresh);
  return { element, loaded: refresh() };
}
