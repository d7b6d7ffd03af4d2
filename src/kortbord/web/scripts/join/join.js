// /join/CODE: see the table and its rules, and sit down, wait for a seat or become its screen.

import { ANIMALS, nameOf } from "../common/animals.js";
import { api, ApiError, newId } from "../common/api.js";
import { icon, need } from "../common/dom.js";
import { host } from "../common/host.js";
import { forgetTable, knownTable } from "../common/seats.js";
import { joinNames, t } from "../common/text.js";
import { personFields } from "../person/fields.js";
import { me, rememberMe } from "../person/me.js";
import { fetchHouseRules } from "../rules-form/parts.js";
import { sitDown, tablePath } from "../start/open-table.js";

/** @typedef {import("#wire").Invitation} Found */

const page = need("#found", HTMLElement);
const form = need("#sit", HTMLFormElement);
const route = `/api/codes/${page.dataset.code}`;
// If an answer is lost and the guest taps again, the same id gives the same seat.
let attempt = newId();
let chosen = me;
let wait = false;

async function look() {
  try {
    /** @type {Found} */
    const found = await api("GET", route);
    if (await hasSeat(found.table)) return host.replace(tablePath(found.table));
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
function show({ game, seats, waiting, status, locked, full }) {
  const names = joinNames(seats.map(nameOf));
  const obstacles = { lobby: full ? "full" : null, playing: "started", over: "between" };
  const closed = locked
    ? status === "lobby"
      ? "locked"
      : "locked_in_play"
    : obstacles[/** @type {keyof typeof obstacles} */ (status)];
  const { fields, read } = personFields(
    chosen(),
    [...seats, ...waiting].slice(0, ANIMALS.length - 1),
  );
  const submit = need("button", HTMLElement, form);
  chosen = read;
  wait = Boolean(closed);
  submit.replaceChildren(t(wait ? "join.wait" : "join.sit"), icon("next"));
  need("h1", HTMLElement).textContent = t("join.heading", { game: t(`common.${game}.explained`) });
  need("#company", HTMLElement).textContent = seats.length
    ? t("join.company", { names, count: seats.length })
    : t("join.first");
  need("#closed", HTMLElement).hidden = !closed;
  need("#closed .notice", HTMLElement).textContent = closed && t(`join.${closed}`);
  need("#screen", HTMLElement).hidden = locked;
  need("#retry", HTMLElement).hidden = !locked;
  form.replaceChildren(...fields, submit);
  form.hidden = locked;
  page.hidden = false;
}

/** @param {object} body */
async function join(body) {
  if (!(await sitDown(`${route}/join`, body))) await look();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  rememberMe(chosen());
  join({ ...chosen(), wait, id: attempt });
});
need("#screen button", HTMLElement).addEventListener("click", () => join({ screen: true }));
need("#retry", HTMLElement).addEventListener("click", look);
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  // Back from the table. The old id would only repeat its answer, though that seat may be gone.
  attempt = newId();
  look();
});
look();
