// The bot levels on offer. In Svarteper all bots draw at random, and only the easy one differs.

/** @type {Record<string, string[]>} */
export const LEVELS = {
  svarteper: ["easy", "normal"],
  spardame: ["random", "easy", "normal", "expert"],
};
