// The players' names and who deals, as fields: on a new sheet, and when one is changed.

import { el, icon, need } from "../common/dom.js";
import { t } from "../common/text.js";

/** The fields of templates/sheet/player_fields.html. Sends "input" on every change. */
export class PlayerFields {
  #root;
  #list;
  #dealer;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#list = need("ol", HTMLElement, root);
    this.#dealer = need("select", HTMLSelectElement, root);
    this.fewest = Number(root.dataset.fewest);
    this.most = Number(root.dataset.most);
    root.addEventListener("input", () => this.#offerDealers(this.dealer));
    root.querySelector("[data-add]")?.addEventListener("click", () => {
      this.#change([...this.typed, ""]);
      [...this.#list.querySelectorAll("input")].pop()?.focus();
    });
  }

  /** The fields as they stand, empty ones too. */
  get typed() {
    return [...this.#list.querySelectorAll("input")].map(({ value }) => value.trim());
  }

  get names() {
    return this.typed.map((name, seat) => name || t("sheet.player", { number: seat + 1 }));
  }

  get dealer() {
    return this.#dealer.selectedIndex;
  }

  /**
   * @param {string[]} names
   * @param {number} dealer
   */
  fill(names, dealer = names.length - 1) {
    this.#list.replaceChildren(
      ...names.map((name, seat) => this.#row(name, seat, names.length > this.fewest)),
    );
    this.#root.querySelector("[data-add]")?.toggleAttribute("hidden", names.length >= this.most);
    this.#offerDealers(dealer);
  }

  /**
   * Seat someone in the first empty place, or in a new one.
   * @param {string} name
   */
  seat(name) {
    const { typed } = this;
    typed[typed.includes("") ? typed.indexOf("") : typed.length] = name;
    this.#change(typed.slice(0, this.most));
  }

  /** @param {string[]} names */
  #change(names) {
    this.fill(names);
    this.#root.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /**
   * @param {string} name
   * @param {number} seat
   * @param {boolean} canGo
   */
  #row(name, seat, canGo) {
    const label = t("sheet.player", { number: seat + 1 });
    const input = el("input", {
      type: "text",
      value: name,
      maxlength: this.#root.dataset.longest,
      placeholder: label,
      "aria-label": label,
      autocapitalize: "words",
    });
    const remove = el(
      "button",
      {
        type: "button",
        class: "button quiet icon-only",
        "aria-label": t("sheet.remove_player", { number: seat + 1 }),
      },
      icon("close"),
    );
    remove.addEventListener("click", () => {
      this.#change(this.typed.filter((_, other) => other !== seat));
      need("[data-add]", HTMLElement, this.#root).focus();
    });
    return el("li", {}, input, canGo ? remove : "");
  }

  /** @param {number} chosen */
  #offerDealers(chosen) {
    const { names } = this;
    if (String(names) !== String([...this.#dealer.options].map(({ text }) => text))) {
      this.#dealer.replaceChildren(...names.map((name) => el("option", {}, name)));
    }
    this.#dealer.selectedIndex = chosen;
  }
}
