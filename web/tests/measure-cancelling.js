// What it costs to ask and cancel questions quickly, as when undo is held with hints on. The solver is a stand-in.

import { chromium } from "playwright-core";
import { LAUNCH } from "./chromium.js";
import { replaceEngine } from "./engine-stand-in.js";
import { serve } from "./server.js";

const ASKING_MS = 5000;

const site = await serve();
replaceEngine(site);
const browser = await chromium.launch(LAUNCH);
const session = await browser.newBrowserCDPSession();

async function processorSeconds() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, it) => sum + it.cpuTime, 0);
}

/** Runs in the page. */
async function askAndCancel([gapMs, askingMs]) {
  const { think, forget, takeNews } = await import("./thinking.js");
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const ask = async () => {
    for (const id = think("short", "0"); !takeNews(id); ) await sleep(5);
  };
  await ask();

  const spans = new Map();
  new BroadcastChannel("engine").onmessage = ({ data: name }) => {
    const now = performance.now();
    if (name !== "short") spans.set(name, { from: spans.get(name)?.from ?? now, to: now });
  };
  let asked = 0;
  for (const end = performance.now() + askingMs; performance.now() < end; ) {
    const id = think(String(asked++), "60000");
    await sleep(gapMs);
    forget(id);
  }
  const released = performance.now();
  await ask();
  const waitMs = Math.round(performance.now() - released);
  await sleep(3000);

  const all = [...spans.values()];
  const most = Math.max(...all.map((span) => all.filter(({ from, to }) => from <= span.from && span.from <= to).length));
  return `${asked} asked, ${all.length} ran, at most ${most} at once, the next answered in ${waitMs} ms`;
}

for (const gapMs of [33, 100, 300]) {
  const page = await browser.newPage();
  await page.goto(`${site.address}blank`);
  const before = await processorSeconds();
  const figures = await page.evaluate(askAndCancel, [gapMs, ASKING_MS]);
  const seconds = (await processorSeconds()) - before;
  console.log(`a cancel every ${gapMs} ms: ${figures}, ${seconds.toFixed(1)} s of processor time`);
  await page.close();
}
await browser.close();
site.close();
