// What wasm-bindgen writes to dist/quartet_worker.js, as far as the worker uses it.
export function initSync(source: { module: WebAssembly.Module }): unknown;
export function answer(name: string, question: string): void;
