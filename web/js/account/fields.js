import { h } from "../ui/dom.js";
import { field } from "../ui/forms.js";

/** @param {string} [current] */
export function nameInput(current) {
  // The server adds this ending when someone registers a guest's name, and accepts neither form.
  const value = current?.endsWith("(guest)") ? undefined : current;
  const quiet = { autocapitalize: "off", spellcheck: "false" };
  const attributes = { name: "name", value, autocomplete: "username", dir: "auto", ...quiet };
  return h("input", { ...attributes, required: true });
}

/**
 * A password is read from `input`, since its spaces count and a form's fields are trimmed.
 * @param {string} label
 * @param {"current" | "new"} kind
 */
export function passwordField(label, kind) {
  const input = h("input", {
    type: "password",
    name: `${kind}-password`,
    autocomplete: `${kind}-password`,
    autocapitalize: "off",
    spellcheck: "false",
    required: true,
    placeholder: kind === "new" && "8 characters or more",
  });
  const toggle = h("button", { type: "button", onclick: reveal }, "Show");
  function reveal() {
    const hidden = input.type === "password";
    input.type = hidden ? "text" : "password";
    toggle.textContent = hidden ? "Hide" : "Show";
  }
  return { input, element: h("div", { class: "password" }, field(label, input), toggle) };
}
