// Text on a phone: its keyboard, composed input, and glyphs for names.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newContext, openApp, press, touch, until, visit, winHanoi } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

/** @param {Page} page @param {string} game */
const savedSetup = (page, game) =>
  page.evaluate((game) => JSON.parse(localStorage[`quartet/saves/${game}.json`] ?? "{}").setup, game);

test("a position is entered by touch alone", async (t) => {
  const page = await visit(t);
  await touch(page, "button", /^Fifteen/);
  await touch(page, "button", /^Options/);
  await touch(page, "button", /^Set up/);
  await touch(page, "textbox", /position/);
  // A phone raises its keyboard for the field that has the focus, and sends text with no key events.
  await page.locator("textarea:focus").waitFor();
  await page.keyboard.insertText("1 2 3/4 _ 5/7 8 6");
  await until(async () => (await page.getByRole("gridcell").count()) === 9);
  await touch(page, "gridcell", /^1/);
  await touch(page, "gridcell", /^2/);
  await touch(page, "gridcell", /^7/);
  await touch(page, "gridcell", /^8/);
  await touch(page, "button", /^Play/);
  await until(async () => (await savedSetup(page, "fifteen"))?.board === "2 1 3/4 0 5/8 7 6");
});

test("composed input is left to the field until it is confirmed", async (t) => {
  const page = await visit(t);
  await press(page, "1 e");
  await touch(page, "textbox", /position/);
  const browser = await page.context().newCDPSession(page);
  for (const text of ["３", "３／２", "３／２／１"]) {
    await browser.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await page.waitForTimeout(300);
  }
  await browser.send("Input.insertText", { text: "３／２／１" });
  assert.equal(await page.getByRole("textbox").inputValue(), "３／２／１");
  await press(page, "Enter");
  await until(async () => (await savedSetup(page, "hanoi"))?.board === "3/2/1");
});

test("further glyphs are fetched when a name needs them, and not before", async (t) => {
  const page = await visit(t);
  const fetched = () => page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/\w+-names/) ?? []));
  for (const [name, fonts] of [
    ["Zoë", []],
    ["Владислав", ["NotoSans-names"]],
    ["张伟", ["NotoSans-names", "DroidSansFallback-names"]],
  ]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), `[Black "${name}"]\n[White "A"]\n\n1. f5 d6 *\n\n`.repeat(2));
    await press(page, "Control+v");
    await page.getByRole("option", { name }).first().waitFor();
    await until(async () => String(await fetched()) === String(fonts));
  }
});

test("Records dates a game by the player's own day", async (t) => {
  // At any hour, one of the two is on another day than Greenwich.
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const page = await openApp(await newContext(t, { timezoneId: timeZone }));
    await winHanoi(page);
    await page.evaluate(() => (location.hash = "records"));
    const today = new Date().toLocaleDateString("sv", { timeZone });
    assert.match(await page.getByRole("option").innerText(), RegExp(`^${today}`));
  }
});
