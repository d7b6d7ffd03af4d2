// The guided round: a word of explanation for each situation, until it has been met.

/** @import {Scene} from "./scene.js" */

/**
 * @param {Scene} scene
 * @returns {string | undefined}
 */
export function lessonNote({ context, view, hunt }) {
  const { state, words } = context;
  if (state.seat === null || view.over) return undefined;
  if (hunt) return words.t(hunt.drawn ? "lesson.svarteper.partner" : "lesson.svarteper.pairs");
  if (view.source === null) return undefined;
  const values = { name: words.name(view.to_act[0]), source: words.name(view.source) };
  if (view.to_act[0] === state.seat)
    return words.t(
      view.piles[state.seat].length > 2 ? "lesson.svarteper.face" : "lesson.svarteper.draw",
      values,
    );
  if (!view.hand.length) return words.t("lesson.svarteper.safe");
  const holdsCat = view.hand.some((card) => view.svartepers.includes(card));
  const hasDecoy = holdsCat && view.hand.length > 1;
  if (view.source === state.seat)
    return hasDecoy ? words.t("lesson.svarteper.bait", values) : undefined;
  return words.t(holdsCat ? "lesson.svarteper.cat" : "lesson.svarteper.turns");
}
