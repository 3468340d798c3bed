// Keeps the app for offline use, in a cache for each release. `cargo web` fills in the double braces.
//
// A new release takes over as soon as it is whole. Open pages go on asking for their own release's folder.

const RELEASE = "{{release}}";
const FILES = ["{{files}}"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** @param {string} release Other copies of Quartet may share the origin, so the name is the folder's address. */
const cacheOf = (release) => `quartet ${scope}${release}/`;
/** @param {string} path */
const releaseIn = (path) => path.match(/^([0-9a-f]{16})\/[^/]*$/)?.[1];

/** All or nothing. The browser tries again at the next visit. */
async function fill() {
  const page = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!page.includes(RELEASE)) throw new Error("index.html is of another release");
  const cache = await caches.open(cacheOf(RELEASE));
  // What is in the release's folder never changes, so the HTTP cache may supply it.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: releaseIn(file) ? "default" : "no-cache" })));
  // A new response, because some hosts redirect `index.html`, and a navigation refuses one that was redirected.
  await cache.put("index.html", new Response(page, { headers: { "Content-Type": "text/html" } }));
}

/** Deletes this copy's other releases, unless a page holds one or it is on its way in. */
async function tidy() {
  for (const name of await caches.keys()) {
    const release = releaseIn(name.slice(`quartet ${scope}`.length));
    if (!release || release === RELEASE || name !== cacheOf(release)) continue;
    if (worker.registration.installing || worker.registration.waiting) return;
    await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && caches.delete(name));
  }
  // Another app on the origin may have cleared every cache.
  if (!(await caches.match("index.html", { cacheName: cacheOf(RELEASE) }))) await fill();
}

/** @param {Request} request */
async function respond(request) {
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length) || "index.html";
  const cacheName = cacheOf(releaseIn(path) ?? RELEASE);
  return (await caches.match(scope + path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(tidy()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
