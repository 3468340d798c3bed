// The page's side of `service-worker.js`.

/** Keeps this release's cache from being deleted while the page is open. The lock has the cache's name. */
export async function holdRelease() {
  const name = `quartet ${new URL(".", import.meta.url)}`;
  await navigator.locks.request(name, { mode: "shared" }, () => new Promise(() => {}));
}

/** Fetches every file of the release, so it is for after the app has started. */
export async function keepOffline() {
  const registration = await navigator.serviceWorker.register(new URL("../service-worker.js", import.meta.url));
  registration.active?.postMessage("tidy");
}
