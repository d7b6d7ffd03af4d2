// The worker: starts Python, and passes messages between the shell and `kortbord.pocket`.

/** @import {FromWorker, Start, ToWorker, Trouble} from "./messages.js" */

import { Database } from "./database.js";
import { DownloadError, Downloads } from "./downloads.js";
import { mount, startPython } from "./runtime.js";
import { Snapshot } from "./snapshot.js";

/** The rows that hold the copies from `device.js`. */
const DEVICE = "device/";
const PROGRAM = "pyodide/pyodide.asm.wasm";
const FIRST = ["packs/python.pack", "packs/kortbord.pack"];
/** What the first card does not need. Python asks for these by name. */
const LATER = {
  search: ["packs/numpy.pack", "packs/kernel.pack"],
  spreadsheets: ["packs/spreadsheets.pack"],
};
/** How far the progress has come when each step of the start is done. */
const DONE = { download: 0.7, python: 0.85 };

const database = new Database(() => stop("replaced"));
const claimed = claim().catch((error) => {
  stop(error?.name === "VersionError" ? "newer" : "storage", error);
  return new Promise(() => {});
});
/** @type {Promise<any>} */
let pocket;
/** @type {Snapshot} */
let snapshot;

/** @param {FromWorker} message */
function post(message) {
  postMessage(message);
}

/**
 * @param {Trouble} trouble
 * @param {unknown} [error]
 */
function stop(trouble, error) {
  if (error) console.error(error);
  post({ type: "stopped", trouble, detail: error ? String(error) : "" });
}

/** @param {unknown} error */
async function fail(error) {
  if (!(error instanceof DownloadError)) await snapshot.distrust();
  stop(error instanceof DownloadError ? "download" : "broken", error);
}

async function claim() {
  await database.claim();
  const rows = Object.entries(await database.read(DEVICE));
  post({
    type: "remembered",
    lists: Object.fromEntries(
      rows.map(([key, value]) => [key.slice(DEVICE.length), JSON.parse(value)]),
    ),
  });
}

/** @param {Start} given */
async function start(given) {
  const { site, program, settings } = given;
  snapshot = new Snapshot(site, program);
  let awaited = { paths: [PROGRAM, ...FIRST], part: DONE.download };
  const downloads = new Downloads(given, (path) => {
    post({ type: "fetched", share: downloads.share(Object.keys(given.large)) });
    if (awaited.paths.includes(path))
      post({ type: "progress", share: awaited.part * downloads.share(awaited.paths) });
  });
  const cutOff = downloads.provideProgram(PROGRAM);
  const packs = Promise.all(FIRST.map((path) => downloads.pack(path)));
  // If the network goes while Pyodide fetches its own scripts, that is told by a TypeError.
  const folder = `${site}pyodide/`;
  const started = startPython(folder, packs, snapshot.options(folder)).catch((error) => {
    throw error instanceof TypeError && !snapshot.isUsed ? new DownloadError(error.message) : error;
  });
  const [pyodide] = await Promise.race([cutOff, Promise.all([started, packs, claimed])]);
  post({ type: "progress", share: DONE.python });
  // Imports make much that lasts and little garbage. `prepare` turns the collector on again.
  pyodide.runPython("import gc; gc.disable(); import kortbord.pocket.worker as it; it.prepare()");
  snapshot.take(pyodide);

  let hasStored = false;
  const browser = {
    post,
    read: async (/** @type {string} */ prefix) => JSON.stringify(await database.read(prefix)),
    async write(/** @type {string} */ changes) {
      await database.write(JSON.parse(changes));
      if (!hasStored) post({ type: "stored" });
      hasStored = true;
    },
    async fetchPacks(/** @type {keyof typeof LATER} */ name) {
      awaited = { paths: LATER[name], part: 1 };
      try {
        for (const pack of await Promise.all(LATER[name].map((path) => downloads.pack(path))))
          mount(pyodide.FS, pack);
      } catch (error) {
        await new Promise(() => fail(error));
      }
      post({ type: "progress", share: null });
    },
  };
  const hear = await pyodide
    .pyimport("kortbord.pocket.worker")
    .start(browser, JSON.stringify(settings));
  post({ type: "progress", share: null });
  post({ type: "started" });
  return hear;
}

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.type === "start") (pocket = start(data)).catch(fail);
  else if (data.type === "wake") database.checkOwner().catch((error) => stop("storage", error));
  // Only a copy: if the storage is full, it is the next move that says so.
  else if (data.type === "remember")
    claimed.then(() => database.write({ [DEVICE + data.name]: data.value })).catch(console.warn);
  else pocket.then((hear) => hear(data)).catch(fail);
});
