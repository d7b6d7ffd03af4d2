// Faces to pull and ready-made things to say.

/** @import {Action, Signal} from "../types.js" */
/** @import {Room} from "../room.js" */

import { el, need } from "../../common/dom.js";
import { t } from "../../common/text.js";
import { showBubble } from "../board/stations.js";
import { announce } from "../voice.js";

/** @type {Record<string, Record<string, string>>} */
const EMOJI = {
  face: { smile: "🙂", grin: "😁", wink: "😉", blank: "😐", worried: "😟", surprised: "😮" },
  reaction: { hello: "👋", well_played: "👏", oops: "🙈", laugh: "😂", thanks: "💛", hurry: "⏰" },
};

const dialog = need("#expressions", HTMLDialogElement);

/**
 * @param {Room} room
 * @param {Signal} signal
 */
export function showExpression(room, { kind, seat, value = "" }) {
  const emoji = EMOJI[kind]?.[value];
  if (!emoji) return;
  const words = t(`table.${kind}.${value}`);
  showBubble(seat, emoji, kind === "reaction" ? words : "");
  if (seat !== room.seat) announce(`${room.name(seat)}: ${words}`);
}

/** @param {Room} room */
export function wireExpressions(room) {
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  for (const [kind, choices] of Object.entries(EMOJI)) {
    const buttons = Object.entries(choices).map(([value, emoji]) => {
      const words = el(
        "span",
        { class: kind === "face" ? "visually-hidden" : null },
        t(`table.${kind}.${value}`),
      );
      const button = el(
        "button",
        { type: "button", class: "button", "data-value": value },
        el("span", { "aria-hidden": "true" }, emoji),
        words,
      );
      button.addEventListener("click", () => {
        dialog.close();
        if (room.seat === null) return;
        const signal = { kind, seat: room.seat, value };
        room.session.signal(signal);
        showExpression(room, signal);
      });
      return button;
    });
    need(`#expressions-${kind}`, HTMLElement).replaceChildren(...buttons);
  }
}

/**
 * The button that opens the choices, where there is anyone to make them to.
 * @param {Room} room
 * @returns {Action[]}
 */
export function expressionActions({ table, you, seat, child }) {
  const company = table.seats.some(
    ({ kind }, other) => kind === "person" && !you.seats.includes(other),
  );
  const faces = table.game === "svarteper";
  if (seat === null || !(company || (faces && !child))) return [];
  const run = () => {
    need("#expressions-face", HTMLElement).hidden = !faces;
    need("#expressions-reaction", HTMLElement).hidden = !company;
    dialog.showModal();
  };
  return [{ name: "express", icon: "face", label: t("table.express"), run }];
}
