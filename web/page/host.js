// The page around the app, and the keyboard. `src/platform/web/mod.rs` is the other side.

import { isTextField } from "./mirror-input.js";
import { deliver } from "./wake.js";

export const languages = () => [...navigator.languages];
export const pageAddress = () => location.origin + location.pathname;
export const isTouchDevice = () => matchMedia("(pointer: coarse)").matches;

/** @param {number} seconds Since 1970. */
export const utcOffsetSeconds = (seconds) => -60 * new Date(seconds * 1000).getTimezoneOffset();

/** Takes the loading screen away. Keys pressed before the app's first frame would be lost. */
export function showApp() {
  document.getElementById("loading")?.remove();
  document.getElementById("quartet")?.focus();
}

/**
 * Whether the app uses a key that the browser would also act on.
 * @param {KeyboardEvent} event
 */
function isTheGamesKey(event) {
  if (event.altKey || isTextField(event.target)) return false;
  if (event.ctrlKey || event.metaKey) return /^[zyo]$/i.test(event.key);
  return /^(.|Arrow.*|Page.*|Home|End|Backspace|F[12389])$/.test(event.key);
}

document.addEventListener("keydown", (event) => {
  if (isTheGamesKey(event)) event.preventDefault();
});

// Outside iOS, a held finger or pen opens the browser's menu through this event.
document.getElementById("quartet")?.addEventListener("contextmenu", (event) => {
  if (["touch", "pen"].includes(event.pointerType)) event.preventDefault();
});

/** @type {string[]} */
const keyLabels = [];
export const takeKeyLabels = () => keyLabels.shift();

// Only some browsers tell the layout. In the others the app learns it from the keys that are pressed.
/** @type {{ getLayoutMap?: () => Promise<Map<string, string>> } | undefined} */
const keyboard = Reflect.get(navigator, "keyboard");
keyboard?.getLayoutMap?.().then(
  (layout) => deliver(keyLabels, JSON.stringify([...layout])),
  () => {},
);
