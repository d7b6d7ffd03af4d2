// Each event as one sentence, for screen readers, the voice and the list of what has happened.

/** @import {Context} from "./context.js" */
/** @import {TableEvent} from "./types.js" */

/**
 * @param {Context} context
 * @param {number[]} winners
 */
export function winnerSentence({ words }, winners) {
  return winners.length === 1
    ? words.about("table.winner", winners[0])
    : words.t("table.winners", { names: words.names(winners) });
}

/**
 * The events that any table has. Each game words its own.
 * @type {import("./games.js").Sentences}
 */
const SENTENCES = {
  deal: ({ words }, { dealer, round }) =>
    words.about("table.event.deal", dealer, { number: round + 1 }),
  skipped: ({ words }) => words.t("table.event.skipped"),
  took_back: ({ words }) => words.t("table.event.took_back"),
  match_over: (context, { winners }) =>
    context.game.hasWinners(context.state.table.rules) ? winnerSentence(context, winners) : null,
  seat({ state: { table, you }, words }, { player, change }) {
    const seat = table.seats.findIndex((other) => other.player === player);
    if (seat < 0) return null;
    const expected = table.seats[seat].kind === "bot" || you.seats.includes(seat);
    if (change === "joined" && expected) return null;
    return words.t(`table.event.seat.${change}`, { name: words.name(seat) });
  },
};

/**
 * @param {Context} context
 * @param {TableEvent} event
 */
export function narrate(context, event) {
  const { state, game } = context;
  const sentence =
    "stand_in" in event && event.seat === state.seat
      ? game.standInSentences[event.type]
      : (game.sentences[event.type] ?? SENTENCES[event.type]);
  // tsc cannot see that the sentence was picked by this event's own type.
  return sentence?.(context, /** @type {never} */ (event)) ?? null;
}

/**
 * @param {Context} context
 * @param {TableEvent[]} events
 */
export function narrateAll(context, events) {
  return events.flatMap((event) => narrate(context, event) ?? []);
}
