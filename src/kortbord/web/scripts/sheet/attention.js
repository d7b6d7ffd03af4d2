// An edit that the server refused. It is kept, with those behind it, until the player decides.

import { button, el, need } from "../common/dom.js";
import { t } from "../common/text.js";
import { pointsOf } from "./rounds.js";
import { resultInWords } from "./words.js";

/** @import {Edit, Refusal} from "./types.js" */
/** @import {Editor} from "./editor.js" */
/** @import {LiveSheet} from "./live-sheet.js" */

const panel = need("#attention", HTMLElement);
let shown = "";

/**
 * @param {LiveSheet} sheet
 * @param {Editor} editor
 */
export function showAttention(sheet, editor) {
  const { state, waiting } = sheet;
  const { edit, refusal } = waiting[0] ?? {};
  const theirs = state.entries.find(({ id }) => id === refusal?.row);
  const content = JSON.stringify(refusal ? [edit, refusal, theirs] : null);
  if (content === shown) return;
  shown = content;
  panel.hidden = !refusal;
  if (!refusal) return panel.replaceChildren();
  const versions = [
    theirs ? t("sheet.theirs", { result: resultInWords(state, theirs.points) }) : "",
    "result" in edit
      ? t("sheet.yours", { result: resultInWords(state, pointsOf(edit.result, state.counting)) })
      : "",
  ];
  const buttons = Object.entries(choices(sheet, editor, edit, refusal)).map(([name, choose]) =>
    button({ class: "button" }, choose, t(`sheet.choice.${name}`)),
  );
  panel.replaceChildren(
    el("p", {}, el("b", {}, refusal.message)),
    ...versions.filter(Boolean).map((version) => el("p", {}, version)),
    el("div", { class: "row" }, ...buttons),
  );
  panel.scrollIntoView({ block: "nearest" });
}

/**
 * @param {LiveSheet} sheet
 * @param {Editor} editor
 * @param {Edit} edit
 * @param {Refusal} refusal
 * @returns {Record<string, () => void>}
 */
function choices(sheet, editor, edit, { reason, status, row }) {
  const lastRow = () => sheet.state.entries.filter(({ removed }) => !removed).pop()?.id ?? null;
  const discard = () => {
    editor.undoStack.forget(edit.id);
    sheet.discard(edit.id, row ?? (edit.type === "add" ? edit.after : null));
  };
  if (!("result" in edit)) return { discard };
  if (status === 422) return { mend: () => editor.mend(edit), discard };
  const { result } = edit;
  const asNext = () => sheet.replace(edit.id, { type: "add", after: lastRow(), result });
  const theirs = sheet.state.entries.find(({ id }) => id === row);
  if (!theirs) return { [reason === "match_over" ? "retry" : "next"]: asNext, discard };
  const mine = () => {
    const was = pointsOf(result, sheet.state.counting);
    const number = sheet.rounds.findIndex(({ id }) => id === row) + 1;
    editor.undoStack.forget(edit.id);
    editor.undoStack.push({
      id: edit.id,
      kind: "correct",
      number,
      back: { type: "correct", row: theirs.id, was, result: theirs.taken ?? theirs.points },
    });
    sheet.replace(edit.id, { type: "correct", row: theirs.id, was: theirs.points, result });
  };
  return { theirs: discard, mine, ...(edit.type === "add" ? { next: asNext } : {}) };
}
