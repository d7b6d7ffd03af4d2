// The table's menu and its house rules, and the way out.

/** @import {Room} from "../room.js" */

import { api } from "../../common/api.js";
import { ask } from "../../common/ask.js";
import { display, setDisplay } from "../../common/display.js";
import { el, need } from "../../common/dom.js";
import { host } from "../../common/host.js";
import { leaveTable } from "../../common/seats.js";
import { t } from "../../common/text.js";
import { toastError } from "../../common/toast.js";
import { rulesQuery } from "../../rules-form/parts.js";

/** @param {string} name */
function setting(name) {
  return need(`#menu input[name="${name}"]`, HTMLInputElement);
}

/**
 * @param {string} name
 * @param {boolean} offered
 * @param {boolean} on
 */
function showSetting(name, offered, on) {
  const input = setting(name);
  input.checked = on;
  if (input.parentElement) input.parentElement.hidden = !offered;
}

/** @param {Room} room */
export function wireMenu(room) {
  const { session } = room;
  /** @type {Record<string, (on: boolean) => void>} */
  const changes = {
    sound: (sound) => setDisplay({ sound }),
    by_hand: (on) => session.send({ type: "by_hand", seat: room.seat, on }),
    hints: (on) => session.send({ type: "hints", on }),
    child: (child) => {
      room.child = child;
      room.render();
    },
  };
  for (const [name, change] of Object.entries(changes))
    setting(name).addEventListener("change", () => change(setting(name).checked));

  const leave = () => leaveTable(session.id, (command) => session.accepted(command));
  need("#leave", HTMLElement).addEventListener("click", () => {
    ask({
      title: t("lobby.leave.title"),
      action: t("table.leave"),
      content: [el("p", {}, t(room.you.seats.length ? "table.leave_sure" : "lobby.leave.guest"))],
      accept: leave,
    });
  });
  need('[data-opens="rules"]', HTMLElement).addEventListener("click", () =>
    fillRules(room).catch(toastError),
  );
}

/** @param {Room} room */
export function fillMenu({ table, you, view, seat, child }) {
  const svarteper = table.game === "svarteper";
  showSetting("sound", true, display.sound);
  showSetting("child", svarteper, child);
  showSetting(
    "by_hand",
    svarteper && seat !== null,
    Boolean(view && "by_hand" in view && view.by_hand),
  );
  showSetting("hints", !svarteper && you.host, table.hints);
}

/** @param {Room} room */
async function fillRules({ table }) {
  const path = `/rules/${table.game}?${rulesQuery(table.rules)}`;
  need("#rules-book", HTMLAnchorElement).href = host.href(path);
  /** @type {{lines: string[]}} */
  const { lines } = await api("GET", `/api${path}`);
  need("#rules-lines", HTMLElement).replaceChildren(...lines.map((line) => el("li", {}, line)));
}
