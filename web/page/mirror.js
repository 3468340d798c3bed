// Mirrors the app's controls as real elements over the canvas, for screen readers and phone keyboards.
// `src/platform/web/mirror.rs` is the other side.

import { createElement, setAttributes, updateElement } from "./mirror-elements.js";
import { canvas, followFocus, listen, mirror, withoutRequests } from "./mirror-input.js";

export { takeRequest } from "./mirror-input.js";

/** @typedef {import("./mirror-elements.js").AccessNode} AccessNode */

/** Enough that a reader which lags behind still finds its sentence. */
const KEPT_ANNOUNCEMENTS = 12;

const heading = /** @type {HTMLElement} */ (document.getElementById("screen"));
const log = /** @type {HTMLElement} */ (document.getElementById("announcements"));

/** @type {Map<number, { element: HTMLElement, node: AccessNode }>} */
let shown = new Map();

/**
 * Elements are kept and left in place where they can be, as a reader loses its place in one that is replaced.
 * @param {HTMLElement} parent
 * @param {AccessNode[]} nodes
 * @param {typeof shown} before
 */
function showChildren(parent, nodes, before) {
  const elements = nodes.map((node) => {
    const old = before.get(node.id);
    const kept = old?.node.role === node.role ? old : undefined;
    const element = kept?.element ?? createElement(node);
    updateElement(element, node, kept?.node);
    shown.set(node.id, { element, node });
    if (node.children.length || kept?.node.children.length) showChildren(element, node.children, before);
    return element;
  });
  const wanted = new Set(/** @type {Element[]} */ (elements));
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  elements.forEach((element, place) => {
    if (parent.children[place] !== element) parent.insertBefore(element, parent.children[place] ?? null);
  });
}

/** @param {string} json An `AccessTree`. */
export function showTree(json) {
  /** @type {{ language: string, title: string, nodes: AccessNode[], focus: number | null, field_colors: string[] }} */
  const tree = JSON.parse(json);
  const [ground, text] = tree.field_colors;
  setAttributes(document.documentElement, { lang: tree.language });
  setAttributes(canvas, { "aria-label": tree.title });
  setAttributes(mirror, { style: `--ground: ${ground}; --text: ${text}` });
  if (heading.textContent !== tree.title) heading.textContent = tree.title;

  withoutRequests(() => {
    const [before, focused] = [shown, document.activeElement];
    const hadFocus = mirror.contains(focused);
    shown = new Map();
    showChildren(mirror, tree.nodes, before);
    if (hadFocus && focused instanceof HTMLElement) (focused.isConnected ? focused : canvas).focus();
    followFocus(tree.focus === null ? undefined : shown.get(tree.focus)?.element);
  });
}

/** @param {string} text */
export function announce(text) {
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

listen((element) => shown.get(Number(element.dataset.id))?.node);
