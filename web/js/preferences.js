import { Emitter } from "../../client-protocol/js/src/emitter.js";
import { remembered } from "./storage.js";

/** @import { Client, Preferences } from "../../client-protocol/js/src/index.js" */

/**
 * The settings page shows each as a switch, or as radio buttons if it has `choices`. Those with
 * `push` go under Notifications.
 * @type {{[Key in keyof Preferences]:
 *   {initial: Preferences[Key], label: string, about?: string, choices?: Record<string, string>, push?: boolean}}}
 */
// prettier-ignore
export const PREFERENCES = {
  theme: { initial: "system", label: "Theme", choices: { system: "System", light: "Light", dark: "Dark" } },
  timer_shown: { initial: true, label: "Show the timer", about: "The clock runs either way" },
  related_highlighted: { initial: true, label: "Highlight related cells", about: "The same row, column and box" },
  errors_highlighted: { initial: false, label: "Highlight mistakes", about: "At once, in new solo games" },
  solver_tools: { initial: false, label: "Solver’s tools", about: "Corner marks, colours and more on the keypad" },
  digit_first: { initial: false, label: "Digit first", about: "With the tools: tap a digit, then its cells" },
  sounds: { initial: true, label: "Sound and vibration", about: "The countdown, a rival’s progress and the result" },
  push_challenges: { initial: true, push: true, label: "Challenges and club parties" },
  push_lobby: { initial: true, push: true, label: "A friend waits in your lobby" },
  push_arenas: { initial: true, push: true, label: "An arena is about to start" },
  push_ghosts: { initial: true, push: true, label: "Ghosts and their results" },
  push_passed: { initial: true, push: true, label: "A friend or clubmate passes you" },
};

const DEFAULTS = Object.fromEntries(
  Object.entries(PREFERENCES).map(([key, { initial }]) => [key, initial]),
);

const systemDark = matchMedia("(prefers-color-scheme: dark)");

const UNSENT = "preferences.unsent";

/**
 * A change applies at once on this device. Only the keys that were changed here are sent, so that
 * tabs and devices do not undo each other's changes.
 * @extends {Emitter<{change: undefined}>}
 */
class PreferenceStore extends Emitter {
  /** @type {Client | undefined} */
  #client;
  #syncing = Promise.resolve();

  /** @returns {Preferences} */
  get values() {
    return { ...DEFAULTS, ...remembered.get("preferences") };
  }

  /** @param {Partial<Preferences>} changes */
  set(changes) {
    remembered.set(UNSENT, { ...remembered.get(UNSENT), ...changes });
    this.#take(this.values);
    this.#sync();
  }

  /** @param {Client} client */
  follow(client) {
    this.#client = client;
    // The reply may be older than a change made here, so it is only a reason to ask.
    client.on("me", ({ preferences }) => {
      const differs = Object.entries(preferences).some(
        ([key, it]) => Object(this.values)[key] !== it,
      );
      if (differs || remembered.get(UNSENT)) this.#sync();
    });
    systemDark.addEventListener("change", () => this.#paint());
    addEventListener("storage", ({ key }) => key === "ninefold.preferences" && this.#paint());
    this.#paint();
  }

  /** @param {Preferences} values */
  #take(values) {
    remembered.set("preferences", { ...values, ...remembered.get(UNSENT) });
    this.#paint();
  }

  /** One request at a time, so that none overtakes another. One that fails waits for the next `me`. */
  #sync() {
    this.#syncing = this.#syncing.then(() => this.#exchange()).catch(() => {});
  }

  async #exchange() {
    if (!this.#client?.player) return;
    const [path, sent] = ["/v1/me/preferences", remembered.get(UNSENT)];
    const values = await (sent ? this.#client.post(path, sent) : this.#client.get(path));
    const left = Object.entries(remembered.get(UNSENT) ?? {}).filter(
      ([key, it]) => sent?.[key] !== it,
    );
    remembered.set(UNSENT, left[0] && Object.fromEntries(left));
    this.#take(values);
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
