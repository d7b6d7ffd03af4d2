// The cover that hides the table while a shared device changes hands.

/** @import {Room} from "../room.js" */
/** @import {Sharing} from "../sharing.js" */

import { need } from "../../common/dom.js";
import { t } from "../../common/text.js";
import { toast } from "../../common/toast.js";
import { speak } from "../voice.js";

// A tap meant for the last card must not uncover the next hand.
const DEAF_MS = 700;

const dialog = need("#hand-over", HTMLDialogElement);
const title = need("#hand-over-title", HTMLElement);
const button = need(".gold", HTMLButtonElement, dialog);

export class HandOver {
  #timer = 0;
  #room;
  #sharing;

  /**
   * @param {Room} room
   * @param {Sharing} sharing
   */
  constructor(room, sharing) {
    this.#room = room;
    this.#sharing = sharing;
    button.addEventListener("click", () => {
      if (button.hasAttribute("aria-disabled")) return;
      if (!room.session.online) toast(t("table.reconnecting"));
      sharing.take();
    });
    dialog.addEventListener("cancel", (event) => event.preventDefault());
    dialog.addEventListener("close", () => this.draw());
  }

  draw() {
    const room = this.#room;
    const { next } = this.#sharing;
    if (next === null) return dialog.close();
    const words = t("table.hand_over", { name: room.name(next) });
    if (dialog.open && title.textContent === words) return;
    need("#hand-over-animal", HTMLElement).textContent = room.animal(next);
    title.textContent = words;
    button.setAttribute("aria-disabled", "true");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => button.removeAttribute("aria-disabled"), DEAF_MS);
    if (!dialog.open) dialog.showModal();
    speak(words);
  }
}
