// <table-lobby>: a table before the deal. Set `session` once, and call `show` on every change.
// Each panel is built once and then updated, so that focus and open questions survive updates.

import { nameOf } from "../common/animals.js";
import { el, icon } from "../common/dom.js";
import { forgetTable } from "../common/seats.js";
import { t } from "../common/text.js";
import { ask } from "../person/ask.js";
import { button } from "../person/button.js";
import { companyPanel } from "./company.js";
import { invitePanel } from "./invite.js";
import { rulesPanel } from "./rules.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./types.js").Send} Send */

export class TableLobby extends HTMLElement {
  /** @type {{id: string, token: string, send: Send}} */
  session = { id: "", token: "", send: async () => false };
  /** @type {{element: HTMLElement, show: (state: State) => void}[]} */
  #parts = [];

  /** @param {State} state */
  show(state) {
    if (!this.#parts.length) {
      /** @type {Send} */
      const send = (command) => this.session.send(command);
      this.#parts = [this.#head(state), invitePanel(state), companyPanel(send), rulesPanel(send), startBar(send)];
      this.replaceChildren(...this.#parts.map(({ element }) => element));
    }
    for (const part of this.#parts) part.show(state);
  }

  disconnectedCallback() {
    for (const question of document.querySelectorAll("dialog.question")) /** @type {HTMLDialogElement} */ (question).close();
  }

  /** @param {State} state */
  #head({ table }) {
    let note = "";
    const leave = () => ask({ title: t("lobby.leave.title"), action: t("lobby.leave"), content: [el("p", {}, note)], accept: () => this.#leave() });
    const title = el("h1", {}, t(`common.${table.game}`));
    return {
      element: el("div", { class: "lobby-head" }, title, button({ class: "button quiet" }, leave, icon("leave"), t("lobby.leave"))),
      /** @param {State} state */
      show: ({ you }) => (note = t(you.host ? "lobby.leave.host" : "lobby.leave.guest")),
    };
  }

  async #leave() {
    if (!(await this.session.send({ type: "leave" }))) return false;
    forgetTable(this.session.id);
    location.replace("/");
    return true;
  }
}

/** @param {Send} send */
function startBar(send) {
  const status = el("p", { role: "status" });
  const deal = () => start.getAttribute("aria-disabled") === "false" && send({ type: "start" });
  const start = button({ class: "button gold large" }, deal, icon("play"), t("lobby.start"));
  const takeOver = button({ class: "button gold large" }, () => send({ type: "claim_host" }), t("lobby.take_over"));
  return {
    element: el("div", { class: "deal-bar" }, status, start, takeOver),
    /** @param {State} state */
    show(state) {
      const { table, you, hostAway } = state;
      const tookOver = you.host && document.activeElement === takeOver;
      start.hidden = !you.host;
      start.setAttribute("aria-disabled", String(table.seats.length < table.min_players));
      takeOver.hidden = you.host || !hostAway;
      if (tookOver) start.focus();
      if (status.textContent !== waitingFor(state)) status.textContent = waitingFor(state);
    },
  };
}

/** @param {State} state */
function waitingFor({ table, you, hostAway }) {
  const missing = table.min_players - table.seats.length;
  if (hostAway && !you.host) return t("lobby.host_away");
  if (missing > 0) return t("lobby.missing", { count: missing });
  if (you.host) return t("lobby.ready", { count: table.seats.length });
  const host = table.seats.find((seat) => seat.host);
  return host ? t("lobby.waiting", { name: nameOf(host) }) : t("lobby.waiting_screen");
}

customElements.define("table-lobby", TableLobby);
