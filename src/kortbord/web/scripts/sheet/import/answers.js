// What a person has settled about a file, and what is still open. Nothing here touches the page.

/** @import {Preview} from "#wire" */
/** @import {Options} from "../../rules-form/rules-form.js" */

/**
 * Columns and rounds are counted from 0, as the preview first gave them.
 * @typedef {object} Answers
 * @property {string} game Empty while it is told from the file.
 * @property {Options} rules Only those that the person has changed.
 * @property {boolean} refusesRules Whether the house rules that would fit were turned down.
 * @property {string} reading
 * @property {Record<number, boolean>} plays
 * @property {Record<number, string>} names
 * @property {Record<number, number[]>} corrected No points leave the round out.
 * @property {number[]} kept
 * @property {string} date
 */

/** @type {Answers} */
export const NO_ANSWERS = {
  game: "",
  rules: {},
  refusesRules: false,
  reading: "",
  plays: {},
  names: {},
  corrected: {},
  kept: [],
  date: "",
};

/**
 * Answers about single rounds are dropped when the rounds are no longer the same.
 * @param {Answers} answers
 * @param {Partial<Answers>} change
 * @returns {Answers}
 */
export function answered(answers, change) {
  const next = { ...answers, ...change };
  const basis = (/** @type {Answers} */ one) => `${one.game} ${one.reading} ${leftOut(one)}`;
  return basis(next) === basis(answers) ? next : { ...next, corrected: {}, kept: [] };
}

/** @param {Answers} answers */
function leftOut({ plays }) {
  return Object.keys(plays).filter((column) => !plays[Number(column)]);
}

/** @param {Answers} answers */
export function queryOf(answers) {
  /** @type {(key: string, values: object) => string[][]} */
  const pairs = (key, values) =>
    Object.entries(values).map(([name, value]) => [key, `${name}=${value ?? "none"}`]);
  const { game, reading, date } = answers;
  return new URLSearchParams([
    ...Object.entries({ game, reading, played_on: date }).filter(([, value]) => value),
    ...pairs("rule", answers.rules),
    ...leftOut(answers).map((column) => ["leave_out", column]),
    ...pairs("name", answers.names),
    ...pairs("correct", answers.corrected),
  ]);
}

/**
 * What must be answered before the sheet is stored. Rounds wait for the questions that decide them.
 * @param {Preview} preview
 * @param {Answers} answers
 */
export function openQuestions(preview, answers) {
  const reading = preview.readings.some((one) => one.is_rival);
  const rules = !answers.refusesRules && Object.keys(preview.fitting_rules).length > 0;
  const blanks = preview.columns.flatMap(({ is_blank }, column) =>
    is_blank && !(column in answers.plays) ? [column] : [],
  );
  const unkept = preview.doubts.filter(({ round }) => !answers.kept.includes(round));
  const doubts = reading || rules ? [] : unkept;
  const count = Number(reading) + Number(rules) + blanks.length + doubts.length;
  return { reading, rules, blanks, doubts, count };
}
