// The waits between the steps of an animation.

/** @import {Display} from "../common/display.js" */

const TEMPOS = { slow: 1.6, normal: 1, fast: 0.45 };

export class Pace {
  /** How many updates are waiting; the table hurries when it falls behind. */
  backlog = 0;
  /** Whether what is being shown has been dropped, so that it runs to its end without waiting. */
  rushing = false;
  /** @type {Set<() => void>} */
  #waiting = new Set();
  #display;
  #isHidden;

  /**
   * @param {Pick<Display, "speed">} display
   * @param {() => boolean} isHidden Whether the page is out of sight, so that nothing need wait.
   */
  constructor(display, isHidden) {
    this.#display = display;
    this.#isHidden = isHidden;
  }

  /** What durations are multiplied by. */
  get tempo() {
    if (this.rushing || this.#isHidden()) return 0;
    return TEMPOS[this.#display.speed] * (this.backlog > 12 ? 0.3 : this.backlog > 5 ? 0.6 : 1);
  }

  /** @param {number} ms At normal speed. */
  async wait(ms) {
    if (this.tempo) await this.until((done) => setTimeout(done, ms * this.tempo));
  }

  /**
   * Wait for the player, or for anything else that calls `done`.
   * @param {(done: () => void) => void} begin
   * @returns {Promise<void>}
   */
  until(begin) {
    return new Promise((resolve) => {
      if (this.rushing) return resolve();
      const done = () => {
        this.#waiting.delete(done);
        resolve();
      };
      this.#waiting.add(done);
      begin(done);
    });
  }

  /** End every wait at once, until `rushing` is cleared. */
  rush() {
    this.rushing = true;
    for (const done of this.#waiting) done();
  }
}
