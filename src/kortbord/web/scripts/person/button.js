// A button that does something, and submits nothing.

import { el } from "../common/dom.js";

/**
 * @param {Parameters<typeof el>[1]} attributes
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
export function button(attributes, action, ...children) {
  const made = el("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", action);
  return made;
}
