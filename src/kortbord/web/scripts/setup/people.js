// The people who will sit at this device. The first is the device's owner.

import { nameOf } from "../common/animals.js";
import { button, el, icon, need } from "../common/dom.js";
import { load, save } from "../common/store.js";
import { t } from "../common/text.js";
import { askPerson, avatar } from "../person/fields.js";
import { freeAnimal, me, rememberMe } from "../person/me.js";

/** @typedef {import("../person/me.js").Person} Person */

export class People {
  /** @type {Person[]} */
  #all = [me(), ...load("companions", [])];
  /** @type {Person[]} */
  #family = [];
  #room = 1;
  #root;

  /** @param {HTMLElement} root It gets a "change" event when the people do. */
  constructor(root) {
    this.#root = root;
  }

  /** Those there is room for. */
  get seated() {
    return this.#all.slice(0, this.#room);
  }

  /**
   * @param {number} room How many may sit at this device.
   * @param {Person[]} family Offered with one tap.
   */
  show(room, family) {
    if (room === this.#room && family === this.#family) return;
    this.#room = room;
    this.#family = family;
    this.#draw();
  }

  #draw() {
    const { seated } = this;
    this.#root.hidden = !this.#room;
    need("ul", HTMLElement, this.#root).replaceChildren(
      ...seated.map((person, index) => this.#row(person, index)),
    );
    const absent = this.#family.filter((member) =>
      seated.every((person) => nameOf(person) !== nameOf(member)),
    );
    const offers = absent.map((member) =>
      button({ class: "button" }, () => this.#take(member), avatar(member.animal), nameOf(member)),
    );
    const add = () => askPerson({}, seated, (person) => this.#put(seated.length, person));
    if (this.#room > 1)
      offers.push(button({ class: "button" }, add, icon("plus"), t("person.add_here")));
    need(".chips", HTMLElement, this.#root).replaceChildren(
      ...(this.#room === 1 || seated.length < this.#room ? offers : []),
    );
  }

  /**
   * @param {Person} person
   * @param {number} index
   */
  #row(person, index) {
    const name = nameOf(person);
    const others = this.seated.filter((other) => other !== person);
    const edit = () => askPerson(person, others, (changed) => this.#put(index, changed));
    const words = el("span", {}, name, el("small", {}, t("person.edit")));
    const row = el("li", {}, button({ class: "who" }, edit, avatar(person.animal), words));
    const remove = { class: "button quiet icon-only", "aria-label": t("person.remove", { name }) };
    if (others.length) row.append(button(remove, () => this.#put(index), icon("close")));
    return row;
  }

  /**
   * A member of the family joins, or takes the seat of one who is alone or has no name.
   * @param {Person} member
   */
  #take({ name, animal }) {
    const index =
      this.#room === 1 || (this.#all.length === 1 && !this.#all[0].name) ? 0 : this.seated.length;
    this.#all = this.#all.filter((person, place) => place <= index || person.name !== name);
    this.#put(index, { name, animal: freeAnimal(this.seated.slice(0, index), animal) });
  }

  /**
   * @param {number} index
   * @param {Person[]} person Nobody, to empty the place.
   */
  #put(index, ...person) {
    this.#all.splice(index, 1, ...person);
    rememberMe(this.#all[0]);
    save("companions", this.#all.slice(1));
    this.#draw();
    this.#root.dispatchEvent(new Event("change", { bubbles: true }));
    // After the dialog has closed: the button that opened it is gone.
    setTimeout(() =>
      this.#root
        .querySelectorAll(/** @type {"button"} */ (".who"))
        [Math.min(index, this.seated.length - 1)].focus(),
    );
    return true;
  }
}
