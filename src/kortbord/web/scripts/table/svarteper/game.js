// Playing Svarteper: what a tap on a card does, and what the player is asked.

/** @import {Action, Game, Picture, Placement, Prompt, Signal, SvarteperView, TableEvent} from "../types.js" */
/** @import {Frame} from "../layout/frame.js" */
/** @import {Room} from "../room.js" */

import { display } from "../../common/display.js";
import { t } from "../../common/text.js";
import { toast } from "../../common/toast.js";
import { DoubleTap } from "../double-tap.js";
import { raised } from "../layout/fan.js";
import { Bluff } from "./bluff.js";
import { fanCards, openCards } from "./layout.js";
import { lessonNote } from "./lesson.js";
import { OwnFan } from "./own-fan.js";
import { Scene } from "./scene.js";

/** @implements {Game} */
export class Svarteper {
  #doubleTap = new DoubleTap();

  /**
   * @param {Room} room
   * @param {SvarteperView} view
   */
  constructor(room, view) {
    this.room = room;
    this.scene = new Scene(room, view);
    this.bluff = new Bluff(room);
    this.ownFan = new OwnFan(room);
  }

  /** @param {SvarteperView} view */
  show(view) {
    const { room, bluff } = this;
    const before = this.scene.view;
    const drawing =
      room.seat !== null && view.to_act.includes(room.seat) && before.to_act.includes(room.seat);
    if (drawing && bluff.finger(before) !== null && bluff.finger(view) === null)
      toast(t("table.fan_changed"));
    if (view.hand.length < 2 || (view.to_act[0] === room.seat && !drawing)) this.ownFan.stop();
    this.scene = new Scene(room, view);
    // Bait is not stored, so it is shown again to a drawer who may have come since.
    const bait =
      view.source === room.seat && view.source !== null ? bluff.bait(view, view.source) : null;
    if (bait !== null && view.source !== null) bluff.make("bait", bait, view.fans[view.source]);
  }

  /**
   * @param {TableEvent} event
   * @param {SvarteperView} next
   */
  async animate(event, next) {
    await this.scene.animate(event, next);
    if (event.type === "draw") this.bluff.lift(event.seat);
  }

  /** @param {Signal} signal */
  signal(signal) {
    this.bluff.hear(signal, this.scene.view);
  }

  handSpace() {
    return this.scene.view.hand.length;
  }

  describe() {
    return this.scene.view.sizes
      .map((_, seat) => `${this.room.name(seat)}: ${this.#stat(seat)}.`)
      .join(" ");
  }

  /** @returns {Prompt} */
  prompt() {
    const prompt = this.#request();
    return this.room.table.lesson ? { ...prompt, note: lessonNote(this.scene) } : prompt;
  }

  /**
   * @param {Frame} frame
   * @returns {Picture}
   */
  picture(frame) {
    const { room, scene } = this;
    const { view } = scene;
    const finger = scene.taking ?? this.bluff.finger(view);
    const fans = fanCards(scene, frame).map((cards, seat) =>
      cards.map((card, position) =>
        this.#inFan(card, seat, position, seat === view.source && position === finger),
      ),
    );
    const source = view.source === null ? [] : fans[view.source];
    const offered =
      (room.child || room.table.lesson) && room.myTurn
        ? source[Math.floor(source.length / 2)]
        : undefined;
    const touched = finger === null ? undefined : source[finger];
    const { rounds } = room.table.rules;
    return {
      cards: [
        ...source,
        ...fans.filter((cards) => cards !== source).flat(),
        ...openCards(scene, frame),
      ],
      seats: view.sizes.map((_, seat) => ({
        stat: this.#stat(seat),
        active: view.to_act.includes(seat) || view.revealed[seat].length > 0,
        safe: this.#isOut(seat),
      })),
      pointAt: scene.hunt?.hinted ?? (touched ?? offered)?.key,
      arrow: view.source === null ? undefined : { from: view.source, to: view.to_act[0] },
      status: rounds > 1 ? t("table.round_of", { number: view.round + 1, rounds }) : "",
    };
  }

