// A Svarteper round as the table shows it, and how each event moves it on.

/** @import {SvarteperView, TableEvent} from "../types.js" */
/** @import {Room} from "../room.js" */

import { display } from "../../common/display.js";
import { t } from "../../common/text.js";
import { showBanner } from "../board/cues.js";
import { backKey } from "../layout/seats.js";
import { loserSentence } from "../narration.js";
import { play } from "../sound.js";
import { announce, speak } from "../voice.js";
import { DRAWN_BACK } from "./layout.js";
import { PairHunt } from "./pair-hunt.js";

export class Scene {
  dealing = false;
  /** What is happening, while no one is asked to act. */
  caption = "";
  /** @type {{seat: number, cards: string[], from?: string} | null} Cards in the middle, on their way to a seat. */
  shown = null;
  /** @type {number | null} The place in the fan that a card is being drawn from. */
  taking = null;
  /** @type {string | undefined} The card that a new back in a fan comes from. */
  arriving;
  /** @type {number | null} A seat that is putting its fan in a new order. */
  gathered = null;
  /** @type {PairHunt | null} */
  hunt = null;

  /**
   * @param {Room} room
   * @param {SvarteperView} view
   */
  constructor(room, view) {
    this.room = room;
    this.view = structuredClone(view);
  }

  /**
   * @param {TableEvent} event
   * @param {SvarteperView} next
   */
  async animate(event, next) {
    const { room, view } = this;
    switch (event.type) {
      case "deal":
        return this.#deal(event, next);
      case "first_look":
        return this.#firstLook(event, next);
      case "draw":
        return this.#draw(event, next);
      case "pair":
        this.caption = room.about("table.got_pair", event.seat);
        view.sizes[event.seat] -= 1;
        return this.#layDown(event.seat, [
          ...new Set([...(this.shown?.cards ?? []), ...event.cards]),
        ]);
      case "out":
        showBanner(room.about("table.event.out", event.seat));
        if (event.seat === room.seat) play("cheer");
        return room.pause(600);
      case "arranged":
        if (event.seat !== view.source || event.seat === room.seat) return;
        this.gathered = event.seat;
        play("sweep");
        return room.pause(300);
      case "round_over":
        this.view = structuredClone(next);
        this.caption = loserSentence(room, event.points);
        play("miaow");
        return room.pause(2400);
    }
  }

  /** Whether the viewer lays down pairs by hand. */
  get #byHand() {
    return display.findPairs || this.room.child || this.room.table.lesson;
  }

  /**
   * @param {TableEvent} event
   * @param {SvarteperView} next
   */
  async #deal({ hand, sizes, dealer }, next) {
    const { room } = this;
    const nothing = () => next.sizes.map(() => []);
    const empty = {
      hand: [],
      sizes: next.sizes.map(() => 0),
      piles: nothing(),
      revealed: nothing(),
    };
    this.view = { ...next, ...empty, to_act: [], source: null, over: false };
    this.dealing = true;
    this.caption = room.about("table.dealing", dealer);
    room.render();
    Object.assign(this.view, { hand: [...hand], sizes: [...sizes] });
    play("deal");
    await room.pause(1100);
    this.dealing = false;

    for (const step of next.piles.keys()) {
      const seat = ((room.seat ?? 0) + step) % next.piles.length;
      const cards = next.piles[seat];
      if (!cards.length) continue;
      this.caption = room.about("table.lays_down", seat, {
        pairs: t("common.pairs", { count: cards.length / 2 }),
      });
      if (seat === room.seat && this.#byHand) {
        await this.#findPairs(seat, cards);
        continue;
      }
      announce(this.caption);
      this.view.sizes[seat] -= cards.length;
      await this.#layDown(seat, cards, seat === room.seat ? 1200 : 800);
    }
  }

  /**
   * On a shared device the deal was shown with no hand open. Whoever finds their own pairs gets them back.
   * @param {TableEvent} deal
   * @param {SvarteperView} next
   */
  async #firstLook(deal, next) {
    const { seat } = this.room;
    if (seat === null || !this.#byHand || !next.piles[seat].length) return;
    const pairs = next.piles[seat];
    const hand = deal.hand.filter(
      (/** @type {string} */ card) => next.hand.includes(card) || pairs.includes(card),
    );
    this.view = { ...structuredClone(next), hand, to_act: [], source: null };
    this.view.piles[seat] = [];
    this.view.sizes[seat] = hand.length;
    await this.#findPairs(seat, pairs);
  }

  /**
   * @param {number} seat
   * @param {string[]} cards The pairs to find, one after another.
   */
  async #findPairs(seat, cards) {
    for (let left = cards; left.length;) {
      const pair = await this.#hunt(new PairHunt(this, left));
      if (this.room.pace.rushing) return;
      left = left.filter((card) => !pair.includes(card));
      this.caption = this.room.about("table.got_pair", seat);
      const names = this.room.cardNames(...(pair[0][0] === "P" ? [pair[0]] : pair));
      announce(names);
      speak(names);
      this.view.sizes[seat] -= 2;
      await this.#layDown(seat, pair);
    }
  }

  /** @param {PairHunt} hunt */
  async #hunt(hunt) {
    this.hunt = hunt;
    const pair = await hunt.found();
    this.hunt = null;
    return pair;
  }

  /**
   * @param {TableEvent} event
   * @param {SvarteperView} next
   */
  async #draw({ seat, source, position, card }, next) {
    const { room, view } = this;
    Object.assign(view, { source, to_act: [seat] });
    this.taking = position;
    if (seat !== room.seat) await room.pause(300);
    this.taking = null;

    view.sizes[source] -= 1;
    view.hand = view.hand.filter((held) => held !== card);
    view.source = null;
    this.caption = t(
      seat === room.seat
        ? "table.drawing.mine"
        : source === room.seat
          ? "table.drawing.yours"
          : "table.drawing",
      {
        name: room.name(seat),
        source: room.name(source),
      },
    );
    this.shown = { seat, cards: [card ?? DRAWN_BACK], from: backKey(source, position) };
    play("card");
    await room.pause(seat === room.seat ? 1000 : 600);

    if (next.piles[seat].includes(card)) {
      if (seat === room.seat && this.#byHand)
        await this.#hunt(new PairHunt(this, next.piles[seat].slice(-2), card));
      return;
    }
    this.shown = null;
    this.arriving = card ?? DRAWN_BACK;
    view.sizes[seat] += 1;
    if (seat === room.seat) view.hand.push(card);
    await room.pause(seat === room.seat ? 600 : 350);
  }

  /**
   * Show pairs in the middle, and send them to their pile.
   * @param {number} seat
   * @param {string[]} cards
   */
  async #layDown(seat, cards, ms = 800) {
    const { room, view } = this;
    view.hand = view.hand.filter((held) => !cards.includes(held));
    this.shown = { seat, cards };
    play("pair");
    await room.pause(ms);
    this.shown = null;
    view.piles[seat] = [...view.piles[seat], ...cards];
    await room.pause(250);
  }
}
