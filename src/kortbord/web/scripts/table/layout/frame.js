// Divides the screen among the seats, the middle of the table, the prompt bar and the hand.

/** @import {Box, Pose} from "../types.js" */

import { corner, perRow, RATIO, rowsFor, TARGET } from "./fan.js";

const TOOLBAR = 48;
const TOOLBAR_CORNER = 100;
// `text` is the part of a station that holds words, and grows with them.
const TALL = { width: 88, wide: 104, height: 122, text: { width: 50, height: 37 } };
const FLAT = { width: 156, height: 50, text: { width: 73, height: 38 } };
// What the middle of the table needs when the bar grows.
const LEAST_CENTRE = { narrow: 140, short: 110, roomy: 160 };

/**
 * A seat's place. A flat station is one line; a tall one stacks fan, face, name and pile.
 * @typedef {Box & {flat: boolean, fan: Pose, reach: number, pile: Pose, bearing: number}} Station
 */

/**
 * @typedef {object} Frame
 * @property {number} unit How much larger than on a phone things are drawn.
 * @property {Station[]} stations By seat.
 * @property {Box} centre
 * @property {Box} bar
 * @property {number} spare How much higher the bar could be.
 * @property {Box} hand
 * @property {number} cardWidth The width of a card in the hand, at most.
 * @property {boolean} jumbo
 */

/**
 * @param {number} width
 * @param {number} height
 */
export function shapeOf(width, height) {
  if (width < 600) return "narrow";
  return height < 520 ? "short" : "roomy";
}

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} watching A screen with no hand is seen from across the room, so it draws larger.
 */
export function unitOf(width, height, watching) {
  return Math.max(1, Math.min(2.4, width / 560, height / (watching ? 520 : 620)));
}

/**
 * How much larger than the unit words are drawn, to reach the size of font that the browser is set
 * to. A phone stops short of a large one, since the cards must still fit.
 * @param {number} width
 * @param {number} height
 * @param {boolean} watching
 * @param {number} fontScale 2 when the browser's font is at 200%.
 */
export function growthOf(width, height, watching, fontScale) {
  const most = shapeOf(width, height) === "roomy" ? 1.6 : 1.4;
  return Math.max(1, Math.min(most, fontScale / unitOf(width, height, watching)));
}

/**
 * @param {{width: number, height: number, fontScale: number, barHeight: number}} size
 * @param {object} table
 * @param {number} table.players
 * @param {number} table.anchor The seat at the bottom of the screen.
 * @param {number | null} table.handSpace Cards to make room for; null when no hand is shown.
 * @param {boolean} table.wideCentre Whether the middle needs its whole width, and not only a cross.
 * @param {boolean} table.jumbo
 * @returns {Frame}
 */
