// What the player can do to the rounds: enter, correct, remove and undo.

import { newId } from "../common/api.js";
import { t } from "../common/text.js";
import { toast } from "../common/toast.js";
import { openEntry, tellEntrant } from "./entry/dialog.js";
import { pointsOf } from "./rounds.js";
import { UndoStack } from "./undo.js";
import { resultInWords } from "./words.js";

/** @import {Change, Edit, Result} from "./types.js" */

export class Editor {
  #sheet;
  /** @type {{number: number, after: string | null} | null} The new round being entered. */
  #entering = null;

  /** @param {import("./live-sheet.js").LiveSheet} sheet */
  constructor(sheet) {
    this.#sheet = sheet;
    this.undoStack = new UndoStack(sheet.state.id);
    sheet.addEventListener("change", () => this.#watchForRival());
    sheet.addEventListener("merged", (event) => {
      this.undoStack.forget(/** @type {CustomEvent} */ (event).detail);
      toast(t("sheet.merged"));
      sheet.dispatchEvent(new Event("change"));
    });
  }

  /** The round is fixed now: if another enters it meanwhile, this one is the same round and not the next. */
  enter() {
    const { rounds, state } = this.#sheet;
    const [number, after] = [rounds.length + 1, rounds[rounds.length - 1]?.id ?? null];
    this.#entering = { number, after };
    const save = (/** @type {Result} */ result) => {
      const id = newId();
      this.#entering = null;
      return this.#make(
        { type: "add", after, result },
        { id, kind: "add", number, back: { type: "remove", row: id } },
      );
    };
    openEntry(state, { title: t("common.round", { number }), before: null, save });
  }

  /** @param {number} index */
  correct(index) {
    const { rounds, state } = this.#sheet;
    const { id: row, points, taken } = rounds[index];
    const [number, before] = [index + 1, taken ?? points];
    this.#entering = null;
    openEntry(state, {
      title: t("scores.edit", { number }),
      before,
      save: async (result) => {
        if (JSON.stringify(result) === JSON.stringify(before)) return null;
        /** @type {Change} */
        const back = {
          type: "correct",
          row,
          was: pointsOf(result, state.counting),
          result: before,
        };
        return this.#make(
          { type: "correct", row, was: points, result },
          { id: newId(), kind: "correct", number, back },
        );
      },
      remove: () =>
        this.#make(
          { type: "remove", row },
          { id: newId(), kind: "remove", number, back: { type: "restore", row } },
        ),
    });
  }

  /**
   * Mend a round that the server refused after its dialog had closed.
   * @param {Extract<Edit, {result: Result}>} edit
   */
  mend(edit) {
    this.#entering = null;
    const save = async (/** @type {Result} */ result) => {
      await this.#sheet.replace(edit.id, { ...edit, result });
      return this.#impossible(edit.id);
    };
    openEntry(this.#sheet.state, { title: t("sheet.mend"), before: edit.result, save });
  }

  undo() {
    const step = this.undoStack.steps.pop();
    if (!step) return;
    this.undoStack.forget(step.id);
    this.#sheet.submit(step.back);
  }

  /**
   * @param {Change} change
   * @param {import("./undo.js").Step} step
   */
  async #make(change, step) {
    this.undoStack.push(step);
    await this.#sheet.submit(change, step.id);
    const refusal = this.#impossible(step.id);
    if (refusal) {
      // The dialog still holds the round, so nothing is lost by this.
      this.undoStack.forget(step.id);
      this.#sheet.discard(step.id, null);
    }
    return refusal;
  }

  /** @param {string} id */
  #impossible(id) {
    const { refusal } = this.#sheet.waiting.find(({ edit }) => edit.id === id) ?? {};
    return refusal?.status === 422 ? refusal.message : null;
  }

  #watchForRival() {
    if (!this.#entering) return;
    const { number, after } = this.#entering;
    const { rounds, state } = this.#sheet;
    const place = rounds.findIndex(({ id }) => id === after);
    const rival = after === null || place >= 0 ? rounds[place + 1] : undefined;
    tellEntrant(
      rival ? t("sheet.just_entered", { number, result: resultInWords(state, rival.points) }) : "",
    );
  }
}
