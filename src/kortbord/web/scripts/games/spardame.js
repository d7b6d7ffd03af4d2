// Spardame, for the pages around the table.

import { bySuit } from "../common/suits.js";

/** @type {import("./games.js").GameProfile} */
export const spardame = {
  levels: ["random", "easy", "normal", "expert"],
  hasCoach: true,
  hasStarter: false,
  keepsMarks: false,
  agreed: (rules) => [`setup.agreed.queen.${rules.queen_passable}`],
  deck: () => "spardame",
  laidOut: bySuit,
  review: {
    score: "common.points",
    emptyHand: "review.nothing_taken",
    end: (taker) => (taker === null ? "review.counted" : "review.slam"),
  },
};
