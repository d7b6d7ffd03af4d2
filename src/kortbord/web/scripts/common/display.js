// How this device shows and sounds. A change is a "display" event on the document.

import { load, save } from "./store.js";

const DEFAULTS = {
  /** @type {"slow" | "normal" | "fast"} */
  speed: "normal",
  sound: true,
  speech: false,
  jumbo: false,
  contrast: matchMedia("(prefers-contrast: more)").matches,
  fourColour: false,
  still: matchMedia("(prefers-reduced-motion: reduce)").matches,
  confirm: false,
  holdTrick: false,
  findPairs: false,
  memory: false,
};

/** @typedef {typeof DEFAULTS} Display */

/** @type {Display} */
export const display = { ...DEFAULTS, ...load("display", {}) };

/** @param {Partial<Display>} changes */
export function setDisplay(changes) {
  Object.assign(display, changes);
  save("display", { ...load("display", {}), ...changes });
  applyDisplay();
  document.dispatchEvent(new Event("display"));
}

/** Mirror the settings that style sheets act on as attributes of the root element. */
export function applyDisplay() {
  for (const name of /** @type {const} */ (["jumbo", "contrast", "still"])) {
    document.documentElement.toggleAttribute(`data-${name}`, display[name]);
  }
}
