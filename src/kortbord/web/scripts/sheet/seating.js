// A sheet's columns never move, so that an edit means the same after people have changed seats.
// The page shows them in the order of `seating`.

/** @import {Result, State} from "./types.js" */

/**
 * @template T
 * @param {T[]} columns
 * @param {number[]} seating
 */
export function seated(columns, seating) {
  return seating.map((column) => columns[column]);
}

/**
 * @param {Result} result By column.
 * @param {number[]} seating
 * @returns {Result}
 */
export function bySeat(result, seating) {
  if (Array.isArray(result)) return seated(result, seating);
  const { queen, ace, hearts, jack } = result;
  return {
    queen: seating.indexOf(queen),
    ace: seating.indexOf(ace),
    hearts: seated(hearts, seating),
    jack: jack == null ? null : seating.indexOf(jack),
  };
}

/**
 * @param {Result} result By seat.
 * @param {number[]} seating
 */
export function byColumn(result, seating) {
  return bySeat(
    result,
    seating.map((_, column) => seating.indexOf(column)),
  );
}

/**
 * The column of whoever deals when this many rounds are played.
 * @param {Pick<State, "seating" | "first_dealer">} state
 * @param {number} played
 */
export function dealerAfter({ seating, first_dealer: first }, played) {
  return seating[(seating.indexOf(first) + played) % seating.length];
}
