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

/**
 * Four-colour suits for a device that wants them, unless red and black decide a pair.
 * @param {{pairs?: unknown}} rules
 */
export function colourSuits({ pairs }) {
  document.body.classList.toggle("four-colour", display.fourColour && pairs !== "colour");
}

/** Mirror the settings that style sheets act on as attributes of the root element. */
export function applyDisplay() {
  for (const name of /** @type {const} */ (["jumbo", "contrast", "still"])) {
    document.documentElement.toggleAttribute(`data-${name}`, display[name]);
  }
}
