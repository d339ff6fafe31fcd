/**
 * The part of `localStorage` that the client uses.
 * @typedef {object} TextStorage
 * @property {(key: string) => string | null} getItem
 * @property {(key: string, value: string) => void} setItem
 * @property {(key: string) => void} removeItem
 */

export const PREFIX = "ninefold.";

/** JSON values in a storage that may be missing, full or forbidden. Memory stands in for it then. */
export class Store {
  #storage;
  /** @type {Map<string, string | undefined>} */
  #unsaved = new Map();

  /** @param {TextStorage} [storage] */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @param {string} key
   * @returns {any} `undefined` if the value is absent or damaged.
   */
  get(key) {
    try {
      const text = this.#unsaved.has(key)
        ? this.#unsaved.get(key)
        : this.#storage?.getItem(PREFIX + key);
      return text ? JSON.parse(text) : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value `undefined` removes the key.
   */
  set(key, value) {
    this.#unsaved.set(key, value === undefined ? undefined : JSON.stringify(value));
    if (!this.#storage) return;
    // With those that failed before, which may include the session.
    for (const [name, text] of this.#unsaved) {
      try {
        if (text === undefined) this.#storage.removeItem(PREFIX + name);
        else this.#storage.setItem(PREFIX + name, text);
        this.#unsaved.delete(name);
      } catch {
        // Play goes on from memory.
      }
    }
  }
}
