// Stepping through a round: the board, its caption, the controls and the coach's marks.

import { nameOf } from "../common/animals.js";
import { cardFace } from "../common/card.js";
import { el, icon, need } from "../common/dom.js";
import { t } from "../common/text.js";
import { drawBoard, flyIn } from "./board.js";
import { remember } from "./place.js";
import { adviceOf, captionOf, pointsOf, titleOf } from "./words.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").Mistake} Mistake */

const board = need("#board", HTMLElement);
const caption = need("#caption", HTMLElement);
const slider = need("#step", HTMLInputElement);
const previous = need("#previous", HTMLButtonElement);
const next = need("#next", HTMLButtonElement);
const retry = need("#retry", HTMLButtonElement);

/** @type {Scene | null} */
let scene = null;
let step = 0;

/** What is on the screen, and how many moves a new try from there would keep. */
export function current() {
  return scene && { scene, step, moves: scene.replay.frames[step].moves_before[scene.seat] ?? 0 };
}

/**
 * @param {Scene} shown
 * @param {number} at
 */
export function showScene(shown, at) {
  scene = shown;
  const last = shown.replay.frames.length - 1;
  slider.max = `${last}`;
  const marks = shown.mistakes.map((mistake) => {
    const mark = el("span");
    mark.style.left = `${(100 * stepOf(shown, mistake)) / last}%`;
    return mark;
  });
  need("#marks", HTMLElement).replaceChildren(...marks);
  need("#mistakes", HTMLElement).replaceChildren(
    ...shown.mistakes.map((mistake) => mistakeButton(shown, mistake)),
  );
  goTo(at);
}

/**
 * @param {Scene} shown
 * @param {number} at
 */
function verdictOn(shown, at) {
  return shown.mistakes.find((mistake) => stepOf(shown, mistake) === at);
}

/**
 * @param {Scene} shown
 * @param {Mistake} mistake
 */
function stepOf({ replay, seat }, mistake) {
  return replay.frames.findIndex((frame) => frame.moves_before[seat] === mistake.move);
}

/** @param {number} at */
function goTo(at) {
  if (!scene) return;
  const { frames } = scene.replay;
  const from = step;
  step = Math.max(0, Math.min(at, frames.length - 1));
  const frame = frames[step];
  const mistake = verdictOn(scene, step);
  const title = titleOf(scene, frame);
  const words = el("span", {}, el("strong", {}, title), " ", captionOf(scene, frame));
  const advice = mistake
    ? [el("span", { class: "replay-advice" }, icon("hint"), adviceOf(scene, mistake))]
    : [];
  // A screen reader says the caption whenever it is replaced, so it is left alone if it is the same.
  if (caption.textContent !== [words, ...advice].map((part) => part.textContent).join("")) {
    caption.replaceChildren(words, ...advice);
  }
  drawBoard(board, scene, frame, mistake?.better ?? []);
  if (step === from + 1) flyIn(board);
  slider.value = `${step}`;
  slider.setAttribute("aria-valuetext", title);
  previous.setAttribute("aria-disabled", `${step === 0}`);
  next.setAttribute("aria-disabled", `${step === frames.length - 1}`);
  retry.disabled = frame.kind === "end" || !frame.hands[scene.seat].length;
  remember({ round: scene.round, seat: scene.seat, step });
}

/**
 * @param {Scene} shown
 * @param {Mistake} mistake
 */
function mistakeButton(shown, mistake) {
  const at = stepOf(shown, mistake);
  const name = nameOf(shown.opened.players[shown.seat]);
  /** @type {(label: string, cards: string[]) => HTMLElement} */
  const pile = (label, cards) =>
    el(
      "span",
      { class: "mistake-cards" },
      el("small", {}, label),
      el("span", {}, ...cards.map(cardFace)),
    );
  const button = el(
    "button",
    { type: "button", class: "button mistake" },
    el(
      "span",
      { class: "mistake-title" },
      titleOf(shown, shown.replay.frames[at]),
      " ",
      el("small", {}, t("review.cost", { count: pointsOf(mistake.saved) })),
    ),
    el(
      "span",
      { class: "row" },
      pile(name, mistake.played),
      pile(t("review.better_label"), mistake.better),
    ),
  );
  button.addEventListener("click", () => {
    goTo(at);
    caption.scrollIntoView({ block: "nearest" });
  });
  return button;
}

previous.addEventListener("click", () => goTo(step - 1));
next.addEventListener("click", () => goTo(step + 1));
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isTaken = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (by && !isTaken && !event.altKey && !event.metaKey && !event.ctrlKey) goTo(step + by);
});
