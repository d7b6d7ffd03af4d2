// Tally marks as a pencil draws them: four upright, and the fifth across.

import { el, svg } from "../common/dom.js";
import { t } from "../common/text.js";

const STROKES = [
  "M4 3 4.6 21",
  "M9.6 2.5 9.2 21.5",
  "M14.4 3.2 15 21",
  "M20 2.6 19.5 21.2",
  "M1.5 17 22.5 7",
];
const MOST_DRAWN = 100;
const WIDTHS = [9, 14, 19, 24, 24];

/** @param {number} count */
export function tally(count) {
  const marks = el("span", {
    class: "tally",
    role: "img",
    "aria-label": t("common.marks", { count }),
  });
  // A round that is kept as written may hold any number.
  if (count < 0 || count > MOST_DRAWN) return el("span", {}, `${count}`);
  for (let left = count; left > 0; left -= STROKES.length) {
    const strokes = STROKES.slice(0, left);
    const width = WIDTHS[strokes.length - 1];
    marks.append(
      svg(
        "svg",
        { viewBox: `0 0 ${width} 24`, width, height: 24 },
        svg("path", { d: strokes.join("") }),
      ),
    );
  }
  if (!count) marks.append("–");
  return marks;
}
