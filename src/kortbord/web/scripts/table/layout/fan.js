// Where the cards of a hand or a fan lie. Rows wrap so that every card shows a full touch target.

/** @import {Box, Pose} from "../types.js" */

export const TARGET = 44;
export const RATIO = 1.4;
// From one card to the next, in card widths.
const CLOSE = 0.55;
const WHOLE = 1.05;

/**
 * How much of a card must show beside and above the next: a touch target, and the corner index.
 * @param {number} width
 * @param {boolean} jumbo
 */
export function corner(width, jumbo) {
  return {
    width: Math.max(TARGET, width * (jumbo ? 0.52 : 0.42)),
    height: Math.max(TARGET, width * (jumbo ? 0.97 : 0.68)),
  };
}

/**
 * How many cards a row can hold.
 * @param {number} space
 * @param {number} width
 * @param {boolean} jumbo
 */
export function perRow(space, width, jumbo) {
  return Math.max(1, Math.floor((space - width) / corner(width, jumbo).width) + 1);
}

/**
 * @param {number} count
 * @param {number} space
 * @param {number} width
 * @param {boolean} jumbo
 */
export function rowsFor(count, space, width, jumbo) {
  return Math.max(1, Math.ceil(count / perRow(space, width, jumbo)));
}

/**
 * The least height of some rows.
 * @param {number} rows
 * @param {number} width
 * @param {boolean} jumbo
 */
export function heightOf(rows, width, jumbo) {
  return width * RATIO + (rows - 1) * corner(width, jumbo).height;
}

/** @typedef {{jumbo?: boolean, apart?: number}} Style `apart` is the most between neighbours, in card widths. */

/**
 * The largest cards, up to `widest`, that fit the box, centred in it. Unless the style says how far
 * apart, they lie side by side if all can be whole, and otherwise close.
 * @param {number} count
 * @param {Box} box
 * @param {number} widest
 * @param {Style} [style]
 * @returns {Pose[]}
 */
export function spread(count, box, widest, { jumbo = false, apart } = {}) {
  let width = Math.max(TARGET, Math.floor(widest));
  const rows = () => rowsFor(count, box.width, width, jumbo);
  while (width > TARGET && heightOf(rows(), width, jumbo) > box.height) width -= 1;
  const longest = Math.ceil(count / rows());
  const lengths = Array.from({ length: rows() }, (_, row) =>
    Math.min(longest, count - row * longest),
  );
  const whole = count * width * WHOLE <= box.width;
  return inRows(lengths, box, width, { jumbo, apart: apart ?? (whole ? WHOLE : CLOSE) });
}

/**
 * Rows of these lengths, centred in the box.
 * @param {number[]} lengths
 * @param {Box} box
 * @param {number} width
 * @param {Style} style
 * @returns {Pose[]}
 */
export function inRows(lengths, box, width, { jumbo = false, apart = CLOSE }) {
  const [rows, longest] = [lengths.length, Math.max(...lengths)];
  const spare = box.height - width * RATIO;
  const rowStep =
    rows > 1 ? Math.max(TARGET, Math.min(width * (jumbo ? 1 : 0.8), spare / (rows - 1))) : 0;
  const step = Math.min(
    Math.max(TARGET + 4, width * apart),
    (box.width - width) / Math.max(1, longest - 1),
  );
  // A lone row curves like a held fan, where there is room for it.
  const margin = (box.width - width - step * (longest - 1)) / 2;
  const curve =
    rows === 1 && step > TARGET + 3
      ? Math.max(0, Math.min(spare, width / 7, longest * 1.5, margin * 2))
      : 0;

  return lengths.flatMap((length, row) =>
    Array.from({ length }, (_, index) => {
      const half = (length - 1) / 2;
      const side = half ? (index - half) / half : 0;
      return {
        x: box.x + box.width / 2 + (index - half) * step,
        y: box.y + box.height / 2 + (row - (rows - 1) / 2) * rowStep + curve * (side * side - 0.6),
        width,
        angle: side * Math.min(5, curve / 2),
        headroom: row ? rowStep - TARGET : undefined,
      };
    }),
  );
}

/**
 * Small cards held close around a point, as an opponent holds them.
 * @param {number} count
 * @param {Pose} at
 * @param {number} reach The most that the outer cards lie from each other.
 * @returns {Pose[]}
 */
export function held(count, at, reach) {
  const step = Math.min(at.width * 0.3, reach / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, index) => {
    const offset = (index - (count - 1) / 2) * step;
    const side = offset / reach;
    return {
      x: at.x + offset,
      y: at.y + side * side * at.width,
      width: at.width,
      angle: side * 50,
    };
  });
}

/**
 * @param {Box} box
 * @param {number} width
 * @returns {Pose}
 */
export function middle(box, width) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width };
}

/**
 * A card that is pushed up. In a wrapped hand it rises only a little into the index above it.
 * @param {Pose} pose
 * @param {number} [most]
 * @returns {Pose}
 */
export function raised(pose, most) {
  const { width, headroom = Infinity } = pose;
  const belowIndex = headroom + TARGET - corner(width, false).height;
  const rise = Math.min(most ?? Math.max(5, belowIndex), Math.max(12, width * 0.2));
  return { ...pose, y: pose.y - rise };
}
