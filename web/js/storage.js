import { Store } from "../../client-protocol/js/src/store.js";

/** A browser that blocks site data throws when `localStorage` is read. */
function availableStorage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export const storage = availableStorage();

/** What this device remembers, as JSON by key. */
export const remembered = new Store(storage);
