// The table page once it knows its table: joins the session, the room and everything that shows it.

/** @import {Game, Signal, SpardameView, Update} from "./types.js" */
/** @import {Session} from "./session.js" */

import { display } from "../common/display.js";
import { need } from "../common/dom.js";
import { t } from "../common/text.js";
import { toast } from "../common/toast.js";
import "../lobby/lobby.js";
import { board, drawBoard } from "./board/board.js";
import { wireKeys } from "./board/keys.js";
import { wireChildLock } from "./child-lock.js";
import { Director } from "./director.js";
import { showExpression, wireExpressions } from "./panels/expressions.js";
import { HandOver } from "./panels/hand-over.js";
import { fillLastTrick } from "./panels/last-trick.js";
import { fillMenu, wireMenu } from "./panels/menu.js";
import { showMeanwhile } from "./panels/meanwhile.js";
import { fillPlayers } from "./panels/players.js";
import { Results } from "./panels/results.js";
import { promptFor, sayPrompt } from "./prompts.js";
import { Room } from "./room.js";
import { Sharing } from "./sharing.js";
import { Spardame } from "./spardame/game.js";
import { Svarteper } from "./svarteper/game.js";
import { speakForChild, unsay } from "./voice.js";

const lobby = need("table-lobby", HTMLElement);

export class TablePage {
  /** @type {Game | null} Made from the first view, since a lobby has none. */
  game = null;

  /**
   * @param {Session} session
   * @param {Update} first
   */
  constructor(session, { table, you }) {
    if (!table) throw new Error("The first update has no table");
    const room = (this.room = new Room(session, table, you, () => this.#render()));
    this.results = new Results(room);
    this.sharing = new Sharing(room, () => this.director.putAway());
    this.handOver = new HandOver(room, this.sharing);
    this.director = new Director(room, {
      gameFor: (view) =>
        (this.game ??=
          table.game === "spardame" ? new Spardame(room, view) : new Svarteper(room, view)),
      beforeDeal: () => this.results.beforeDeal(),
      seatChanged: () => this.#seatChanged(),
      shown: (update) => this.#shown(update),
    });
    wireMenu(room);
    wireExpressions(room);
    wireChildLock(room);
    this.#wireQuestions();

    document.title = `${t(`common.${table.game}`)} – Kortbord`;
    need("#title", HTMLElement).textContent = t(`common.${table.game}`);
    document.body.dataset.game = table.game;
    new ResizeObserver(() => this.#render(0)).observe(board);
    document.addEventListener("display", () => this.#displayChanged());
  }

  /**
   * @param {number[]} away
   * @param {boolean} hostAway
   */
  presence(away, hostAway) {
    Object.assign(this.room, { away, hostAway });
    this.#fillPanels();
    this.results.fill();
    this.#render();
  }

  /** @param {Signal} signal */
  signal(signal) {
    const { room } = this;
    if (signal.seat === room.seat || !room.view) return;
    if (signal.value) return showExpression(room, signal);
    this.game?.signal?.(signal);
    this.#render();
  }

  /** All that the page shows or has said for one seat goes before another's turn with the device. */
  #seatChanged() {
    unsay();
    showMeanwhile([]);
    if (this.room.seat !== null) this.sharing.opened();
    this.#fillPanels();
    this.#render(0);
  }

  /** @param {Update} update */
  #shown(update) {
    const { room } = this;
    room.session.markSeen(update, room.table.status === "over");
    this.#fillPanels();
    this.sharing.follow();
    this.results.update();
  }

  #fillPanels() {
    const { room } = this;
    fillMenu(room);
    fillPlayers(room, (seat) => this.sharing.handTo(seat));
    if (room.view && room.table.game === "spardame")
      fillLastTrick(room, /** @type {SpardameView} */ (room.view));
  }

  #displayChanged() {
    const { you, table, session } = this.room;
    if (you.host && table.pace !== display.speed)
      session.send({ type: "pace", pace: display.speed });
    this.#fillPanels();
    this.#render();
  }

  #render(tempo = display.still ? 0 : this.room.pace.tempo) {
    const { room, game } = this;
    const inLobby = room.table.status === "lobby";
    document.body.classList.toggle("in-lobby", inLobby);
    document.body.classList.toggle("child", room.child);
    speakForChild(room.isChild(this.sharing.next ?? room.seat));
    this.handOver.draw();
    lobby.hidden = !inLobby;
    board.hidden = inLobby || !game;
    if (inLobby) return this.#showLobby();
    if (!game) return;
    const prompt = promptFor(room, game, this.results, this.sharing);
    drawBoard(room, game, prompt, tempo);
    sayPrompt(prompt, room.session.shared);
  }

  #showLobby() {
    const { session, table, you, away, hostAway } = this.room;
    const element = /** @type {any} */ (lobby);
    element.session ??= {
      id: session.id,
      token: session.token,
      send: session.accepted.bind(session),
    };
    element.show({ table, you, away, hostAway });
  }

  /** What lies on the table, and the scores, can be asked for by a button or a key. */
  #wireQuestions() {
    const describe = () => this.game && toast(this.game.describe());
    need("#describe", HTMLElement).addEventListener("click", describe);
    wireKeys(board);
  }
}
