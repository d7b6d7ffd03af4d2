// The room that cards take up, and what follows from it.

/** @import {Box, Placement, Pose} from "../types.js" */
/** @import {Frame} from "./frame.js" */

import { RATIO } from "./fan.js";

/** The height of the sign that shows who gives to whom, with the gap above it, in units. */
export const SIGN = 38;
// Below this width a card has the large index, since its pips could not be counted.
const TINY = 40;

/**
 * @param {Pose} pose
 * @returns {Box}
 */
export function boxOf({ x, y, width }) {
  return { x: x - width / 2, y: y - (width * RATIO) / 2, width, height: width * RATIO };
}

/**
 * Whether two boxes lie on each other by more than `slack`.
 * @param {Box} a
 * @param {Box} b
 */
export function meet(a, b, slack = 0) {
  return (
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > slack &&
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > slack
  );
}

/**
 * Mark the cards that should show their index alone, as they lie under another, and the tiny ones.
 * @param {Placement[]} cards
 * @returns {Placement[]}
 */
export function markOverlapped(cards) {
  return cards.map((card) => {
    if (card.face === "back" || card.marks?.whole) return card;
    const overlapped = cards.some(
      (other) => other.z > card.z && meet(boxOf(card), boxOf(other), card.width / 8),
    );
    return { ...card, marks: { ...card.marks, overlapped, tiny: card.width < TINY } };
  });
}

/**
 * Where the sign goes: under the cards in the middle of the table, or larger in their place.
 * @param {Frame} frame
 * @param {Pose[]} cards
 * @returns {Box | null} Null where the cards leave no room.
 */
export function signBox({ centre, unit }, cards) {
  const inMiddle = cards.map(boxOf).filter((box) => meet(box, centre, box.width / 2));
  if (!inMiddle.length) {
    const height = Math.min(44 * unit, centre.height);
    return { ...centre, y: centre.y + (centre.height - height) / 2, height };
  }
  const height = (SIGN - 8) * unit;
  const y = Math.max(...inMiddle.map((box) => box.y + box.height)) + 8 * unit;
  return y + height > centre.y + centre.height + 1 ? null : { ...centre, y, height };
}
