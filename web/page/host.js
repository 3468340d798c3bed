// What the app asks of the browser. `src/shell/platform/web/mod.rs` is the other side.

const PREFIX = "quartet/";

/** @param {string} name */
export function readStored(name) {
  return localStorage.getItem(PREFIX + name) ?? undefined;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function writeStored(name, text) {
  localStorage.setItem(PREFIX + name, text);
}

/**
 * @param {string} from
 * @param {string} to
 */
export function renameStored(from, to) {
  // If storage is full this throws first, and the text stays where it was.
  writeStored(to, readStored(from) ?? "");
  localStorage.removeItem(PREFIX + from);
}

/** @type {Uint8Array[]} */
const arrivals = [];
/** @type {("clipboard" | "file")[]} */
const refusals = [];
let mostBytes = 0;

export const takeArrival = () => arrivals.shift();
export const takeRefusal = () => refusals.shift();

/** @param {string} text */
function receiveText(text) {
  arrivals.push(new TextEncoder().encode(text.slice(0, mostBytes)));
}

/** @param {File} file */
async function receiveFile(file) {
  try {
    arrivals.push(new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()));
  } catch {
    refusals.push("file");
  }
}

/** @param {DataTransfer | null} data */
function receive(data) {
  const file = data?.files[0];
  if (file) void receiveFile(file);
  else receiveText(data?.getData("text/plain") ?? "");
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    refusals.push("clipboard");
  }
}

export async function paste() {
  try {
    receiveText(await navigator.clipboard.readText());
  } catch {
    refusals.push("clipboard");
  }
}

export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) void receiveFile(file);
  });
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {Uint8Array[]} */
const pictures = [];

/** The pixels of a picture that has been decoded, or none at all if it could not be. */
export const takePicture = () => pictures.shift();

/**
 * @param {Uint8Array} bytes
 * @param {number} side The square in the picture's middle is scaled to this many pixels.
 */
export async function decodePicture(bytes, side) {
  try {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const cut = Math.min(picture.width, picture.height);
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    if (!canvas) throw new Error("no canvas");
    canvas.imageSmoothingQuality = "high";
    canvas.drawImage(picture, (picture.width - cut) / 2, (picture.height - cut) / 2, cut, cut, 0, 0, side, side);
    pictures.push(new Uint8Array(canvas.getImageData(0, 0, side, side).data.buffer));
  } catch {
    pictures.push(new Uint8Array());
  }
}

export const languages = () => [...navigator.languages];
export const pageAddress = () => location.origin + location.pathname;

/** The fragment is then dropped, or a reload would replace the game again. */
function openLink() {
  if (!location.hash.startsWith("#game=")) return;
  receiveText(location.hash);
  history.replaceState(null, "", location.pathname + location.search);
}

/** Takes the loading screen away. Keys pressed before the app's first frame would be lost. */
export function showApp() {
  document.getElementById("loading")?.remove();
  document.getElementById("quartet")?.focus();
}

/**
 * Whether the app uses a key that the browser would also act on.
 * @param {KeyboardEvent} event
 */
function isTheGamesKey(event) {
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return /^[zyo]$/i.test(event.key);
  return /^(.|Arrow.*|Tab|Page.*|Home|End|Backspace|F[12389])$/.test(event.key);
}

/** @param {number} limit How much of a file or a paste is worth reading. */
export function listen(limit) {
  mostBytes = limit;
  openLink();
  window.addEventListener("hashchange", openLink);
  document.addEventListener("paste", (event) => receive(event.clipboardData));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  document.addEventListener("keydown", (event) => {
    if (isTheGamesKey(event)) event.preventDefault();
  });
}
