// The analysis board and the library, by touch on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { press, started, touch, visit } from "./harness.js";

const GAMES = '[Black "Ann"]\n[White "Bo"]\n1. f5 d6 2. c3 d3 40-24\n\n[Black "Cy"]\n[White "Di"]\n1. e6 f6 20-44\n';

test("games are imported, explored, annotated and exported, and are there after a reload", async (t) => {
  const page = await visit(t);
  await page.evaluate((text) => navigator.clipboard.writeText(text), GAMES);
  await press(page, "Control+v");
  for (const name of [/^Add all/, /^Done/, /^Reversi/, /^Study/, /^Explorer/, /^d3: book [+−]\d, games 2/]) {
    await touch(page, "button", name);
  }
  await page.getByRole("button", { name: /^c[35]: book [+−]\d, games 1/ }).first().waitFor();
  await touch(page, "button", /^Tools/);
  await touch(page, "button", /^Library/);
  await touch(page, "option", /^Ann/);
  for (const square of [/^f5/, /^f4/]) await touch(page, "gridcell", square);
  await touch(page, "button", /^Tools/);
  await touch(page, "textbox", /^Comment/);
  await page.keyboard.insertText("Rare");
  const picture = page.waitForEvent("download");
  await touch(page, "button", /^Save PNG/);
  assert.equal(readFileSync(await (await picture).path()).toString("latin1", 1, 4), "PNG");

  await page.evaluate(() => localStorage.clear());
  await page.goto(`${page.url().split("#")[0]}#library`);
  await page.reload();
  await started(page);
  await touch(page, "option", /^Ann/);
  for (const name of [/^Tools/, /^Share/, /^PGN/]) await touch(page, "button", name);
  const game = page.waitForEvent("download");
  await touch(page, "button", /^Save/);
  assert.match(readFileSync(await (await game).path(), "utf8"), /1\. f5 d6 \( 1\.\.\. f4 \{ Rare \} \) 2\. c3 d3/);
});
