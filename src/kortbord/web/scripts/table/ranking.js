// How the players stand in the match. The lowest total leads, in both games.

/**
 * @typedef {object} Standing
 * @property {number} seat
 * @property {number} total
 * @property {number} gain What the round gives.
 * @property {number} before The total without the round.
 * @property {number} place From 1. Those who are level share one.
 * @property {number} climbed How many lines further up the round has brought the player.
 */

/**
 * @param {readonly number[]} totals With the round.
 * @param {readonly number[]} gains
 * @returns {Standing[]} The leader first.
 */
export function ranking(totals, gains) {
  const before = totals.map((total, seat) => total - gains[seat]);
  const earlier = [...totals.keys()].sort((a, b) => before[a] - before[b]);
  return [...earlier]
    .sort((a, b) => totals[a] - totals[b])
    .map((seat, line) => ({
      seat,
      total: totals[seat],
      gain: gains[seat],
      before: before[seat],
      place: 1 + totals.filter((other) => other < totals[seat]).length,
      climbed: earlier.indexOf(seat) - line,
    }));
}

/**
 * What a round adds to a total, as it is written.
 * @param {number} points
 */
export function gained(points) {
  return points > 0 ? `+${points}` : `${points}`.replace("-", "−");
}
