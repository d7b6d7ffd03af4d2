// The score sheet, which also closes each round and offers the next.

/** @import {Action} from "../types.js" */
/** @import {Room} from "../room.js" */

import { host } from "../../common/host.js";
import "../../scores/score-sheet.js";

import { cardFace } from "../../common/card.js";
import { el, need } from "../../common/dom.js";
import { t } from "../../common/text.js";
import { aboutWaiting } from "../../lobby/waiting.js";
import { isSingleRound, loserSentence, losersOf, winnerSentence } from "../narration.js";
import { play } from "../sound.js";

const dialog = need("#results", HTMLDialogElement);
const nextButton = need("#results-next", HTMLButtonElement);

export class Results {
  /** The round whose end has been shown. */
  #closed = "";
  /** Whether this device has asked for the next deal. */
  #ready = false;
  /** @type {(() => void) | null} Lets in a deal that another device asked for. */
  #admit = null;
  #room;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    nextButton.addEventListener("click", () => this.#goOn());
    need("#results-company", HTMLElement).addEventListener("click", () => {
      room.session.send({ type: "rematch", match: room.table.match, lobby: true });
    });
  }

  /** @returns {Action} */
  get nextAction() {
    const over = this.#room.table.status === "over";
    const label =
      aboutWaiting("lobby.wait.again", this.#newcomers) ||
      t(over ? "table.again" : "table.next_round");
    return {
      name: over ? "again" : "next",
      icon: over ? "again" : "next",
      label,
      main: true,
      run: () => this.#goOn(),
    };
  }

  /** Those whom the next match must make room for, by way of the lobby. */
  get #newcomers() {
    const { status, waiting } = this.#room.table;
    return status === "over" && !this.#admit ? waiting : [];
  }

  /** What the round, or the match, came to. */
  get headline() {
    const room = this.#room;
    const { table, view } = room;
    if (!view?.over) return t("table.scores");
    if (table.status === "over" && !isSingleRound(room)) return winnerSentence(room, table.winners);
    return table.game === "svarteper"
      ? loserSentence(room, view.points)
      : t("table.round_done", { number: view.round + 1 });
  }

  /** Follow the view: open at the end of a round, and close when the next begins. */
  update() {
    const { table, view, seat } = this.#room;
    this.fill();
    const round = view?.over ? `${table.match} ${view.round}` : "";
    if (round === this.#closed) return;
    this.#closed = round;
    this.#ready = false;
    if (!round) return dialog.close();
    for (const other of document.querySelectorAll("dialog")) other.close();
    dialog.showModal();
    nextButton.focus({ preventScroll: true });
    if (
      table.game === "spardame" &&
      (seat === null ? table.status === "over" : table.winners.includes(seat))
    )
      play("cheer");
  }

  /** Wait until the player has read the scores. A screen without a seat waits for nobody. */
  async beforeDeal() {
    const room = this.#room;
    if (!this.#ready && room.you.seats.length) {
      await room.pace.until((done) => {
        this.#admit = done;
        this.fill();
      });
    }
    this.#admit = null;
    dialog.close();
  }

  async #goOn() {
    const { table, session } = this.#room;
    if (this.#admit) return this.#admit();
    if (this.#ready) return;
    this.#ready = true;
    const lobby = this.#newcomers.length > 0;
    const command =
      table.status === "over"
        ? { type: "rematch", match: table.match, lobby }
        : { type: "next_round", round: table.rows.length };
    if ((await session.send(command)) === null) this.#ready = false;
  }

  fill() {
    const room = this.#room;
    const { table, view, you } = room;
    const { rules, seats, status } = table;
    const ended = Boolean(view?.over);
    /** @type {(id: string, visible: boolean) => void} */
    const reveal = (id, visible) => void (need(`#results-${id}`, HTMLElement).hidden = !visible);

    need("#results-title", HTMLElement).textContent = this.headline;
    need("#results-picture", HTMLElement).replaceChildren(...(ended ? this.#picture() : []));
    Object.assign(need("score-sheet", HTMLElement, dialog), {
      hidden: isSingleRound(room) && ended,
      data: {
        game: table.game,
        names: seats.map((_, seat) => room.name(seat)),
        animals: seats.map(({ animal }) => animal),
        rows: table.rows,
        winners: table.winners,
        limit: rules.rounds ? null : rules.limit,
        rounds: rules.rounds,
      },
    });
    const { label, name } = this.nextAction;
    nextButton.dataset.action = name;
    need("span", HTMLElement, nextButton).textContent = label;
    need("#results-review", HTMLAnchorElement).search = `?round=${table.rows.length - 1}`;
    // With the host away, anyone may lead the way to the lobby, and take over there.
    const leads = you.host || room.hostAway;
    need("#results-late", HTMLElement).textContent = you.waiting
      ? t("lobby.wait.you")
      : aboutWaiting("lobby.wait.news", table.waiting);
    reveal("next", ended && !table.lesson && (leads || !you.waiting));
    reveal("lesson", ended && table.lesson);
    reveal("waiting", Boolean(this.#admit));
    reveal("review", table.rows.length > 0 && !room.child);
    reveal("company", status === "over" && leads && !room.child && !table.lesson);
    reveal("home", status === "over");
    need("#results-real", HTMLAnchorElement).href = host.href(`/new/${table.game}`);
    need("#results-learned", HTMLElement).textContent = t(`lesson.${table.game}.done`);
  }

  #picture() {
    const room = this.#room;
    const { table, view } = room;
    /** @param {number[]} seats */
    const animals = (seats) => el("span", {}, seats.map((seat) => room.animal(seat)).join(""));
    if (table.status === "over" && !isSingleRound(room))
      return [el("span", {}, "🏆"), animals(table.winners)];
    if (!view || !("revealed" in view)) return [];
    const [card] = /** @type {string[][]} */ (view.revealed).flat();
    return [animals(losersOf(view.points)), cardFace(room.face(card))];
  }
}
