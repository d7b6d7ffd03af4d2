// A switch for a setting that the server holds. It springs back if the server refuses.

import { el } from "../common/dom.js";
import { t } from "../common/text.js";

/**
 * @param {string} key The text of its name; `key.help` explains it.
 * @param {(on: boolean) => Promise<boolean>} send
 */
export function commandSwitch(key, send) {
  const input = el("input", { type: "checkbox", role: "switch" });
  let stored = false;
  input.addEventListener("change", async () => {
    if (!(await send(input.checked))) input.checked = stored;
  });
  return {
    element: el(
      "label",
      { class: "switch" },
      el("span", {}, t(key), el("small", {}, t(`${key}.help`))),
      input,
    ),
    /** @param {boolean} on */
    show(on) {
      if (on !== stored) input.checked = stored = on;
    },
  };
}
