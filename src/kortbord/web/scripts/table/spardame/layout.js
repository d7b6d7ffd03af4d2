// Where the cards of a Spardame round lie.

/** @import {Placement, Pose, SpardameView} from "../types.js" */
/** @import {Frame} from "../layout/frame.js" */

import { middle, RATIO, spread } from "../layout/fan.js";
import { heldBacks, inPile } from "../layout/seats.js";

// Red and black alternate, so that neighbouring suits are told apart.
const SUIT_ORDER = "CDSH";

/**
 * The hand as shown: sorted, and without the cards that have been sent off.
 * @param {SpardameView} scene
 */
function shownHand({ hand, phase, passed }) {
  const kept = phase === "pass" ? hand.filter((card) => !passed.includes(card)) : hand;
  return [...kept].sort((a, b) => SUIT_ORDER.indexOf(a[0]) - SUIT_ORDER.indexOf(b[0]));
}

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
  const hand = shownHand(scene);
  return spread(hand.length, frame.hand, frame.cardWidth, frame).map((pose, index) => ({
    ...pose,
    key: hand[index],
    face: hand[index],
    z: 200 + index,
    from: scene.received.includes(hand[index]) ? neighbour(-scene.pass_offset) : undefined,
    to: scene.phase === "pass" ? neighbour(scene.pass_offset) : undefined,
  }));
}

/**
 * Where a seat's card lies in the trick: on its own side of the middle.
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Pose}
 */
function inTrick({ centre, stations, cardWidth }, seat) {
  const width = Math.max(34, Math.min(cardWidth, centre.width / 3.05, (centre.height - 6) / 2.3));
  const across = Math.min(
    width * (stations.length === 5 ? 1.35 : 1.12),
    (centre.width - width) / 2,
  );
  const down = Math.min(
    width * (stations.length === 4 ? 0.76 : 1.05),
    (centre.height - 6 - width * RATIO) / 2,
  );
  const { bearing } = stations[seat];
  const { x, y } = middle(centre, width);
  const lift = stations.length === 3 ? down / 4 : 0;
  return {
    x: x - Math.sin(bearing) * across,
    y: y + Math.cos(bearing) * down - lift,
    width,
    angle: Math.sin(bearing) * -4,
  };
}

/**
 * @param {SpardameView} scene
 * @param {Frame} frame
 * @param {number | null} winner
 * @returns {Placement[]}
 */
export function trickCards({ trick }, frame, winner) {
  return trick.map(({ seat, card }) => {
    const pose = inTrick(frame, seat);
    return {
      ...pose,
      key: card,
      face: card,
      // The lower card lies on top, so that every corner index shows.
      z: 110 + Math.round(Math.cos(frame.stations[seat].bearing) * 9),
      marks: { glowing: seat === winner },
      from: frame.stations[seat].fan,
      to: winner === null ? undefined : frame.stations[winner].pile,
    };
  });
}

/**
 * The cards that count, by the seat that took them, with the queen on top.
 * @param {SpardameView} scene
 * @param {Frame} frame
 * @returns {Placement[]}
 */
export function takenCards({ taken }, frame) {
  return taken.flatMap((cards, seat) =>
    [...cards]
      .sort((a, b) => Number(a[0] !== "H") - Number(b[0] !== "H"))
      .map((card, index) => ({
        ...inPile(frame.stations[seat], index, cards.length),
        key: card,
        face: card,
        z: 60 + index,
      })),
  );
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
