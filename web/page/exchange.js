// The clipboard, files and links. `src/platform/web/file_io.rs` is the other side.

import { dropGameLink, isGameLink } from "./address.js";
import { isTextField } from "./mirror-input.js";
import { deliver } from "./wake.js";

const MIDDLE_BUTTON = 1;

/** @type {Uint8Array[]} */
const arrivals = [];
/** @type {("clipboard" | "file")[]} */
const refusals = [];
let mostBytes = 0;
/** @type {HTMLInputElement | undefined} */
let fileInput;

export const takeArrival = () => arrivals.shift();
export const takeRefusal = () => refusals.shift();

/** @param {string} text */
function receiveText(text) {
  deliver(arrivals, new TextEncoder().encode(text.slice(0, mostBytes)));
}

/** @param {File} file */
async function receiveFile(file) {
  try {
    deliver(arrivals, new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()));
  } catch {
    deliver(refusals, "file");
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
    deliver(refusals, "clipboard");
  }
}

export async function paste() {
  try {
    receiveText(await navigator.clipboard.readText());
  } catch {
    deliver(refusals, "clipboard");
  }
}

/** On iOS an input that is not in the document may be garbage collected before it fires `change`. */
function addFileInput() {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) void receiveFile(file);
  });
  return document.body.appendChild(input);
}

export function chooseFile() {
  fileInput ??= addFileInput();
  // Otherwise choosing the same file again would be no change.
  fileInput.value = "";
  fileInput.click();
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

/** A decoded picture comes as its pixels and then as a JPEG file. Both are empty if it could not be decoded. */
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
    const jpeg = await (await canvas.canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 })).arrayBuffer();
    pictures.push(new Uint8Array(canvas.getImageData(0, 0, side, side).data.buffer));
    deliver(pictures, new Uint8Array(jpeg));
  } catch {
    pictures.push(new Uint8Array());
    deliver(pictures, new Uint8Array());
  }
}

function openLink() {
  if (!isGameLink()) return;
  receiveText(location.hash);
  dropGameLink();
}

/**
 * On Linux a middle click pastes whatever text is selected, which would replace the game.
 * @param {MouseEvent} event
 */
function preventMiddleClickPaste(event) {
  if (event.button === MIDDLE_BUTTON) event.preventDefault();
}

/** @param {number} limit How much of a file or a paste is worth reading. */
export function listen(limit) {
  mostBytes = limit;
  openLink();
  window.addEventListener("hashchange", openLink);
  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (!isTextField(target) || clipboardData?.files.length) receive(clipboardData);
  });
  // Browsers differ in which of the two events they paste after.
  document.addEventListener("mouseup", preventMiddleClickPaste, { capture: true });
  document.addEventListener("auxclick", preventMiddleClickPaste, { capture: true });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
}
