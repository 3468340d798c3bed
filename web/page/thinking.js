// The app's questions and their news. `src/platform/web/worker.rs` is the other side.

import { wake } from "./wake.js";
import { cancel, submit } from "./worker-pool.js";

/** @typedef {{ module: WebAssembly.Module, name: string, question: string }} Request */
/** @typedef {import("./worker-pool.js").Job} Job */
/** @typedef {{ name: string, question: string, job?: Job, news?: string, failed?: boolean }} Thought */

const RETRY_MS = 3000;

/** @type {Map<number, Thought>} */
const thoughts = new Map();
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

  thought.job = {
    request: { module, name: thought.name, question: thought.question },
    onError: tryAgain,
    onNews(news) {
      Object.assign(thought, { news, failed: false });
      wake();
    },
  };
  submit(thought.job);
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
  const job = thoughts.get(id)?.job;
  if (job) cancel(job);
  thoughts.delete(id);
}
