// What the lobby is told of a table, and how it answers.

/** @typedef {import("#wire").Seat} Seat */
/** @typedef {import("#wire").Latecomer} Latecomer */
/** @typedef {import("#wire").Table} Table */

/**
 * @typedef {{table: Table, you: import("#wire").You, away: number[], hostAway: boolean}} State
 * @typedef {(command: {type: string} & Record<string, unknown>) => Promise<boolean>} Send
 */

export {};
