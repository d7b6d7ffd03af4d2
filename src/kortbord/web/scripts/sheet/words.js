// Sentences about a sheet.

import { joinNames, passDirection, t } from "../common/text.js";
import { signed } from "../scores/score-sheet.js";

/** @import {State} from "./types.js" */

/**
 * "Anne 130, Bjørn 40, Åse 70", or who got a mark.
 * @param {State} state
 * @param {number[]} points
 */
export function resultInWords({ players, counting }, points) {
  if (counting)
    return players.map((name, seat) => `${name}\u00a0${signed(points[seat])}`).join(", ");
  return t("sheet.mark_for", { names: joinNames(players.filter((_, seat) => points[seat])) });
}

/**
 * Who deals the next round, and which way to pass or who starts.
 * @param {State} state
 * @param {number} played
 */
export function nextRoundInWords({ players, first_dealer: first, counting }, played) {
  const dealer = (first + played) % players.length;
  const dealing = t("sheet.deals", { name: players[dealer] });
  if (!counting)
    return [dealing, t("sheet.starts", { name: players[(dealer + 1) % players.length] })];
  const offset = counting.passes[played % counting.passes.length];
  if (!offset) return [dealing, t("sheet.no_pass")];
  const direction = passDirection(offset, players.length);
  return [dealing, t("sheet.pass", { count: counting.pass_count, direction })];
}

/** @param {Pick<State, "players" | "winners">} state */
export function winnersInWords({ players, winners }) {
  return t("scores.won", {
    names: joinNames(winners.map((seat) => players[seat])),
    count: winners.length,
  });
}
