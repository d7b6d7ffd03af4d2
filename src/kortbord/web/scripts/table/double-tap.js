// For a child or an unsteady hand, a second tap that comes at once is a slip and confirms nothing.

const DOUBLE_TAP_MS = 450;

export class DoubleTap {
  /** @type {string | number | null} */
  #target = null;
  #at = 0;

  /**
   * Note a tap, and say whether it only repeats the one before.
   * @param {string | number} target
   */
  repeats(target) {
    const now = performance.now();
    const repeated = target === this.#target && now - this.#at < DOUBLE_TAP_MS;
    this.#target = target;
    if (!repeated) this.#at = now;
    return repeated;
  }
}
