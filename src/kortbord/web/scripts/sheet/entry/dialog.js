// The dialog in which a round is entered or corrected.

import { el, need } from "../../common/dom.js";
import { load, save } from "../../common/store.js";
import { signed } from "../../scores/score-sheet.js";
import { isSlam, pointsOf } from "../rounds.js";
import { byCards, bySlam } from "./by-cards.js";
import { byLosers } from "./by-losers.js";
import { byPoints } from "./by-points.js";

/** @import {Result, State} from "../types.js" */

/**
 * One way to enter a round. `read` gives the result, or a sentence about what is missing.
 * @typedef {{element: HTMLElement, read: () => Result | string, savesItself?: boolean}} Way
 */

/**
 * @typedef {object} Task
 * @property {string} title
 * @property {Result | null} before
 * @property {(result: Result) => Promise<string | null>} save Resolves to a refusal, if the round is not possible.
 * @property {() => void} [remove]
 */

const dialog = need("#entry", HTMLDialogElement);
const form = need("#entry-form", HTMLFormElement);
const body = need("#entry-body", HTMLElement);
const ways = need("#entry-ways", HTMLElement);
const problem = need("#entry-problem", HTMLElement);
const preview = need("#entry-preview", HTMLElement);
const saveButton = need("#entry-save", HTMLButtonElement);
const removeButton = need("#entry-remove", HTMLButtonElement);
const news = need("#entry-news", HTMLElement);

/**
 * Tell whoever is entering a round that it has just been entered elsewhere.
 * @param {string} sentence
 */
export function tellEntrant(sentence) {
  if (dialog.open && news.textContent !== sentence) news.textContent = sentence;
}

/**
 * @param {State} state
 * @param {Task} task
 */
export function openEntry(state, task) {
  const { players, counting } = state;
  const [offered, first] = waysFor(state, task.before);
  let way = offered[first];
  let isSaving = false;

  function showPreview() {
    const result = way.read();
    const points =
      typeof result === "string" || Array.isArray(result) ? null : pointsOf(result, counting);
    problem.textContent = "";
    preview.replaceChildren(
      ...(points ?? []).map((n, seat) => el("span", {}, el("small", {}, players[seat]), signed(n))),
    );
  }

  function showWay() {
    body.replaceChildren(way.element);
    saveButton.hidden = Boolean(way.savesItself);
    showPreview();
  }

  ways.hidden = !counting;
  for (const input of ways.querySelectorAll("input")) {
    input.checked = input.value === first;
    input.parentElement?.toggleAttribute("hidden", !offered[input.value]);
    input.onchange = () => {
      way = offered[input.value];
      if (input.value !== "slam") save("sheet.way", input.value);
      showWay();
    };
  }
  body.oninput = showPreview;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    const result = way.read();
    const refusal = typeof result === "string" ? result : await task.save(result);
    isSaving = false;
    problem.textContent = refusal;
    if (!refusal) dialog.close();
  };
  removeButton.hidden = !task.remove;
  removeButton.onclick = () => {
    dialog.close();
    task.remove?.();
  };
  need("h2", HTMLElement, dialog).textContent = task.title;
  news.textContent = "";
  showWay();
  dialog.showModal();
  dialog.scrollTop = 0;
}

/**
 * The ways that suit the game, and the name of the one to begin with.
 * @param {State} state
 * @param {Result | null} before
 * @returns {[Record<string, Way>, string]}
 */
function waysFor(state, before) {
  const { players, counting } = state;
  const points = before && pointsOf(before, counting);
  if (!counting) return [{ losers: byLosers(state, points) }, "losers"];
  const taken = Array.isArray(before) ? null : before;
  const offered = {
    cards: byCards(players, counting, taken),
    points: byPoints(players, counting, points),
    ...(counting.slam ? { slam: bySlam(players, counting, taken) } : {}),
  };
  if (taken) return [offered, isSlam(taken, counting) ? "slam" : "cards"];
  return [offered, before || String(load("sheet.way", "")) === "points" ? "points" : "cards"];
}
