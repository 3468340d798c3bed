// Fetches a font with further glyphs, once the app asks for it.

import { wake } from "./wake.js";

/** In the order of `ExtraFont`. */
const FILES = ["Mplus1-Medium-ja.otf", "Mplus1-ExtraBold-ja.otf", "NotoSans-names.ttf", "DroidSansFallback-names.ttf"];
const RETRY_MS = 5000;

/** @type {Map<string, Uint8Array>} */
const arrived = new Map();
const asked = new Set();
let firstTries = 0;

export const awaitsFonts = () => firstTries > 0;

/** @param {string} name */
async function fetchFont(name) {
  try {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    arrived.set(name, new Uint8Array(await response.arrayBuffer()));
  } catch {
    setTimeout(() => void fetchFont(name).then(wake), RETRY_MS);
  }
}

/** @param {number} index A place in `FILES`. */
export function takeFont(index) {
  const name = FILES[index] ?? "";
  if (!asked.has(name)) {
    asked.add(name);
    firstTries++;
    void fetchFont(name).then(() => {
      firstTries--;
      wake();
    });
  }
  const font = arrived.get(name);
  arrived.delete(name);
  return font;
}
