// Wakes the app, which draws no frames while nothing happens. `src/platform/web/alarm.rs` is the other side.

/** A longer timeout would overflow, and fire at once. */
const LONGEST_MS = 2 ** 31 - 1;
const GAMEPAD_MS = 8;

let callback = () => {};
let alarm = 0;
let gamepadWatch = 0;

export const wake = () => callback();

/** @param {() => void} wakeApp */
export function onWake(wakeApp) {
  callback = wakeApp;
  watchGamepads();
  window.addEventListener("gamepadconnected", watchGamepads);
}

/** @param {number} ms */
export function wakeIn(ms) {
  clearTimeout(alarm);
  alarm = setTimeout(wake, Math.min(Math.ceil(ms), LONGEST_MS));
}

/**
 * Leaves something for the app to take in its next frame.
 * @template T
 * @param {T[]} inbox
 * @param {T} item
 */
export function deliver(inbox, item) {
  inbox.push(item);
  wake();
}

/** A gamepad sends no events, so it is looked at for as long as one is plugged in. */
function watchGamepads() {
  let before = "";
  clearInterval(gamepadWatch);
  gamepadWatch = setInterval(() => {
    const pads = navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];
    // A stick at rest trembles a little.
    const state = pads.map((pad) => [pad.buttons.map((it) => it.pressed), pad.axes.map((it) => Math.round(it * 5))]);
    if (String(state) !== before) wake();
    before = String(state);
    if (!pads.length) clearInterval(gamepadWatch);
  }, GAMEPAD_MS);
}
