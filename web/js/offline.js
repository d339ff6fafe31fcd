const WORKER = "/service-worker.js";

/** The Content-Security-Policy lets a script's address come only from a named policy. */
const policy = Object(window).trustedTypes?.createPolicy("worker", {
  createScriptURL: () => WORKER,
});

export const registerWorker = () =>
  navigator.serviceWorker?.register(policy?.createScriptURL("") ?? WORKER);

/**
 * Has the browser keep the whole client, and then some puzzles to practise on. That takes HTTPS, and
 * a release: `--web-dir` has none.
 * @param {import("../../client-protocol/js/src/index.js").Client} [client]
 */
export function prepareForOffline(client) {
  if (!new URL(import.meta.url).pathname.startsWith("/app/")) return;
  // Where it is refused, only a reload while offline is lost.
  registerWorker()?.catch(() => {});
  navigator.serviceWorker?.ready.then(() => client?.keepPuzzles()).catch(() => {});
}
