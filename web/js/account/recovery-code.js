import { h } from "../ui/dom.js";
import { button } from "../ui/frame.js";
import { icon } from "../ui/icons.js";

/**
 * A recovery code, with ways to keep it. The server cannot show it again.
 * @param {string} name
 * @param {string} code
 * @param {() => void} done
 */
export function recoveryCode(name, code, done) {
  const shown = h("p", { class: "recovery-code", translate: "no" }, code);
  const outcome = h("p", { class: "aside", role: "status" });
  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
    } catch {
      // Plain http on a home network has no Clipboard API.
      getSelection()?.selectAllChildren(shown);
      if (!document.execCommand("copy")) return (outcome.textContent = "Copy it from above.");
    }
    outcome.textContent = "Copied.";
  }
  const text = `Name: ${name}\nRecovery code: ${code}\nUse it at ${location.origin}/recover\n`;
  const file = {
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`,
    download: "ninefold-recovery-code.txt",
    class: "button",
  };
  const why =
    "We have no e-mail address for you, so this code is your way back in if you forget your " +
    "password. It works once, and will not be shown again.";
  return [
    h("p", { class: "muted" }, why),
    shown,
    h("div", { class: "pair" }, button([icon("copy"), "Copy"], copy), h("a", file, "Download")),
    outcome,
    button("I have saved it", done, "primary"),
  ];
}
