// Fetches the fonts with Japanese glyphs, once the app asks for them.

import { wake } from "./wake.js";

const FILES = ["Mplus1-Medium-ja.otf", "Mplus1-ExtraBold-ja.otf"];
const RETRY_MS = 5000;

/** @type {Uint8Array[]} */
let fonts = [];
/** @type {"unasked" | "fetching" | "settled"} */
let state = "unasked";

export const awaitsFonts = () => state === "fetching";

/** @param {string} name */
async function fetchFont(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  return new Uint8Array(await response.arrayBuffer());
}

async function fetchFonts() {
  try {
    fonts = await Promise.all(FILES.map(fetchFont));
  } catch {
    setTimeout(fetchFonts, RETRY_MS);
  }
  state = "settled";
  wake();
}

/** @param {number} weight A place in `FILES`. */
export function japaneseFont(weight) {
  if (state === "unasked") {
    state = "fetching";
    void fetchFonts();
  }
  return fonts[weight];
}
