// Installing, playing offline, and new releases.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answer,
  answered,
  copied,
  newProfile,
  openApp,
  openBlank,
  press,
  saved,
  started,
  storedResults,
  until,
  winHanoi,
} from "./harness.js";
import { RELEASE, ownServer } from "./server.js";

const NEXT = "0123456789abcdef";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
/** @param {Page} page */
const cacheNames = (page) => page.evaluate(() => caches.keys());
/** @param {Page} page */
const releaseOf = (page) => page.evaluate(() => document.baseURI.split("/").at(-2));

/**
 * Looks for a new release, and gives the state in which its service worker ends up.
 * @param {Page} page
 */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });
}

/**
 * Leaves the service worker as the only source of files.
 * @param {Page} page
 * @param {{ close: () => void }} site
 */
async function goOffline(page, site) {
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("a first visit", async (t) => {
  const site = await ownServer(t);
  const context = await newProfile(t);
  // Notes what was asked for by the time the loading screen goes.
  await context.addInitScript(() => {
    if (!isSecureContext) return;
    const early = (window.early = []);
    for (const [owner, name] of [[window, "fetch"], [navigator.serviceWorker, "register"]]) {
      const original = owner[name].bind(owner);
      owner[name] = (what, ...rest) => {
        if (document.getElementById("loading")) early.push(what.url ?? String(what));
        return original(what, ...rest);
      };
    }
  });
  const page = await openApp(context, site.address);
  await controlled(page);

  await t.test("fetches nothing lazy before the menu", async () => {
    assert.deepEqual(await page.evaluate(() => window.early), [`${site.address}${RELEASE}/quartet_bg.wasm`]);
    const paths = site.log.map(({ path }) => path);
    assert.doesNotMatch(paths.slice(0, paths.indexOf("service-worker.js")).join(), /quartet_worker|-ja\.otf/);
    assert.equal(paths.filter((path) => /quartet_worker_bg|-ja\.otf/.test(path)).length, 3);
  });

  await t.test("downloads the app once", () => {
    assert.equal(site.log.filter(({ path, status }) => path.endsWith("/quartet_bg.wasm") && status === 200).length, 1);
  });

  await t.test("can be installed", async () => {
    const devtools = await context.newCDPSession(page);
    assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    const { manifest, errors } = await devtools.send("Page.getAppManifest");
    assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], site.address, site.address]);
    const apple = { url: await page.$eval("[rel=apple-touch-icon]", (link) => link.href), sizes: "180x180" };
    for (const { url, sizes } of [...manifest.icons, apple]) {
      const png = Buffer.from(await (await fetch(url)).arrayBuffer());
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
  });

  await t.test("is enough to play the computer offline", async () => {
    await goOffline(page, site);
    await page.close();
    const offline = await openApp(context, `${site.address}?from=home`);
    await press(offline, "2 f 5");
    await answered(offline);
  });
});

test("a new release is taken up with saves and results kept, and an open page keeps its own", async (t) => {
  const site = await ownServer(t);
  const context = await newProfile(t);
  const page = await openApp(context, site.address);
  await winHanoi(page);
  await press(page, "Control+z");
  const moves = "1-3 1-2 3-2 1-3 2-1 2-3";
  await saved(page, "hanoi", moves);
  const results = await storedResults(page);
  await controlled(page);
  const cacheOf = (release) => `quartet ${site.address}${release}/`;
  const copies = ["beta/", "../another/"].map((folder) => `quartet ${new URL(folder, site.address)}${RELEASE}/`);
  const strangers = ["notes", ...copies];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), strangers);

  site.release = NEXT;
  await page.evaluate(() => void (window.first = navigator.serviceWorker.controller));
  // Any visit makes the browser look for a release.
  await openBlank(context, site.address);
  await page.bringToFront();
  await page.waitForFunction(() => window.first.state === "redundant");
  await controlled(page);
  await goOffline(page, site);
  // As a second tab would, once it has started.
  await page.evaluate(() => navigator.serviceWorker.controller.postMessage("tidy"));
  assert.ok(await answer(page, "daily", "20000"));
  assert.equal(await releaseOf(page), RELEASE);
  assert.ok((await cacheNames(page)).includes(cacheOf(RELEASE)));

  await page.reload();
  await started(page);
  assert.equal(await releaseOf(page), NEXT);
  await press(page, "1");
  await copied(page, moves);
  assert.deepEqual(await storedResults(page), results);
  await until(async () => !(await cacheNames(page)).includes(cacheOf(RELEASE)));
  assert.deepEqual((await cacheNames(page)).sort(), [...strangers, cacheOf(NEXT)].sort());
});

test("a release that is only partly uploaded is not taken up", async (t) => {
  const site = await ownServer(t);
  const page = await openBlank(await newProfile(t), site.address);
  await page.evaluate(async () => (await import("./offline.js")).keepOffline());
  await controlled(page);
  const served = () => page.evaluate(async () => (await fetch("../")).text());
  const oldPage = await served();

  site.release = NEXT;
  for (const special of [
    { "index.html": (response) => response.end(oldPage) },
    { "worker.js": (response) => response.writeHead(404).end() },
  ]) {
    site.special = special;
    assert.equal(await update(page), "redundant");
    assert.equal(await served(), oldPage);
  }
  site.special = {};
  assert.equal(await update(page), "activated");
  assert.ok((await served()).includes(NEXT));
});

test("a cache that something else has deleted is filled again", async (t) => {
  const site = await ownServer(t);
  const page = await openBlank(await newProfile(t), site.address);
  const keepOffline = () => page.evaluate(async () => (await import("./offline.js")).keepOffline());
  await keepOffline();
  await controlled(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await keepOffline();
  await until(() => page.evaluate(async () => Boolean(await caches.match("../index.html"))));
});
