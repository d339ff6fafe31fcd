import { Emitter } from "../../client-protocol/js/src/emitter.js";
import { remembered } from "./storage.js";

/** @import { Client, Preferences } from "../../client-protocol/js/src/index.js" */

/**
 * The settings page shows each as a switch, or as radio buttons if it has `choices`.
 * @type {{[Key in keyof Preferences]:
 *   {initial: Preferences[Key], label: string, about?: string, choices?: Record<string, string>}}}
 */
// prettier-ignore
export const PREFERENCES = {
  theme: { initial: "system", label: "Theme", choices: { system: "System", light: "Light", dark: "Dark" } },
  timer_shown: { initial: true, label: "Show the timer", about: "The clock runs either way" },
  related_highlighted: { initial: true, label: "Highlight related cells", about: "The same row, column and box" },
  errors_highlighted: { initial: false, label: "Highlight mistakes", about: "At once, in new solo games" },
};

const DEFAULTS = Object.fromEntries(
  Object.entries(PREFERENCES).map(([key, { initial }]) => [key, initial]),
);

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * A change applies at once on this device, and on others once the server has it.
 * @extends {Emitter<{change: undefined}>}
 */
class PreferenceStore extends Emitter {
  /** @type {Client | undefined} */
  #client;

  /** @returns {Preferences} */
  get values() {
    return { ...DEFAULTS, ...remembered.get("preferences") };
  }

  /** @param {Partial<Preferences>} changes */
  set(changes) {
    remembered.set("preferences.unsent", { ...remembered.get("preferences.unsent"), ...changes });
    this.#take(this.values);
    return this.#send();
  }

  /** @param {Client} client */
  follow(client) {
    this.#client = client;
    client.on("me", ({ preferences }) => {
      this.#take(preferences);
      this.#send();
    });
    systemDark.addEventListener("change", () => this.#paint());
    addEventListener("storage", ({ key }) => key === "ninefold.preferences" && this.#paint());
    this.#paint();
  }

  /** @param {Preferences} values */
  #take(values) {
    remembered.set("preferences", { ...values, ...remembered.get("preferences.unsent") });
    this.#paint();
  }

  async #send() {
    const unsent = remembered.get("preferences.unsent");
    if (!unsent || !this.#client?.player) return;
    try {
      await this.#client.post("/v1/me/preferences", unsent);
    } catch {
      // They go again after the next reply to `me`.
      return;
    }
    if (JSON.stringify(unsent) === JSON.stringify(remembered.get("preferences.unsent"))) {
      remembered.set("preferences.unsent", undefined);
    }
  }

  #paint() {
    const { theme } = this.values;
    const root = document.documentElement;
    root.dataset.theme = theme === "system" ? (systemDark.matches ? "dark" : "light") : theme;
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
    this.emit("change", undefined);
  }
}

export const preferences = new PreferenceStore();
