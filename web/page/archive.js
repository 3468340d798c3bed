// Finished games in IndexedDB, whose transactions keep them whole through several tabs and a crash.
// `src/platform/web/archive.rs` is the other side, and each reply is an `ArchiveReply` in JSON.

import { result, withDatabase } from "./database.js";
import { requestPersistence } from "./persistence.js";
import { deliver } from "./wake.js";

/** @typedef {{ id: string, summary: string, record: string }} Row */

const ROWS_AT_ONCE = 200;

/** @type {unknown[]} */
const replies = [];
/** @type {Uint8Array[]} */
const exported = [];
let queue = Promise.resolve();

export const takeReply = () => (replies.length ? JSON.stringify(replies.shift()) : undefined);
export const takeExport = () => exported.shift();

/**
 * @param {() => Promise<unknown>} work Its result is the reply.
 * @param {(cause: string) => unknown} failure Makes the reply if the work fails.
 */
function inTurn(work, failure = (cause) => ({ Failed: cause })) {
  queue = queue.then(work).then(
    (reply) => void (reply && deliver(replies, reply)),
    (error) => deliver(replies, failure(error?.name ?? String(error))),
  );
}

/**
 * @param {IDBDatabase} database
 * @param {Row[]} rows
 * @param {Set<string>} newIds Gets each id that was not stored yet.
 * @returns {Promise<unknown>}
 */
function tryInsert(database, rows, newIds) {
  const transaction = database.transaction(["summaries", "games"], "readwrite");
  for (const { id, summary, record } of rows) {
    const request = transaction.objectStore("games").add({ id, summary, record });
    request.onsuccess = () => {
      transaction.objectStore("summaries").add({ summary });
      newIds.add(id);
    };
    request.onerror = (event) => {
      if (request.error?.name === "ConstraintError") event.preventDefault();
    };
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("Aborted", "AbortError"));
  });
}

/**
 * @param {Row[]} rows
 * @returns {Promise<number>} How many were new.
 */
async function insert(rows) {
  // Shared by all tries: one that lost its connection may have committed, and the next then finds nothing new.
  const newIds = new Set();
  await withDatabase((database) => tryInsert(database, rows, newIds));
  void requestPersistence();
  return newIds.size;
}

/**
 * @template T
 * @param {"summaries" | "games"} name
 * @param {(store: IDBObjectStore) => IDBRequest<T>} request
 */
function read(name, request) {
  return withDatabase((database) => result(request(database.transaction(name).objectStore(name))));
}

/**
 * @param {string} id
 * @param {string} summary
 * @param {string} record
 */
export function add(id, summary, record) {
  inTurn(
    () => insert([{ id, summary, record }]).then(() => ({ Added: id })),
    (cause) => ({ NotAdded: { id, cause } }),
  );
}

/** @param {number} number */
export function listAfter(number) {
  inTurn(async () => {
    const rows = await read("summaries", (store) => store.getAll(IDBKeyRange.lowerBound(number, true)));
    return { Listed: rows.map((row) => [row.number, row.summary]) };
  });
}

/** @param {string} id */
export function fetchRecord(id) {
  inTurn(async () => ({ Fetched: (await read("games", (store) => store.get(id))).record }));
}

/** @param {string} header */
export function exportAll(header) {
  inTurn(async () => {
    const parts = [new Blob([`${header}\n`])];
    for (let last = ""; ; ) {
      /** @type {Row[]} */
      const rows = await read("games", (store) => store.getAll(IDBKeyRange.lowerBound(last, true), ROWS_AT_ONCE));
      if (!rows.length) break;
      parts.push(new Blob(rows.map((row) => `${JSON.stringify(row)}\n`)));
      last = rows.at(-1)?.id ?? last;
    }
    const packed = new Blob(parts).stream().pipeThrough(new CompressionStream("gzip"));
    deliver(exported, new Uint8Array(await new Response(packed).arrayBuffer()));
  });
}

/**
 * @param {ReadableStream<BufferSource>} text
 * @param {string} start
 * @param {number} mostBytes
 */
async function readExport(text, start, mostBytes) {
  const reader = text.pipeThrough(new TextDecoderStream()).getReader();
  /** @type {Row[]} */
  const rows = [];
  let [header, rest, length] = ["", "", 0];
  for (let isDone = false; !isDone; ) {
    const { done, value = "\n" } = await reader.read();
    const lines = (rest + value).split("\n");
    [isDone, rest] = [done, lines.pop() ?? ""];
    for (const line of lines.map((line) => line.trim()).filter(Boolean)) {
      if (header) rows.push(JSON.parse(line));
      else header = line;
    }
    if ((length += value.length) > mostBytes) return undefined;
  }
  const isSound = rows.every(({ id, summary, record }) => [id, summary, record].every((it) => typeof it === "string"));
  return isSound && header.startsWith(start) ? { header, rows } : undefined;
}

/**
 * @param {Uint8Array} bytes
 * @param {string} start What an export starts with.
 * @param {number} mostBytes
 */
export function importAll(bytes, start, mostBytes, isPacked = true) {
  const file = new Blob([new Uint8Array(bytes)]).stream();
  const text = isPacked ? file.pipeThrough(new DecompressionStream("gzip")) : file;
  inTurn(async () => {
    const contents = await readExport(text, start, mostBytes).catch(() => undefined);
    if (!contents) return "NotAnExport";
    let added = 0;
    while (contents.rows.length) added += await insert(contents.rows.splice(0, ROWS_AT_ONCE));
    return { Imported: { header: contents.header, added } };
  });
}
