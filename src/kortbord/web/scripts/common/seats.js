// The tables this device sits at, with the secret token that holds its seats at each.

import { host } from "./host.js";
import { load, save } from "./store.js";

const MOST_TABLES = 100;

/**
 * @typedef {object} KnownTable
 * @property {string} id
 * @property {string} token
 * @property {boolean} [child] Whether this device is a child's, until the table has been told.
 * @property {Record<number, boolean>} [children] The same by player, where it has been chosen for a seat.
 * @property {boolean} [shared] Whether the device is handed round, so that it opens under the cover.
 * @property {boolean} [over] Whether the match had ended when last seen.
 * @property {Record<string, number>} [seen] The last update shown, by seat.
 * @property {{match: number, rounds: number, over: boolean}} [reported] How far the device has its scorecards.
 * @property {string} [day] The date, if it is `who`'s first try at a deal of the day.
 * @property {{name: string, animal: string}} [who]
 */

/**
 * The latest first.
 * @returns {KnownTable[]}
 */
export function knownTables() {
  return load("tables", []);
}

/** @param {string} id */
export function knownTable(id) {
  return knownTables().find((table) => table.id === id);
}

/**
 * @param {string} id
 * @param {Partial<KnownTable>} facts
 */
export function rememberTable(id, facts) {
  const others = knownTables().filter((table) => table.id !== id);
  save("tables", [{ ...knownTable(id), ...facts, id }, ...others].slice(0, MOST_TABLES));
}

/** @param {string} id */
export function forgetTable(id) {
  save(
    "tables",
    knownTables().filter((table) => table.id !== id),
  );
}

/**
 * Give up this device's seats and go to the start page, unless the server refuses.
 * @param {string} id
 * @param {(command: {type: string}) => Promise<boolean>} send
 */
export async function leaveTable(id, send) {
  if (!(await send({ type: "leave" }))) return false;
  forgetTable(id);
  host.replace("/");
  return true;
}
