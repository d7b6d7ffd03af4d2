// What the lobby is told of a table, and how it answers.

/**
 * @typedef {object} Seat
 * @property {number} player
 * @property {"person" | "bot"} kind
 * @property {string} name
 * @property {string} animal
 * @property {string | null} level
 * @property {boolean} host
 *
 * @typedef {{player: number, name: string, animal: string}} Latecomer
 *
 * @typedef {object} Table
 * @property {string} code
 * @property {string} game
 * @property {string} status
 * @property {import("../rules-form/rules-form.js").Options} rules
 * @property {import("../rules-form/rules-form.js").Options} options
 * @property {number} min_players
 * @property {number} max_players
 * @property {Seat[]} seats
 * @property {Latecomer[]} waiting
 * @property {boolean} locked
 * @property {boolean} hints
 * @property {number | null} starter
 *
 * @typedef {{table: Table, you: {seats: number[], host: boolean, waiting: boolean}, away: number[], hostAway: boolean}} State
 * @typedef {(command: {type: string} & Record<string, unknown>) => Promise<boolean>} Send
 */

export {};
