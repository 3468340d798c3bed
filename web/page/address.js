// Keeps the page's address and the browser's history in step with the screen. `src/app/address.rs` is the other side.

import { deliver } from "./wake.js";

export const isGameLink = () => location.hash.startsWith("#game=");

/** What the page was opened at, and then wherever Back and Forward lead. */
const arrivals = [isGameLink() ? "" : location.hash.slice(1)];
/** Whether the address is still the one that was arrived at. If the app ends up elsewhere, that one is replaced. */
let hasJustArrived = true;
let shown = "";

export const takeAddress = () => arrivals.shift();

/** The page's `<base>` is its release's folder, so a fragment alone would lead there. */
const shownUrl = () => location.pathname + location.search + (shown && `#${shown}`);

/** @param {string} fragment */
export function setAddress(fragment) {
  shown = fragment;
  if (hasJustArrived) history.replaceState(null, "", shownUrl());
  else history.pushState(null, "", shownUrl());
  hasJustArrived = false;
}

/** Takes a game's link out of the address, or a reload would open the game again. */
export function dropGameLink() {
  history.replaceState(null, "", shownUrl());
}

window.addEventListener("popstate", () => {
  if (isGameLink()) return;
  hasJustArrived = true;
  deliver(arrivals, location.hash.slice(1));
});
