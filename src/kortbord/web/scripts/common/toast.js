// A short message that is read aloud by screen readers and goes away by itself.

import { ApiError } from "./api.js";
import { el, need } from "./dom.js";

const shelf = need("#toasts", HTMLElement);

/** @param {string} message */
export function toast(message) {
  const note = el("p", { class: "toast" }, message);
  // An open dialog covers the page and makes it inert, so the message must be inside it.
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (shelf.parentElement !== top) top.append(shelf);
  shelf.replaceChildren(note);
  setTimeout(() => note.remove(), 2500 + 50 * message.length);
}

/**
 * Show a refusal. Anything else is a fault of ours, and is thrown on.
 * @param {unknown} error
 */
export function toastError(error) {
  if (!(error instanceof ApiError)) throw error;
  toast(error.message);
}
