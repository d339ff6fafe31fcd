// Shows pushes, and keeps one whole version of the client for when the server cannot be reached.
// The server puts RELEASE in front of this file, so that each release is a new worker.
/* global RELEASE */

/** After this long, the stored page is used. */
const PAGE_WAIT_MS = 3_000;
const PAGE = "/";
const ICON = "/icon.svg";

self.addEventListener("push", (event) => event.waitUntil(showPush(event.data.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
// With `--web-dir` there is no release to keep.
if (typeof RELEASE !== "undefined") {
  self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
  self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
  self.addEventListener("fetch", answer);
}

function showPush({ title, body, url, tag }) {
  const options = { body, tag, renotify: Boolean(tag), icon: "/icons/192.png", data: url };
  return self.registration.showNotification(title, options);
}

/** A tab that is at another page may be in the middle of a game, so it is left alone. */
async function openPage(path) {
  const { pathname, search } = new URL(path, location.origin);
  const address = location.origin + pathname + search;
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find(({ url }) => url === address)?.focus() ?? self.clients.openWindow(address));
}

function answer(event) {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith("/v1/")) return;
  if (request.mode === "navigate") event.respondWith(newestPage(request));
  else if (pathname.startsWith("/app/") || pathname === ICON) event.respondWith(file(request));
}

/** All or nothing. In the middle of a deploy this fails, and the browser tries again later. */
async function keepRelease() {
  const page = await fetch(PAGE);
  if (!(await page.clone().text()).includes(RELEASE.version)) throw new Error("Another release");
  const cache = await caches.open(RELEASE.version);
  await cache.addAll([ICON, ...RELEASE.files]);
  await cache.put(PAGE, page);
  await self.skipWaiting();
}

/** The last release stays, for the tabs that still run it. */
async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name !== RELEASE.version);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function newestPage(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_WAIT_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  // A proxy answers with a 5xx for a server that is down.
  if (response && response.status < 500) return response;
  return (await caches.match(PAGE, { cacheName: RELEASE.version, ignoreVary: true })) ?? fresh;
}

async function file(request) {
  const cacheName = request.url.endsWith(ICON) ? RELEASE.version : undefined;
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}
