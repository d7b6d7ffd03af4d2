// Each event as one sentence, for screen readers, the voice and the list of what has happened.

/** @import {TableEvent} from "./types.js" */
/** @import {Room} from "./room.js" */

import { t } from "../common/text.js";

/**
 * The seats that have a mark or points in a row.
 * @param {number[]} points
 */
export function losersOf(points) {
  return points.flatMap((mark, seat) => (mark ? [seat] : []));
}

/**
 * @param {Room} room
 * @param {number[]} points
 */
export function loserSentence(room, points) {
  const losers = losersOf(points);
  const key = room.table.rules.deck === "pictures" ? "table.cat_stays" : "table.loser";
  return losers.length === 1 ? room.about(key, losers[0]) : t(key, { name: room.names(losers) });
}

/**
 * @param {Room} room
 * @param {number[]} winners
 */
export function winnerSentence(room, winners) {
  return winners.length === 1
    ? room.about("table.winner", winners[0])
    : t("table.winners", { names: room.names(winners) });
}

/**
 * Whether the match is a single round of Svarteper, which has a loser rather than winners.
 * @param {Room} room
 */
export function isSingleRound({ table }) {
  return table.game === "svarteper" && table.rules.rounds === 1;
}

/** @type {Record<string, (room: Room, event: TableEvent) => string | null>} */
const SENTENCES = {
  deal: (room, { dealer, round }) => room.about("table.event.deal", dealer, { number: round + 1 }),
  passed: (room, { seat }) =>
    room.table.seats[seat].kind === "bot" ? null : room.about("table.event.passed", seat),
  exchange: (room, { received }) =>
    received.length
      ? t("table.event.received", { cards: room.cardNames(...received) })
      : t("table.event.exchange"),
  play: (room, { seat, card }) =>
    room.about("table.event.play", seat, { card: room.cardNames(card) }),
  hearts_broken: () => t("table.event.hearts_broken"),
  queen: () => t("table.event.queen"),
  trick: (room, { winner, points }) =>
    room.about(points ? "table.event.trick_points" : "table.event.trick", winner, {
      points: t("common.points", { count: points }),
    }),
  draw: (room, { seat, source, card }) => {
    const values = {
      name: room.name(seat),
      source: room.name(source),
      card: card ? room.cardNames(card) : "",
    };
    return t(
      seat === room.seat
        ? "table.event.draw.you"
        : source === room.seat
          ? "table.event.draw.yours"
          : "table.event.draw",
      values,
    );
  },
  pair: (room, { seat, cards }) =>
    cards[0][0] === "P"
      ? room.about("table.event.picture_pair", seat, { animal: room.cardNames(cards[0]) })
      : room.about("table.event.pair", seat, { cards: room.cardNames(...cards) }),
  out: (room, { seat }) => room.about("table.event.out", seat),
  arranged: (room, { seat }) => room.about("table.event.arranged", seat),
  skipped: () => t("table.event.skipped"),
  took_back: () => t("table.event.took_back"),
  round_over: (room, { points, slam }) => {
    if (room.table.game === "svarteper") return loserSentence(room, points);
    return slam === null ? t("table.event.round_over") : room.about("table.event.slam", slam);
  },
  match_over: (room, { winners }) => (isSingleRound(room) ? null : winnerSentence(room, winners)),
  seat: (room, { player, change }) => {
    const seat = room.table.seats.findIndex((other) => other.player === player);
    const isNews =
      seat >= 0 &&
      !(
        change === "joined" &&
        (room.table.seats[seat].kind === "bot" || room.you.seats.includes(seat))
      );
    return isNews ? t(`table.event.seat.${change}`, { name: room.name(seat) }) : null;
  },
};

/**
 * The moves that a bot made for the shown seat, which its player did not make.
 * @type {typeof SENTENCES}
 */
const BY_STAND_IN = {
  passed: () => t("table.event.passed.stand_in"),
  play: (room, { card }) => t("table.event.play.stand_in", { card: room.cardNames(card) }),
  draw: (room, { source, card }) =>
    t("table.event.draw.stand_in", { source: room.name(source), card: room.cardNames(card) }),
};

/**
 * @param {Room} room
 * @param {TableEvent} event
 */
export function narrate(room, event) {
  const sentences = event.stand_in && event.seat === room.seat ? BY_STAND_IN : SENTENCES;
  return sentences[event.type]?.(room, event) ?? null;
}

/**
 * @param {Room} room
 * @param {TableEvent[]} events
 */
export function narrateAll(room, events) {
  return events.flatMap((event) => narrate(room, event) ?? []);
}
