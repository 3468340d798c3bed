// The results in IndexedDB. Most of these drive `archive.js` from a blank page, as the app is slow to start.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { ask, importFile, row, wholeGames } from "./archive-helpers.js";
import { ROOT, newContext, openBlank, started, visit, winHanoi } from "./harness.js";

const EXPORT = readFileSync(new URL("tests/fixtures/export-1.jsonl.gz", ROOT));
const [HEADER, ...EXPORTED] = String(gunzipSync(EXPORT)).trim().split("\n");

/** @param {{ id: string }[]} rows */
const byId = (rows) => rows.toSorted((a, b) => (a.id < b.id ? -1 : 1));

test("a finished game survives a reload", async (t) => {
  const page = await visit(t);
  await winHanoi(page);
  const games = await wholeGames(page);
  assert.equal(JSON.parse(games[0].record).moves, "1-3 1-2 3-2 1-3 2-1 2-3 1-3");
  await page.reload();
  await started(page);
  assert.deepEqual(await wholeGames(page), games);
});

test("two tabs that finish games at once lose none, and keep a shared one once", async (t) => {
  const context = await newContext(t);
  const tabs = [await openBlank(context), await openBlank(context)];
  const rows = tabs.map((_, tab) => Array.from({ length: 50 }, (_, game) => row(`${tab}-${game}`)));
  const calls = (tab) => [row("shared"), ...rows[tab]].map(Object.values);
  const replies = await Promise.all(tabs.map((page, tab) => ask(page, "add", ...calls(tab))));
  assert.deepEqual(replies, tabs.map((_, tab) => calls(tab).map(([id]) => ({ Added: id }))));
  assert.deepEqual(await wholeGames(tabs[0]), byId([row("shared"), ...rows.flat()]));
});

test("a tab that is killed in mid-write leaves every row whole", async (t) => {
  const context = await newContext(t);
  const rows = Array.from({ length: 500 }, (_, game) => row(`game-${1000 + game}`));
  const file = gzipSync([HEADER, ...rows.map((it) => JSON.stringify(it)), ""].join("\n"));
  const doomed = await openBlank(context);
  // Hangs with a game written and its summary not yet.
  await doomed.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (value) {
      if (this.name === "summaries" && value.summary.includes("game-1300")) for (console.log("hung"); ; );
      return add.call(this, value);
    };
  });
  const hung = doomed.waitForEvent("console", (message) => message.text() === "hung");
  const broken = assert.rejects(importFile(doomed, file));
  await hung;
  await doomed.close();
  await broken;

  const page = await openBlank(context);
  const kept = await wholeGames(page);
  assert.ok(kept.length > 0 && kept.length <= 300);
  assert.deepEqual(kept, rows.slice(0, kept.length));
  assert.equal(await importFile(page, file), rows.length - kept.length);
  assert.deepEqual(await wholeGames(page), rows);
});

test("importing an export twice adds nothing twice", async (t) => {
  const page = await openBlank(await newContext(t));
  assert.deepEqual([await importFile(page, EXPORT), await importFile(page, EXPORT)], [EXPORTED.length, 0]);
  assert.deepEqual(await wholeGames(page), byId(EXPORTED.map((line) => JSON.parse(line))));
});

test("a database of version 1 opens whole", async (t) => {
  const dump = JSON.parse(readFileSync(new URL("tests/fixtures/indexeddb-1.json", ROOT), "utf8"));
  const page = await openBlank(await newContext(t));
  await page.evaluate(async ({ name, version, stores }) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [name, { rows, ...options }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, options);
        for (const row of rows) store.add(row);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, dump);

  const [summaries, games] = [dump.stores.summaries.rows, dump.stores.games.rows];
  assert.deepEqual(await ask(page, "listAfter", [0]), [{ Listed: summaries.map((it) => [it.number, it.summary]) }]);
  const fetched = await ask(page, "fetchRecord", ...games.map(({ id }) => [id]));
  assert.deepEqual(fetched, games.map(({ record }) => ({ Fetched: record })));

  await ask(page, "add", Object.values(row("later")));
  const { number } = summaries.at(-1);
  assert.deepEqual(await ask(page, "listAfter", [number]), [{ Listed: [[number + 1, row("later").summary]] }]);
});
