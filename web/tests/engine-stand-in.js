// Replaces the solvers with a loop that keeps a core busy. The question is how many milliseconds it runs.

const EMPTY_WASM = Buffer.from([0, 97, 115, 109, 1, 0, 0, 0]);

/** Runs in the worker. It tells the channel `engine` which question it is on, every 50 ms. */
function answer(name, question) {
  if (name === "fail") throw new Error("the stand-in failed");
  const channel = new BroadcastChannel("engine");
  const end = performance.now() + Number(question);
  do {
    channel.postMessage(name);
    for (const next = Math.min(end, performance.now() + 50); performance.now() < next; );
  } while (performance.now() < end);
  postMessage(JSON.stringify({ output: name, is_final: true }));
}

/** @param {Awaited<ReturnType<typeof import("./server.js").serve>>} site */
export function replaceEngine(site) {
  const script = `export function initSync() {}\nexport ${answer}`;
  site.special["quartet_worker_bg.wasm"] = (response) => response.end(EMPTY_WASM);
  site.special["quartet_worker.js"] = (response) => {
    response.writeHead(200, { "Content-Type": "text/javascript" }).end(script);
  };
}
