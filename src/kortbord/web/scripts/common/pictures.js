// The drawings in art/players.svg, art/expressions.svg and art/signs.svg, from the page's sprite.

import { svg } from "./dom.js";

/**
 * A drawing a little taller than the text around it. It is decoration, so words must say the same.
 * @param {string} name Its id, such as "animal-fox", "face-wink" or "trophy".
 */
export function picture(name) {
  return svg(
    "svg",
    { class: "picture", viewBox: "-32 -32 64 64", "aria-hidden": "true", "data-picture": name },
    svg("use", { href: `#picture-${name}` }),
  );
}

/** @param {string} animal A player's animal, such as "fox". */
export function animalPicture(animal) {
  return picture(`animal-${animal}`);
}
