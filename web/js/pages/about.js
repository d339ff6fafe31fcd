import { h } from "../ui/dom.js";
import { page } from "../ui/frame.js";
import { section } from "../ui/parts.js";

/** @param {import("../router.js").Visit} visit */
export async function aboutPage({ client, show }) {
  const [{ about, privacy }, { version }] = await Promise.all([
    client.browse("/v1/about"),
    client.browse("/v1/server"),
  ]);
  const release = h("p", { class: "note" }, `Ninefold ${version}`);
  show(page({ title: "About" }, prose(about), section("Privacy", prose(privacy)), release));
}

/** @param {string} text */
function prose(text) {
  const paragraphs = text.split(/\n\s*\n/).map((it) => h("p", { dir: "auto" }, it));
  return h("div", { class: "card stack prose" }, ...paragraphs);
}
