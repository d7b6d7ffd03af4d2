// The name and animal that this device's owner last played under.

import { ANIMALS } from "../common/animals.js";
import { load, save } from "../common/store.js";

/** @typedef {{name: string, animal: string, child?: boolean}} Person */

/** @returns {Person} */
export function me() {
  return load("me", { name: "", animal: "fox" });
}

/** @param {Person} person */
export function rememberMe(person) {
  save("me", person);
}

/**
 * An animal that none of the others has: the one wished for, if it is free.
 * @param {Person[]} others
 * @param {string} [wish]
 */
export function freeAnimal(others, wish = "fox") {
  return (
    [wish, ...ANIMALS].find((animal) => others.every((other) => other.animal !== animal)) ?? wish
  );
}
