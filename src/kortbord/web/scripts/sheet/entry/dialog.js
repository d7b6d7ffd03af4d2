// The dialog in which a round is entered or corrected.

import { el, need } from "../../common/dom.js";
import { load, save } from "../../common/store.js";
import { signed } from "../../scores/score-sheet.js";
import { isSlam, pointsOf } from "../rounds.js";
import { byColumn, bySeat, seated } from "../seating.js";
import { byCards, bySlam } from "./by-cards.js";
import { byLosers } from "./by-losers.js";
import { byPoints } from "./by-points.js";

/** @import {Result, State} from "../types.js" */

/**
 * One way to enter a round. `read` gives the result, or a sentence about what is missing.
 * `written` gives the numbers as they stand, also when they do not add up.
 * @typedef {{element: HTMLElement, read: () => Result | string, written?: () => number[] | null, savesItself?: boolean}} Way
 */

/**
 * @typedef {object} Task
 * @property {string} title
 * @property {Result | null} before
 * @property {(result: Result, asWritten: boolean) => Promise<string | null>} save Resolves to a refusal, if the round is not possible.
 * @property {() => void} [remove]
 * @property {() => void} [insert] Turns to a forgotten round before this one.
 */

const dialog = need("#entry", HTMLDialogElement);
const form = need("#entry-form", HTMLFormElement);
const body = need("#entry-body", HTMLElement);
const ways = need("#entry-ways", HTMLElement);
const problem = need("#entry-problem", HTMLElement);
const preview = need("#entry-preview", HTMLElement);
const saveButton = need("#entry-save", HTMLButtonElement);
const removeButton = need("#entry-remove", HTMLButtonElement);
const insertButton = need("#entry-insert", HTMLButtonElement);
const keepButton = need("#entry-keep", HTMLButtonElement);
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
  const { counting, seating } = state;
  const players = seated(state.players, seating);
  const [offered, first] = waysFor(
    { ...state, players },
    task.before && bySeat(task.before, seating),
  );
  let way = offered[first];
  let isSaving = false;

  function showPreview() {
    const result = way.read();
    const points =
      typeof result === "string" || Array.isArray(result) ? null : pointsOf(result, counting);
    problem.textContent = "";
    keepButton.hidden = true;
    preview.replaceChildren(
      ...(points ?? []).map((n, seat) => el("span", {}, el("small", {}, players[seat]), signed(n))),
    );
  }

  /**
   * @param {Result | string} result
   * @param {boolean} asWritten
   */
  async function submit(result, asWritten) {
    if (isSaving) return;
    isSaving = true;
    const refusal =
      typeof result === "string" ? result : await task.save(byColumn(result, seating), asWritten);
    isSaving = false;
    problem.textContent = refusal;
    keepButton.hidden = asWritten || !way.written?.();
    if (!refusal) dialog.close();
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
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(way.read(), false);
  };
  keepButton.onclick = () => submit(way.written?.() ?? way.read(), true);
  insertButton.hidden = !task.insert;
  insertButton.onclick = () => {
    task.insert?.();
    body.querySelector(/** @type {"input"} */ ("input, button"))?.focus();
  };
  removeButton.hidden = !task.remove;
  removeButton.onclick = () => {
    dialog.close();
    task.remove?.();
  };
  need("h2", HTMLElement, dialog).textContent = task.title;
  news.textContent = "";
  showWay();
  if (!dialog.open) dialog.showModal();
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
