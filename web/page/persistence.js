// Asks the browser not to delete the page's storage by itself, as Safari does after seven days without a visit.

let hasAsked = false;

/** Firefox shows a prompt, so call this only when the player has something to keep. It asks once per page load. */
export async function requestPersistence() {
  if (hasAsked) return;
  hasAsked = true;
  try {
    await navigator.storage.persist();
  } catch {
    // Some browsers lack it, and all do over plain HTTP. Storing works without it.
  }
}
