import { dateAt } from "../dates.js";
import { poll } from "../ui/parts.js";

/** @import { Visit } from "../router.js" */

/** How often to ask for the new day, if this device's midnight comes before the server's. */
const RETRY_MS = 5_000;
/** A visitor has no socket to set their clock, which may be slow. So ask this often anyway. */
const CHECK_MS = 60_000;

/**
 * Opens the page anew once the server's date has changed, which also closes its dialogs.
 * @param {Visit} visit
 * @param {{date: string}} shown
 */
export function redrawAtMidnight({ client, go, signal }, { date }) {
  let askedAt = 0;
  async function ask() {
    askedAt = Date.now();
    const daily = await client.browse("/v1/daily").catch(() => undefined);
    if (daily && daily.date !== date) go(location.pathname + location.search);
  }
  const isDue = () => dateAt(client.now()) > date && Date.now() - askedAt > RETRY_MS;
  poll(() => isDue() && ask(), 500, signal);
  poll(ask, CHECK_MS, signal);
}

/**
 * The server's date, or failing that the device's, for a page that is drawn again when it changes.
 * @param {Visit} visit
 * @returns {Promise<string>}
 */
export async function followToday(visit) {
  const { client } = visit;
  const daily = await client.browse("/v1/daily").catch(() => ({ date: dateAt(client.now()) }));
  redrawAtMidnight(visit, daily);
  return daily.date;
}
