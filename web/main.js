// Starts the app.

import start from "./quartet.js";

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

await distrustEmulatedPixels();
await start();
