// What shows before the app does, and when it cannot.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { address, newContext, started, visit } from "./harness.js";
import { built, ownServer } from "./server.js";

const WASM = built("quartet_bg.wasm");

/**
 * Waits for a message, and gives all that the page then says.
 * @param {import("playwright-core").Page} page
 */
async function told(page) {
  await page.waitForSelector("body[data-trouble]");
  assert.equal(await page.isVisible("progress"), false);
  return (await page.innerText("#loading")).replace(/\s+/g, " ");
}

test("the name and a true progress bar show first, from a server that gzips and mistypes the wasm", async (t) => {
  const site = await ownServer(t);
  const asked = new Promise((resolve) => (site.special["quartet_bg.wasm"] = resolve));
  const page = await (await newContext(t)).newPage();
  await page.goto(site.address);
  const response = await asked;
  const position = () => page.$eval("progress", (bar) => bar.position);
  assert.equal(await page.innerText("#loading"), "Quartet");
  assert.ok(await page.isVisible("progress"));
  assert.equal(await position(), 0);

  const packed = gzipSync(WASM, { level: 1 });
  const half = packed.length >> 1;
  const headers = { "Content-Type": "text/plain", "Content-Encoding": "gzip", "Content-Length": packed.length };
  response.writeHead(200, headers);
  response.write(packed.subarray(0, half));
  await page.waitForFunction(() => document.querySelector("progress").position > 0.2);
  assert.ok((await position()) < 0.9);

  const bar = await page.$("progress");
  response.end(packed.subarray(half));
  await started(page);
  assert.deepEqual(await bar.evaluate(({ value, max }) => [value, max]), [WASM.length, WASM.length]);
});

for (const [lack, remove, locale, words] of [
  ["WebGL 2", () => (HTMLCanvasElement.prototype.getContext = () => null), "de", /^Quartet Quartet needs WebGL.*one\.$/],
  ["wasm", () => delete window.WebAssembly, "fr-CA", /^Quartet Quartet a besoin de WebAssembly.*autre\.$/],
  ["wasm SIMD", () => (WebAssembly.validate = () => false), "ja", /^Quartet QuartetにはSIMD.*。$/],
]) {
  test(`a browser without ${lack} is told so in its language, and downloads no wasm`, async (t) => {
    const page = await (await newContext(t, { locale })).newPage();
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.addInitScript(remove);
    await page.goto(address);
    assert.match(await told(page), words);
    assert.doesNotMatch(asked.join(), /\.wasm/);
  });
}

test("a browser without JavaScript is told so", async (t) => {
  const page = await (await newContext(t, { javaScriptEnabled: false })).newPage();
  await page.goto(address);
  assert.match(await page.innerText("#loading"), /needs JavaScript.*besoin de JavaScript.*JavaScriptが必要/s);
  assert.equal(await page.isVisible("progress"), false);
});

test("a failed download says so, and can be tried again", async (t) => {
  const site = await ownServer(t);
  const page = await (await newContext(t)).newPage();
  const missing = (response) => response.writeHead(404).end();
  const cutShort = (response) => {
    response.writeHead(200, { "Content-Type": "application/wasm", "Content-Length": WASM.length });
    response.write(WASM.subarray(0, 100_000), () => response.destroy());
  };
  for (const [name, answer] of [
    ["main.js", missing],
    ["host.js", missing],
    ["quartet_bg.wasm", missing],
    ["quartet_bg.wasm", cutShort],
  ]) {
    site.special = { [name]: answer };
    await page.goto(site.address);
    await page.waitForSelector("body[data-trouble=download]");
    assert.equal(await told(page), "Quartet Quartet could not be downloaded. Check your connection. Try again");
  }
  site.special = {};
  await Promise.all([page.waitForEvent("load"), page.click("button")]);
  await started(page);
});

test("an app that cannot start says so", async (t) => {
  const site = await ownServer(t);
  site.special["quartet_bg.wasm"] = (response) => response.end("not wasm");
  const page = await (await newContext(t)).newPage();
  await page.goto(site.address);
  assert.match(await told(page), /could not start.*Try again$/);
});

test("the app starts where there are no service workers or locks, as over plain HTTP", async (t) => {
  const page = await visit(t, () => {
    delete Navigator.prototype.serviceWorker;
    delete Navigator.prototype.locks;
  });
  assert.equal(await page.getAttribute("body", "data-trouble"), null);
});
