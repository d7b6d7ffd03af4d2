// The table as it is shown right now, which every part of the page reads.

/** @import {Table, View, You} from "./types.js" */
/** @import {Session} from "./session.js" */

import { ANIMALS, nameOf } from "../common/animals.js";
import { knownTable, rememberTable } from "../common/seats.js";
import { cardName, joinNames, t } from "../common/text.js";
import { Pace } from "./pace.js";

export class Room {
  pace = new Pace();
  /** @type {View | null} */
  view = null;
  /** @type {number[]} */
  away = [];
  hostAway = false;
  /** Whether every update has been shown, so that the view is the truth. */
  idle = false;
  seq = 0;
  #awaited = 0;
  #known;

  /**
   * @param {Session} session
   * @param {Table} table
   * @param {You} you
   * @param {() => void} render
   */
  constructor(session, table, you, render) {
    this.session = session;
    this.table = table;
    this.you = you;
    this.render = render;
    this.#known = knownTable(session.id);
  }

  /** The seat whose hand is shown. */
  get seat() {
    return this.you.seat;
  }

  /** Whether the shown seat is played by pictures. Two who share a device can differ in this. */
  get child() {
    return this.isChild(this.seat);
  }

  set child(on) {
    const { id } = this.session;
    const shared = this.seat !== null && this.you.seats.length > 1;
    const children = shared
      ? { ...this.#known?.children, [this.table.seats[this.seat].player]: on }
      : {};
    rememberTable(id, shared ? { children } : { children, child: on });
    this.#known = knownTable(id);
  }

  /** @param {number | null} seat */
  isChild(seat) {
    const player = seat === null ? undefined : this.table.seats[seat]?.player;
    return Boolean(
      (player === undefined ? undefined : this.#known?.children?.[player]) ?? this.#known?.child,
    );
  }

  /** Whether nothing is being animated, and no move of ours is on its way. */
  get settled() {
    return this.idle && this.seq >= this.#awaited;
  }

  get myTurn() {
    return this.settled && this.seat !== null && Boolean(this.view?.to_act.includes(this.seat));
  }

  /**
   * Send a command for the shown seat, and take no more taps until its result is shown.
   * @param {string} type
   * @param {object} [fields]
   */
  async act(type, fields = {}) {
    if (!this.settled) return;
    this.#awaited = Infinity;
    this.render();
    this.#awaited = (await this.session.send({ type, ...fields })) ?? 0;
    this.render();
  }

  /**
   * @param {string} move
   * @param {number} [fan] The version of the fan that a position refers to.
   */
  move(move, fan) {
    return this.act("move", { seat: this.seat, turn: this.view?.turn, move, fan });
  }

  /**
   * Draw the table, and leave it for a moment.
   * @param {number} ms
   */
  async pause(ms) {
    this.render();
    await this.pace.wait(ms);
  }

  /** @param {number} seat */
  name(seat) {
    return nameOf(this.table.seats[seat]);
  }

  /** @param {number[]} seats */
  names(seats) {
    return joinNames(seats.map((seat) => this.name(seat)));
  }

  /** @param {number} seat */
  animal(seat) {
    return ANIMALS[this.table.seats[seat].animal];
  }

  /** @param {number} seat */
  isAway(seat) {
    return this.away.includes(this.table.seats[seat].player);
  }

  /**
   * A sentence about a seat, in its "you" form for the shown one.
   * @param {string} key
   * @param {number} seat
   * @param {Record<string, string | number>} [values]
   */
  about(key, seat, values = {}) {
    return t(seat === this.seat ? `${key}.you` : key, { name: this.name(seat), ...values });
  }

  /**
   * The picture that a card has at this table.
   * @param {string} code
   */
  face(code) {
    return this.table.rules.deck === "pictures" && code[0] === "X" ? "cat" : code;
  }

  /** @param {string[]} codes */
  cardNames(...codes) {
    return joinNames(codes.map((code) => cardName(this.face(code))));
  }
}
