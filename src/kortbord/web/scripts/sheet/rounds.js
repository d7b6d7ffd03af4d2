// The rounds as this device shows them: the server's, with the edits that wait to be sent.
// The server checks and counts everything again, so this is only a preview.

/** @import {Counting, Edit, Entry, Result, State} from "./types.js" */

/**
 * @param {Result} result
 * @param {Counting | null} counting
 */
export function pointsOf(result, counting) {
  if (Array.isArray(result)) return result;
  if (!counting) return [];
  const { queen, ace, hearts, jack } = result;
  const slam = isSlam(result, counting) && counting.slam;
  return hearts.map((count, seat) => {
    const cards =
      count * counting.heart +
      (seat === queen ? counting.queen : 0) +
      (seat === ace ? counting.ace : 0);
    return (slam ? slam[seat === queen ? 0 : 1] : cards) + (seat === jack ? counting.jack : 0);
  });
}

/**
 * @param {import("./types.js").Taken} taken
 * @param {Counting} counting
 */
export function isSlam({ queen, ace, hearts }, counting) {
  return counting.slam !== null && queen === ace && hearts[queen] === counting.hearts;
}

/**
 * @param {State} state
 * @param {Edit[]} edits
 */
export function roundsWith(state, edits) {
  const entries = structuredClone(state.entries);
  for (const edit of edits) {
    if (edit.type === "add") {
      const entry = {
        id: edit.id,
        ...scored(edit.result, state),
        removed: false,
        as_written: false,
      };
      const rival = entries
        .slice(entries.findIndex(({ id }) => id === edit.after) + 1)
        .find(({ removed }) => !removed);
      const isThere =
        entries.some(({ id }) => id === edit.id) || String(rival?.points) === String(entry.points);
      if (!isThere) entries.push(entry);
    } else {
      const change =
        edit.type === "correct"
          ? scored(edit.result, state)
          : { removed: edit.type === "remove", unsent: true };
      Object.assign(entries.find(({ id }) => id === edit.row) ?? {}, change);
    }
  }
  return entries.filter(({ removed }) => !removed);
}

/**
 * @param {Result} result
 * @param {State} state
 * @returns {Pick<Entry, "points" | "taken" | "unsent">}
 */
function scored(result, { counting }) {
  return {
    points: pointsOf(result, counting),
    taken: Array.isArray(result) ? null : result,
    unsent: true,
  };
}
