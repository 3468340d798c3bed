// Back, Forward, reload and turning the phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { address, copied, press, saved, started, until, visit } from "./harness.js";

/**
 * @param {import("./harness.js").Page} page
 * @param {string} fragment
 */
const isAt = (page, fragment) => until(() => page.url() === address + fragment);

test("Back goes to the screen before, and a reload stays on the screen", async (t) => {
  const page = await visit(t);
  await press(page, "1 1 3");
  await isAt(page, "#hanoi");
  await press(page, "r Enter");
  await isAt(page, "#hanoi/review");
  await press(page, "F1");
  await isAt(page, "#hanoi/review/help");

  await page.reload();
  await started(page);
  await press(page, "Escape");
  await isAt(page, "#hanoi/review");
  await page.evaluate(() => history.go(-3));
  await isAt(page, "#hanoi");
  await until(() => page.evaluate(() => !JSON.parse(localStorage["quartet/saves/hanoi.json"]).meta.view.review));
  await press(page, "1 2");
  await copied(page, "1-3 1-2");

  await page.goBack();
  await isAt(page, "");
  await page.waitForTimeout(500);
  await press(page, "4");
  await saved(page, "fifteen", "");
});

test("an idle menu is drawn again when the phone is turned", async (t) => {
  const [turned, reloaded] = [await visit(t), await visit(t)];
  await reloaded.setViewportSize({ width: 640, height: 360 });
  await reloaded.reload();
  await started(reloaded);
  await turned.waitForTimeout(1500);
  await turned.setViewportSize({ width: 640, height: 360 });
  await until(async () => (await turned.screenshot()).equals(await reloaded.screenshot()));
  assert.equal(await turned.$eval("canvas", (canvas) => canvas.width), 960);
});
