// Opens the table: finds this device's token, or claims a seat from a link, and connects.

import { api, ApiError } from "../common/api.js";
import { need } from "../common/dom.js";
import { forgetTable, knownTable, rememberTable } from "../common/seats.js";
import { t } from "../common/text.js";
import { TablePage } from "./page.js";
import { Session } from "./session.js";

const id = need("#board", HTMLElement).dataset.table ?? "";

/** @param {string} message */
function turnAway(message) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  need("#gone-reason", HTMLElement).textContent = message;
  document.body.classList.add("gone");
}

async function findToken() {
  const key = new URLSearchParams(location.hash.slice(1)).get("seat");
  const token = knownTable(id)?.token;
  if (!key) return token;
  try {
    const claimed = await api("POST", `/api/tables/${id}/claim`, { body: { key }, token });
    rememberTable(id, { token: claimed.token, seen: {} });
  } catch (error) {
    // A link that this device has already used still leads to its seat.
    if (!token) throw error;
  }
  return knownTable(id)?.token;
}

/** @param {string} token */
function sitDown(token) {
  if (new URLSearchParams(location.search).has("child")) rememberTable(id, { child: true });
  history.replaceState(null, "", location.pathname);
  const session = new Session(id, token);
  /** @type {TablePage | undefined} */
  let page;
  session.connect({
    update: (update, resync) => (page ??= new TablePage(session, update)).director.push(update, resync),
    presence: (away, hostAway) => page?.presence(away, hostAway),
    signal: (signal) => page?.signal(signal),
    status: (online) => {
      const notice = need("#connection", HTMLElement);
      const words = online ? "" : t("table.reconnecting");
      if (notice.textContent !== words) notice.textContent = words;
    },
    refused: (code) => {
      forgetTable(id);
      turnAway(t(code === 4404 ? "table.gone" : "table.not_seated"));
    },
  });
}

// A seat's link opened in a tab that already shows this table changes only the fragment.
addEventListener("hashchange", () => location.reload());

try {
  const token = await findToken();
  if (token) sitDown(token);
  else turnAway(t("table.not_seated"));
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  turnAway(error.message);
}
