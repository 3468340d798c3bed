// The connection to IndexedDB. iOS closes it while the page is in the background, so it is reopened after a failure.

/** The wait before each further try. A closed connection needs none, but a restarting storage process does. */
const RETRY_DELAYS_MS = [0, 250, 1000];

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

/**
 * @param {string} name
 * @param {(database: IDBDatabase) => unknown} createStores
 */
export function connect(name, createStores) {
  /** @type {IDBDatabase | undefined} */
  let connection;

  function open() {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => createStores(request.result);
    return result(request);
  }

  /**
   * Runs one transaction, on a new connection after each failure. Throws the last error if no try succeeds.
   * @template T
   * @param {(database: IDBDatabase) => Promise<T>} transact Must be safe to repeat.
   */
  return async function (transact) {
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
  };
}

/** The results. The summaries are apart from the records, so that listing them reads no record. */
export const withDatabase = connect("quartet", (database) => {
  database.createObjectStore("summaries", { keyPath: "number", autoIncrement: true });
  database.createObjectStore("games", { keyPath: "id" });
});
