// Draws the whole table from a game's prompt and picture.

/** @import {Prompt} from "../types.js" */
/** @import {Controller} from "../games.js" */
/** @import {Context} from "../context.js" */

import { colourCards } from "../../common/card.js";
import { display } from "../../common/display.js";
import { need } from "../../common/dom.js";
import { frameOf, growthOf, shapeOf, unitOf } from "../layout/frame.js";
import { showPrompt } from "./bar.js";
import { CardLayer } from "./cards.js";
import { showArrow, showPointer } from "./cues.js";
import { showStations } from "./stations.js";

const USUAL_FONT_PX = 16;

export const board = need("#board", HTMLElement);
const bar = need("#bar", HTMLElement);
const status = need("#status", HTMLElement);
const layer = new CardLayer(need("#cards", HTMLElement), need("#prompt", HTMLElement));

/**
 * @param {Context} context
 * @param {Controller} controller
 * @param {Prompt} prompt
 * @param {number} tempo
 */
export function drawBoard(context, controller, prompt, tempo) {
  const { state, game } = context;
  const { clientWidth: width, clientHeight: height } = board;
  const { game: name, rules, seats } = state.table;
  colourCards(name, rules);
  board.dataset.shape = shapeOf(width, height);
  board.style.setProperty("--unit", `${unitOf(width, height, state.seat === null)}px`);
  const fontScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_PX;
  board.style.setProperty("--growth", `${growthOf(width, height, state.seat === null, fontScale)}`);
  board.classList.toggle("watching", state.seat === null);
  showPrompt(prompt, state.child);

  const seating = {
    players: seats.length,
    anchor: state.seat ?? 0,
    handSpace: state.seat === null ? null : controller.handSpace(),
    wideCentre: game.wideCentre,
    jumbo: display.jumbo,
  };
  // The bar's height depends on its words and its width, and its width on neither.
  bar.style.width = `${frameOf({ width, height, fontScale, barHeight: 0 }, seating).bar.width}px`;
  const frame = frameOf({ width, height, fontScale, barHeight: bar.offsetHeight }, seating);
  Object.assign(bar.style, { left: `${frame.bar.x}px`, top: `${frame.bar.y}px` });
  board.style.setProperty("--centre-top", `${frame.centre.y}px`);
  board.style.setProperty("--centre-y", `${frame.centre.y + frame.centre.height / 2}px`);

  const picture = controller.picture(frame);
  status.textContent = picture.status ?? "";
  showStations(context, frame, picture.seats);
  showArrow(frame, picture.arrow);
  layer.show(picture.cards, tempo);
  showPointer(picture.cards.find((card) => card.key === picture.pointAt));
  layer.focus.offer(prompt.group);
}
