// What this device has done to a sheet, each step with the change that takes it back.

import { load, save } from "../common/store.js";

/** @typedef {{id: string, kind: "add" | "correct" | "remove", number: number, back: import("./types.js").Change}} Step */

const MOST_STEPS = 30;

export class UndoStack {
  #key;

  /** @param {string} sheet */
  constructor(sheet) {
    this.#key = `sheet.${sheet}.undo`;
  }

  /** @returns {Step[]} */
  get steps() {
    return load(this.#key, []);
  }

  /** @param {Step} step */
  push(step) {
    save(this.#key, [...this.steps, step].slice(-MOST_STEPS));
  }

  /** @param {string} id An edit that is taken back, or that came to nothing. */
  forget(id) {
    save(
      this.#key,
      this.steps.filter((step) => step.id !== id),
    );
  }
}
