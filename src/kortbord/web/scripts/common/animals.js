// The animals that stand for players.

import { t } from "./text.js";

export const ANIMALS = [
  "fox",
  "bear",
  "rabbit",
  "owl",
  "hedgehog",
  "squirrel",
  "wolf",
  "deer",
  "mouse",
  "dog",
  "panda",
  "lion",
];

/**
 * A player who gave no name goes by their animal's.
 * @param {{name: string, animal: string}} player
 */
export function nameOf({ name, animal }) {
  return name || t(`common.animal.${animal}`);
}
