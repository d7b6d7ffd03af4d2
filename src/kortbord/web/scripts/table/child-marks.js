// The table keeps the marks of its children. A device may hold some too, from `?child=1` or as
// release 1.0 stored them: those count at once, and are handed over to the table.

/** @import {Context} from "./context.js" */

export class ChildMarks {
  /** @type {Set<number>} */
  #sent = new Set();
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** Tell the table of the device's marks, and forget them once it shows them all. */
  handOver() {
    const { state, session, memory } = this.#context;
    const marked = this.#own().filter(({ player }) => memory.isChild(player));
    for (const { player, child } of marked) {
      if (child || this.#sent.has(player)) continue;
      this.#sent.add(player);
      session.send({ type: "child", player, on: true });
    }
    if (state.you.seats.length && marked.length && marked.every(({ child }) => child))
      memory.forgetChildren();
  }

  /**
   * Mark the person whose hand is open or, with no hand open, the whole device.
   * @param {boolean} on
   * @returns {import("#wire").Seat[]} Those concerned.
   */
  set(on) {
    const { state, session, memory } = this.#context;
    const people = state.seat === null ? this.#own() : [state.table.seats[state.seat]];
    // The device holds a new mark until the table shows it, so that it acts in an outage too.
    memory.markChild(on, state.sharedPlayer);
    for (const { player } of people) {
      this.#sent.add(player);
      session.send({ type: "child", player, on });
    }
    return people;
  }

  #own() {
    const { table, you } = this.#context.state;
    return you.seats.map((seat) => table.seats[seat]);
  }
}
