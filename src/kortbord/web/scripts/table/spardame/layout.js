// Where the cards of a Spardame round lie.

/** @import {Placement, Pose, SpardameView} from "../types.js" */
/** @import {Frame, Station} from "../layout/frame.js" */

import { bySuit } from "../../common/suits.js";
import { middle, RATIO } from "../layout/fan.js";
import { sortedHand } from "../layout/hand.js";
import { heldBacks, inPile } from "../layout/seats.js";
import { byRank, highest, playedBy } from "./tricks.js";

/**
 * The ways to lay a trick so that no card covers another, by the number of players, and the best
 * first. Each has a place for every seat, clockwise from the bottom, in card widths from the middle.
 * @type {Record<number, [number, number][][]>}
 */
// prettier-ignore
const FORMATIONS = {
  3: [
    [[0, 0.8], [-0.6, -0.8], [0.6, -0.8]],
    [[0, 0.3], [-1.14, -0.3], [1.14, -0.3]],
    [[0, 0.06], [-1.14, -0.06], [1.14, -0.06]],
  ],
  4: [
    [[0, 0.8], [-1.14, 0], [0, -0.8], [1.14, 0]],
    [[0.57, 0.1], [-1.71, 0], [-0.57, -0.1], [1.71, 0]],
  ],
  5: [
    [[0, 0.86], [-1.14, 0.7], [-0.6, -0.86], [0.6, -0.86], [1.14, 0.7]],
    [[0, 0.1], [-2.28, 0], [-1.14, -0.1], [1.14, -0.1], [2.28, 0]],
  ],
};
// A later formation must give cards this much larger to be chosen.
const WORTH_A_CHANGE = 1.3;
// Room around a trick for the tags on its cards, in card widths.
const TAGS = 0.22;

/**
 * @param {SpardameView} scene
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Placement[]}
 */
export function handCards(scene, frame, seat) {
  const players = frame.stations.length;
  /** @param {number} offset */
  const neighbour = (offset) => frame.stations[(seat + offset + players) % players].fan;
  const dealt = bySuit([...new Set([...scene.hand, ...playedBy(scene, seat)])].sort(byRank));
  const sent = scene.phase === "pass" ? scene.passed : [];
  const hand = dealt.filter((card) => scene.hand.includes(card) && !sent.includes(card));
  return sortedHand(dealt, hand, frame).map((pose, index) => ({
    ...pose,
    key: hand[index],
    face: hand[index],
    z: 200 + index,
    from: scene.received.includes(hand[index]) ? neighbour(-scene.pass_offset) : undefined,
    to: scene.phase === "pass" ? neighbour(scene.pass_offset) : undefined,
  }));
}

/**
 * Where each seat's card lies in the trick: on its own side of the middle.
 * @param {Frame} frame
 * @returns {Pose[]}
 */
function trickPlaces({ centre, stations, cardWidth }) {
  const players = stations.length;
  const { places, width } = FORMATIONS[players]
    .map((places) => {
      const [across, down] = [0, 1].map((axis) => 2 * Math.max(...places.map((at) => at[axis])));
      const most = [centre.width / (across + 1 + TAGS), centre.height / (down + RATIO + TAGS)];
      return { places, width: Math.max(34, Math.min(cardWidth * 1.1, ...most)) };
    })
    .reduce((best, next) => (next.width > best.width * WORTH_A_CHANGE ? next : best));
  const { x, y } = middle(centre, width);
  return stations.map(({ bearing }) => {
    const [across, down] = places[Math.round((bearing / (2 * Math.PI)) * players)];
    return { x: x + across * width, y: y + down * width, width, angle: Math.sin(bearing) * -2 };
  });
}

/**
 * @param {SpardameView} scene
 * @param {Frame} frame
 * @param {number | null} winner
 * @returns {Placement[]}
 */
export function trickCards({ trick }, frame, winner) {
  const places = trickPlaces(frame);
  const best = highest(trick.map(({ card }) => card));
  return trick.map(({ seat, card }, index) => ({
    ...places[seat],
    key: card,
    face: card,
    z: 110 + index,
    playedBy: seat,
    marks: { led: index === 0, winning: index === best, glowing: seat === winner },
    from: frame.stations[seat].fan,
    to: winner === null ? undefined : frame.stations[winner].pile,
  }));
}

/**
 * The queen lies where she is seen: by her taker's face, or on top of the pile.
 * @param {Station} station
 * @param {number} unit
 * @returns {Pose}
 */
function queenPlace({ flat, fan, pile }, unit) {
  return flat
    ? { ...pile, width: 30 * unit, angle: 6 }
    : { x: fan.x - 30 * unit, y: fan.y + 14 * unit, width: 30 * unit, angle: -9 };
}

/**
 * The cards that count, by the seat that took them.
 * @param {SpardameView} scene
 * @param {Frame} frame
 * @returns {Placement[]}
 */
export function takenCards({ taken }, { stations, unit }) {
  return taken.flatMap((cards, seat) => {
    const pile = cards
      .filter((card) => card !== "SQ")
      .sort((a, b) => Number(a[0] !== "H") - Number(b[0] !== "H"));
    const placed = pile.map((card, index) => ({
      ...inPile(stations[seat], index, pile.length),
      key: card,
      face: card,
      z: 60 + index,
    }));
    const queen = { ...queenPlace(stations[seat], unit), key: "SQ", face: "SQ", z: 90 };
    return cards.includes("SQ") ? [...placed, { ...queen, marks: { whole: true } }] : placed;
  });
}

/**
 * Every hand but the viewer's, face down.
 * @param {SpardameView} scene
 * @param {Frame} frame
 * @param {number | null} viewer
 */
export function hiddenHands({ sizes }, frame, viewer) {
  return sizes.map((count, seat) =>
    seat === viewer ? [] : heldBacks(seat, count, frame.stations[seat]),
  );
}
