// The sheets that this device has opened, the latest first.

import { load, save } from "../common/store.js";

/** @typedef {{id: string, game: string, players: string[], played: number, winners: number[], created: number}} Recent */

const MOST_SHEETS = 30;

/** @returns {Recent[]} */
export function recentSheets() {
  return load("sheets", []);
}

/** @param {import("./types.js").State} state */
export function rememberSheet({ id, game, players, entries, winners, created_at, played_on }) {
  const created = played_on ? Date.parse(`${played_on}T12:00`) / 1000 : created_at;
  const played = entries.filter(({ removed }) => !removed).length;
  const others = recentSheets().filter((sheet) => sheet.id !== id);
  save(
    "sheets",
    [{ id, game, players, played, winners, created }, ...others].slice(0, MOST_SHEETS),
  );
}

/** @param {string} id */
export function forgetSheet(id) {
  save(
    "sheets",
    recentSheets().filter((sheet) => sheet.id !== id),
  );
}
