// Several people on one device: whose hand is open, and when the cover goes on. The page holds one
// hand at most, and none while the device changes hands.

/** @import {Context} from "./context.js" */

export class Sharing {
  /** @type {number | null} The seat that the device is on its way to. The cover is on while there is one. */
  next = null;
  /** Whether the open hand was asked for out of turn, so that its player says when to hand on. */
  #outOfTurn = false;
  #context;
  #putAway;

  /**
   * @param {Context} context
   * @param {() => void} putAway Takes the open hand, and all that goes with it, off the page.
   */
  constructor(context, putAway) {
    this.#context = context;
    this.#putAway = putAway;
  }

  /** A seat on this device whose turn it is, unless it is also the open seat's. */
  get waiting() {
    const { state } = this.#context;
    const { you, view } = state;
    const due = you.seats.filter((seat) => view?.to_act.includes(seat));
    return you.seat !== null && due.includes(you.seat) ? null : (due[0] ?? null);
  }

  /** A hand has arrived, so the cover lifts before anything is shown of it. */
  opened() {
    this.next = null;
    this.#outOfTurn = this.waiting !== null;
  }

  /** Follow the table, after each update has been shown. */
  follow() {
    const { state, session } = this.#context;
    const { you, view } = state;
    const playing = Boolean(view && !view.over && you.seats.length);
    if (!playing || !you.seats.some((seat) => seat === this.next)) this.next = null;
    if (!session.shared) return;

    if (you.seats.length > 1) {
      if (!playing) return this.#close();
      const { waiting } = this;
      if (waiting === null) this.#outOfTurn = false;
      else if (this.next === null && !this.#outOfTurn) this.handTo(waiting);
    } else if (playing && you.seat === null) {
      // The others have gone, but one of them may still be holding the device.
      this.next = you.seats[0];
    } else {
      session.stopSharing();
    }
  }

  /** @param {number} seat */
  handTo(seat) {
    const { render } = this.#context;
    this.next = seat;
    this.#close();
    render();
  }

  /** The player that the cover names has the device. */
  take() {
    const { session } = this.#context;
    if (this.next !== null) session.lookAs(this.next);
  }

  /** Close the hand here and now, since the server may be out of reach. */
  #close() {
    const { state, session } = this.#context;
    const { seat } = state;
    if (session.wantsHand) session.lookAs(null);
    if (seat !== null) this.#putAway();
  }
}
