import { Store } from "../../client-protocol/js/src/store.js";

/**
 * A browser that blocks site data throws when a storage is read.
 * @param {"localStorage" | "sessionStorage"} name
 */
export function availableStorage(name) {
  try {
    return window[name];
  } catch {
    return undefined;
  }
}

export const storage = availableStorage("localStorage");

/** What this device remembers, as JSON by key. */
export const remembered = new Store(storage);
