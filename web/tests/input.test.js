// Pastes, the file chooser and a held finger, on the real page with a stand-in for the app.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newContext, openApp, until } from "./harness.js";
import { ownServer } from "./server.js";

/** @typedef {import("playwright-core").Page} Page */

const APP = `
  import * as exchange from "./exchange.js";
  import { showApp } from "./host.js";
  export default function start() {
    window.exchange = exchange;
    exchange.listen(1000);
    showApp();
  }`;

/** @param {import("node:test").TestContext} t */
async function openStandIn(t) {
  const site = await ownServer(t);
  site.special["quartet.js"] = (response) => response.writeHead(200, { "Content-Type": "text/javascript" }).end(APP);
  site.special["quartet_bg.wasm"] = (response) => response.end("unused");
  return openApp(await newContext(t), site.address);
}

/**
 * Waits for the next text that is handed to the app.
 * @param {Page} page
 */
async function arrival(page) {
  let bytes;
  await until(async () => (bytes = await page.evaluate(() => window.exchange.takeArrival())));
  return new TextDecoder().decode(bytes);
}

test("a middle click opens nothing, and a deliberate paste after it does", async (t) => {
  const page = await openStandIn(t);
  await page.evaluate(() => navigator.clipboard.writeText("copied"));
  for (const paste of [
    () => page.keyboard.press("ControlOrMeta+v"),
    () => page.keyboard.press("Shift+Insert"),
    () => page.evaluate(() => window.exchange.paste()),
    // The Edit menu runs this command, and the page sees no shortcut.
    async () => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", commands: ["paste"] });
    },
  ]) {
    await page.mouse.click(100, 100, { button: "middle" });
    assert.equal(await page.evaluate(() => window.exchange.takeArrival()), undefined);
    await paste();
    assert.equal(await arrival(page), "copied");
  }
});

test("files are chosen through one input in the document, which is emptied each time", async (t) => {
  const page = await openStandIn(t);
  for (const text of ["first", "second"]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.evaluate(() => window.exchange.chooseFile())]);
    const state = await chooser.element().evaluate((input) => [input.isConnected, input.checkVisibility(), input.value]);
    assert.deepEqual(state, [true, false, ""]);
    await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) });
    assert.equal(await arrival(page), text);
  }
  assert.equal(await page.locator("input").count(), 1);
});

test("a held finger neither selects the canvas nor opens a menu", async (t) => {
  const page = await openStandIn(t);
  assert.equal(await page.$eval("canvas", (canvas) => getComputedStyle(canvas).userSelect), "none");
  // Chromium drops or renames the properties that only Safari needs, so they are looked for in the source.
  const [pageRule] = (await page.textContent("style")).match(/html,\s*body,\s*main \{[^}]*\}/);
  assert.match(pageRule, /-webkit-user-select: none/);
  assert.match(pageRule, /-webkit-touch-callout: none/);

  const opensMenu = (canvas, pointerType) =>
    canvas.dispatchEvent(new PointerEvent("contextmenu", { pointerType, cancelable: true }));
  assert.equal(await page.$eval("canvas", opensMenu, "touch"), false);
  assert.equal(await page.$eval("canvas", opensMenu, "mouse"), true);
});
