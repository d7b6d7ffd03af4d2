// The guided round: a word of explanation for each situation, until it has been met.

/** @import {Scene} from "./scene.js" */

import { t } from "../../common/text.js";

/**
 * @param {Scene} scene
 * @returns {string | undefined}
 */
export function lessonNote({ room, view, hunt }) {
  if (room.seat === null || view.over) return undefined;
  if (hunt) return t(hunt.drawn ? "lesson.svarteper.partner" : "lesson.svarteper.pairs");
  if (view.source === null) return undefined;
  const values = { name: room.name(view.to_act[0]), source: room.name(view.source) };
  if (view.to_act[0] === room.seat)
    return t(
      view.piles[room.seat].length > 2 ? "lesson.svarteper.face" : "lesson.svarteper.draw",
      values,
    );
  if (!view.hand.length) return t("lesson.svarteper.safe");
  const holdsCat = view.hand.some((card) => view.svartepers.includes(card));
  if (view.source === room.seat) return holdsCat ? t("lesson.svarteper.bait", values) : undefined;
  return t(holdsCat ? "lesson.svarteper.cat" : "lesson.svarteper.turns");
}
