// Web Workers for the app's questions. `src/shell/platform/web/thinker.rs` is the other side.
//
// Shared memory would need special headers from the server, so a busy worker is cancelled by being ended.

import { wake } from "./wake.js";

/** @typedef {{ module: WebAssembly.Module, name: string, question: string }} Request */
/** @typedef {{ name: string, question: string, worker?: Worker, news?: string, failed?: boolean }} Thought */

const RETRY_MS = 3000;

/** @type {Map<number, Thought>} */
const thoughts = new Map();
/** @type {Worker[]} */
const idle = [];
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
let lastId = 0;

export const cores = () => navigator.hardwareConcurrency;

async function compile() {
  const response = await fetch(new URL("quartet_worker_bg.wasm", import.meta.url));
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {number} id */
async function handOver(id) {
  const thought = thoughts.get(id);
  if (!thought) return;
  // The engine is fetched when it is first needed, and the network may be away just then.
  const tryAgain = () => {
    thought.failed = true;
    compiled = undefined;
    setTimeout(handOver, RETRY_MS, id);
    wake();
  };
  const module = await (compiled ??= compile()).catch(tryAgain);
  if (!module || !thoughts.has(id)) return;

  const worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  thought.worker = worker;
  worker.onerror = () => {
    worker.terminate();
    tryAgain();
  };
  worker.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
    Object.assign(thought, { news: data, failed: false });
    if (JSON.parse(data).is_final) {
      thought.worker = undefined;
      idle.push(worker);
    }
    wake();
  };
  worker.postMessage({ module, name: thought.name, question: thought.question });
}

/**
 * @param {string} name
 * @param {string} question
 */
export function think(name, question) {
  thoughts.set(++lastId, { name, question });
  void handOver(lastId);
  return lastId;
}

export const isFailing = () => [...thoughts.values()].some((thought) => thought.failed);

/** @param {number} id */
export function takeNews(id) {
  const thought = thoughts.get(id);
  const news = thought?.news;
  if (thought) thought.news = undefined;
  return news;
}

/** @param {number} id */
export function forget(id) {
  const worker = thoughts.get(id)?.worker;
  if (worker) {
    worker.onmessage = null;
    worker.terminate();
  }
  thoughts.delete(id);
}
