// Draws the whole table from a game's prompt and picture.

/** @import {Game, Prompt} from "../types.js" */
/** @import {Room} from "../room.js" */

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
 * @param {Room} room
 * @param {Game} game
 * @param {Prompt} prompt
 * @param {number} tempo
 */
export function drawBoard(room, game, prompt, tempo) {
  const { clientWidth: width, clientHeight: height } = board;
  const { game: name, rules, seats } = room.table;
  colourCards(name, rules);
  board.dataset.shape = shapeOf(width, height);
  board.style.setProperty("--unit", `${unitOf(width, height, room.seat === null)}px`);
  const fontScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_PX;
  board.style.setProperty("--growth", `${growthOf(width, height, room.seat === null, fontScale)}`);
  board.classList.toggle("watching", room.seat === null);
  showPrompt(prompt, room.child);

  const company = {
    players: seats.length,
    anchor: room.seat ?? 0,
    handSpace: room.seat === null ? null : game.handSpace(),
    wideCentre: name === "svarteper",
    jumbo: display.jumbo,
  };
  // The bar's height depends on its words and its width, and its width on neither.
  bar.style.width = `${frameOf({ width, height, fontScale, barHeight: 0 }, company).bar.width}px`;
  const frame = frameOf({ width, height, fontScale, barHeight: bar.offsetHeight }, company);
  Object.assign(bar.style, { left: `${frame.bar.x}px`, top: `${frame.bar.y}px` });
  board.style.setProperty("--centre-top", `${frame.centre.y}px`);
  board.style.setProperty("--centre-y", `${frame.centre.y + frame.centre.height / 2}px`);

  const picture = game.picture(frame);
  status.textContent = picture.status ?? "";
  showStations(room, frame, picture.seats);
  showArrow(frame, picture.arrow);
  layer.show(picture.cards, tempo);
  showPointer(picture.cards.find((card) => card.key === picture.pointAt));
  layer.focus.offer(prompt.group);
}
