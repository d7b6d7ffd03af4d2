// The plates that show who sits where, and what they signal.

/** @import {Picture} from "../types.js" */
/** @import {Frame} from "../layout/frame.js" */
/** @import {Context} from "../context.js" */

import { ANIMALS } from "../../common/animals.js";
import { el, need } from "../../common/dom.js";
import { t } from "../../common/text.js";

const BUBBLE_MS = 2800;

const list = need("#stations", HTMLElement);
const bubbles = need("#bubbles", HTMLElement);

/** @type {Frame | null} */
let lastFrame = null;

function plate() {
  const avatar = el("span", { class: "avatar", "aria-hidden": "true" });
  const words = el(
    "span",
    { class: "plate" },
    el("b", { class: "name" }),
    " ",
    el("span", { class: "stat" }),
  );
  return el("li", {}, avatar, words);
}

/**
 * @param {Context} context
 * @param {Frame} frame
 * @param {Picture["seats"]} seats
 */
export function showStations(context, frame, seats) {
  const { state, words } = context;
  lastFrame = frame;
  if (list.children.length !== seats.length) list.replaceChildren(...seats.map(plate));
  seats.forEach(({ stat, active, safe }, seat) => {
    const item = /** @type {HTMLElement} */ (list.children[seat]);
    const { x, y, width, height, flat } = frame.stations[seat];
    const { animal, kind, stand_in: standIn } = state.table.seats[seat];
    const away = state.isAway(seat);
    Object.assign(item.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    item.className = `station ${flat ? "flat" : "tall"}`;
    item.classList.toggle("active", active);
    item.classList.toggle("safe", Boolean(safe));
    const avatar = need(".avatar", HTMLElement, item);
    avatar.textContent = ANIMALS[animal];
    avatar.dataset.badge = standIn ? "🤖" : away ? "💤" : safe ? "⭐" : kind === "bot" ? "🤖" : "";
    need(".name", HTMLElement, item).textContent = words.name(seat);
    need(".stat", HTMLElement, item).textContent = away && !standIn ? t("table.away") : stat;
  });
}

/**
 * Show a face or a reaction by a seat, for a moment.
 * @param {number} seat
 * @param {string} emoji
 */
export function showBubble(seat, emoji, words = "") {
  const station = lastFrame?.stations[seat];
  if (!lastFrame || !station) return;
  bubbles.querySelector(`[data-seat="${seat}"]`)?.remove();
  const bubble = el(
    "p",
    { class: words ? "bubble" : "bubble face", "data-seat": seat },
    el("span", {}, emoji),
    words,
  );
  bubbles.append(bubble);
  const half = bubble.offsetWidth / 2 + 4;
  bubble.style.left = `${Math.max(half, Math.min(bubbles.clientWidth - half, station.fan.x - (station.flat ? 6 * lastFrame.unit : 0)))}px`;
  bubble.style.top = `${Math.max(bubble.offsetHeight / 2, station.fan.y + 12 * lastFrame.unit)}px`;
  setTimeout(() => bubble.remove(), BUBBLE_MS);
}
