// When questions start and stop. The page's clock stands still unless a test moves it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { replaceEngine } from "./engine-stand-in.js";
import { newContext, openBlank, until } from "./harness.js";
import { ownServer } from "./server.js";

/** @typedef {import("playwright-core").Page} Page */

const LONGEST_STOP_MS = 2000;
const QUIET_MS = 150;

/**
 * A blank page with real workers and the stand-in engine.
 * @param {import("node:test").TestContext} t
 * @param {number} cores
 */
async function openThinking(t, cores) {
  const site = await ownServer(t);
  replaceEngine(site);
  const page = await openBlank(await newContext(t), site.address);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(async (cores) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
    window.thinking = await import("./thinking.js");
  }, cores);
  return page;
}

/**
 * The same, with workers that only note what they are asked, and no locks to tell when they have ended.
 * @param {import("node:test").TestContext} t
 * @param {number} cores
 */
async function openWithFakeWorkers(t, cores) {
  const page = await openThinking(t, cores);
  await page.evaluate(() => {
    delete Navigator.prototype.locks;
    Object.assign(window, { started: [], workers: [] });
    window.Worker = class {
      constructor() {
        window.workers.push(this);
      }
      postMessage({ name }) {
        window.started.push(name);
      }
      terminate() {
        this.isTerminated = true;
      }
    };
  });
  // The first question waits for the engine. This one is answered, and leaves its worker idle.
  const id = await think(page, "warm-up");
  await until(() => page.evaluate(() => window.started.pop()));
  await page.evaluate(() => window.workers[0].onmessage({ data: '{"is_final":true}' }));
  await forget(page, id);
  return page;
}

/** @param {Page} page @param {string} name @param {number} ms How long the stand-in engine takes. */
const think = (page, name, ms = 0) => page.evaluate(([name, ms]) => window.thinking.think(name, `${ms}`), [name, ms]);
/** @param {Page} page @param {number} id */
const forget = (page, id) => page.evaluate((id) => window.thinking.forget(id), id);
/** @param {Page} page */
const started = (page) => page.evaluate(() => window.started.join(" "));

/** @param {Page} page @param {number} id */
async function answerTo(page, id) {
  let news;
  await until(async () => (news = await page.evaluate((id) => window.thinking.takeNews(id), id)));
  return JSON.parse(news).output;
}

test("a first question starts at once, and so does one after a single cancel", async (t) => {
  const page = await openWithFakeWorkers(t, 2);
  await forget(page, await think(page, "a"));
  await think(page, "b");
  assert.equal(await started(page), "a b");
  assert.deepEqual(await page.evaluate(() => window.workers.map((it) => Boolean(it.isTerminated))), [true, false]);
});

test("without a free core a question waits for the cancelled worker", async (t) => {
  const page = await openWithFakeWorkers(t, 1);
  await forget(page, await think(page, "a"));
  await think(page, "b");
  await page.clock.runFor(LONGEST_STOP_MS - 1);
  assert.equal(await started(page), "a");
  await page.clock.runFor(1);
  assert.equal(await started(page), "a b");
});

test("questions that are cancelled together count as a single cancel, and take a core each", async (t) => {
  const page = await openWithFakeWorkers(t, 4);
  const ids = [await think(page, "a"), await think(page, "b"), await think(page, "c")];
  for (const id of ids) await forget(page, id);
  for (const name of ["d", "e"]) await think(page, name);
  assert.equal(await started(page), "a b c d");
  await page.evaluate(() => window.workers.at(-1).onmessage({ data: '{"is_final":true}' }));
  assert.equal(await started(page), "a b c d e");
});

test("while a key is held only two questions start, and the last does when it is let go", async (t) => {
  const page = await openWithFakeWorkers(t, 16);
  for (let repeat = 0; repeat < 30; repeat++) {
    const id = await think(page, `${repeat}`);
    await page.clock.runFor(90);
    await forget(page, id);
  }
  await think(page, "last");
  assert.equal(await started(page), "0 1");
  await page.clock.runFor(QUIET_MS);
  assert.equal(await started(page), "0 1 last");
});

test("slower cancels leave at most two workers running, however many cores there are", async (t) => {
  const page = await openWithFakeWorkers(t, 16);
  for (let repeat = 0; repeat < 10; repeat++) {
    const id = await think(page, `${repeat}`);
    await page.clock.runFor(450);
    await forget(page, id);
  }
  // The first is cancelled at 450 ms and has ended by 2450 ms, when the sixth is waiting.
  assert.equal(await started(page), "0 1 5 6");
});

test("questions that are not cancelled never wait for each other", async (t) => {
  const page = await openWithFakeWorkers(t, 1);
  for (const name of ["a", "b", "c"]) await think(page, name);
  assert.equal(await started(page), "a b c");
});

test("a real worker's end lets the next question start, with no timer", async (t) => {
  const page = await openThinking(t, 1);
  await page.evaluate(() => {
    window.heard = [];
    window.channel = new BroadcastChannel("engine");
    window.channel.onmessage = ({ data }) => window.heard.at(-1) !== data && window.heard.push(data);
  });
  const endless = await think(page, "endless", Infinity);
  await until(() => page.evaluate(() => window.heard.length));
  await forget(page, endless);
  assert.equal(await answerTo(page, await think(page, "next", 300)), "next");
  await until(() => page.evaluate(() => window.heard.includes("next")));
  assert.deepEqual(await page.evaluate(() => window.heard), ["endless", "next"]);
});

test("a worker without locks answers", async (t) => {
  const page = await openThinking(t, 2);
  await page.context().route("**/quartet_worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete WorkerNavigator.prototype.locks;\n${await response.text()}` });
  });
  assert.equal(await answerTo(page, await think(page, "a")), "a");
  assert.deepEqual(await page.evaluate(async () => (await navigator.locks.query()).held), []);
});

test("an error in a real worker is told, and holds up no other question", async (t) => {
  const page = await openThinking(t, 1);
  await page.evaluate(() => {
    // The harness would fail the test for this error.
    window.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        this.addEventListener("error", (event) => event.preventDefault());
      }
    };
  });
  const failing = await think(page, "fail");
  await until(() => page.evaluate(() => window.thinking.isFailing()));
  await forget(page, failing);
  assert.equal(await answerTo(page, await think(page, "next")), "next");
});
