// What the bar says: the game's own prompt, with what both games add to it.

/** @import {Game, Prompt} from "./types.js" */
/** @import {Results} from "./panels/results.js" */
/** @import {Room} from "./room.js" */
/** @import {Sharing} from "./sharing.js" */

import { t } from "../common/text.js";
import { expressionActions } from "./panels/expressions.js";
import { play } from "./sound.js";
import { announce, speak } from "./voice.js";

let lastSaid = "";

/**
 * @param {Room} room
 * @param {Game} game
 * @param {Results} results
 * @param {Sharing} sharing
 * @returns {Prompt}
 */
export function promptFor(room, game, results, sharing) {
  const { view, table, you, session } = room;
  if (you.waiting) return { text: t("lobby.wait.you"), picture: "⏳", actions: [] };
  if (room.idle && view?.over)
    return { text: results.headline, actions: table.lesson ? [] : [results.nextAction] };

  const { waiting } = sharing;
  if (room.idle && room.seat !== null && waiting !== null) {
    const handOn = {
      name: "hand-on",
      icon: "next",
      label: t("table.go_on"),
      main: true,
      run: () => sharing.handTo(waiting),
    };
    return {
      text: t("table.hand_over", { name: room.name(waiting) }),
      picture: room.animal(waiting),
      actions: [handOn],
    };
  }

  const prompt = game.prompt();
  const actions = [...expressionActions(room), ...(prompt.actions ?? [])];
  const absent = view?.to_act.find((seat) => room.isAway(seat) && !table.seats[seat].stand_in);
  if (absent !== undefined && room.idle && !room.myTurn) {
    const run = () => session.send({ type: "stand_in", player: table.seats[absent].player });
    const standIn = { name: "stand-in", icon: "bot", label: t("table.stand_in"), main: true, run };
    return {
      text: t("table.is_away", { name: room.name(absent) }),
      picture: "💤",
      actions: you.seats.length ? [standIn] : [],
    };
  }
  if (view?.can_skip && you.seats.length && !actions.some(({ main }) => main)) {
    const run = () => session.send({ type: "skip", round: view.round });
    actions.push({ name: "skip", icon: "skip", label: t("table.skip"), main: true, run });
  }
  return { ...prompt, actions };
}

/**
 * Say a prompt that asks something of the player, or teaches them, when it is new.
 * @param {Prompt} prompt
 * @param {boolean} overheard Whether other players hear this device. A hint names cards that they may not know.
 */
export function sayPrompt({ text, note, yours, group }, overheard) {
  const words = note ?? (yours ? text : "");
  if (words === lastSaid) return;
  if (!lastSaid && group) play("turn");
  lastSaid = words;
  if (!words) return;
  announce(words);
  if (!(note && overheard)) speak(words);
}
