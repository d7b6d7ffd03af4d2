// Where things lie, on every size of screen and with every number of players.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boxOf,
  markOverlapped,
  meet,
  signBox,
} from "../../../src/kortbord/web/scripts/table/layout/boxes.js";
import { TARGET } from "../../../src/kortbord/web/scripts/table/layout/fan.js";
import { frameOf } from "../../../src/kortbord/web/scripts/table/layout/frame.js";
import { handCards, trickCards } from "../../../src/kortbord/web/scripts/table/spardame/layout.js";
import { fanCards } from "../../../src/kortbord/web/scripts/table/svarteper/layout.js";

const SCREENS = ["360x640", "390x664", "390x844", "640x360", "844x390", "820x1104", "1166x900"];
const DECK = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => suit + rank));

function frameFor(screen, players, table = {}) {
  const [width, height] = screen.split("x").map(Number);
  const size = {
    width,
    height,
    fontScale: 1,
    barHeight: width < 600 ? 96 : height < 520 ? 50 : 73,
  };
  const handSpace = Math.floor(52 / players);
  return frameOf(size, {
    players,
    anchor: 0,
    handSpace,
    wideCentre: false,
    jumbo: false,
    ...table,
  });
}

/** A hand with so many clubs, diamonds, hearts and spades. */
const handOf = (...lengths) =>
  lengths.flatMap((length, suit) => DECK.slice(13 * suit, 13 * suit + length));

const lay = (frame, view) =>
  handCards({ phase: "play", received: [], trick: [], sizes: [0, 0, 0, 0], ...view }, frame, 0);

function suitsByRow(cards) {
  const rows = [...new Set(cards.map(({ y }) => y))];
  return rows.map((row) => cards.flatMap(({ y, key }) => (y === row ? key[0] : [])).join(""));
}

for (const [screen, lengths, rows] of [
  ["360x640", [2, 4, 4, 3], ["CCDDDD", "SSSHHHH"]],
  ["360x640", [5, 2, 1, 5], ["CCCCCDD", "SSSSSH"]],
  ["360x640", [4, 5, 2, 2], ["CCCC", "DDDDD", "SSHH"]],
  ["360x640", [1, 7, 2, 3], ["C", "DDDDDDD", "SSSHH"]],
  ["390x664", [4, 5, 2, 2], ["CCCC", "DDDDD", "SSHH"]],
  ["390x844", [4, 5, 2, 2], ["CCCC", "DDDDD", "SSHH"]],
  ["820x1104", [4, 5, 2, 2], ["CCCC", "DDDDDSSHH"]],
  ["360x640", [13, 0, 0, 0], ["CCCCCC", "CCCCCCC"]],
]) {
  test(`a hand of ${lengths} breaks between suits where it can at ${screen}`, () => {
    assert.deepEqual(suitsByRow(lay(frameFor(screen, 4), { hand: handOf(...lengths) })), rows);
  });
}

test("a wrapped hand keeps its cards in place, also on a page that was opened in mid-round", () => {
  const frame = frameFor("360x640", 4);
  const hand = handOf(2, 4, 4, 3);
  const places = (cards) => cards.map(({ key, x, y, width }) => [key, x, y, width]);
  // Seat 0 led the first trick and seat 2 took it. Seat 3 took the second, and has led the third.
  const later = lay(frame, {
    hand: hand.filter((card) => !["C2", "D3", "S2"].includes(card)),
    played: "C2 C9 CA HA D9 DK D3 D8 S9 S2",
    last_trick: { winner: 3 },
    trick: [
      { seat: 3, card: "S9" },
      { seat: 0, card: "S2" },
    ],
  });
  const kept = lay(frame, { hand }).filter(({ key }) => !["C2", "D3", "S2"].includes(key));
  assert.deepEqual(places(later), places(kept));
});

test("every card of any hand is inside the hand's box and shows a touch target", () => {
  const shapes = {
    3: [
      [5, 4, 4, 4],
      [9, 1, 0, 7],
    ],
    4: [
      [4, 4, 1, 4],
      [1, 8, 2, 2],
    ],
    5: [[1, 7, 1, 1]],
  };
  for (const screen of SCREENS)
    for (const jumbo of [false, true])
      for (const [players, hands] of Object.entries(shapes))
        for (const lengths of hands) {
          const frame = frameFor(screen, Number(players), { jumbo });
          const boxes = lay(frame, { hand: handOf(...lengths) }).map(boxOf);
          boxes.forEach((box, index) => {
            const target = { ...box, width: TARGET, height: TARGET };
            const where = `${screen} ${lengths} ${jumbo}`;
            assert.ok(!boxes.slice(index + 1).some((next) => meet(target, next, 0.01)), where);
            assert.ok(meet(box, frame.hand, box.width - 0.01), where);
          });
        }
});

test("the cards of a trick lie on no card, no player and no words", () => {
  for (const screen of SCREENS)
    for (const players of [3, 4, 5])
      for (const table of [{}, { handSpace: null }]) {
        const frame = frameFor(screen, players, table);
        const trick = DECK.slice(0, players).map((card, seat) => ({ seat, card }));
        const boxes = trickCards({ trick }, frame, null).map(boxOf);
        boxes.forEach((box, index) => {
          const others = [...boxes.slice(index + 1), ...frame.stations, frame.bar];
          assert.ok(!others.some((other) => meet(box, other)), `${screen} ${players} ${index}`);
        });
      }
});

test("a trick shows who played each card, the one that was led and the one that is winning", () => {
  const trick = ["D7", "DT", "SA"].map((card, index) => ({ seat: index + 1, card }));
  const cards = trickCards({ trick }, frameFor("360x640", 4), null);
  assert.deepEqual(
    cards.map(({ playedBy, marks }) => [playedBy, marks.led, marks.winning]),
    [
      [1, true, false],
      [2, false, true],
      [3, false, false],
    ],
  );
});

test("only a card that lies under another shows its index alone", () => {
  const cards = markOverlapped(lay(frameFor("844x390", 4), { hand: handOf(4, 3, 3, 3) }));
  assert.deepEqual(
    cards.map(({ marks }) => marks.overlapped),
    [...Array(12).fill(true), false],
  );
});

test("the sign of who draws from whom has room, and lies on no card and no player", () => {
  for (const screen of SCREENS)
    for (const players of [2, 3, 4, 5, 6])
      for (const count of [1, 4, 7]) {
        const frame = frameFor(screen, players, { handSpace: count, wideCentre: true });
        const sizes = Array(players).fill(count);
        const view = {
          sizes,
          source: 1,
          hand: DECK.slice(0, count),
          revealed: sizes.map(() => []),
        };
        const context = { state: { seat: 0, table: { rules: {} } }, words: { face: String } };
        const cards = fanCards({ context, view }, frame).flat();
        const sign = signBox(frame, cards);
        const others = [...cards.map(boxOf), ...frame.stations, frame.bar];
        assert.ok(sign && !others.some((box) => meet(sign, box)), `${screen} ${players} ${count}`);
      }
});
