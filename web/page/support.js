// What the app needs of a browser.

/** `(module (func (result v128) i32.const 0 i8x16.splat))` */
const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

/** The first thing that this browser lacks, if any. */
export function lacking() {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD))) return "wasm";
  const graphics = document.createElement("canvas").getContext("webgl2");
  // A page may have only a few contexts.
  graphics?.getExtension("WEBGL_lose_context")?.loseContext();
  return graphics ? undefined : "webgl";
}
