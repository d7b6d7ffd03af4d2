// The shapes that the review's scripts share. Those from "#wire" are what the host answers.

/** @typedef {import("#wire").Opened} Opened */
/** @typedef {import("#wire").Frame} Frame */
/** @typedef {import("#wire").Replay} Replay */
/** @typedef {import("#wire").Mistake} Mistake */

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
