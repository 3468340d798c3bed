// Bevy cannot take up a lost graphics context again. So the game is saved, and the page reloaded into it.

/** Time for the frame that saves, and for the graphics driver to come back. */
const DELAY_MS = 1000;

/** @type {string | undefined} */
let shownGame;

/** @param {string | undefined} game */
export function noteGame(game) {
  shownGame = game;
}

/** @returns {string | undefined} */
export function takeLostGame() {
  const game = history.state?.lostGame;
  history.replaceState(null, "");
  return game;
}

function reloadWhenSeen() {
  if (document.hidden) document.addEventListener("visibilitychange", reloadWhenSeen, { once: true });
  else location.reload();
}

const canvas = document.getElementById("quartet");
canvas?.addEventListener("webglcontextlost", () => {
  // The app pauses and saves when it loses the focus.
  canvas.blur();
  history.replaceState({ lostGame: shownGame }, "");
  setTimeout(reloadWhenSeen, DELAY_MS);
});
