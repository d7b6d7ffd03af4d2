// What a sheet offers beside its rounds: sharing, names and rules, a rematch and deleting.

import { api, ApiError } from "../common/api.js";
import { need } from "../common/dom.js";
import { host } from "../common/host.js";
import { shareBox } from "../common/qr.js";
import { toastError } from "../common/toast.js";
import { rulesQuery } from "../rules-form/parts.js";
import { RulesForm } from "../rules-form/rules-form.js";
import { PlayerFields } from "./player-fields.js";
import { forgetSheet } from "./recent.js";

/** @import {LiveSheet} from "./live-sheet.js" */

/**
 * @param {string} selector
 * @param {() => unknown} action
 */
function onClick(selector, action) {
  need(selector, HTMLElement).addEventListener("click", () =>
    Promise.resolve(action()).catch(toastError),
  );
}

/** @param {LiveSheet} sheet */
export function offerTools(sheet) {
  if (host.links) {
    onClick("#share-button", async () =>
      need("#share-box", HTMLElement).replaceChildren(await shareBox(`/sheet/${sheet.state.id}`)),
    );
  }
  onClick("#rematch", async () =>
    host.go(`/sheet/${(await api("POST", `${sheet.path}/rematch`)).sheet}`),
  );
  onClick("#delete-for-good", async () => {
    await api("DELETE", sheet.path);
    forgetSheet(sheet.state.id);
    host.go("/sheet");
  });
  offerSetUp(sheet);
}

/** @param {import("./types.js").State} state */
export function showLinks({ game, options, players, first_dealer: dealer }) {
  need("#our-rules", HTMLAnchorElement).href = host.href(`/rules/${game}?${rulesQuery(options)}`);
  const names = new URLSearchParams(players.map((name) => ["name", name]));
  need("#blank", HTMLAnchorElement).href = host.href(
    `/sheet/blank?${rulesQuery({ game, ...options, dealer })}&${names}`,
  );
}

/** @param {LiveSheet} sheet */
function offerSetUp(sheet) {
  const dialog = need("#set-up", HTMLDialogElement);
  const fields = new PlayerFields(need(".player-fields", HTMLElement, dialog));
  const rules = need("rules-form", RulesForm, dialog);
  const problem = need(".notice", HTMLElement, dialog);
  let played = 0;
  for (const button of document.querySelectorAll("[data-opens=set-up]")) {
    button.addEventListener("click", () => {
      const { players, first_dealer: first, options } = sheet.state;
      played = sheet.rounds.length;
      fields.fill(players, (first + played) % players.length);
      rules.fill(options);
      problem.textContent = "";
    });
  }
  need("#set-up-form", HTMLFormElement).addEventListener("submit", async (event) => {
    event.preventDefault();
    const { names: players, dealer } = fields;
    const first = (dealer + played * (players.length - 1)) % players.length;
    try {
      await sheet.setUp({ players, rules: rules.read(), first_dealer: first });
      dialog.close();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      problem.textContent = error.message;
    }
  });
}
