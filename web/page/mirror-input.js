// What the player does to the mirror's elements, passed on to the app. To the app, the canvas has the focus throughout.

import { deliver } from "./wake.js";

/** @typedef {import("./mirror-elements.js").AccessNode} AccessNode */

export const canvas = /** @type {HTMLElement} */ (document.getElementById("quartet"));
export const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));

/** The field of moves, and what `Tab` skips. The app reports no focus while one of them has it. */
const FOCUSED_IN_PAGE_ALONE = 'input[type=text], [tabindex="-1"]:not([aria-disabled])';

/** @type {string[]} */
const requests = [];
let isUpdating = false;
/** Whether the player chose the element that has the focus, with `Tab` or a screen reader. */
let isChosen = false;

export const takeRequest = () => requests.shift();

/** @param {object} accessRequest */
const request = (accessRequest) => deliver(requests, JSON.stringify(accessRequest));

/** @param {EventTarget | null} target */
export const isTextField = (target) => target instanceof Element && target.matches("textarea, input[type=text]");

/** @param {EventTarget | null} target */
const isInApp = (target) => target === canvas || (target instanceof Node && mirror.contains(target));

/** @param {() => void} update Whatever it does to the focus is the app's doing, and is not reported back. */
export function withoutRequests(update) {
  isUpdating = true;
  try {
    update();
  } finally {
    isUpdating = false;
  }
}

/** @param {HTMLElement | undefined} element With none, the keys go to the game. */
export function followFocus(element) {
  const focused = document.activeElement;
  if (element === focused || !isInApp(focused) || (!element && focused?.matches(FOCUSED_IN_PAGE_ALONE))) return;
  isChosen = false;
  (element ?? canvas).focus();
}

/**
 * @param {KeyboardEvent} event
 * @param {KeyboardEventInit} [instead]
 */
function forwardKey(event, instead) {
  const { key, code, location, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
  const init = { key, code, location, repeat, shiftKey, ctrlKey, altKey, metaKey, ...instead };
  canvas.dispatchEvent(new KeyboardEvent(event.type, init));
}

/**
 * @param {KeyboardEvent} event
 * @param {AccessNode} node
 * @param {HTMLElement} element
 */
function pressKey(event, node, element) {
  // Safari ends a composition before the key that confirms it, and marks that key by its old code alone.
  if (event.key === "Tab" || event.isComposing || event.keyCode === 229) return;
  if (node.role === "movefield" && element instanceof HTMLInputElement) {
    if (event.key === "Escape") canvas.focus();
    if (event.key !== "Enter" || !element.value.trim()) return;
    request({ SetText: [node.id, element.value] });
    element.value = "";
  } else if (node.role === "textfield") {
    if (!/^(Enter|Escape|ArrowUp|ArrowDown|Page.*)$/.test(event.key)) return;
    event.preventDefault();
    forwardKey(event);
  } else if (event.key === "Enter" || (event.key === " " && isChosen)) {
    event.preventDefault();
    // The app's own focus cannot rest on an element that `Tab` skips.
    if (element.tabIndex < 0) element.click();
    else forwardKey(event, { key: "Enter" });
  } else {
    forwardKey(event);
  }
}

/** @param {(element: HTMLElement) => AccessNode | undefined} nodeOf */
export function listen(nodeOf) {
  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type], node: AccessNode, element: HTMLElement) => void} handle
   */
  const on = (type, handle) =>
    mirror.addEventListener(type, (event) => {
      const element = /** @type {HTMLElement} */ (event.target);
      const node = nodeOf(element);
      if (node && !isUpdating) handle(event, node, element);
    });

  on("keydown", pressKey);
  on("keyup", (event, node) => {
    // A button would take the release of Space for a click of its own.
    if (node.role === "button") event.preventDefault();
    forwardKey(event);
  });
  on("click", (_, node) => {
    if (["button", "item", "cell"].includes(node.role)) request({ Press: node.id });
  });
  on("input", (_, node, element) => {
    const { value } = /** @type {HTMLInputElement} */ (element);
    if (node.role === "textfield") request({ SetText: [node.id, value] });
    if (node.role === "slider") request({ SetValue: [node.id, Number(value)] });
  });
  on("focusin", (_, node, element) => {
    isChosen = true;
    if (node.selects_all && element instanceof HTMLTextAreaElement) element.select();
    canvas.dispatchEvent(new FocusEvent("focus"));
    request({ Focus: node.id });
  });
  on("focusout", (event) => {
    if (event.relatedTarget === canvas) request({ Focus: null });
    else if (!isInApp(event.relatedTarget)) canvas.dispatchEvent(new FocusEvent("blur"));
  });

  // These two are kept from winit. The browser moves the focus on `Tab`, and that must not pause the game.
  const onTheWayIn = { capture: true };
  addEventListener("keydown", (event) => event.key === "Tab" && event.stopPropagation(), onTheWayIn);
  addEventListener("blur", (event) => isInApp(event.relatedTarget) && event.stopPropagation(), onTheWayIn);
}
