import { rightCount, TO_LEARN } from "../learn/path.js";
import { h } from "../ui/dom.js";
import { page } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { cardOfRows, remote } from "../ui/list.js";
import { linkButton, section } from "../ui/parts.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */
/** @typedef {Awaited<ReturnType<Client["techniques"]>>["items"][number]} Technique */

/** @param {import("../router.js").Visit} visit */
export function learnPage({ client, show }) {
  const path = remote(
    () => Promise.all([client.techniques(), client.twists()]),
    ([{ items }, twists]) => {
      const classic = items.filter(({ variant }) => !variant);
      const next = classic.find((each) => each.drill && !isLearned(each));
      const bands = [...new Set(classic.map(({ band }) => band))];
      const rules = twists.items.filter(({ kinds }) => kinds.length === 1);
      const ofBand = (/** @type {string} */ name) => classic.filter(({ band }) => band === name);
      return [
        next && linkButton(`Next: ${next.name}`, `/learn/${next.code}`, "primary"),
        ...bands.map((name) => stage(name, ofBand(name), name === next?.band)),
        section(
          "Variants",
          group(
            "Rules",
            String(rules.length),
            rules.map(({ code, name, sentences }) => row(code, name, sentences[0])),
          ),
          stage(
            "Techniques for variants",
            items.filter(({ variant }) => variant),
          ),
        ),
      ];
    },
  );
  const about = `Each lesson has a worked example. Get ${TO_LEARN} of its drills right at the first try, and move on.`;
  show(page({ title: "Learn" }, h("p", { class: "muted" }, about), path.element));
}

/** @param {Technique} technique */
const isLearned = ({ code }) => rightCount(code) === TO_LEARN;

/** @type {(name: string, techniques: Technique[], open?: boolean) => HTMLElement} */
function stage(name, techniques, open) {
  const drilled = techniques.filter(({ drill }) => drill);
  const count =
    drilled.length > 0
      ? `${drilled.filter(isLearned).length} of ${drilled.length} learned`
      : String(techniques.length);
  const rows = techniques.map((each) => row(each.code, each.name, each.summary, isLearned(each)));
  return group(name, count, rows, open);
}

/** @type {(name: string, count: string, rows: HTMLElement[], open?: boolean) => HTMLElement} */
const group = (name, count, rows, open) =>
  h(
    "details",
    { class: "band", open },
    h("summary", {}, h("b", {}, name), " ", h("small", {}, count)),
    cardOfRows(rows),
  );

/** @type {(code: string, name: string, about: string, learned?: boolean) => HTMLElement} */
function row(code, name, about, learned) {
  const words = h("span", {}, h("b", {}, name), " ", h("small", {}, about));
  const state = learned
    ? h("span", { class: "good" }, icon("check"), h("span", { class: "unseen" }, "Learned"))
    : icon("next");
  return h("li", {}, h("a", { href: `/learn/${code}` }, words, " ", state));
}
