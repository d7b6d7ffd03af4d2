// /join/CODE: see the table and its rules, and sit down at it or become its screen.

import { nameOf } from "../common/animals.js";
import { api, ApiError, newId } from "../common/api.js";
import { need } from "../common/dom.js";
import { forgetTable, knownTable } from "../common/seats.js";
import { joinNames, t } from "../common/text.js";
import { personFields } from "../person/fields.js";
import { me, rememberMe } from "../person/me.js";
import { fetchHouseRules } from "../rules-form/parts.js";
import { sitDown, tablePath } from "../start/open-table.js";

/** @typedef {Pick<import("../lobby/types.js").Table, "game" | "rules" | "seats" | "status" | "locked"> & {table: string, full: boolean}} Found */

const page = need("#found", HTMLElement);
const form = need("#sit", HTMLFormElement);
const route = `/api/codes/${page.dataset.code}`;
// If an answer is lost and the guest taps again, the same id gives the same seat.
const attempt = newId();
let chosen = me;

async function look() {
  try {
    /** @type {Found} */
    const found = await api("GET", route);
    if (await hasSeat(found.table)) return location.replace(tablePath(found.table));
    need("#rules", HTMLElement).replaceChildren(await fetchHouseRules(found.game, found.rules));
    show(found);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    page.hidden = true;
    need("#enter", HTMLElement).hidden = false;
    need("#enter .notice", HTMLElement).textContent = error.message;
    need("#enter input", HTMLInputElement).select();
  }
}

/** @param {string} id */
async function hasSeat(id) {
  const token = knownTable(id)?.token;
  if (!token) return false;
  try {
    await api("GET", `/api/tables/${id}`, { token });
    return true;
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 403) throw error;
    forgetTable(id);
    return false;
  }
}

/** @param {Found} found */
function show({ game, seats, status, locked, full }) {
  const names = joinNames(seats.map(nameOf));
  const closed = status !== "lobby" ? "started" : locked ? "locked" : full ? "full" : null;
  const { fields, read } = personFields(chosen(), seats);
  chosen = read;
  need("h1", HTMLElement).textContent = t("join.heading", { game: t(`common.${game}.explained`) });
  need("#company", HTMLElement).textContent = seats.length ? t("join.company", { names, count: seats.length }) : t("join.first");
  need("#closed", HTMLElement).hidden = !closed;
  need("#closed .notice", HTMLElement).textContent = closed && t(`join.${closed}`);
  need("#screen", HTMLElement).hidden = locked;
  form.replaceChildren(...fields, need("button", HTMLElement, form));
  form.hidden = Boolean(closed);
  page.hidden = false;
}

/** @param {object} body */
async function join(body) {
  if (!(await sitDown(`${route}/join`, body))) await look();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  rememberMe(chosen());
  join({ ...chosen(), id: attempt });
});
need("#screen button", HTMLElement).addEventListener("click", () => join({ screen: true }));
need("#retry", HTMLElement).addEventListener("click", look);
addEventListener("pageshow", ({ persisted }) => persisted && look());
look();
