// What the shell itself shows: progress while someone waits, and why it cannot go on.

/** @import {Trouble} from "./worker/messages.js" */

import { need } from "../scripts/common/dom.js";
import { language, text } from "./words.js";

const waiting = need("#waiting", HTMLElement);
const stopped = need("#stopped", HTMLElement);

need("button", HTMLElement, stopped).addEventListener("click", () => location.reload());

/** @param {number | null} share From 0 to 1, or null when nobody waits. */
export function showProgress(share) {
  if (share === null) waiting.hidden = true;
  else {
    if (waiting.hidden) need("span", HTMLElement, waiting).textContent = text("pocket.starting");
    need("progress", HTMLProgressElement, waiting).value = share;
    waiting.hidden = false;
  }
}

/**
 * @param {Trouble} trouble
 * @param {string} [detail] For someone who reports a fault.
 */
export function showTrouble(trouble, detail = "") {
  showProgress(null);
  document.documentElement.lang = language();
  document.body.style.removeProperty("--edges");
  document.title = "Kortbord";
  need("p", HTMLElement, stopped).textContent = text(`pocket.stopped.${trouble}`);
  need("small", HTMLElement, stopped).textContent = detail.trim().split("\n").pop() ?? "";
  const button = need("button", HTMLElement, stopped);
  button.textContent = text(trouble === "replaced" ? "pocket.use_here" : "pocket.try_again");
  stopped.hidden = false;
  button.focus();
}
