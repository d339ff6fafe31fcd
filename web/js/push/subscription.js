// This browser's subscription to pushes.

import { registerWorker } from "../offline.js";
import { remembered } from "../storage.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */
/** @import { PushSettings } from "../replies.js" */

/** The id of the player who turned pushes on here. Another who logs in has not agreed to them. */
const AGREED = "push";

export const BLOCKED =
  "Notifications are blocked for this site. Allow them in the browser’s settings.";

/** Why this browser cannot be pushed to, if it cannot. */
export function obstacle() {
  if (!isSecureContext) return "Notifications need an HTTPS address.";
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker))
    return "This browser has no notifications. On an iPhone or iPad, add Ninefold to the Home Screen and open it there.";
  return Notification.permission === "denied" ? BLOCKED : undefined;
}

/** @param {Client} client */
export const isOn = ({ player }) =>
  Boolean(player) &&
  !obstacle() &&
  Notification.permission === "granted" &&
  remembered.get(AGREED) === player?.id;

/**
 * Call it straight from a tap, since it asks for permission.
 * @param {Client} client
 */
export async function turnOn(client) {
  const answer = await Notification.requestPermission();
  if (answer !== "granted")
    throw new Error(answer === "denied" ? BLOCKED : "Notifications were not allowed.");
  await subscribe(client, []);
  remembered.set(AGREED, client.player?.id);
}

/** @param {Client} client */
export async function turnOff(client) {
  const subscription = await (await pushManager()).getSubscription();
  if (subscription) await client.post("/v1/me/push/remove", { endpoint: subscription.endpoint });
  remembered.set(AGREED, undefined);
  await subscription?.unsubscribe();
}

/**
 * A browser may replace its subscription, and the server drops one with the sign-in that made it.
 * @param {Client} client
 */
export async function renew(client) {
  if (!isOn(client)) return;
  /** @type {PushSettings} */
  const { endpoints } = await client.get("/v1/me/push");
  await subscribe(client, endpoints);
}

async function pushManager() {
  await registerWorker();
  return (await navigator.serviceWorker.ready).pushManager;
}

/**
 * @param {Client} client
 * @param {string[]} known The endpoints that the server has.
 */
async function subscribe(client, known) {
  const [manager, { push_key }] = await Promise.all([pushManager(), client.browse("/v1/server")]);
  const options = { userVisibleOnly: true, applicationServerKey: push_key };
  const subscription = await manager.subscribe(options).catch(async (cause) => {
    // One that was made for an earlier key of the server is in the way.
    const old = cause.name === "InvalidStateError" && (await manager.getSubscription());
    if (!old)
      throw new Error("This browser’s push service refused, or cannot be reached.", { cause });
    await old.unsubscribe();
    return manager.subscribe(options);
  });
  const { endpoint = "", keys } = subscription.toJSON();
  if (!known.includes(endpoint)) await client.post("/v1/me/push", { endpoint, keys });
}
