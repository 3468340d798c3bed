// The texts in `localStorage`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newContext, openBlank } from "./harness.js";

test("a folder lists only its own names, and not those that were removed", async (t) => {
  const page = await openBlank(await newContext(t));
  const lists = await page.evaluate(async () => {
    const { listStored, removeStored, writeStored } = await import("./storage.js");
    for (const name of ["results/b", "results/a", "results-old/c", "results", "saves/d"]) writeStored(name, "");
    localStorage.setItem("results/of another app", "");
    const before = listStored("results");
    for (const name of ["results/a", "results/missing"]) removeStored(name);
    return [before, listStored("results"), listStored("empty")];
  });
  assert.deepEqual(lists, [["results/a", "results/b"], ["results/b"], []]);
});
