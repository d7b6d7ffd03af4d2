// Playing Spardame: what a tap on a card does, and what the player is asked.

/** @import {Action, Game, Picture, Placement, Prompt, SpardameView, TableEvent} from "../types.js" */
/** @import {Frame} from "../layout/frame.js" */
/** @import {Room} from "../room.js" */
/** @import {Advice} from "./lesson.js" */

import { display } from "../../common/display.js";
import { capitalised, cardName, joinNames, passDirection, spoken, t } from "../../common/text.js";
import { toast, toastError } from "../../common/toast.js";
import { DoubleTap } from "../double-tap.js";
import { raised } from "../layout/fan.js";
import { dealtOut } from "../layout/seats.js";
import { speak } from "../voice.js";
import { handCards, hiddenHands, takenCards, trickCards } from "./layout.js";
import { lessonAdvice } from "./lesson.js";
import { Scene } from "./scene.js";

/** @implements {Game} */
export class Spardame {
  /** @type {string[]} */
  #selected = [];
  /** @type {Advice | null} */
  #hint = null;
  /** Names the decision that the selection and the hint belong to. */
  #decision = "";
  #doubleTap = new DoubleTap();

  /**
   * @param {Room} room
   * @param {SpardameView} view
   */
  constructor(room, view) {
    this.room = room;
    this.scene = new Scene(room, view);
  }

  /** @param {SpardameView} view */
  show(view) {
    this.scene = new Scene(this.room, view);
    const decision = `${this.room.seat} ${view.round} ${view.turn} ${view.hand}`;
    if (decision === this.#decision) return;
    this.#decision = decision;
    this.#selected = [];
    this.#hint = null;
  }

  /**
   * @param {TableEvent} event
   * @param {SpardameView} next
   */
  animate(event, next) {
    return this.scene.animate(event, next);
  }

  handSpace() {
    return Math.floor(52 / this.room.table.seats.length);
  }

  describe() {
    const { room } = this;
    const { trick, points } = this.scene.view;
    const plays = trick.map(({ seat, card }) =>
      room.about("table.event.play", seat, { card: cardName(card) }),
    );
    const taken = points.map(
      (count, seat) => `${room.name(seat)}: ${t("common.points", { count })}.`,
    );
    return [...(plays.length ? plays : [t("table.no_trick")]), ...taken].join(" ");
  }

  /** @returns {Prompt} */
  prompt() {
    const { room, scene } = this;
    const { view, release, winner } = scene;
    if (winner !== null) {
      const text = room.about("table.event.trick", winner);
      return {
        text,
        actions: release
          ? [{ name: "gather", icon: "next", label: t("table.go_on"), main: true, run: release }]
          : [],
      };
    }
    if (!room.myTurn) return { text: this.#waitingText(), actions: this.#actions() };
    return {
      text: this.#request(view),
      yours: true,
      group: "hand",
      note: this.#advice()?.text,
      actions: this.#actions(),
    };
  }

  /**
   * @param {Frame} frame
   * @returns {Picture}
   */
  picture(frame) {
    const { room, scene } = this;
    const { view, dealing, winner, release } = scene;
    const hand =
      room.seat === null ? [] : handCards(view, frame, room.seat).map((card) => this.#inHand(card));
    const hands = [hand, ...hiddenHands(view, frame, room.seat)];
    const trick = trickCards(view, frame, winner).map((card) =>
      release
        ? { ...card, control: { group: "trick", label: cardName(card.face), tap: release } }
        : card,
    );
    const broken = view.hearts_broken && room.table.rules.hearts_must_break;
    const status = [
      t("common.round", { number: view.round + 1 }),
      ...(broken ? [t("table.hearts_broken")] : []),
    ];
    return {
      cards: [
        ...trick,
        ...hands.flatMap((cards) => (dealing ? dealtOut(cards, frame) : cards)),
        ...takenCards(view, frame),
      ],
      seats: view.points.map((count, seat) => ({
        stat: t("common.points", { count }),
        active: view.to_act.includes(seat),
      })),
      pointAt: this.#advice()?.strict
        ? this.#advice()?.cards.find((card) => !this.#selected.includes(card))
        : undefined,
      arrow: view.phase === "pass" && room.myTurn ? this.#passArrow() : undefined,
      status: status.join("\n"),
    };
  }

  #advice() {
    if (!this.room.myTurn) return null;
    return this.#hint ?? (this.room.table.lesson ? lessonAdvice(this.scene.view) : null);
  }

  #passArrow() {
    const from = this.room.seat ?? 0;
    const players = this.room.table.seats.length;
    return { from, to: (from + this.scene.view.pass_offset + players) % players };
  }

  #waitingText() {
    const { room } = this;
    const { view, dealing } = this.scene;
    const others = view.to_act.filter((seat) => seat !== room.seat);
    if (dealing) return room.about("table.dealing", view.dealer);
    if (others.length)
      return t(view.phase === "pass" ? "table.waiting_pass" : "table.waiting", {
        name: room.names(others),
      });
    return view.received.length && view.hand.length === this.handSpace()
      ? t("table.received_marked")
      : "";
  }

