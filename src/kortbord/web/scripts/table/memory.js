// What this device remembers about one table from visit to visit.

/** @import {Update} from "./types.js" */
/** @typedef {Pick<typeof import("../common/seats.js"), "knownTable" | "rememberTable">} Tables */

export class TableMemory {
  #id;
  #tables;
  /** A copy for the marks of children, which are asked for whenever the table is drawn. */
  #marks;

  /**
   * @param {string} id
   * @param {Tables} tables
   */
  constructor(id, tables) {
    this.#id = id;
    this.#tables = tables;
    this.#marks = this.#known;
  }

  get #known() {
    return this.#tables.knownTable(this.#id);
  }

  /** Whether the device is handed round, so that it opens under the cover. */
  get shared() {
    return Boolean(this.#known?.shared);
  }

  /** @param {boolean} shared */
  markShared(shared) {
    if (this.#known) this.#tables.rememberTable(this.#id, { shared });
  }

  /** Whether this device has ever shown the table. */
  get hasLooked() {
    return this.#known?.seen?.device !== undefined;
  }

  /**
   * The last update shown to a seat or, with no seat, on this device.
   * @param {number | null | undefined} seat
   */
  lastSeen(seat) {
    return this.#known?.seen?.[seat ?? "device"] ?? 0;
  }

  /**
   * Note how far the table has been shown, so that the device can be told what it missed.
   * @param {Update} update
   * @param {boolean} over
   */
  markSeen({ seq, you }, over) {
    const known = this.#known;
    if (!known) return;
    const seen = { ...known.seen, device: seq, [you.seat ?? "device"]: seq };
    this.#tables.rememberTable(this.#id, { over, seen });
  }

  /** @param {number | undefined} player One with no mark of their own has the device's. */
  isChild(player) {
    const own = player === undefined ? undefined : this.#marks?.children?.[player];
    return Boolean(own ?? this.#marks?.child);
  }

  /**
   * @param {boolean} child
   * @param {number} [player] With none, the mark is the whole device's.
   */
  markChild(child, player) {
    const marks =
      player === undefined
        ? { child, children: {} }
        : { children: { ...this.#marks?.children, [player]: child } };
    this.#tables.rememberTable(this.#id, marks);
    this.#marks = this.#known;
  }

  forgetChildren() {
    this.markChild(false);
  }
}
