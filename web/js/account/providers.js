// The ways to a sign-in provider. `pages/provider.js` is where the browser comes back.

import { Store } from "../../../client-protocol/js/src/store.js";
import { site } from "../site.js";
import { availableStorage } from "../storage.js";
import { h } from "../ui/dom.js";
import { actionButton } from "../ui/parts.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */

/**
 * @typedef {{id: string, name: string, web?: true}} Provider
 * @typedef {{next: string, linkTo?: string}} Purpose `linkTo` is the id of the player who links.
 * @typedef {Purpose & {provider: Provider, state: string, nonce: string, code?: string,
 *   id_token?: string}} Attempt
 */

/** Only the tab that began a sign-in can finish it, so nobody can send a link into their own. */
const tab = new Store(availableStorage("sessionStorage"));

/** @returns {Attempt | undefined} */
export const heldAttempt = () => tab.get("oidc");

/** @param {Attempt | undefined} attempt */
export const holdAttempt = (attempt) => tab.set("oidc", attempt);

/**
 * @param {Client} client
 * @param {Provider} provider
 * @param {Purpose} purpose
 */
export async function leaveFor(client, provider, purpose) {
  const { url, state, nonce } = await client.startCodeFlow(provider.id);
  holdAttempt({ ...purpose, provider, state, nonce });
  location.assign(url);
}

/** Those that a browser can use. */
export async function webProviders() {
  await site.asked;
  return site.info.providers?.filter(({ web }) => web) ?? [];
}

/**
 * A button for each provider, or nothing if the server has none.
 * @param {Visit} visit
 * @param {string} next Where to go afterwards.
 */
export async function providerButtons({ client }, next) {
  const buttons = (await webProviders()).map((it) =>
    actionButton(`Continue with ${it.name}`, () => leaveFor(client, it, { next })),
  );
  return buttons.length > 0
    ? [...buttons, h("p", { class: "muted or" }, "or with a password")]
    : [];
}
