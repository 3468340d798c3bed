// What wasm-bindgen writes to dist/quartet.js, as far as the page uses it.
export default function start(source: { module_or_path: Response }): Promise<unknown>;
