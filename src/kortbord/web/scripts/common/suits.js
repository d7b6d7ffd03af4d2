// The order in which suits are shown. Red and black alternate, so that neighbours are told apart.

export const SUITS = [..."CDSH"];

/**
 * Cards or suits in the order shown. Within a suit they keep the order that they had.
 * @param {readonly string[]} codes
 */
export function bySuit(codes) {
  return [...codes].sort((a, b) => SUITS.indexOf(a[0]) - SUITS.indexOf(b[0]));
}
