// The sheets that this device has opened, the latest first.

import { host } from "../common/host.js";
import { load, save } from "../common/store.js";

/** @typedef {{id: string, game: string, players: string[], played: number, winners: number[], created: number}} Recent */

// Where a sheet has no link, this list is the only way to it.
const MOST_SHEETS = host.links ? 30 : 1000;

/** @returns {Recent[]} */
export function recentSheets() {
  return load("sheets", []);
}

/** @param {import("./types.js").State} state */
export function rememberSheet({ id, game, players, entries, winners, created_at, played_on }) {
  const created = played_on ? Date.parse(`${played_on}T12:00`) / 1000 : created_at;
  const played = entries.filter(({ removed }) => !removed).length;
  putIn("sheets", id, { id, game, players, played, winners, created });
  putIn("deleted-sheets", id);
}

/** @returns {Recent[]} */
export function deletedSheets() {
  return load("deleted-sheets", []);
}

/**
 * The device keeps the link, which is the only way to bring the sheet back.
 * @param {string} id
 */
export function rememberDeleted(id) {
  const sheet = recentSheets().find((each) => each.id === id);
  if (!sheet) return;
  putIn("deleted-sheets", id, sheet);
  putIn("sheets", id);
}

/**
 * @param {string} list
 * @param {string} id
 * @param {...Recent} first What goes first in the list. With nothing, the sheet is taken out.
 */
function putIn(list, id, ...first) {
  const others = load(list, /** @type {Recent[]} */ ([])).filter((sheet) => sheet.id !== id);
  save(list, [...first, ...others].slice(0, MOST_SHEETS));
}
