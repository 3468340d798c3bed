// When the page asks the browser to keep its storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, exportOf, importFile, row } from "./archive-helpers.js";
import { newContext, openBlank } from "./harness.js";

for (const [what, store] of [
  ["finished game", (page, id) => ask(page, "add", Object.values(row(id)))],
  ["import", (page, id) => importFile(page, exportOf([row(id)]))],
]) {
  test(`persistent storage is asked for once, at the first ${what}`, async (t) => {
    const page = await openBlank(await newContext(t));
    await page.evaluate(() => {
      window.requests = 0;
      navigator.storage.persist = async () => Boolean(++window.requests);
    });
    const requests = () => page.evaluate(() => window.requests);
    await ask(page, "listAfter", [0]);
    assert.equal(await requests(), 0);
    await store(page, "a");
    assert.equal(await requests(), 1);
    await store(page, "b");
    assert.equal(await requests(), 1);
  });
}

for (const [what, prepare] of [
  ["is missing", () => void delete Navigator.prototype.storage],
  ["is refused", () => void (navigator.storage.persist = async () => false)],
  ["fails", () => void (navigator.storage.persist = () => Promise.reject(new TypeError("no storage")))],
  ["waits for the player", () => void (navigator.storage.persist = () => new Promise(() => {}))],
]) {
  test(`games are added where persistent storage ${what}`, async (t) => {
    const page = await openBlank(await newContext(t));
    await page.evaluate(prepare);
    const replies = await ask(page, "add", Object.values(row("a")), Object.values(row("b")));
    assert.deepEqual(replies, [{ Added: "a" }, { Added: "b" }]);
  });
}
