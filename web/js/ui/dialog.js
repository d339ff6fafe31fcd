import { h } from "./dom.js";
import { button } from "./frame.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a modal: a sheet from the bottom of a phone, and a box in the middle of anything wider.
 * @param {string} title
 * @param {(close: () => void) => Child[]} content
 * @param {AbortSignal} [signal] Closes it.
 */
export function openDialog(title, content, signal) {
  const close = () => dialog.close();
  const cross = h(
    "button",
    { class: "round", "aria-label": "Close", onclick: close },
    icon("close"),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && close(),
    },
    h("div", { class: "stack" }, h("h2", {}, title), ...content(close), cross),
  );
  document.body.append(dialog);
  dialog.showModal();
  signal?.addEventListener("abort", close);
  return dialog;
}

/**
 * Asks before something that cannot be taken back.
 * @param {{title: string, text: string, yes: string, no: string}} words
 * @param {AbortSignal | undefined} signal The question goes away with it.
 * @param {() => void} confirmed
 */
export function confirmFirst({ title, text, yes, no }, signal, confirmed) {
  /** @param {() => void} close */
  const content = (close) => {
    const accept = () => {
      close();
      confirmed();
    };
    return [
      h("p", { class: "muted" }, text),
      h("div", { class: "pair" }, button(no, close), button(yes, accept, "danger")),
    ];
  };
  return openDialog(title, content, signal);
}
