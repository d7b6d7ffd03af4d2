// A short message that is read aloud by screen readers and goes away by itself.

import { ApiError } from "./api.js";
import { el, need } from "./dom.js";

const shelf = need("#toasts", HTMLElement);
let home = document.body;

/** An open dialog covers the page and makes it inert, so a message must be inside it. */
function moveShelf() {
  const top = [...document.querySelectorAll("dialog[open]")].pop();
  if (shelf.parentElement === (top ?? home)) return;
  if (top) top.append(shelf);
  else home.prepend(shelf);
}

/** @param {HTMLElement} place Where the page has room for messages. */
export function keepToastsIn(place) {
  home = place;
  if (!shelf.closest("dialog[open]") && shelf.parentElement !== home) home.prepend(shelf);
}

/** @param {string} message */
export function toast(message) {
  const note = el("p", { class: "toast" }, message);
  moveShelf();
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
