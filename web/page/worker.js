// Answers the page's questions, one at a time. The wasm posts the news.

import { answer, initSync } from "./quartet_worker.js";

addEventListener("message", (/** @type {MessageEvent<import("./thinking.js").Request>} */ { data }) => {
  initSync({ module: data.module });
  answer(data.name, data.question);
});
