import { PREFIX } from "./store.js";

/**
 * The part of React Native's `AsyncStorage` that is used.
 * @typedef {object} AsyncTextStorage
 * @property {() => Promise<readonly string[]>} getAllKeys
 * @property {(key: string) => Promise<string | null>} getItem
 * @property {(key: string, value: string) => Promise<unknown>} setItem
 * @property {(key: string) => Promise<unknown>} removeItem
 */

/**
 * Reads the client's keys from an asynchronous storage, and gives a `storage` for the client that
 * writes through to it in order. `saved` resolves once all so far is written.
 * @param {AsyncTextStorage} slow
 * @param {(error: unknown) => void} [onError] Hears of a failed write. Play goes on from memory.
 * @returns {Promise<import("./store.js").TextStorage & {saved: () => Promise<void>}>}
 */
export async function preloadStorage(slow, onError = () => {}) {
  /** @type {Map<string, string | null>} */
  const items = new Map();
  for (const key of await slow.getAllKeys()) {
    if (key.startsWith(PREFIX)) items.set(key, await slow.getItem(key));
  }
  /** @type {Set<string>} A key waits once, and is written as it is when its turn comes. */
  const waiting = new Set();
  /** @type {Set<string>} Written again with the next change. */
  const failed = new Set();
  let writing = Promise.resolve();

  /** @param {string} key */
  async function write(key) {
    waiting.delete(key);
    const text = items.get(key);
    try {
      await (typeof text === "string" ? slow.setItem(key, text) : slow.removeItem(key));
    } catch (error) {
      failed.add(key);
      onError(error);
    }
  }

  /** @type {(key: string, text: string | null) => void} */
  const change = (key, text) => {
    if (text === null) items.delete(key);
    else items.set(key, text);
    for (const next of [...failed, key]) {
      if (!waiting.has(next)) writing = writing.then(() => write(next));
      waiting.add(next);
    }
    failed.clear();
  };

  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: change,
    removeItem: (key) => change(key, null),
    saved: () => writing,
  };
}
