// Answers the page's questions, one at a time. The wasm posts the news.

import { answer, initSync } from "./quartet_worker.js";

/** The lock is held for as long as this worker lives, which tells `worker-pool.js` when it has ended. */
const locked = new Promise((resolve) => {
  const hold = () => {
    resolve(undefined);
    return new Promise(() => {});
  };
  if (navigator.locks) navigator.locks.request(self.name, hold).catch(resolve);
  else resolve(undefined);
});

addEventListener("message", async (/** @type {MessageEvent<import("./thinking.js").Request>} */ { data }) => {
  await locked;
  try {
    initSync({ module: data.module });
    answer(data.name, data.question);
  } catch (error) {
    // A rejected promise would not reach the page's `onerror`.
    reportError(error);
  }
});
