// The connection to IndexedDB. iOS closes it while the page is in the background, so it is reopened after a failure.

/** The wait before each further try. A closed connection needs none, but a restarting storage process does. */
const RETRY_DELAYS_MS = [0, 250, 1000];

/** @type {IDBDatabase | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** The summaries are apart from the records, so that listing them reads no record. */
function open() {
  const request = indexedDB.open("quartet", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("summaries", { keyPath: "number", autoIncrement: true });
    request.result.createObjectStore("games", { keyPath: "id" });
  };
  return result(request);
}

/**
 * Runs one transaction, on a new connection after each failure. Throws the last error if no try succeeds.
 * @template T
 * @param {(database: IDBDatabase) => Promise<T>} transact Must be safe to repeat.
 */
export async function withDatabase(transact) {
  for (let retries = 0; ; retries++) {
    try {
      return await transact((connection ??= await open()));
    } catch (error) {
      connection?.close();
      connection = undefined;
      if (retries === RETRY_DELAYS_MS.length) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[retries]));
    }
  }
}
