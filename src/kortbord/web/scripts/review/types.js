// What the routes for records answer. The server's OpenAPI description explains each field.

/**
 * @typedef {object} Opened
 * @property {string} record
 * @property {string} game
 * @property {{name: string, animal: string, bot: string | null}[]} players
 * @property {number} seat
 * @property {number[][]} rows
 * @property {number[]} winners
 * @property {number | null} limit
 * @property {number | null} rounds
 * @property {number | null} match
 */

/**
 * @typedef {object} Frame
 * @property {"deal" | "pass" | "trick" | "draw" | "end"} kind
 * @property {string[][]} hands
 * @property {{seat: number, card: string}[]} moved
 * @property {number | null} taker
 * @property {number} gain
 * @property {number[]} scores
 * @property {number[]} moves_before
 */

/**
 * @typedef {object} Replay
 * @property {Frame[]} frames
 * @property {number} dealer
 * @property {number} pass_offset
 * @property {string[]} svartepers
 * @property {boolean} pictures
 */

/**
 * @typedef {object} Mistake
 * @property {number} move
 * @property {string[]} played
 * @property {string[]} better
 * @property {number} saved
 * @property {string} reason
 * @property {Record<string, string | number>} details
 */

/**
 * All that the page shows of one round, from one seat's side.
 * @typedef {object} Scene
 * @property {Opened} opened
 * @property {Replay} replay
 * @property {number} round
 * @property {number} seat
 * @property {Mistake[]} mistakes
 */

export {};
