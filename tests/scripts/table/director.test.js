import assert from "node:assert/strict";
import { test } from "node:test";
import { settle, sitDown } from "./table.js";

const play = (seat, card) => ({ type: "play", seat, card });

test("updates are shown in order, and a view is the truth only after its events", async ({
  mock,
}) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { receive, state, shown, told } = await sitDown("spardame", { paced: true });
  await receive({ events: [play(1, "D2")], view: { turn: 1 } });
  await receive({ events: [play(2, "D3")], view: { turn: 2 } });
  for (const turn of [0, 1]) {
    assert.deepEqual([state.view.turn, state.myTurn, told.record.length], [turn, false, turn + 1]);
    mock.timers.tick(380);
    await settle();
  }
  assert.deepEqual([shown, state.myTurn], [[1, 2, 3], true]);
});

test("a fresh view replaces all that waits", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { receive, shown } = await sitDown("spardame", { paced: true });
  await receive({ events: [play(1, "D2")] });
  await receive({ events: [play(2, "D3")] });
  await receive({ fresh: true, seq: 9 });
  assert.deepEqual(shown, [1, 9]);
});

test("the view is adopted, and play goes on, although every animation throws", async () => {
  const { context, receive, cards, tap, moves, faults, state } = await sitDown("spardame");
  const broken = new Error("a broken animation");
  context.pace.wait = () => Promise.reject(broken);
  await receive({ events: [{ type: "exchange", received: ["D5"] }], view: { hand: ["C2", "D5"] } });
  assert.equal(cards("hand").length, 2);
  tap("C2");
  assert.deepEqual(moves(), ["play C2"]);
  await receive({ events: [play(0, "C2"), play(1, "C3")], view: { hand: ["D5"] } });
  assert.deepEqual([cards("hand").length, state.myTurn], [1, true]);
  assert.deepEqual(faults, [broken, broken, broken]);
});

test("a new deal waits until the scores have been read", async () => {
  let goOn;
  const beforeDeal = () => new Promise((resolve) => (goOn = resolve));
  const { receive, state } = await sitDown("spardame", { beforeDeal, view: { over: true } });
  const deal = { type: "deal", round: 1, dealer: 0, hand: ["C2"], sizes: [1, 1, 1] };
  await receive({ events: [deal], view: { over: false, round: 1 } });
  assert.equal(state.view.round, 0);
  goOn();
  await settle();
  assert.equal(state.view.round, 1);
});

test("screen readers hear a drawn card, and the voice only what is public", async () => {
  const { receive, told } = await sitDown("svarteper");
  const draw = { type: "draw", seat: 0, source: 1, position: 0, card: "D9" };
  await receive({ events: [draw, { type: "out", seat: 1 }] });
  assert.match(told.announce[0], /nine of diamonds/);
  assert.deepEqual(told.speak, [told.announce[1]]);
});

test("only a device that has looked before is told what it missed", async () => {
  for (const [known, lines] of [
    [{}, 0],
    [{ seen: { device: 1 } }, 1],
  ]) {
    const { receive, told } = await sitDown("spardame", { known });
    await receive({ fresh: true, seq: 5, earlier: [play(1, "D2")], missed: [play(2, "D3")] });
    assert.deepEqual([told.setHistory[0].length, told.meanwhile[0].length], [2, lines]);
  }
});
