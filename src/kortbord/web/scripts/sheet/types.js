// The shapes that the server sends and takes. server/sheets/state.py and edits.py explain them.

/**
 * @typedef {{queen: number, ace: number, hearts: number[], jack: number | null}} Taken
 * @typedef {number[] | Taken} Result
 * @typedef {{id: string, points: number[], taken: Taken | null, removed: boolean, unsent?: boolean}} Entry
 */

/**
 * @typedef {object} Counting
 * @property {number} queen
 * @property {number} ace
 * @property {number} heart
 * @property {number} hearts
 * @property {number} jack
 * @property {[number, number] | null} slam
 * @property {number[]} sums
 * @property {number[]} passes
 * @property {number} pass_count
 */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {number} version
 * @property {number} created_at
 * @property {string} game
 * @property {import("../rules-form/rules-form.js").Options} options
 * @property {string[]} players
 * @property {number} first_dealer
 * @property {Entry[]} entries
 * @property {number[]} winners
 * @property {number | null} limit
 * @property {number | null} rounds
 * @property {number | null} ended_early
 * @property {Counting | null} counting
 * @property {number | null} most_losers
 * @property {string | null} next_sheet
 */

/**
 * @typedef {{type: "add", after: string | null, result: Result}
 *   | {type: "correct", row: string, was: number[], result: Result}
 *   | {type: "remove" | "restore", row: string}} Change
 * @typedef {Change & {id: string}} Edit
 * @typedef {{reason: string, message: string, status: number, row: string | null}} Refusal
 * @typedef {{edit: Edit, refusal?: Refusal}} Waiting An edit that the server does not have yet.
 */

export {};
