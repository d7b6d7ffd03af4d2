// The cards that lie by a seat in both games: its hidden hand and its pile.

/** @import {Placement, Pose} from "../types.js" */
/** @import {Frame, Station} from "./frame.js" */

import { held, middle } from "./fan.js";

const DEAL_MS = 600;

/**
 * @param {number} seat
 * @param {number} position
 */
export function backKey(seat, position) {
  return `back-${seat}-${position}`;
}

/**
 * @param {number} seat
 * @param {number} count
 * @param {Station} station
 * @returns {Placement[]}
 */
export function heldBacks(seat, count, station) {
  const poses = held(count, station.fan, station.reach);
  return poses.map((pose, index) => ({
    ...pose,
    key: backKey(seat, index),
    face: "back",
    z: index,
  }));
}

/**
 * Where a card lies in a pile. A narrow pile fans out only its top cards.
 * @param {Station} station
 * @param {number} index
 * @param {number} count
 * @returns {Pose}
 */
export function inPile(station, index, count) {
  const shown = Math.min(count, station.flat ? 2 : 4);
  const offset = Math.max(0, index - (count - shown)) - (shown - 1) / 2;
  const { x, y, width } = station.pile;
  return { x: x + offset * width * (station.flat ? 0.4 : 0.5), y, width, angle: offset * 5 };
}

/**
 * Make new cards fly from the middle of the table, one after another.
 * @param {Placement[]} cards One seat's hand.
 * @param {Frame} frame
 * @returns {Placement[]}
 */
export function dealtOut(cards, frame) {
  const from = middle(frame.centre, 44 * frame.unit);
  return cards.map((card, index) => ({
    ...card,
    from,
    delay: (index / cards.length) * DEAL_MS,
    flip: true,
  }));
}
