// On a score sheet: whether it counts in this device's family, and the way there.

import { api } from "../common/api.js";
import { need } from "../common/dom.js";
import { t } from "../common/text.js";
import { toastError } from "../common/toast.js";
import { rememberedFamily } from "./remembered.js";

/** @param {HTMLElement} panel */
async function offer(panel) {
  const family = await rememberedFamily();
  if (!family) return;
  const path = `/api/families/${family.key}/sheets/${panel.dataset.sheet}`;
  const input = need("input", HTMLInputElement, panel);
  input.checked = (await api("GET", path)).counts;
  // One at a time, so that the last tap is the one that stands.
  let sent = Promise.resolve();
  input.addEventListener("change", () => {
    const counts = input.checked;
    sent = sent
      .then(() => api(counts ? "PUT" : "DELETE", path))
      .catch((error) => {
        input.checked = !counts;
        toastError(error);
      });
  });
  need("label span", HTMLElement, panel).textContent = t("common.count_in", {
    family: family.name,
  });
  need("a", HTMLAnchorElement, panel).append(family.name);
  panel.hidden = false;
}

offer(need("#family", HTMLElement)).catch(toastError);
