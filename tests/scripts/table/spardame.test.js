import assert from "node:assert/strict";
import { test } from "node:test";
import { sitDown } from "./table.js";

test("with confirm, a double tap only selects and a later tap plays", async ({ mock }) => {
  const { tap, moves, action, cards } = await sitDown("spardame", { display: { confirm: true } });
  let now;
  mock.method(performance, "now", () => now);
  for (now of [1000, 1120]) tap("C2");
  assert.ok(action("play"));
  assert.deepEqual([cards("hand").length, moves()], [3, []]);
  now = 2000;
  tap("C2");
  assert.deepEqual(moves(), ["play C2"]);
});

test("a barred card gives its reason and stays", async () => {
  const view = { refusals: { H2: { reason: "must_follow_suit", details: { suit: "C" } } } };
  const { tap, told, moves, cards } = await sitDown("spardame", { language: "nb", view });
  tap("H2");
  assert.deepEqual([told.toast, moves()], [["Du har kløver, så du må spille kløver."], []]);
  assert.deepEqual(
    cards("hand")
      .filter(({ control }) => control.barred)
      .map(({ face }) => face),
    ["H2"],
  );
});

test("a table without hints offers none", async () => {
  for (const hints of [true, false]) {
    const view = { phase: "pass" };
    const { tap, prompt } = await sitDown("spardame", { language: "nb", table: { hints }, view });
    for (const card of ["C2", "C9"]) tap(card);
    const { actions } = prompt();
    assert.deepEqual(
      actions.map(({ name }) => name),
      hints ? ["hint", "pass"] : ["pass"],
    );
    assert.equal(actions.at(-1).label, "Send 2/2");
  }
});

test("the status says that hearts are broken only where they must be", async () => {
  for (const must of [true, false]) {
    const [table, view] = [{ rules: { hearts_must_break: must } }, { hearts_broken: true }];
    const { picture } = await sitDown("spardame", { language: "nb", table, view });
    assert.equal(picture().status.includes("Hjerter brutt"), must);
  }
});
