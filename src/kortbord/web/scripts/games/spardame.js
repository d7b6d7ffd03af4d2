// Spardame, for the pages around the table.

/** @type {import("./games.js").GameProfile} */
export const spardame = {
  levels: ["random", "easy", "normal", "expert"],
  hasCoach: true,
  hasStarter: false,
  keepsMarks: false,
  paperRules: {},
  agreed: (rules) => [`setup.agreed.queen.${rules.queen_passable}`],
  deck: () => "spardame",
  review: {
    score: "common.points",
    emptyHand: "review.nothing_taken",
    end: (taker) => (taker === null ? "review.counted" : "review.slam"),
  },
};
