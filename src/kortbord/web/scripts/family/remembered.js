// The family groups that this device has opened. The latest is the one that new games count in.

import { api, ApiError } from "../common/api.js";
import { load, save } from "../common/store.js";

const MOST_FAMILIES = 20;

/** @typedef {import("#wire").Player} Player */
/** @typedef {import("#wire").HouseRules} HouseRules */
/** @typedef {import("#wire").Family} Family */

/** @returns {{key: string, name: string}[]} */
export function knownFamilies() {
  return load("families", []);
}

/**
 * @param {string} key
 * @param {string} name
 */
export function rememberFamily(key, name) {
  const others = knownFamilies().filter((family) => family.key !== key);
  save("families", [{ key, name }, ...others].slice(0, MOST_FAMILIES));
}

/** @param {string} key */
export function forgetFamily(key) {
  save(
    "families",
    knownFamilies().filter((family) => family.key !== key),
  );
}

/**
 * This device's family as it is now, or null. One that has been deleted is forgotten.
 * @returns {Promise<Family & {key: string} | null>}
 */
export async function rememberedFamily() {
  for (const { key } of knownFamilies()) {
    try {
      return { key, ...(await api("GET", `/api/families/${key}`)) };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status !== 404) break;
      forgetFamily(key);
    }
  }
  return null;
}

/**
 * Let a table's matches, or a sheet's, count in this device's family. A failure is returned and
 * not thrown, since the game can go on without.
 * @param {{table: string, token: string} | {sheet: string}} game
 * @returns {Promise<ApiError | null>}
 */
export async function countInFamily(game) {
  const [family] = knownFamilies();
  if (!family) return null;
  const base = `/api/families/${family.key}`;
  try {
    if ("sheet" in game) await api("PUT", `${base}/sheets/${game.sheet}`);
    else await api("PUT", `${base}/tables/${game.table}`, { token: game.token });
    return null;
  } catch (error) {
    if (error instanceof ApiError) return error;
    throw error;
  }
}
