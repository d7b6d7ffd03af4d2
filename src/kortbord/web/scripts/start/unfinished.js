// The tables where this device still has a game going.

import { nameOf } from "../common/animals.js";
import { api, ApiError } from "../common/api.js";
import { el, icon, need } from "../common/dom.js";
import { host } from "../common/host.js";
import { forgetTable, knownTables, rememberTable } from "../common/seats.js";
import { joinNames, t } from "../common/text.js";
import { reportRounds } from "../progress/report.js";
import { tablePath } from "./open-table.js";

/** @typedef {import("../common/seats.js").KnownTable} KnownTable */

const section = need("#unfinished", HTMLElement);
const list = need("ul", HTMLElement, section);
const more = need("button", HTMLElement, section);

// Only a few are listed until more are asked for, so that the new games stay on the first screen.
const AT_FIRST = matchMedia("(min-width: 700px)").matches ? 2 : 1;
const AT_A_TIME = 6;
let wanted = AT_FIRST;

more.addEventListener("click", () => {
  const shown = list.children.length;
  wanted += AT_A_TIME;
  topUp();
  list.querySelectorAll("a")[shown]?.focus();
});

export function offerUnfinished() {
  list.replaceChildren();
  topUp();
}

/** Rows are there before the server answers, so that the page does not shift under a finger. */
function topUp() {
  const shown = Array.from(list.children, (item) => item.getAttribute("data-table"));
  const waiting = knownTables().filter(({ id, over }) => !over && !shown.includes(id));
  list.append(...waiting.splice(0, wanted - shown.length).map(row));
  more.hidden = !waiting.length;
  section.hidden = !list.children.length;
}

/** @param {KnownTable} known */
function row(known) {
  const words = el("span", {}, t("start.resume_any"));
  const hide = el(
    "button",
    { type: "button", class: "button quiet icon-only", "aria-label": t("start.hide") },
    icon("close"),
  );
  const item = el(
    "li",
    { "data-table": known.id },
    el("a", { href: host.href(tablePath(known.id)) }, icon("play"), words),
    hide,
  );
  const putAway = () => {
    rememberTable(known.id, { over: true });
    item.remove();
    topUp();
  };
  hide.addEventListener("click", () => {
    putAway();
    need("main section:not([hidden]) li a, .choice", HTMLElement).focus();
  });
  api("GET", `/api/tables/${known.id}`, { token: known.token }).then(
    (update) => {
      if (update.table.status !== "over") return words.replaceChildren(...describe(update));
      // It has ended while this device was away.
      reportRounds(update.table);
      putAway();
    },
    (error) => {
      if (!(error instanceof ApiError)) throw error;
      if (error.status !== 403 && error.status !== 404) return;
      putAway();
      forgetTable(known.id);
    },
  );
  return item;
}

/** @param {{table: import("../lobby/types.js").Table, you: {seats: number[]}, view: {round: number, to_act: number[]} | null}} update */
function describe({ table, you, view }) {
  const facts = [view ? t("common.round", { number: view.round + 1 }) : t("start.not_dealt")];
  if (view?.to_act.some((seat) => you.seats.includes(seat))) facts.push(t("start.your_turn"));
  if (table.seats.length) facts.push(joinNames(table.seats.map(nameOf)));
  return [
    table.day ? t("start.resume_day") : t("start.resume", { game: t(`common.${table.game}`) }),
    el("small", {}, facts.join(" · ")),
  ];
}
