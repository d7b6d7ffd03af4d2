import assert from "node:assert/strict";
import { test } from "node:test";
import { createWords } from "../../../src/kortbord/web/scripts/common/text.js";
import { wordsIn } from "../words.js";

const [en, nb] = ["en", "nb"].map(wordsIn);

test("only a count of one is singular", () => {
  const said = [0, 1, 2].map((count) => nb.t("common.rounds", { count }));
  assert.deepEqual(said, ["0 runder", "1 runde", "2 runder"]);
});

test("a name that looks like a placeholder stays as it is", () => {
  const { t } = createWords({ took: "{name} took {count}" });
  assert.equal(t("took", { name: "{count} $&", count: 3 }), "{count} $& took 3");
});

test("a missing text is named", () => {
  assert.throws(() => en.t("common.nothing"), /common\.nothing/);
});

test("cards are said as people say them", () => {
  assert.equal(nb.cardName("SQ"), "spar dame");
  assert.deepEqual(en.spoken({ card: "SQ", suit: "H", count: 2 }), {
    card: en.t("cards.name", { rank: "queen", suit: "spades" }),
    suit: "hearts",
    count: 2,
  });
  assert.equal(en.cardName("P01a"), en.cardName("P01b"));
});

test("names are joined as in a sentence", () => {
  const joined = [[], ["Ada"], ["Ada", "Bo", "Cleo"]].map(nb.joinNames);
  assert.deepEqual(joined, ["", "Ada", "Ada, Bo og Cleo"]);
});

test("two seats on is across only among four", () => {
  assert.equal(en.passDirection(2, 4), en.t("common.direction.across"));
  assert.notEqual(en.passDirection(2, 5), en.passDirection(2, 4));
});
