// Chromium, and ways to drive the page in it. Each test file has its own browser and server.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { LAUNCH } from "./chromium.js";
import { serve } from "./server.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContext} Context */
/** @typedef {import("node:test").TestContext} Test */

export const ROOT = new URL("../..", import.meta.url);
/** A phone's size, because software rendering is slow. */
const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 1.5,
  hasTouch: true,
  locale: "en-GB",
  permissions: ["clipboard-read", "clipboard-write"],
};

/** A test that changes how files are served takes a server of its own. */
const site = await serve();
export const { address } = site;
/** @type {import("playwright-core").Browser | undefined} */
let browser;

after(async () => {
  await browser?.close();
  site.close();
});

/**
 * An error in any page, thrown or in Bevy's log, fails the test.
 * @param {Test} t
 * @param {Context} context
 */
function watch(t, context) {
  context.setDefaultTimeout(120_000);
  /** @type {Error[]} */
  const errors = [];
  context.on("weberror", (event) => errors.push(event.error()));
  context.on("console", (line) => line.text().startsWith("%cERROR") && errors.push(new Error(line.text())));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

/**
 * A browser with nothing stored, and no service workers.
 * @param {Test} t
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function newContext(t, options) {
  browser ??= await chromium.launch(LAUNCH);
  return watch(t, await browser.newContext({ ...PHONE, serviceWorkers: "block", ...options }));
}

/**
 * A browser with service workers and a profile on disk. A private one neither installs apps nor caches large files.
 * @param {Test} t
 */
export async function newProfile(t) {
  const folder = mkdtempSync(join(tmpdir(), "quartet-"));
  const context = watch(t, await chromium.launchPersistentContext(folder, { ...LAUNCH, ...PHONE }));
  t.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return context;
}

/**
 * A tab with the app started.
 * @param {Context} context
 */
export async function openApp(context, at = address) {
  const page = await context.newPage();
  await page.goto(at);
  await started(page);
  return page;
}

/**
 * A tab without the app, which can import its modules and see its storage.
 * @param {Context} context
 */
export async function openBlank(context, at = address) {
  const page = await context.newPage();
  await page.goto(`${at}blank`);
  return page;
}

/**
 * A first visit.
 * @param {Test} t
 * @param {() => void} [prepare] Runs in the page before the app.
 */
export async function visit(t, prepare) {
  const page = await (await newContext(t)).newPage();
  if (prepare) await page.addInitScript(prepare);
  await page.goto(address);
  await started(page);
  return page;
}

/**
 * Waits for a condition that has to be awaited, which `waitForFunction` would take for true at once.
 * @param {() => unknown} holds
 */
export async function until(holds) {
  for (let tries = 0; tries < 1200; tries++) {
    if (await holds()) return;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  assert.fail(`never true: ${holds}`);
}

/**
 * Every row of the results in IndexedDB, read without `archive.js`.
 * @param {Page} page
 * @returns {Promise<{ summaries: { number: number, summary: string }[], games: Record<string, string>[] }>}
 */
export function storedResults(page) {
  return page.evaluate(async () => {
    // Opening it would create it, empty, and the app would then not.
    if (!(await indexedDB.databases()).some(({ name }) => name === "quartet")) return { summaries: [], games: [] };
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("quartet"));
    const transaction = database.transaction(["summaries", "games"]);
    const all = (name) => result(transaction.objectStore(name).getAll());
    const [summaries, games] = await Promise.all([all("summaries"), all("games")]);
    database.close();
    return { summaries, games };
  });
}

/**
 * From the menu, wins a game of Hanoi, and waits until it is the only result.
 * @param {Page} page
 */
export async function winHanoi(page) {
  await press(page, "1 1 3 1 2 3 2 1 3 2 1 2 3 1 3");
  await until(async () => (await storedResults(page)).games.length === 1);
}

/** @param {Page} page */
export async function started(page) {
  await page.waitForSelector("#loading", { state: "detached" });
}

/**
 * @param {Page} page
 * @param {string} keys
 */
export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/**
 * Waits until a game's save holds these moves.
 * @param {Page} page
 * @param {string} game
 * @param {string} moves
 */
export async function saved(page, game, moves) {
  await page.waitForFunction(
    ([game, moves]) => JSON.parse(localStorage.getItem(`quartet/saves/${game}.json`) ?? "{}").moves === moves,
    [game, moves],
  );
}

/**
 * Waits until the computer has answered f5.
 * @param {Page} page
 */
export async function answered(page) {
  await page.waitForFunction(() => /"f5(d6|f4|f6)"/.test(localStorage["quartet/saves/reversi.json"]));
}

/**
 * Asks a worker.
 * @param {Page} page
 * @param {string} kind
 * @param {string} question
 */
export function answer(page, kind, question) {
  return page.evaluate(
    async ([kind, question]) => {
      const { think, takeNews } = await import("./thinking.js");
      const id = think(kind, question);
      for (;;) {
        const news = takeNews(id);
        if (news) return JSON.parse(news).output;
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    },
    [kind, question],
  );
}

/**
 * Copies the game until the clipboard holds these moves.
 * @param {Page} page
 * @param {string} moves
 */
export async function copied(page, moves) {
  await press(page, "Control+c");
  for (let tries = 0; tries < 600; tries++) {
    if ((await page.evaluate(() => navigator.clipboard.readText())).includes(`"moves":"${moves}"`)) return;
    await page.waitForTimeout(100);
  }
  assert.fail(`${moves} was not copied`);
}

/** Longer than a double tap. */
const BETWEEN_TAPS_MS = 600;

/**
 * Touches the screen where a control is drawn.
 * @param {Page} page
 * @param {Parameters<Page["getByRole"]>[0]} role
 * @param {RegExp} name
 */
export async function touch(page, role, name) {
  const control = page.getByRole(role, { name }).last();
  await control.waitFor();
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  const { x, y, width, height } = await control.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}
