// Downloads and starts the app, or says why it cannot.

import { holdRelease, keepOffline } from "./offline.js";
import "./recovery.js";
import { lacking } from "./support.js";

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const bar = /** @type {HTMLProgressElement} */ (loading.querySelector("progress"));

/** @param {"webgl" | "wasm" | "download" | "start"} trouble A message of `index.html`. */
function tell(trouble) {
  // A download that breaks off fails the start too, but is the cause.
  if (document.body.dataset.trouble !== "download") document.body.dataset.trouble = trouble;
}

/** @param {"download" | "start"} trouble */
const failed = (trouble) => (/** @type {unknown} */ error) => {
  console.error(error);
  tell(trouble);
};

/**
 * When Chromium emulates a phone, it reports sizes in the pixels of the real screen, and winit would make
 * the app a fraction of its size. Without that report, winit multiplies by the pixel ratio itself.
 */
async function distrustEmulatedPixels() {
  /** @type {ResizeObserverEntry[]} */
  const [page] = await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
  const reported = page?.devicePixelContentBoxSize?.[0]?.inlineSize;
  if (page && reported && Math.abs(reported - page.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/** The bar's length is stamped into the page, because `Content-Length` counts compressed bytes. */
async function fetchApp() {
  const response = await fetch(new URL("quartet_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // A copy is counted, as a browser keeps compiled code only for a response that it fetched itself.
  const counter = new WritableStream({ write: (chunk) => void (bar.value += chunk.length) });
  response.clone().body?.pipeTo(counter).catch(failed("download"));
  return response;
}

async function run() {
  const downloads = await Promise.all([import("./quartet.js"), fetchApp()]).catch(failed("download"));
  if (!downloads) return;
  const [{ default: start }, wasm] = downloads;
  await distrustEmulatedPixels();
  // Bevy spawns winit's loop, so this returns before the first frame, and throws only on a real failure.
  await start({ module_or_path: wasm });
}

const lack = lacking();
if (lack) {
  tell(lack);
} else {
  // A panic before the first frame would otherwise leave a full bar for ever.
  for (const failure of ["error", "unhandledrejection"]) addEventListener(failure, () => tell("start"));
  // The app plays on where a browser refuses these two.
  holdRelease().catch(console.warn);
  new MutationObserver((_, observer) => {
    if (loading.isConnected) return;
    observer.disconnect();
    keepOffline().catch(console.warn);
  }).observe(document.body, { childList: true });
  run().catch(failed("start"));
}
