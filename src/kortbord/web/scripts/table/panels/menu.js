// The table's menu and its house rules, and the way out.

/** @import {Context} from "../context.js" */

import { api } from "../../common/api.js";
import { ask } from "../../common/ask.js";
import { display, setDisplay } from "../../common/display.js";
import { el, need } from "../../common/dom.js";
import { host } from "../../common/host.js";
import { leaveTable } from "../../common/seats.js";
import { t } from "../../common/text.js";
import { toastError } from "../../common/toast.js";
import { rememberChildren } from "../../person/children.js";
import { rulesQuery } from "../../rules-form/parts.js";

/** @param {string} name */
function setting(name) {
  return need(`#menu input[name="${name}"]`, HTMLInputElement);
}

/**
 * @param {Context} context
 * @param {import("../child-marks.js").ChildMarks} childMarks
 */
export function wireMenu(context, childMarks) {
  const { state, session, render } = context;
  /** @type {Record<string, (on: boolean) => void>} */
  const changes = {
    sound: (sound) => setDisplay({ sound }),
    by_hand: (on) => session.send({ type: "by_hand", seat: state.seat, on }),
    hints: (on) => session.send({ type: "hints", on }),
    child: (child) => {
      rememberChildren(childMarks.set(child).map((seat) => ({ ...seat, child })));
      render();
    },
  };
  for (const [name, change] of Object.entries(changes))
    setting(name).addEventListener("change", () => change(setting(name).checked));

  const leave = () => leaveTable(session.id, (command) => session.accepted(command));
  need("#leave", HTMLElement).addEventListener("click", () => {
    ask({
      title: t("lobby.leave.title"),
      action: t("table.leave"),
      content: [el("p", {}, t(state.you.seats.length ? "table.leave_sure" : "lobby.leave.guest"))],
      accept: leave,
    });
  });
  need('[data-opens="rules"]', HTMLElement).addEventListener("click", () =>
    fillRules(context).catch(toastError),
  );
}

/** @param {Context} context */
export function fillMenu({ state, game }) {
  const offered = { sound: display.sound, ...game.switches(state) };
  for (const input of document.querySelectorAll("#menu .switch input")) {
    if (!(input instanceof HTMLInputElement && input.parentElement)) continue;
    const on = /** @type {Record<string, boolean | undefined>} */ (offered)[input.name];
    input.checked = Boolean(on);
    input.parentElement.hidden = on === undefined;
  }
}

/** @param {Context} context */
async function fillRules(context) {
  const { state } = context;
  const { table } = state;
  const path = `/rules/${table.game}?${rulesQuery(table.rules)}`;
  need("#rules-book", HTMLAnchorElement).href = host.href(path);
  /** @type {{lines: string[]}} */
  const { lines } = await api("GET", `/api${path}`);
  need("#rules-lines", HTMLElement).replaceChildren(...lines.map((line) => el("li", {}, line)));
}
