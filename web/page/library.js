// The library of Reversi games in IndexedDB. `src/platform/web/library_store.rs` is the other side.

import { connect, result } from "./database.js";
import { requestPersistence } from "./persistence.js";
import { deliver } from "./wake.js";

/**
 * One of its fields is there.
 * @typedef {object} LibraryRequest
 * @property {{ after: string, count: number }} [List]
 * @property {{ rows: [string, string][], replaces: boolean }} [Write]
 * @property {string} [Remove]
 */

// A database of its own, because a new store in that of the results would lock out a tab of an earlier release.
const withLibrary = connect("quartet-library", (database) => database.createObjectStore("games", { keyPath: "id" }));

/** @type {string[]} */
const replies = [];
let queue = Promise.resolve();

export const takeLibraryReply = () => replies.shift();

/**
 * @param {IDBDatabase} database
 * @param {LibraryRequest} request
 * @returns {Promise<unknown>} A `LibraryReply`.
 */
async function serve(database, { List: list, Write: write, Remove: removed }) {
  const transaction = database.transaction("games", list ? "readonly" : "readwrite");
  const games = transaction.objectStore("games");
  if (list) {
    const rows = await result(games.getAll(IDBKeyRange.lowerBound(list.after, true), list.count));
    return { Listed: rows.map(({ id, record }) => [id, record]) };
  }
  if (removed) games.delete(removed);
  for (const [id, record] of write?.rows ?? []) {
    if (write?.replaces) games.put({ id, record });
    else games.getKey(id).onsuccess = (event) => Reflect.get(event.target ?? {}, "result") ?? games.put({ id, record });
  }
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("Aborted", "AbortError"));
  });
  void requestPersistence();
  return "Written";
}

/** @param {string} json */
export function askLibrary(json) {
  queue = queue
    .then(() => withLibrary((database) => serve(database, JSON.parse(json))))
    .catch((error) => ({ Failed: `IndexedDB: ${error?.name ?? error}` }))
    .then((reply) => deliver(replies, JSON.stringify(reply)));
}
