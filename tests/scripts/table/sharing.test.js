import assert from "node:assert/strict";
import { test } from "node:test";
import { sitDown } from "./table.js";

async function uncover(device, view) {
  device.sharing.take();
  await device.receive({ fresh: true, seat: device.sent.at(-1).seat, view });
}

for (const game of ["spardame", "svarteper"]) {
  test(`${game}: the hand goes as the turn moves on, with no answer from the host`, async () => {
    const device = await sitDown(game, { seats: [0, 1] });
    const { sharing, state } = device;
    await uncover(device);
    assert.deepEqual([sharing.next, state.seat], [null, 0]);
    const { hand } = state.view;
    await device.receive({ view: { to_act: [1] } });
    assert.deepEqual([sharing.next, state.seat], [1, null]);
    const held = JSON.stringify({ ...state.view, svartepers: [] });
    assert.deepEqual(
      hand.filter((card) => held.includes(card)),
      [],
    );
  });
}

test("a hand shown out of turn stays until its player hands on", async () => {
  const view = { phase: "pass", to_act: [1] };
  const device = await sitDown("spardame", { seats: [0, 1], view });
  const { sharing } = device;
  assert.equal(sharing.next, 1);
  sharing.handTo(0);
  assert.equal(sharing.next, 0);
  await uncover(device);
  await device.receive();
  assert.equal(device.prompt().text, device.context.words.t("table.waiting", { name: "Per" }));
  assert.equal(device.cards("hand").length, 3);
  device.action("hand-on").run();
  assert.deepEqual([sharing.next, device.cards("hand")], [1, []]);
});
