// What the pages keep in localStorage: settings, and lists of this device's seats, sheets,
// families and scorecards.
//
// A game cannot be reached without its place in such a list, and a browser writes localStorage to
// the disk when it likes. So the database has a copy of each list, which a dead battery cannot take.

import { load, save } from "../scripts/common/store.js";
import { joinAll } from "../scripts/progress/scorecards.js";

const PREFIX = "kortbord.";
const LISTS = ["tables", "sheets", "families", "scorecards"];

/** @param {any} item */
function identity(item) {
  return item?.id ?? item?.key;
}

/** @param {unknown} list */
function members(list) {
  return Array.isArray(list) ? list.map(identity).sort().join() : "";
}

/** @param {(name: string, value: string) => void} changed Called when a list has gained or lost a member. */
export function watchLists(changed) {
  addEventListener("storage", ({ key, oldValue, newValue, storageArea }) => {
    const name = LISTS.find((list) => key === PREFIX + list);
    if (storageArea !== localStorage || !name || !newValue) return;
    if (members(JSON.parse(newValue)) !== members(JSON.parse(oldValue ?? "null")))
      changed(name, newValue);
  });
}

/** Everything, by name. */
export function readDevice() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const names = keys.map((key) => key.slice(PREFIX.length));
  return Object.fromEntries(names.map((name) => [name, load(name, null)]));
}

/**
 * Add what this device lacks. A list gains the members that it does not have, and any other value
 * is taken as it is.
 * @param {Record<string, unknown>} values
 * @returns {boolean} Whether anything changed.
 */
export function addToDevice(values) {
  let hasChanged = false;
  for (const [name, value] of Object.entries(values)) {
    const own = load(name, /** @type {unknown} */ (null));
    let whole = value;
    if (name === "scorecards" && Array.isArray(own) && Array.isArray(value)) {
      whole = joinAll([...own, ...value]);
    } else if (LISTS.includes(name) && Array.isArray(own)) {
      const known = new Set(own.map(identity));
      whole = [
        ...own,
        ...(Array.isArray(value) ? value : []).filter((item) => !known.has(identity(item))),
      ];
    }
    if (JSON.stringify(whole) === JSON.stringify(own)) continue;
    save(name, whole);
    hasChanged = true;
  }
  return hasChanged;
}

/** Whether there is a table, a sheet or a family on this device. */
export function hasBegun() {
  return LISTS.some((name) => load(name, []).length > 0);
}
