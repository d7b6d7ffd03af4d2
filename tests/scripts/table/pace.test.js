import assert from "node:assert/strict";
import { test } from "node:test";
import { Pace } from "../../../src/kortbord/web/scripts/table/pace.js";
import { settle } from "./table.js";

test("a wait follows the chosen speed", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  let over = false;
  new Pace(
    { speed: "slow" },
    () => false,
    () => false,
  )
    .wait(1000)
    .then(() => (over = true));
  for (const [ms, expected] of [
    [1599, false],
    [1, true],
  ]) {
    mock.timers.tick(ms);
    await settle();
    assert.equal(over, expected);
  }
});

test("a table that falls behind hurries, and a hidden one does not wait", () => {
  const tempo = (backlog, hidden) =>
    Object.assign(
      new Pace(
        { speed: "normal" },
        () => hidden,
        () => true,
      ),
      { backlog },
    ).tempo;
  assert.deepEqual([tempo(5), tempo(6), tempo(13), tempo(0, true)], [1, 0.6, 0.3, 0]);
});

test("a rush ends the wait for a player, and begins no other", async () => {
  const pace = new Pace(
    { speed: "normal" },
    () => false,
    () => true,
  );
  const waiting = pace.until(() => {});
  pace.rush();
  await waiting;
  await pace.until(() => assert.fail("a wait began"));
});
