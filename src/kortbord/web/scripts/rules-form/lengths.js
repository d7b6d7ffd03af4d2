// The match lengths that are one tap away.

import { t } from "../common/text.js";

/** @typedef {{rounds?: number, limit?: number}} Length With neither, the match goes to the usual limit. */

/**
 * The customary lengths, and the present one if it is not among them.
 * @param {number | undefined} usualLimit Only Spardame has one.
 * @param {number} rounds 0 when not set.
 * @param {number} limit 0 when not set.
 * @returns {Length[]}
 */
export function lengthsOffered(usualLimit, rounds, limit) {
  /** @type {Length[]} */
  const lengths = usualLimit
    ? [
        { rounds: 1 },
        { rounds: 4 },
        limit === usualLimit ? { limit } : {},
        { limit: 2 * usualLimit },
      ]
    : [{ rounds: 1 }, { rounds: 3 }, { rounds: 5 }];
  const listed = lengths.some(
    (length) => (length.rounds ?? 0) === rounds && (rounds || (length.limit ?? 0) === limit),
  );
  return listed || !(rounds || limit) ? lengths : [...lengths, rounds ? { rounds } : { limit }];
}

/**
 * @param {Length} length
 * @param {number} usualLimit
 */
export function lengthName({ rounds, limit }, usualLimit) {
  return rounds
    ? t("common.rounds", { count: rounds })
    : t("rules_form.to", { limit: limit ?? usualLimit });
}
