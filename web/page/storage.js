// Saves and settings. `src/platform/web/storage.rs` is the other side.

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
  removeStored(from);
}

/** @param {string} name */
export function removeStored(name) {
  localStorage.removeItem(PREFIX + name);
}

/**
 * The names in a folder, each with the folder in front. They are sorted, as the browser's order is arbitrary.
 * @param {string} folder
 */
export function listStored(folder) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}${folder}/`));
  return keys.map((key) => key.slice(PREFIX.length)).sort();
}
