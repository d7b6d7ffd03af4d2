// A sorted hand. If it needs more than one row it breaks between suits, and its cards keep their places.

/** @import {Pose} from "../types.js" */
/** @import {Frame} from "./frame.js" */

import { heightOf, inRows, perRow, spread, TARGET } from "./fan.js";

// Cards may be this much smaller to keep one more suit together.
const WORTH_OF_A_BREAK = 0.25;

/** @typedef {{lengths: number[], splits: number}} Rows `splits` counts the breaks inside a suit. */

/**
 * @param {string[]} dealt The whole hand, sorted, with the cards that have left it.
 * @param {string[]} kept The cards that are still there, in the same order.
 * @param {Pick<Frame, "hand" | "cardWidth" | "jumbo">} frame
 * @returns {Pose[]} Where each kept card lies.
 */
export function sortedHand(dealt, kept, { hand: box, cardWidth, jumbo }) {
  if (!kept.length) return [];
  let best = { worth: -Infinity, width: TARGET, lengths: [dealt.length] };
  for (let width = Math.max(TARGET, Math.floor(cardWidth)); width >= TARGET; width -= 1) {
    if (width <= best.worth) break;
    const longest = perRow(box.width, width, jumbo);
    const fewest = Math.ceil(dealt.length / longest);
    for (const rows of [fewest, fewest + 1]) {
      const lastResort = width === TARGET && rows === fewest;
      if (heightOf(rows, width, jumbo) > box.height && !lastResort) continue;
      const way = breakUp(dealt, rows, longest);
      const worth = way ? width * (1 - WORTH_OF_A_BREAK * way.splits) : -Infinity;
      if (way && worth > best.worth) best = { worth, width, lengths: way.lengths };
    }
  }
  if (best.lengths.length === 1) return spread(kept.length, box, best.width, { jumbo });
  const places = inRows(best.lengths, box, best.width, { jumbo });
  return kept.map((card) => places[dealt.indexOf(card)]);
}

/**
 * The rows that split the fewest suits, and of those the most even.
 * @param {string[]} cards
 * @param {number} rows
 * @param {number} longest
 * @returns {Rows | undefined}
 */
function breakUp(cards, rows, longest) {
  if (cards.length > rows * longest || cards.length < rows) return undefined;
  if (rows === 1) return { lengths: [cards.length], splits: 0 };
  /** @type {Rows[]} */
  const ways = [];
  for (let length = 1; length <= longest; length += 1) {
    const rest = breakUp(cards.slice(length), rows - 1, longest);
    if (!rest) continue;
    const split = Number(cards[length - 1][0] === cards[length][0]);
    ways.push({ lengths: [length, ...rest.lengths], splits: rest.splits + split });
  }
  /** @param {Rows} way */
  const unevenness = ({ lengths }) => lengths.reduce((sum, length) => sum + length ** 2, 0);
  return ways.sort((a, b) => a.splits - b.splits || unevenness(a) - unevenness(b))[0];
}
