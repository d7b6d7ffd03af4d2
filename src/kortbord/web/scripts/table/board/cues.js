// What points the way on the table: the arrow between two seats, the hand, and brief banners.

/** @import {Box, Placement} from "../types.js" */
/** @import {Frame} from "../layout/frame.js" */

import { el, need } from "../../common/dom.js";
import { middle } from "../layout/fan.js";

const BANNER_MS = 1900;

const arrow = need("#arrow", SVGPathElement);
const pointer = need("#pointer", HTMLElement);
const banners = need("#banners", HTMLElement);

/**
 * Where a line from a station's middle towards a point leaves the station.
 * @param {Box} station
 * @param {{x: number, y: number}} towards
 */
function rim(station, towards) {
  const { x, y } = middle(station, 0);
  const [dx, dy] = [towards.x - x, towards.y - y];
  const share = Math.min(
    (station.width / 2 + 8) / Math.abs(dx),
    (station.height / 2 + 8) / Math.abs(dy),
    1,
  );
  return `${x + dx * share} ${y + dy * share}`;
}

/**
 * @param {Frame} frame
 * @param {{from: number, to: number} | undefined} seats
 */
export function showArrow(frame, seats) {
  if (!seats) return arrow.removeAttribute("d");
  // The seat in the bar is met at the bar's upper edge, so that the arrow crosses no words.
  const [from, to] = [seats.from, seats.to].map((seat) => {
    const { bar, stations } = frame;
    return stations[seat].y >= bar.y
      ? { ...bar, x: bar.x + bar.width / 4, width: bar.width / 2, height: 8 }
      : stations[seat];
  });
  const [a, b, centre] = [middle(from, 0), middle(to, 0), middle(frame.centre, 0)];
  const bend = { x: (a.x + b.x + centre.x) / 3, y: (a.y + b.y + 3 * centre.y) / 5 };
  arrow.setAttribute("d", `M ${rim(from, bend)} Q ${bend.x} ${bend.y} ${rim(to, bend)}`);
}

/** @param {Placement | undefined} card */
export function showPointer(card) {
  pointer.hidden = !card;
  if (card)
    pointer.style.translate = `${card.x - card.width * 0.08}px ${card.y - card.width * 0.52}px`;
}

/** @param {string} text */
export function showBanner(text) {
  const banner = el("p", { class: "banner" }, text);
  banners.append(banner);
  setTimeout(() => banner.remove(), BANNER_MS);
}
