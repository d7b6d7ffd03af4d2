// A question that is answered with one of the players.

import { el } from "../../common/dom.js";

/**
 * One radio button a player, in the sheet's own columns.
 * @param {string} field
 * @param {(Node | string)[]} question
 * @param {(Node | string)[][]} labels
 */
export function seatChoice(field, question, labels) {
  const choices = labels.map((label, seat) =>
    el("label", {}, el("input", { type: "radio", name: field, value: seat }), el("span", {}, ...label)),
  );
  const inputs = choices.flatMap((choice) => [...choice.querySelectorAll("input")]);
  const row = el("div", { class: "segmented seats" }, ...choices);
  row.style.setProperty("--seats", `${labels.length}`);
  return {
    element: el("fieldset", {}, el("legend", {}, ...question), row),
    /** The seat chosen, or -1. */
    get seat() {
      return inputs.findIndex(({ checked }) => checked);
    },
    set seat(chosen) {
      inputs.forEach((input, seat) => (input.checked = seat === chosen));
    },
  };
}
