// Putting one's own fan in a new order: by chance with one tap, or by hand with two taps a card.

/** @import {Action, SvarteperView} from "../types.js" */
/** @import {Room} from "../room.js" */

import { t } from "../../common/text.js";
import { toast } from "../../common/toast.js";

export class OwnFan {
  arranging = false;
  /** @type {string | null} The card that is about to be moved. */
  lifted = null;
  #room;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
  }

  /**
   * @param {SvarteperView} view
   * @returns {Action[]}
   */
  actions(view) {
    if (view.hand.length < 2 || view.over) return [];
    return [
      {
        name: "shuffle",
        icon: "shuffle",
        label: t("table.shuffle"),
        run: () => this.#shuffle(view),
      },
      {
        name: "arrange",
        icon: "cards",
        label: t("table.arrange"),
        pressed: this.arranging,
        run: () => this.#toggle(),
      },
    ];
  }

  /**
   * Lift a card, or put the lifted one in this card's place.
   * @param {SvarteperView} view
   * @param {number} position
   */
  tap(view, position) {
    const from = this.lifted ? view.hand.indexOf(this.lifted) : -1;
    this.lifted = from < 0 ? view.hand[position] : null;
    if (from < 0 || from === position) return;
    const order = [...view.hand.keys()];
    order.splice(position, 0, ...order.splice(from, 1));
    this.#send(view, order);
    if (view.by_hand) return;
    this.#room.session.send({ type: "by_hand", seat: this.#room.seat, on: true });
    toast(t("table.by_hand_now"));
  }

  stop() {
    this.arranging = false;
    this.lifted = null;
  }

  #toggle() {
    this.arranging = !this.arranging;
    this.lifted = null;
    this.#room.render();
  }

  /** @param {SvarteperView} view */
  #shuffle(view) {
    const lots = crypto.getRandomValues(new Uint32Array(view.hand.length));
    this.#send(
      view,
      [...view.hand.keys()].sort((a, b) => lots[a] - lots[b]),
    );
  }

  /**
   * @param {SvarteperView} view
   * @param {number[]} order
   */
  #send({ turn, fans }, order) {
    const { seat, session } = this.#room;
    if (seat !== null)
      session.send({
        type: "move",
        seat,
        turn,
        move: `arrange ${order.join(" ")}`,
        fan: fans[seat],
      });
  }
}
