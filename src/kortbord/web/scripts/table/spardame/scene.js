// A Spardame round as the table shows it, and how each event moves it on.

/** @import {SpardameView, TableEvent} from "../types.js" */
/** @import {Room} from "../room.js" */

import { display } from "../../common/display.js";
import { t } from "../../common/text.js";
import { showBanner } from "../board/cues.js";
import { play } from "../sound.js";

export class Scene {
  dealing = false;
  /** @type {number | null} The seat that takes the trick on the table. */
  winner = null;
  /** @type {(() => void) | null} Clears a trick that stays until it is tapped. */
  release = null;

  /**
   * @param {Room} room
   * @param {SpardameView} view
   */
  constructor(room, view) {
    this.room = room;
    this.view = structuredClone(view);
  }

  /**
   * @param {TableEvent} event
   * @param {SpardameView} next
   */
  async animate(event, next) {
    const { room, view } = this;
    switch (event.type) {
      case "deal":
        this.view = {
          ...structuredClone(next),
          hand: [],
          sizes: next.sizes.map(() => 0),
          to_act: [],
        };
        room.render();
        Object.assign(this.view, { hand: event.hand, sizes: event.sizes });
        this.dealing = true;
        play("deal");
        await room.pause(1000);
        this.dealing = false;
        break;
      case "exchange":
        // The last to pass sees their own cards leave before the new ones arrive.
        if (next.passed.length && !view.passed.length) {
          view.passed = next.passed;
          await room.pause(400);
        }
        this.view = { ...structuredClone(next), to_act: [] };
        play("sweep");
        await room.pause(900);
        break;
      case "play":
        view.hand = view.hand.filter((card) => card !== event.card);
        view.sizes[event.seat] -= 1;
        view.trick.push({ seat: event.seat, card: event.card });
        view.to_act = next.trick.length ? next.to_act : [];
        play("card");
        await room.pause(380);
        break;
      case "hearts_broken":
        view.hearts_broken = true;
        showBanner(t("table.event.hearts_broken"));
        break;
      case "queen":
        showBanner(t("table.event.queen"));
        play("omen");
        await room.pause(400);
        break;
      case "trick":
        await this.#gather(event.winner, next);
        break;
      case "round_over":
        if (event.slam !== null) showBanner(room.about("table.event.slam", event.slam));
        this.view = structuredClone(next);
        await room.pause(event.slam === null ? 400 : 1800);
        break;
    }
  }

  /**
   * @param {number} winner
   * @param {SpardameView} next
   */
  async #gather(winner, next) {
    const { room, view } = this;
    this.winner = winner;
    view.to_act = [winner];
    if (display.holdTrick && room.seat !== null) {
      await room.pace.until((done) => {
        this.release = done;
        room.render();
      });
      this.release = null;
    } else {
      await room.pause(1100);
    }
    Object.assign(view, { trick: [], taken: next.taken, points: next.points });
    play("sweep");
    await room.pause(380);
    this.winner = null;
  }
}
