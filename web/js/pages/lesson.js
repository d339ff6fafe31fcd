import { lessonParts, loadLesson } from "../learn/lesson.js";
import { nextAfter } from "../learn/path.js";
import { h } from "../ui/dom.js";
import { messagePage, page } from "../ui/frame.js";
import { linkButton } from "../ui/parts.js";

/** @param {import("../router.js").Visit} visit */
export async function lessonPage(visit) {
  const { client, param: code, show } = visit;
  let lesson, items;
  try {
    [lesson, { items }] = await Promise.all([loadLesson(client, code), client.techniques()]);
  } catch (error) {
    if (![400, 404].includes(Object(error).status)) throw error;
    return show(
      messagePage("No such lesson", "Check the link.", linkButton("All lessons", "/learn")),
    );
  }
  const technique = items.find((each) => each.code === code);
  const next = nextAfter(items, code);
  const [text, example] = lessonParts(visit, lesson);
  const onward = h(
    "div",
    { class: "stack" },
    technique?.drill && linkButton("Try a drill", `/drill/${code}`, "primary"),
    !technique && linkButton(`Practise ${lesson.name}`, `/practice?twist=${code}`, "primary"),
    next && linkButton(`Next: ${next.name}`, `/learn/${next.code}`),
  );
  const band = h("span", { class: "tag" }, technique?.band ?? "Variant rule");
  const head = { title: lesson.name, action: band, wide: true };
  show(page(head, h("div", { class: "lesson" }, text, example, onward)));
}
