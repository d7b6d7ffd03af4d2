// Who sits at the table, and what can be done about a seat: a stand-in, another device, removal.

/** @import {Seat} from "../types.js" */
/** @import {Room} from "../room.js" */

import { ask } from "../../common/ask.js";
import { button, el, icon, need } from "../../common/dom.js";
import { shareBox } from "../../common/qr.js";
import { t } from "../../common/text.js";
import { toastError } from "../../common/toast.js";

const dialog = need("#players", HTMLDialogElement);
const list = need("#players-list", HTMLElement);
const share = need("#players-share", HTMLElement);

dialog.addEventListener("close", () => share.replaceChildren());

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} run
 */
function choice(name, label, run) {
  return button({ class: "button" }, run, icon(name), label);
}

/**
 * @param {string} words
 * @param {Promise<string> | string} path
 */
async function offer(words, path) {
  try {
    share.replaceChildren(el("p", { class: "notice" }, words), await shareBox(await path));
    share.scrollIntoView({ block: "nearest" });
  } catch (error) {
    toastError(error);
  }
}

/**
 * @param {Room} room
 * @param {Seat} seated
 * @param {number} seat
 * @param {(seat: number) => void} handOver
 */
function row(room, seated, seat, handOver) {
  const { session, you, table } = room;
  const { player, kind, level, stand_in: standIn } = seated;
  const name = room.name(seat);
  const [mine, away] = [you.seats.includes(seat), room.isAway(seat)];
  const facts = [
    kind === "bot" && t("table.bot_level", { level: t(`common.level.${level}`) }),
    mine && t("table.on_this_device"),
    seated.host && t("table.host"),
    standIn ? t("table.has_stand_in") : away && t("table.away"),
  ];
  const move = () => {
    const path = session.ask("POST", "seat-links", { player }).then(({ key }) => `/table/${table.id}#seat=${key}`);
    offer(t("table.move_seat_help", { name }), path);
  };
  const remove = () =>
    ask({
      title: name,
      action: t("table.remove"),
      content: [el("p", {}, t("table.remove_sure", { name }))],
      accept: () => session.accepted({ type: "remove", player }),
    });
  const show = () => {
    for (const open of document.querySelectorAll("dialog")) open.close();
    handOver(seat);
  };
  const buttons = [
    mine && seat !== room.seat && !room.view?.over && choice("eye", t("table.show_hand"), show),
    away && !standIn && you.seats.length > 0 && choice("bot", t("table.stand_in"), () => session.send({ type: "stand_in", player })),
    (mine || (you.host && away)) && choice("phone", t("table.move_seat"), move),
    you.host && !mine && kind === "person" && choice("trash", t("table.remove"), remove),
  ];
  const who = el("div", {}, el("b", {}, name), el("small", {}, facts.filter(Boolean).join(" · ")));
  const choices = el("div", { class: "row" }, ...buttons.filter((item) => item !== false));
  return el("li", {}, el("span", { class: "animal", "aria-hidden": "true" }, room.animal(seat)), who, choices);
}

/**
 * @param {Room} room
 * @param {(seat: number) => void} handOver
 */
export function fillPlayers(room, handOver) {
  const { table, you, session, hostAway, away } = room;
  // Rebuilding would take the focus from a button, so do it only when something has changed.
  const state = JSON.stringify([table.seats, table.locked, you, away, hostAway, room.view?.over]);
  if (list.dataset.state === state) return;
  list.dataset.state = state;
  list.replaceChildren(...table.seats.map((seated, seat) => row(room, seated, seat, handOver)));

  const addScreen = async () => {
    if (table.locked && (await session.send({ type: "lock", locked: false })) === null) return;
    offer(t("table.add_screen_help", { code: table.code }), `/join/${table.code}`);
  };
  const extras = [
    (you.host || !table.locked) && choice("screen", t("table.add_screen"), addScreen),
    you.host && !table.locked && choice("lock", t("table.lock"), () => session.send({ type: "lock", locked: true })),
    hostAway && !you.host && choice("crown", t("table.claim_host"), () => session.send({ type: "claim_host" })),
  ];
  need("#players-extras", HTMLElement).replaceChildren(...extras.filter((item) => item !== false));
}
