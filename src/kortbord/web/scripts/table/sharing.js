// Several people on one device: whose hand is open, and when the cover goes on. The page holds one
// hand at most, and none while the device changes hands.

/** @import {Room} from "./room.js" */

export class Sharing {
  /** @type {number | null} The seat that the device is on its way to. The cover is on while there is one. */
  next = null;
  /** Whether the open hand was asked for out of turn, so that its player says when to hand on. */
  #outOfTurn = false;
  #room;
  #putAway;

  /**
   * @param {Room} room
   * @param {() => void} putAway Takes the open hand, and all that goes with it, off the page.
   */
  constructor(room, putAway) {
    this.#room = room;
    this.#putAway = putAway;
  }

  /** A seat on this device whose turn it is, unless it is also the open seat's. */
  get waiting() {
    const { you, view } = this.#room;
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
    const { you, view, session } = this.#room;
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
    this.next = seat;
    this.#close();
    this.#room.render();
  }

  /** The player that the cover names has the device. */
  take() {
    if (this.next !== null) this.#room.session.lookAs(this.next);
  }

  /** Close the hand here and now, since the server may be out of reach. */
  #close() {
    const { seat, session } = this.#room;
    if (session.wantsHand) session.lookAs(null);
    if (seat !== null) this.#putAway();
  }
}
