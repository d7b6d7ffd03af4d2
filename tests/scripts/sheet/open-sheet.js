// A sheet whose requests the test answers by hand.

import { setImmediate as settle } from "node:timers/promises";
import { ApiError } from "../../../src/kortbord/web/scripts/common/api.js";
import { createStore } from "../../../src/kortbord/web/scripts/common/store.js";
import { LiveSheet } from "../../../src/kortbord/web/scripts/sheet/live-sheet.js";

/** A sheet as the host sends it. `rounds` has the points by row id. */
export function stateWith(rounds = {}) {
  const entries = Object.entries(rounds).map(([id, points]) => ({
    id,
    points,
    taken: null,
    removed: false,
  }));
  return { id: "s1", version: entries.length, entries, counting: null };
}

export function openSheet(storage, state = stateWith()) {
  const page = { sent: [], reloads: 0, latest: state };
  let open;
  page.sheet = new LiveSheet(state, {
    async api(method, _, { body } = {}) {
      if (method === "GET") return page.latest;
      page.sent.push(body);
      return new Promise((resolve, reject) => (open = { resolve, reject }));
    },
    store: createStore(() => storage),
    t: (key) => key,
    newId: () => "new",
    connect: (_, handlers) => (page.socket = handlers),
    onStorage: (listener) => (page.onStorage = listener),
    reload: () => page.reloads++,
  });
  page.accept = (row, rounds) => {
    open.resolve({ row, sheet: stateWith(rounds) });
    return settle();
  };
  page.refuse = (status, details) => {
    open.reject(new ApiError(status, { reason: "why", message: "Why", details }));
    return settle();
  };
  page.points = () => page.sheet.rounds.map(({ points }) => points);
  page.ids = () => page.sent.map(({ id }) => id);
  return page;
}
