// Shows updates in order: their events are animated, and then their view is the truth.

/** @import {Game, TableEvent, Update, View} from "./types.js" */
/** @import {Room} from "./room.js" */

import { catchUp } from "./catch-up.js";
import { narrate, narrateAll } from "./narration.js";
import { showMeanwhile } from "./panels/meanwhile.js";
import { announce, record, setHistory } from "./voice.js";

/** The fields of a view that belong to its seat, as they are for someone who only watches. */
const NO_HAND = {
  hand: [],
  passed: [],
  received: [],
  playable: [],
  refusals: {},
  can_take_back: false,
  by_hand: false,
};

/**
 * @typedef {object} Stage
 * @property {(view: any) => Game} gameFor
 * @property {() => Promise<void>} beforeDeal Waits until this device is ready for new cards.
 * @property {() => void} seatChanged Drops all that the page remembers of the last seat.
 * @property {(update: Update) => void} shown
 */

/**
 * A step of the show that fails is reported, and the table goes on without it.
 * @param {() => unknown} step
 */
async function attempt(step) {
  try {
    await step();
  } catch (error) {
    reportError(error);
  }
}

export class Director {
  /** @type {Update[]} */
  #queue = [];
  /** @type {Update | null} The update that is being shown. */
  #showing = null;
  #running = false;

  /**
   * @param {Room} room
   * @param {Stage} stage
   */
  constructor(room, stage) {
    this.room = room;
    this.stage = stage;
  }

  /**
   * @param {Update} update
   * @param {boolean} resync Whether it replaces all that has not been shown yet.
   */
  push(update, resync) {
    if (resync) this.#drop();
    this.#queue.push(update);
    this.room.pace.backlog = this.#queue.length;
    if (!this.#running) this.#run();
  }

  /** Close the open hand, and drop what was still to be shown to its seat. */
  putAway() {
    const { room } = this;
    this.#drop();
    room.you = { ...room.you, seat: null };
    this.#setView(room.view && { ...room.view, ...NO_HAND });
    this.stage.seatChanged();
  }

  #drop() {
    this.#queue.length = 0;
    this.#showing = null;
    this.room.pace.rush();
  }

  async #run() {
    const { room } = this;
    this.#running = true;
    for (let update; (update = this.#showing = this.#queue.shift() ?? null);) {
      room.pace.backlog = this.#queue.length;
      room.pace.rushing = false;
      await attempt(this.#show.bind(this, update));
    }
    this.#running = false;
    room.idle = true;
    room.render();
  }

  /** @param {Update} update */
  async #show(update) {
    await attempt(() => this.#perform(update));
    if (update !== this.#showing) return;
    this.#adopt(update);
    this.room.seq = update.seq;
    this.#setView(update.view);
    this.stage.shown(update);
  }

  /** @param {Update} update */
  async #perform(update) {
    const { room } = this;
    const game = update.view && this.stage.gameFor(update.view);
    if (update.you.seat !== room.seat) {
      room.idle = false;
      this.#adopt(update);
      this.#setView(update.view);
      this.stage.seatChanged();
    }
    const deals = (update.missed ?? update.events).some(({ type }) => type === "deal");
    // A shared device asks for a fresh view as each round ends, and must still get to read the scores.
    if (deals && room.view?.over && !update.view?.over && (!update.fresh || room.session.shared)) {
      room.idle = true;
      room.render();
      await this.stage.beforeDeal();
      if (update !== this.#showing) return;
    }
    // The scores of a round are held back until its last trick has been seen.
    if (update.fresh || deals || !update.view || !room.view) this.#adopt(update);
    const events = update.fresh ? this.#catchUp(update) : update.events;
    for (const event of events) {
      if (update !== this.#showing) return;
      const sentence = narrate(room, event);
      if (sentence && !update.fresh) record(sentence);
      if (sentence) announce(sentence, event);
      if (!game || event.type === "seat") continue;
      room.idle = false;
      await attempt(() => game.animate(event, update.view));
    }
  }

  /** @param {Update} update */
  #adopt({ table, you }) {
    this.room.table = table ?? this.room.table;
    this.room.you = you;
  }

  /** @param {View | null} view */
  #setView(view) {
    this.room.view = view;
    if (view) this.stage.gameFor(view).show(view);
  }

  /**
   * Tell what a fresh view skipped over.
   * @param {Update} update
   * @returns {TableEvent[]} What is still worth animating.
   */
  #catchUp(update) {
    const { room } = this;
    if (!update.missed) return [];
    setHistory(narrateAll(room, [...(update.earlier ?? []), ...update.missed]));
    const { replay, news } = catchUp(update, room.session.shared);
    // A shared device with no hand open has nobody to tell.
    const told = room.seat !== null && room.session.hasLooked;
    showMeanwhile(told ? narrateAll(room, news) : []);
    return replay;
  }
}
