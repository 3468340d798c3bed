// Saves and settings. `src/shell/platform/web/storage.rs` is the other side.

const PREFIX = "quartet/";

/** @param {string} name */
export function readStored(name) {
  return localStorage.getItem(PREFIX + name) ?? undefined;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function writeStored(name, text) {
  localStorage.setItem(PREFIX + name, text);
}

/**
 * @param {string} from
 * @param {string} to
 */
export function renameStored(from, to) {
  // If storage is full this throws first, and the text stays where it was.
  writeStored(to, readStored(from) ?? "");
  localStorage.removeItem(PREFIX + from);
}
