const CHECK_MS = 3_000;
const WAIT_MS = 10_000;

const isReachable = () =>
  fetch("/v1/server", { credentials: "omit", signal: AbortSignal.timeout(WAIT_MS) }).then(
    ({ status }) => status < 500,
    () => false,
  );

/** Resolves after a while, or as soon as the network is back. */
function nextChance() {
  const signal = AbortSignal.timeout(CHECK_MS);
  return new Promise((resolve) => {
    signal.addEventListener("abort", resolve);
    addEventListener("online", resolve, { signal });
  });
}

/**
 * If the server is out of reach, retries once it is back. Any other failure would only recur.
 * @param {Element} notice Says what failed. The wait ends when it leaves the page.
 * @param {() => void} retry
 * @param {boolean} [mayBeBack] The failure may be older than the connection, so it is retried anyway.
 */
export async function whenReachable(notice, retry, mayBeBack = false) {
  if (await isReachable()) return void (mayBeBack && notice.isConnected && retry());
  do await nextChance();
  while (notice.isConnected && !(await isReachable()));
  if (notice.isConnected) retry();
}
