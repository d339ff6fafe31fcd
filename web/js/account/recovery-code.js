import { Store } from "../../../client-protocol/js/src/store.js";
import { availableStorage } from "../storage.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/frame.js";
import { icon } from "../ui/icons.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */

/** A code opens the account, so it outlives a reload but not its tab. */
const tab = new Store(availableStorage("sessionStorage"));

/**
 * Holds a new code until the player says that they have saved it. The server cannot show it again.
 * @param {Client} client
 * @param {string} code
 */
export const holdCode = ({ player }, code) => tab.set("recovery", { id: player?.id, code });

export const forgetCode = () => tab.set("recovery", undefined);

/**
 * @param {Client} client
 * @returns {string | undefined}
 */
export function unsavedCode({ player }) {
  const held = tab.get("recovery");
  return held && held.id === player?.id ? held.code : undefined;
}

/**
 * The unsaved recovery code, with ways to keep it.
 * @param {Client} client
 * @param {() => void} done
 */
export function recoveryCode(client, done) {
  const [name, code] = [client.player?.name, unsavedCode(client) ?? ""];
  const saved = () => {
    forgetCode();
    done();
  };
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
    "password. It works once, and is not shown again once you have saved it.";
  return [
    h("p", { class: "muted" }, why),
    shown,
    h("div", { class: "pair" }, button([icon("copy"), "Copy"], copy), h("a", file, "Download")),
    outcome,
    button("I have saved it", saved, "primary"),
  ];
}
