import { backoffMs } from "./timing.js";

/** @import { Http } from "./http.js" */
/** @import { Timing } from "./timing.js" */

const MAX_TRIES = 3;
/** The same request so soon after one that had no answer is the player's second tap. */
const REPEAT_MS = 60_000;

/**
 * Gives each POST an `Idempotency-Key`, which it keeps until it has had its answer.
 * @param {Http} http
 * @param {Timing} timing
 * @returns {Http}
 */
export function withRetries(http, timing) {
  /** @type {Map<string, {key: string, at: number}>} */
  const unanswered = new Map();

  return async (method, path, options) => {
    if (method !== "POST") return http(method, path, options);
    const request = path + JSON.stringify(options?.body);
    const earlier = unanswered.get(request);
    const key = earlier && Date.now() - earlier.at < REPEAT_MS ? earlier.key : newKey();
    // This one may undo an earlier one, whose repeat must then take effect again.
    if (!unanswered.delete(request) && path !== "/v1/auth/refresh") unanswered.clear();
    const deadline = Date.now() + timing.requestMs;
    for (let tries = 1; ; tries++) {
      try {
        return await http(method, path, { ...options, key });
      } catch (/** @type {any} */ error) {
        const { code, status = 503, retryAfterMs = backoffMs(timing, tries - 1) } = error;
        const passing = status > 501 || status === 408 || code === "request_in_progress";
        if (!passing || tries === MAX_TRIES || Date.now() + retryAfterMs > deadline) {
          if (passing || code === "bad_reply" || [401, 429, 500].includes(status)) {
            unanswered.set(request, { key, at: Date.now() });
          }
          throw error;
        }
        await new Promise((resolve) => setTimeout(resolve, retryAfterMs));
      }
    }
  };
}

/** React Native may lack `crypto`. The server trusts a key this short only from the same address. */
function newKey() {
  const random = globalThis.crypto?.getRandomValues?.(new Uint32Array(4));
  return random?.join("-") ?? Math.random().toString(36).slice(2);
}
