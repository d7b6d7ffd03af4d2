// Shows updates in order: their events are animated, and then their view is the truth.

/** @import {Game, TableEvent, Update} from "./types.js" */
/** @import {Room} from "./room.js" */

import { narrate } from "./narration.js";
import { showMeanwhile } from "./panels/meanwhile.js";
import { announce } from "./voice.js";

/**
 * @typedef {object} Stage
 * @property {(view: any) => Game} gameFor
 * @property {() => Promise<void>} beforeDeal Waits until this device is ready for new cards.
 * @property {(update: Update) => void} shown
 */

export class Director {
  /** @type {Update[]} */
  #queue = [];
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
    if (resync) {
      this.#queue.length = 0;
      this.room.pace.rush();
    }
    this.#queue.push(update);
    this.room.pace.backlog = this.#queue.length;
    if (!this.#running) this.#run();
  }

  async #run() {
    const { room } = this;
    this.#running = true;
    try {
      for (let update; (update = this.#queue.shift()); ) {
        room.pace.backlog = this.#queue.length;
        room.pace.rushing = false;
        await this.#show(update);
      }
    } finally {
      this.#running = false;
      room.idle = true;
      room.render();
    }
  }

  /** @param {Update} update */
  async #show(update) {
    const { room } = this;
    const game = update.view && this.stage.gameFor(update.view);
    const events = update.fresh ? this.#catchUp(update) : update.events;
    const deals = events.some(({ type }) => type === "deal");
    if (deals && !update.fresh && room.view?.over) {
      room.idle = true;
      room.render();
      await this.stage.beforeDeal();
    }
    // The scores of a round are held back until its last trick has been seen.
    if (update.fresh || deals || !update.view || !room.view) this.#adopt(update);
    for (const event of events) {
      const sentence = narrate(room, event);
      if (sentence) announce(sentence, event);
      if (!game || event.type === "seat") continue;
      room.idle = false;
      await game.animate(event, update.view);
    }
    this.#adopt(update);
    room.view = update.view;
    room.seq = update.seq;
    game?.show(update.view);
    if (!room.pace.rushing) this.stage.shown(update);
  }

  /** @param {Update} update */
  #adopt({ table, you }) {
    this.room.table = table ?? this.room.table;
    this.room.you = you;
  }

  /**
   * Tell what a fresh view skipped over. A deal that nobody has played from is still animated.
   * @param {Update} update
   * @returns {TableEvent[]}
   */
  #catchUp(update) {
    const missed = update.missed ?? [];
    const types = missed.map(({ type }) => type);
    const deal = types.lastIndexOf("deal");
    this.#adopt(update);
    if (!update.view) return [];
    if (deal >= 0 && types.slice(deal + 1).every((type) => ["passed", "out", "seat", "arranged"].includes(type))) {
      return missed.slice(deal).filter(({ type }) => type === "deal" || type === "out");
    }
    showMeanwhile(this.room, missed.slice(Math.max(0, deal)));
    return [];
  }
}
