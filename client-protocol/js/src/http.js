/** A failed HTTP call. `code` is the server's, or `network` or `bad_reply` if it gave none. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {{status?: number, retryAfterMs?: number, cause?: unknown}} [details]
   */
  constructor(code, message, { status, retryAfterMs, cause } = {}) {
    super(message, { cause });
    this.name = "ApiError";
    this.code = code;
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}

/**
 * Whether the server itself turned a token down. A 401 from a proxy or a captive portal is not that.
 * @param {unknown} error
 */
export function isTokenRefusal(error) {
  return error instanceof ApiError && ["bad_token", "expired_token"].includes(error.code);
}

/** @typedef {Record<string, string | number | undefined>} Query */
/** @typedef {(method: string, path: string, options?: {query?: Query, body?: object, token?: string, key?: string}) => Promise<any>} Http */

/**
 * @param {string} url The server's address, without a final slash.
 * @param {typeof globalThis.fetch} fetch
 * @param {number} timeoutMs
 * @returns {Http}
 */
export function createHttp(url, fetch, timeoutMs) {
  return async (method, path, { query = {}, body, token, key } = {}) => {
    const abort = new AbortController();
    const timeout = setTimeout(() => abort.abort(), timeoutMs);
    let response, text;
    try {
      response = await fetch(url + path + queryText(query), {
        method,
        headers: {
          ...(body && { "content-type": "application/json" }),
          ...(token && { authorization: `Bearer ${token}` }),
          ...(key && { "idempotency-key": key }),
        },
        body: body && JSON.stringify(body),
        signal: abort.signal,
      });
      text = await response.text();
    } catch (cause) {
      throw new ApiError("network", "The server cannot be reached.", { cause });
    } finally {
      clearTimeout(timeout);
    }
    return readReply(response, text);
  };
}

/**
 * By hand, since React Native has only part of `URLSearchParams`.
 * @param {Query} query
 */
function queryText(query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const text = given.map(([key, value]) => `${key}=${encodeURIComponent(String(value))}`).join("&");
  return text && `?${text}`;
}

/**
 * @param {Response} response
 * @param {string} text
 */
function readReply({ ok, status, headers }, text) {
  const reply = parseObject(text);
  if (ok && reply) return reply;
  const details = { status, retryAfterMs: Number(headers.get("retry-after")) * 1000 || undefined };
  if (typeof reply?.code === "string") throw new ApiError(reply.code, reply.detail, details);
  throw new ApiError("bad_reply", `The server's reply (${status}) cannot be read.`, details);
}

/**
 * @param {string} text
 * @returns {any} `undefined` unless the text is a JSON object.
 */
export function parseObject(text) {
  try {
    const value = JSON.parse(text);
    return value && typeof value === "object" ? value : undefined;
  } catch {
    return undefined;
  }
}
