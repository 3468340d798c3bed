// The archive when IndexedDB fails, as it does on iOS once the page has been in the background.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { ask, exportOf, importFile, row, wholeGames } from "./archive-helpers.js";
import { newContext, openBlank, until } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const TRIES = 4;
/** More than two transactions' worth. */
const MANY = Array.from({ length: 450 }, (_, game) => row(`game-${1000 + game}`));

/** @param {Page} page @param {string} id */
const add = async (page, id) => (await ask(page, "add", Object.values(row(id))))[0];

/**
 * A blank page on which `faults.opens` opens fail, and `faults.transactions` names what happens to the next
 * transactions, in turn.
 * @param {import("node:test").TestContext} t
 */
async function openFaulty(t) {
  const page = await openBlank(await newContext(t));
  await page.evaluate(() => {
    const faults = (window.faults = { opens: 0, transactions: [] });
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...parameters) {
      if (!faults.opens) return open.apply(this, parameters);
      faults.opens--;
      const request = { error: new DOMException("Connection to the server lost", "UnknownError") };
      setTimeout(() => request.onerror());
      return request;
    };
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parameters) {
      const fault = faults.transactions.shift();
      if (fault === "closed") this.close();
      const made = transaction.apply(this, parameters);
      if (fault === "aborted") queueMicrotask(() => made.abort());
      if (fault === "aborted after a write") made.addEventListener("success", abortLater, { capture: true, once: true });
      if (fault === "committed but reported lost") made.addEventListener("complete", reportLost);
      return made;
    };
    function abortLater({ target }) {
      target.source.count().onsuccess = () => target.transaction.abort();
    }
    function reportLost(event) {
      event.stopImmediatePropagation();
      event.target.dispatchEvent(new Event("abort"));
    }
  });
  return page;
}

/** @param {Page} page @param {{ opens?: number, transactions?: string[] }} faults */
const inject = (page, faults) => page.evaluate((faults) => void Object.assign(window.faults, faults), faults);
/** @param {Page} page */
const faultsLeft = (page) => page.evaluate(() => window.faults.opens + window.faults.transactions.length);

for (const fault of ["closed", "aborted"]) {
  test(`adding, listing and fetching get past a transaction that is ${fault}`, async (t) => {
    const page = await openFaulty(t);
    const { id, summary, record } = row("a");
    for (const [name, values, reply] of [
      ["add", [id, summary, record], { Added: id }],
      ["listAfter", [0], { Listed: [[1, summary]] }],
      ["fetchRecord", [id], { Fetched: record }],
    ]) {
      await inject(page, { transactions: [fault] });
      assert.deepEqual(await ask(page, name, values), [reply]);
      assert.equal(await faultsLeft(page), 0);
    }
  });

  test(`an export has each game once after a transaction that is ${fault}`, async (t) => {
    const page = await openFaulty(t);
    await importFile(page, exportOf(MANY));
    await inject(page, { transactions: ["sound", fault] });
    await page.evaluate(async () => (await import("./archive.js")).exportAll("{}"));
    let bytes;
    await until(async () => (bytes = await page.evaluate(async () => (await import("./archive.js")).takeExport())));
    assert.deepEqual(String(gunzipSync(bytes)).trim().split("\n").map((line) => JSON.parse(line)), [{}, ...MANY]);
    assert.equal(await faultsLeft(page), 0);
  });
}

for (const fault of ["closed", "aborted", "aborted after a write", "committed but reported lost"]) {
  test(`an import counts right after a transaction that is ${fault}`, async (t) => {
    const page = await openFaulty(t);
    await add(page, MANY[250].id);
    await inject(page, { transactions: ["sound", fault] });
    assert.equal(await importFile(page, exportOf(MANY)), MANY.length - 1);
    assert.equal(await faultsLeft(page), 0);
    assert.deepEqual(await wholeGames(page), MANY);
  });
}

test("a game is added after the browser itself has closed the connection", async (t) => {
  const page = await openBlank(await newContext(t));
  await add(page, "before");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "indexeddb" });
  assert.deepEqual(await add(page, "after"), { Added: "after" });
  assert.deepEqual(await wholeGames(page), [row("after")]);
});

test("a failed open is tried again", async (t) => {
  const page = await openFaulty(t);
  await inject(page, { opens: TRIES - 1 });
  assert.deepEqual(await add(page, "a"), { Added: "a" });
});

test("a request gives up after its tries, and a later one starts afresh", async (t) => {
  const page = await openFaulty(t);
  await inject(page, { opens: 2 * TRIES });
  assert.deepEqual(await add(page, "a"), { NotAdded: { id: "a", cause: "UnknownError" } });
  assert.deepEqual(await ask(page, "listAfter", [0]), [{ Failed: "UnknownError" }]);
  assert.equal(await faultsLeft(page), 0);
  await inject(page, { transactions: Array(TRIES).fill("aborted") });
  assert.deepEqual(await add(page, "a"), { NotAdded: { id: "a", cause: "AbortError" } });
  assert.deepEqual([await add(page, "a"), await add(page, "a")], [{ Added: "a" }, { Added: "a" }]);
  assert.deepEqual(await wholeGames(page), [row("a")]);
});
