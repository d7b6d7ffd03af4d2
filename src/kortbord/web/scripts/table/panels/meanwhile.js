// Tells a player who comes back what happened while they were not looking.

/** @import {TableEvent} from "../types.js" */
/** @import {Room} from "../room.js" */

import { el, need } from "../../common/dom.js";
import { t } from "../../common/text.js";
import { narrate } from "../narration.js";
import { announce, record } from "../voice.js";

const MOST_LINES = 5;
const LINE_MS = 1800;

const panel = need("#meanwhile", HTMLElement);
const list = need("ol", HTMLElement, panel);
let timer = 0;

function hide() {
  panel.hidden = true;
}

need("button", HTMLElement, panel).addEventListener("click", hide);
need("#cards", HTMLElement).addEventListener("click", hide);

/**
 * @param {Room} room
 * @param {TableEvent[]} events
 */
export function showMeanwhile(room, events) {
  // A device that is handed round has already shown everything public.
  const shared = room.you.seats.length > 1 && room.seat !== null;
  const news = shared ? events.filter(({ type, source }) => type === "trick" || source === room.seat) : events;
  const lines = news.filter(({ type }) => type !== "seat").flatMap((event) => narrate(room, event) ?? []);
  if (!shared) lines.forEach(record);
  const shown = room.you.seats.length ? lines.slice(-MOST_LINES) : [];
  panel.hidden = !shown.length;
  if (shown.length) announce(`${t("table.meanwhile")}: ${shown.join(" ")}`);
  list.replaceChildren(...shown.map((line) => el("li", {}, line)));
  clearTimeout(timer);
  timer = setTimeout(hide, LINE_MS * (shown.length + 2));
}
