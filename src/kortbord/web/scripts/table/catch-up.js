// What to make of the events that a fresh view has skipped over.

/** @import {TableEvent, Update} from "./types.js" */

const BEFORE_PLAY = ["passed", "out", "seat", "arranged"];

/**
 * @param {Update} update
 * @param {boolean} shared Whether the device has shown all that is public already, to other seats.
 * @returns {{replay: TableEvent[], news: TableEvent[]}} What to animate after all, and what to tell.
 */
export function catchUp({ missed = [], view, you }, shared) {
  if (!view) return { replay: [], news: [] };
  const dealt = missed.map(({ type }) => type).lastIndexOf("deal");
  const round = missed.slice(Math.max(0, dealt));

  if (shared && you.seat !== null) {
    const firstLook =
      dealt >= 0 &&
      !view.over &&
      !round.some(({ type, seat }) => type === "draw" && seat === you.seat);
    return {
      replay: firstLook ? [{ ...round[0], type: "first_look" }] : [],
      news: round.filter(
        ({ type, source, seat, stand_in: standIn }) =>
          type === "trick" || source === you.seat || (standIn && seat === you.seat),
      ),
    };
  }
  if (dealt >= 0 && round.slice(1).every(({ type }) => BEFORE_PLAY.includes(type))) {
    return { replay: round.filter(({ type }) => type === "deal" || type === "out"), news: [] };
  }
  return { replay: [], news: round.filter(({ type }) => type !== "seat") };
}
