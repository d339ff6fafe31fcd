// A browser that subscribes at a push service on loopback, and never at its vendor's.

import { expect } from "@playwright/test";
import { PushService } from "../../client-protocol/js/tests/support/push-service.js";

/** Runs in the page. A headless browser has neither a permission prompt nor a push service. */
function standIn({ endpoint, keys }) {
  if (!window.PushManager || location.origin === "null") return;
  const kept = window.localStorage;
  Object.defineProperty(Notification, "permission", { get: () => kept.permission ?? "default" });
  Notification.requestPermission = async () => {
    kept.askedInTap = navigator.userActivation.isActive;
    return (kept.permission ??= kept.answer ?? "granted");
  };
  const subscription = () => {
    const json = { endpoint: `${endpoint}/${kept.subscription}`, expirationTime: null, keys };
    return { ...json, toJSON: () => json, unsubscribe: async () => delete kept.subscription };
  };
  PushManager.prototype.getSubscription = async () => (kept.subscription ? subscription() : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    kept.serverKey = applicationServerKey;
    kept.subscription ??= crypto.randomUUID();
    return subscription();
  };
}

/**
 * Call it before the page loads. It gives a function that waits for the server's next push, and
 * hands that to the page's real service worker.
 */
export async function standInForPush(page, origin) {
  const context = page.context();
  const service = await new PushService().start();
  context.on("close", () => service.dispose());
  await context.addInitScript(standIn, service.subscription);
  const devTools = await context.newCDPSession(page);
  let registrationId;
  devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
    registrationId = registrations[0]?.registrationId ?? registrationId;
  });
  await devTools.send("ServiceWorker.enable");
  return async () => {
    await expect.poll(() => service.received.length).toBeGreaterThan(0);
    const data = JSON.stringify(service.received.shift().message);
    await devTools.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
  };
}

/** Runs in the service worker. A headless browser shows no notification, and opens no window for one. */
export function watchWorker() {
  self.shown = [];
  self.registration.showNotification = async (title, options) =>
    self.shown.push({ title, ...options });
  self.clients.openWindow = async (address) => (self.opened = address);
  self.tap = (index) => {
    const notification = { ...self.shown[index], close() {} };
    self.dispatchEvent(
      Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }),
    );
  };
}