  /** @param {number} seat */
  #isOut(seat) {
    const { view, dealing, shown } = this.scene;
    return !view.sizes[seat] && !dealing && shown?.seat !== seat;
  }

  /** @param {number} seat */
  #stat(seat) {
    return this.#isOut(seat)
      ? t("table.safe")
      : t("common.cards", { count: this.scene.view.sizes[seat] });
  }

  /** @returns {Prompt} */
  #request() {
    const { room, scene, ownFan } = this;
    const { view, hunt } = scene;
    if (hunt)
      return {
        text: t(hunt.drawn ? "table.find_partner" : "table.find_pair"),
        picture: "🔍",
        yours: true,
        group: "hand",
      };
    const actions = room.child ? [] : ownFan.actions(view);
    if (view.source === null)
      return { text: scene.caption, actions: view.to_act.length ? actions : [] };

    const [drawer] = view.to_act;
    const values = { name: room.name(drawer), source: room.name(view.source) };
    const picture = `${room.animal(view.source)}➜${room.animal(drawer)}`;
    if (ownFan.arranging)
      return { text: t(ownFan.lifted ? "table.arrange_where" : "table.arrange_which"), actions };
    if (view.source === room.seat)
      return {
        text: t(room.child ? "table.drawing.yours" : "table.bait_tip", values),
        picture,
        actions,
      };
    if (!room.myTurn)
      return {
        text: t(drawer === room.seat ? "table.drawing.mine" : "table.drawing", values),
        picture,
        actions,
      };

    const finger = this.bluff.finger(view);
    if (finger === null)
      return { text: t("table.draw_from", values), picture, yours: true, group: "fan", actions };
    /** @type {Action} */
    const draw = {
      name: "draw",
      icon: "check",
      label: t("table.draw"),
      main: true,
      run: () => this.#draw(finger),
    };
    return { text: t("table.confirm_draw"), picture, yours: true, actions: [draw] };
  }

  /**
   * @param {Placement} card
   * @param {number} seat
   * @param {number} position
   * @param {boolean} touched
   * @returns {Placement}
   */
  #inFan(card, seat, position, touched) {
    const { room, scene, ownFan } = this;
    const { view, hunt } = scene;
    const bait =
      this.bluff.bait(view, seat) === position && (seat === room.seat || seat === view.source);
    const placed = { ...card, ...(bait ? raised(card, card.headroom) : {}) };
    if (seat === room.seat) {
      const chosen = card.key === (hunt ? hunt.chosen : ownFan.lifted);
      const control = {
        group: "hand",
        label: room.cardNames(card.key),
        pressed: chosen || bait,
        tap: () => this.#tapOwn(position),
      };
      return {
        ...placed,
        ...(chosen ? raised(card) : {}),
        marks: { bait, chosen, glowing: touched },
        control,
      };
    }
    if (seat !== view.source || !room.myTurn)
      return { ...placed, marks: { bait, glowing: touched } };
    const label = t(bait ? "table.back_bait" : "table.back", {
      number: position + 1,
      count: view.sizes[seat],
      name: room.name(seat),
    });
    return {
      ...placed,
      marks: { bait, chosen: touched },
      control: { group: "fan", label, pressed: touched, tap: () => this.#touch(position) },
    };
  }

  /** @param {number} position */
  #tapOwn(position) {
    const { room, scene, ownFan, bluff } = this;
    const { view, hunt } = scene;
    if (hunt) return hunt.tap(view.hand[position]);
    if (room.seat === null || scene.shown || !view.to_act.length) return;
    if (ownFan.arranging) ownFan.tap(view, position);
    else
      bluff.make(
        "bait",
        bluff.bait(view, room.seat) === position ? null : position,
        view.fans[room.seat],
      );
    room.render();
  }

  /** @param {number} position */
  #touch(position) {
    const { room, bluff } = this;
    const { view } = this.scene;
    if (!room.myTurn || view.source === null) return;
    this.ownFan.stop();
    const slip = this.#doubleTap.repeats(position) && (room.child || display.confirm);
    if (bluff.finger(view) === position) {
      if (!slip) this.#draw(position);
      return;
    }
    bluff.make("finger", position, view.fans[view.source]);
    room.render();
  }

  /** @param {number} position */
  #draw(position) {
    const { source, fans } = this.scene.view;
    if (source !== null) this.room.move(`draw ${position}`, fans[source]);
  }
}
