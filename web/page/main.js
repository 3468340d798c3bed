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

/** A browser keeps sound suspended until it is resumed in a gesture, which the audio library does not do. */
function resumeSoundOnGestures() {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
        document.addEventListener(gesture, () => void (this.state === "suspended" && this.resume()), { capture: true });
      }
    }
  };
}

resumeSoundOnGestures();
await distrustEmulatedPixels();
await start();
