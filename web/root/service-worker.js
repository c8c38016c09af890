// Caches a complete version of the site for offline use.
//
// Each version's files are in their own directory, so a page never mixes versions. A new version
// can therefore activate immediately: an open page keeps reading the cache of its own directory.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask site` substitutes these placeholders.
const APP_DIRECTORY = "@APP@";
const FILES = "@FILES@".split(" ");

const { scope } = worker.registration;
const CACHE_NAME = `${scope}${APP_DIRECTORY}/`;

async function cacheAllFiles() {
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(APP_DIRECTORY)) throw new Error(`index.html does not refer to ${APP_DIRECTORY}: a deployment is in progress`);
  await worker.skipWaiting();
}

/** Deletes the caches of olderNames versions, except those that an open page has locked. */
async function deleteUnusedCaches() {
  const { held = [] } = await navigator.locks.query();
  const names = await caches.keys();
  const olderNames = names.slice(0, Math.max(0, names.indexOf(CACHE_NAME))).filter((name) => name.startsWith(`${scope}app-`));
  const unusedNames = olderNames.filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unusedNames.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function getResponse(request) {
  const path = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  const cachedResponse = (await caches.match(path, { cacheName: CACHE_NAME })) ?? (await caches.match(path));
  return cachedResponse ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheAllFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(deleteUnusedCaches()));
worker.addEventListener("fetch", (event) => event.respondWith(getResponse(event.request)));
