// The element that stands for each kind of node in the accessibility tree.

/**
 * As `src/platform/accessibility.rs` writes it. The optional fields belong to some roles alone.
 * @typedef {object} AccessNode
 * @property {number} id
 * @property {keyof typeof KINDS} role
 * @property {string} name
 * @property {[number, number, number, number]} rect
 * @property {boolean} is_disabled
 * @property {boolean | null} is_selected
 * @property {AccessNode[]} children
 * @property {boolean} [is_tab_stop]
 * @property {number} [value]
 * @property {number} [max]
 * @property {number} [percent]
 * @property {string} [text]
 * @property {number} [longest]
 * @property {boolean} [selects_all]
 */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** What is typed is notation or a name, which a phone must not correct. */
const VERBATIM = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: false };

/** The tag, whether the name is the element's text, and the attributes that never change. */
const KINDS = /** @satisfies {Record<string, [string, boolean, Attributes]>} */ ({
  text: ["p", true, {}],
  heading: ["h2", true, {}],
  image: ["div", false, { role: "img" }],
  dialog: ["div", false, { role: "dialog" }],
  button: ["button", true, { type: "button" }],
  slider: ["input", false, { type: "range", min: 0 }],
  progress: ["progress", false, { max: 100 }],
  textfield: ["textarea", false, { ...VERBATIM, enterkeyhint: "go" }],
  movefield: ["input", false, { ...VERBATIM, type: "text", enterkeyhint: "go", maxlength: 200 }],
  list: ["div", false, { role: "listbox", tabindex: 0 }],
  item: ["div", true, { role: "option" }],
  grid: ["div", false, { role: "grid", tabindex: 0 }],
  row: ["div", false, { role: "row" }],
  cell: ["div", true, { role: "gridcell" }],
});

/**
 * Writes only what differs, since a screen reader may speak at every write.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/** @param {AccessNode} node */
const elementId = (node) => `node-${node.id}`;

/** @param {AccessNode} node */
export function createElement(node) {
  const [tag, , attributes] = KINDS[node.role];
  const element = document.createElement(tag);
  setAttributes(element, { ...attributes, id: elementId(node), "data-id": node.id });
  return element;
}

/**
 * @param {AccessNode} node
 * @returns {Attributes}
 */
function state(node) {
  switch (node.role) {
    case "button":
      return { "aria-pressed": node.is_selected, tabindex: node.is_tab_stop && !node.is_disabled ? 0 : -1 };
    case "slider":
      return { max: node.max, "aria-valuetext": node.name };
    case "progress":
      return { value: node.percent };
    case "textfield":
      return { maxlength: node.longest };
    case "movefield":
      return { placeholder: node.name };
    case "item":
      return { "aria-selected": node.is_selected ?? false };
    case "list":
    case "grid": {
      const items = node.role === "grid" ? node.children.flatMap((row) => row.children) : node.children;
      const current = items.find((item) => item.is_selected);
      return { "aria-activedescendant": current && elementId(current) };
    }
    default:
      return {};
  }
}

/**
 * @param {HTMLElement} element
 * @param {AccessNode} node
 * @param {AccessNode} [before]
 */
export function updateElement(element, node, before) {
  const [, showsName] = KINDS[node.role];
  const [left, top, width, height] = node.rect;
  if (showsName && node.name !== before?.name) element.textContent = node.name;
  setAttributes(element, {
    ...state(node),
    "aria-label": showsName ? null : node.name || null,
    "aria-disabled": node.is_disabled || null,
    style: `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`,
  });
  // Writing what a field already holds would end a composition and move the caret.
  const value = node.text ?? node.value?.toString();
  const isNew = value !== undefined && value !== (before?.text ?? before?.value?.toString());
  if (isNew && "value" in element && element.value !== value) element.value = value;
}