export function frameOf(
  { width, height, fontScale, barHeight },
  { players, anchor, handSpace, wideCentre, jumbo },
) {
  const shape = shapeOf(width, height);
  const unit = unitOf(width, height, handSpace === null);
  const extra = growthOf(width, height, handSpace === null, fontScale) - 1;
  const tallWidth = shape === "narrow" || width > height ? TALL.wide : TALL.width;
  /** @param {boolean} flat */
  const sized = (flat) => {
    const { text, ...size } = flat ? FLAT : { ...TALL, width: tallWidth };
    return {
      width: (size.width + text.width * extra) * unit,
      height: (size.height + text.height * extra) * unit,
    };
  };
  const edge = shape === "roomy" ? 24 * unit : 8;
  const inner = Math.min(width - 2 * edge, 860 * unit);
  const left = (width - inner) / 2;

  const { cardWidth, handHeight } = handSize(handSpace, inner, height, shape, {
    jumbo,
    sorted: !wideCentre,
  });
  const hand = { x: left, y: height - edge - handHeight, width: inner, height: handHeight };
  const barWidth = Math.min(inner, 680 * unit * (1 + extra) + (shape === "short" ? 160 : 0));
  const barY = hand.y - barHeight - (handSpace === null ? 0 : Math.max(12, cardWidth * 0.2));
  const bar = { x: (width - barWidth) / 2, y: barY, width: barWidth, height: barHeight };

  const others = Array.from({ length: players - 1 }, (_, index) => (anchor + 1 + index) % players);
  const sides = others.length > 1 && shape !== "narrow";
  const across = sides ? others.slice(1, -1) : others;
  const top = shape === "narrow" ? TOOLBAR : shape === "short" ? 4 : edge + 4 * unit;
  const topSpace =
    shape === "narrow" ? inner : Math.min(inner, width - 2 * (TOOLBAR_CORNER * unit + edge));
  const pitch = Math.min(
    topSpace / across.length,
    (shape === "short" ? 176 : width < height ? 160 : 200) * unit + FLAT.text.width * extra * unit,
  );
  const wanted = !wideCentre && shape === "roomy" ? 380 : players < 4 ? 340 : 300;
  const cramped = hand.y - top < (wanted + (shape === "narrow" ? 110 : 70)) * unit;
  const flatTop = shape === "short" || (cramped && pitch >= sized(true).width);

  /** @type {Station[]} */
  const stations = [];
  /**
   * @param {number} seat
   * @param {Box} box
   * @param {boolean} flat
   */
  const seatAt = (seat, box, flat) => {
    stations[seat] = station(
      box,
      flat,
      unit,
      (((seat - anchor + players) % players) / players) * 2 * Math.PI,
    );
  };

  const topSize = { ...sized(flatTop), width: Math.min(sized(flatTop).width, pitch - 2) };
  const below = top + (across.length ? topSize.height : 0) + 4;
  const sideSize = sized(shape === "short");
  const inset = sides ? sideSize.width + (shape === "roomy" ? 12 * unit : 2) : 0;
  const ownHeight = sized(true).height;
  const floor = barY - 2 - (handSpace === null ? sized(shape !== "roomy").height : 0);
  const centre = { x: left + inset, y: below, width: inner - 2 * inset, height: floor - below };
  // On a phone, three opponents sit in an arc around the trick.
  const arc = shape === "narrow" && !wideCentre && across.length === 3;
  const dip = arc ? Math.max(0, Math.min((centre.height - 150) * 0.35, centre.height * 0.18)) : 0;
  across.forEach((seat, index) => {
    const offset = index - (across.length - 1) / 2;
    const x = width / 2 + offset * pitch - topSize.width / 2;
    seatAt(seat, { x, y: top + dip * Math.abs(offset), ...topSize }, flatTop);
  });
  if (sides) {
    const y = Math.max(
      TOOLBAR,
      Math.min(below + (centre.height - sideSize.height) / 2 - 10, barY - sideSize.height),
    );
    seatAt(others[0], { x: left, y, ...sideSize }, shape === "short");
    seatAt(
      others[others.length - 1],
      { x: left + inner - sideSize.width, y, ...sideSize },
      shape === "short",
    );
  }
  if (handSpace === null) {
    const size = sized(shape !== "roomy");
    seatAt(anchor, { x: (width - size.width) / 2, y: floor, ...size }, shape !== "roomy");
  } else {
    seatAt(anchor, { x: bar.x, y: barY + barHeight - ownHeight, ...sized(true) }, true);
  }
  const spare = Math.max(0, centre.height - LEAST_CENTRE[shape] * unit);
  return { unit, stations, centre, bar, spare, hand, cardWidth, jumbo };
}

/**
 * @param {number | null} count
 * @param {number} space
 * @param {number} height
 * @param {ReturnType<typeof shapeOf>} shape
 * @param {{jumbo: boolean, sorted: boolean}} style
 */
function handSize(count, space, height, shape, { jumbo, sorted }) {
  if (count === null) return { cardWidth: Math.min(space / 5, height / 5), handHeight: 0 };
  const upright = shape === "roomy" && height > space * 1.25;
  const share = { short: 0.18, narrow: 0.125, roomy: upright ? 0.145 : 0.16 }[shape];
  const cardWidth = Math.min(height * share * (jumbo ? 1.12 : 1), space / 3.9, 220);
  // Slightly smaller cards are better than one row more, unless there is height to spare.
  const least = Math.max(TARGET + 8, cardWidth * (upright ? 0.92 : 0.8));
  const needed = rowsFor(count, space, least, jumbo);
  // A third row lets suits stay together. A short phone gives it only where two would be full.
  const tall = shape === "narrow" && height >= 760;
  const full =
    shape === "narrow" && height >= 600 && !jumbo && count > 2 * perRow(space, least, jumbo) - 2;
  const rows = (tall || (full && sorted)) && needed === 2 ? 3 : needed;
  const crowded = rows > (shape === "short" ? 1 : 2);
  const width = cardWidth * (crowded ? (tall ? 0.84 : 0.78) : rows > 1 ? 0.92 : 1);
  const rowStep = Math.max(corner(width, jumbo).height + 1, crowded ? 0 : width * 0.75);
  const curve = rows === 1 && shape !== "short" ? width / 7 : 0;
  return { cardWidth, handHeight: width * RATIO + (rows - 1) * rowStep + curve };
}

/**
 * @param {Box} box
 * @param {boolean} flat
 * @param {number} unit
 * @param {number} bearing Radians clockwise from the bottom of the table.
 * @returns {Station}
 */
function station(box, flat, unit, bearing) {
  const x = box.x + box.width / 2;
  const width = (flat ? 20 : 24) * unit;
  const fan = flat
    ? { x: box.x + 20 * unit, y: box.y + 15 * unit, width }
    : { x, y: box.y + 18 * unit, width };
  const pile = flat
    ? { x: box.x + box.width - 16 * unit, y: box.y + box.height / 2, width: 22 * unit }
    : { x, y: box.y + box.height - 16 * unit, width: 22 * unit };
  return {
    ...box,
    flat,
    fan,
    pile,
    bearing,
    reach: flat ? 24 * unit : Math.min(box.width - 38 * unit, 50 * unit),
  };
}
