// Starting a sheet from a file or from pasted cells.

import { api, ApiError } from "../common/api.js";
import { button, el, need } from "../common/dom.js";
import { save } from "../common/store.js";
import { t } from "../common/text.js";

/** @import {Options} from "../rules-form/rules-form.js" */

const UPLOAD_MS = 60_000;
const form = need("#import", HTMLFormElement);
const file = need("#file", HTMLInputElement);
const pasted = need("#pasted", HTMLTextAreaElement);
const problem = need("#import-problem", HTMLElement);

/**
 * @param {() => {game: string, options: Options}} chosen The game and the house rules on the page.
 * @param {(sheet: string) => Promise<void>} open
 */
export function offerImport(chosen, open) {
  let isBusy = false;

  /**
   * @param {Blob} source
   * @param {Options} [extra] House rules that the player has agreed to try.
   */
  async function send(source, extra = {}) {
    if (isBusy) return;
    if (source.size > Number(form.dataset.limit)) {
      return problem.replaceChildren(
        t("sheet_check.too_large", { limit: Number(form.dataset.limit) / 1e6 }),
      );
    }
    const { game, options } = need("#use-rules", HTMLInputElement).checked
      ? chosen()
      : { game: "", options: {} };
    const query = new URLSearchParams(
      Object.entries({ ...options, ...extra }).map(([name, value]) => ["rule", `${name}=${value}`]),
    );
    if (game) query.set("game", game);
    isBusy = true;
    problem.replaceChildren();
    try {
      const { sheet, notes } = await api("POST", `/api/sheets/import?${query}`, {
        body: source,
        timeout: UPLOAD_MS,
      });
      save(`sheet.${sheet}.notes`, notes);
      await open(sheet);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      problem.replaceChildren(
        el("p", {}, error.message),
        ...offer(error.details.fitting_rules ?? {}, source),
      );
      problem.scrollIntoView({ block: "nearest" });
    } finally {
      isBusy = false;
    }
  }

  /**
   * @param {Options} rules
   * @param {Blob} source
   */
  function offer(rules, source) {
    const items = Object.entries(rules).map(([name, value]) =>
      el("li", {}, t(`sheet.fits.${name}.${value}`)),
    );
    const use = button({ class: "button primary" }, () => send(source, rules), t("sheet.fits.use"));
    return items.length ? [el("p", {}, t("sheet.fits")), el("ul", {}, ...items), use] : [];
  }

  file.addEventListener("change", () => {
    const source = file.files?.[0];
    // Cleared, so that the same file can be chosen again once it is mended.
    if (source) send(source).finally(() => (file.value = ""));
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (pasted.value.trim()) send(new Blob([pasted.value]));
    else problem.replaceChildren(t("sheet.nothing_pasted"));
  });
}
