// Svarteper, for the pages around the table.

/** @type {import("./games.js").GameProfile} */
export const svarteper = {
  // All bots draw at random, and only the easy one differs from the rest.
  levels: ["easy", "normal"],
  hasCoach: false,
  hasStarter: true,
  keepsMarks: true,
  agreed: (rules) => [
    `setup.agreed.pairs.${rules.pairs ?? "pictures"}`,
    `setup.agreed.draw.${rules.draw_from}`,
  ],
  deck: (rules) => `${rules.deck ?? "standard"}`,
  laidOut: (hand) => hand,
  review: { score: "common.pairs", emptyHand: "review.out", end: () => "review.lost" },
};

/** The short game with pictures that the start page offers a child. */
export const CHILD_GAME = { game: "svarteper", rules: { deck: "pictures", picture_pairs: 8 } };
