// Bevy cannot take up a lost graphics context again. So the game is saved, and the page reloaded at its address.

/** Time for the frame that saves, and for the graphics driver to come back. */
const DELAY_MS = 1000;

function reloadWhenSeen() {
  if (document.hidden) document.addEventListener("visibilitychange", reloadWhenSeen, { once: true });
  else location.reload();
}

const canvas = document.getElementById("quartet");
canvas?.addEventListener("webglcontextlost", () => {
  // The app pauses and saves when it loses the focus.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  setTimeout(reloadWhenSeen, DELAY_MS);
});
