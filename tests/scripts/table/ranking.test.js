// How the players stand, and how a round has moved them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gained, ranking } from "../../../src/kortbord/web/scripts/table/ranking.js";

const lines = (totals, gains) =>
  ranking(totals, gains).map(({ seat, place, climbed }) => [seat, place, climbed]);

test("the lowest total leads, and a round moves the lines", () => {
  assert.deepEqual(lines([150, 80, -20], [140, 0, -100]), [
    [2, 1, 2],
    [1, 2, 0],
    [0, 3, -2],
  ]);
});

test("players who are level share a place and stay in the order they had", () => {
  assert.deepEqual(lines([50, 50, 90], [0, 40, 0]), [
    [1, 1, 0],
    [0, 1, 0],
    [2, 3, 0],
  ]);
});

test("a round's points are written with their sign", () => {
  assert.deepEqual([100, 0, -100].map(gained), ["+100", "0", "−100"]);
});
