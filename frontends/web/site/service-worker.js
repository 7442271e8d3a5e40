// Keeps one whole version of the site, so that the game opens with no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The site's build fills these in. So each version has a different worker, which is how a browser learns of it.
const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");

const SCOPE = worker.registration.scope;
const CACHE_PREFIX = `huebox ${SCOPE} `;
const CACHE = CACHE_PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(fetchThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// A new version waits until a page that is at rest asks for it.
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method === "GET" && address.startsWith(SCOPE)) {
    event.respondWith(answer(event.request, address === `${SCOPE}index.html` ? SCOPE : address));
  }
});

async function fetchThisVersion() {
  const requests = FILES.map((file) => new Request(file, { cache: file.startsWith("app/") ? "default" : "reload" }));
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
}

/** Deletes older versions, but for the last, since another tab may still be in a play with that. */
async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  for (const name of others.slice(0, -1)) {
    await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function answer(request, address) {
  const ofThisVersion = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return ofThisVersion ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}