  /** @param {SpardameView} view */
  #request({ phase, pass_offset: offset, pass_count: count, trick, playable }) {
    if (phase === "pass") {
      const direction = passDirection(offset, this.room.table.seats.length);
      return t("table.choose_pass", {
        count,
        direction,
        name: this.room.name(this.#passArrow().to),
      });
    }
    if (!trick.length)
      return playable.length === 1
        ? t("table.lead_card", { card: cardName(playable[0]) })
        : t("table.lead");
    const suit = trick[0].card[0];
    return t(playable[0][0] === suit ? "table.follow" : "table.void", spoken({ suit }));
  }

  #actions() {
    const { room } = this;
    const { view } = this.scene;
    const selected = this.#selected;
    /** @type {Action[]} */
    const actions = [];
    if (view.can_take_back && !room.table.lesson) {
      const run = () => room.act("take_back", { seat: room.seat, turn: room.view?.turn });
      actions.push({
        name: "take-back",
        icon: "undo",
        label: t("table.take_back"),
        disabled: !room.settled,
        run,
      });
    }
    if (room.table.hints && room.seat !== null && !view.can_skip && !this.#advice()?.strict) {
      actions.push({
        name: "hint",
        icon: "hint",
        label: t("table.hint"),
        disabled: !room.myTurn,
        run: () => this.#askHint(),
      });
    }
    if (room.myTurn && view.phase === "pass") {
      const label = t("table.pass", { chosen: selected.length, count: view.pass_count });
      const disabled = selected.length !== view.pass_count;
      actions.push({
        name: "pass",
        icon: "up",
        label,
        main: true,
        disabled,
        run: () => this.#pass(),
      });
    } else if (room.myTurn && selected.length) {
      actions.push({
        name: "play",
        icon: "check",
        label: t("table.play"),
        main: true,
        run: () => room.move(`play ${selected[0]}`),
      });
    }
    return actions;
  }

  /**
   * @param {Placement} card
   * @returns {Placement}
   */
  #inHand(card) {
    const { view } = this.scene;
    const code = card.key;
    const selected = this.#selected.includes(code);
    const barred = this.room.myTurn && !view.playable.includes(code);
    const received = view.received.includes(code) && view.hand.length === this.handSpace();
    const label = received ? t("table.received_card", { card: cardName(code) }) : cardName(code);
    const toggles = view.phase === "pass" || display.confirm;
    return {
      ...card,
      ...(selected ? raised(card) : {}),
      marks: {
        chosen: selected,
        barred,
        received,
        hinted: Boolean(this.#advice()?.cards.includes(code)),
      },
      control: {
        group: "hand",
        label,
        barred,
        pressed: toggles ? selected : undefined,
        tap: () => this.#tap(code),
      },
    };
  }

  /** @param {string} card */
  #tap(card) {
    const { room } = this;
    const { view, release } = this.scene;
    if (release) return release();
    if (!room.myTurn)
      return room.settled && !view.over ? toast(t("illegal.not_your_turn")) : undefined;
    const refusal = this.#refusal(card);
    if (refusal) {
      speak(refusal);
      return toast(refusal);
    }
    if (display.confirm && this.#doubleTap.repeats(card)) return;
    const selected = this.#selected.includes(card);
    if (view.phase !== "pass") {
      if (selected || !display.confirm) return void room.move(`play ${card}`);
      this.#selected = [card];
    } else if (selected) {
      this.#selected = this.#selected.filter((other) => other !== card);
    } else if (this.#selected.length < view.pass_count) {
      this.#selected.push(card);
    } else {
      toast(t("table.pass_full", { count: view.pass_count }));
    }
    room.render();
  }

  /** @param {string} card */
  #refusal(card) {
    const refusal = this.scene.view.refusals[card];
    if (refusal) return t(`illegal.${refusal.reason}`, spoken(refusal.details));
    const advice = this.#advice();
    if (!advice?.strict || advice.cards.includes(card)) return null;
    return t("lesson.follow_hand", { cards: joinNames(advice.cards.map(cardName)) });
  }

  #pass() {
    const count = this.scene.view.pass_count;
    if (this.#selected.length === count) this.room.move(`pass ${this.#selected.join(" ")}`);
    else toast(t("illegal.wrong_pass_count", { count }));
  }

  async #askHint() {
    const { room } = this;
    if (!room.myTurn) return;
    const decision = this.#decision;
    try {
      const { cards, reason, details } = await room.session.ask("GET", `hint?seat=${room.seat}`);
      if (decision !== this.#decision) return;
      const [names, why] = [
        joinNames(cards.map(cardName)),
        capitalised(t(reason, spoken(details))),
      ];
      const namesItself =
        cards.length === 1 && details.card === cards[0] && why.toLowerCase().includes(names);
      this.#hint = {
        cards,
        text: namesItself ? why : t("table.hint_text", { cards: capitalised(names), reason: why }),
      };
      room.render();
    } catch (error) {
      toastError(error);
    }
  }
}
