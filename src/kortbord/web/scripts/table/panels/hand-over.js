// Several people on one device. The page holds one hand at most, and none while it changes hands.

/** @import {Room} from "../room.js" */

import { need } from "../../common/dom.js";
import { t } from "../../common/text.js";
import { speak } from "../voice.js";

// A tap meant for the last card must not uncover the next hand.
const DEAF_MS = 700;

const dialog = need("#hand-over", HTMLDialogElement);
const button = need("button", HTMLButtonElement, dialog);

export class HandOver {
  /** @type {number | null} The seat that the device is on its way to. */
  #next = null;
  #taken = false;
  #shared = false;
  #room;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    button.addEventListener("click", () => {
      if (button.ariaDisabled === "true") return;
      this.#taken = true;
      room.session.lookAs(this.#next);
    });
    dialog.addEventListener("cancel", (event) => event.preventDefault());
    dialog.addEventListener("close", () => this.#next !== null && !dialog.open && dialog.showModal());
  }

  /** Follow the view, after each update. */
  update() {
    const { you, view, session } = this.#room;
    const shared = you.seats.length > 1;
    if (this.#shared && !shared) session.lookAs(undefined);
    this.#shared = shared;
    if (!shared || !view || view.over || (this.#taken && you.seat === this.#next)) this.#uncover();
    if (!shared || !view) return;
    if (view.over && you.seat !== null) return session.lookAs(null);
    const due = you.seats.filter((seat) => view.to_act.includes(seat));
    if (this.#next === null && due.length && (you.seat === null || !due.includes(you.seat))) this.to(due[0]);
  }

  /** @param {number} seat */
  to(seat) {
    const room = this.#room;
    const name = room.name(seat);
    this.#next = seat;
    need("#hand-over-animal", HTMLElement).textContent = room.animal(seat);
    need("#hand-over-title", HTMLElement).textContent = t("table.hand_over", { name });
    button.ariaDisabled = "true";
    setTimeout(() => (button.ariaDisabled = null), DEAF_MS * Math.min(1, room.pace.tempo));
    if (!dialog.open) dialog.showModal();
    speak(t("table.hand_over", { name }));
    if (room.seat !== null) room.session.lookAs(null);
  }

  #uncover() {
    this.#next = null;
    this.#taken = false;
    dialog.close();
  }
}
