// Keeps one whole version of the site, and answers from that alone.
//
// The build puts VERSION and FILES above this line. A browser installs a new version in the
// background when this file changes, and uses it only if every file has come and has the right hash.

/* global VERSION, FILES */

import { cachePrefix, findKept, inTurn, responseOf } from "../kept.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const PREFIX = cachePrefix(SITE);
const AT_ONCE = 6;

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function download(cache, path) {
  const response = await fetch(SITE + path, { cache: "no-cache", integrity: FILES[path].hash });
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  const copy = responseOf(await response.blob(), FILES[path]);
  await cache.put(SITE + path, copy.clone());
  return copy;
}

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function keep(cache, path) {
  const earlier = await findKept(SITE + path, FILES[path]);
  await (earlier ? cache.put(SITE + path, earlier) : download(cache, path));
}

async function install() {
  const cache = await caches.open(PREFIX + VERSION);
  const paths = Object.keys(FILES);
  const total = paths.reduce((sum, path) => sum + FILES[path].size, 0);
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  let done = 0;
  async function takeNext() {
    for (let path; (path = paths.pop());) {
      await inTurn(SITE + path, keep.bind(null, cache, path));
      done += FILES[path].size;
      for (const tab of tabs) tab.postMessage({ installed: done / total });
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, takeNext));
}

async function activate() {
  // Names come oldest first. One after ours belongs to a version that is being installed.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(
    names.slice(0, Math.max(0, names.indexOf(PREFIX + VERSION))).map((name) => caches.delete(name)),
  );
  await worker.clients.claim();
}

/** @param {string} path */
async function answer(path) {
  const found = await caches.match(SITE + path, { cacheName: PREFIX + VERSION });
  return found ?? download(await caches.open(PREFIX + VERSION), path);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", ({ data }) => data === "take over" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).slice(SITE.length) || "index.html";
  if (event.request.url.startsWith(SITE) && Object.hasOwn(FILES, path))
    event.respondWith(answer(path));
});
