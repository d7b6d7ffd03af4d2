// Gets the large files, from a cache or from the network, and counts their bytes as they come.

/** @import {Start} from "./messages.js" */

import { cachePrefix, findKept, inTurn, responseOf } from "../kept.js";
import { inflate } from "./runtime.js";

export class DownloadError extends Error {}

/** @param {BufferSource} content */
async function hashOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

export class Downloads {
  /** @type {Record<string, number>} */
  #received = {};
  #fetch = fetch.bind(globalThis);
  #site;
  #files;
  #onProgress;

  /**
   * @param {Start} start
   * @param {(path: string) => void} onProgress
   */
  constructor({ site, large }, onProgress) {
    this.#site = site;
    this.#files = large;
    this.#onProgress = onProgress;
  }

  /**
   * How much of these files has come, from 0 to 1.
   * @param {string[]} paths
   */
  share(paths) {
    const received = paths.reduce((sum, path) => sum + (this.#received[path] ?? 0), 0);
    return received / paths.reduce((sum, path) => sum + this.#files[path].size, 0);
  }

  /** @param {string} path */
  async pack(path) {
    try {
      return await inflate(/** @type {ReadableStream} */ ((await this.#get(path)).body));
    } catch (error) {
      throw new DownloadError(`${path}: ${error}`);
    }
  }

  /**
   * Pyodide would fetch and compile this file late, with no progress, and wait for ever if that failed.
   * @param {string} path
   * @returns {Promise<never>} Rejects if it does.
   */
  provideProgram(path) {
    return new Promise((_, reject) => {
      const compiled = WebAssembly.compileStreaming(this.#get(path));
      compiled.catch((error) =>
        reject(this.share([path]) < 1 ? new DownloadError(`${path}: ${error}`) : error),
      );
      globalThis.fetch = async (address, options) =>
        String(address) === this.#site + path ? new Response() : this.#fetch(address, options);
      WebAssembly.instantiateStreaming = async (_response, imports) => {
        const module = await compiled;
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
    });
  }

  /**
   * @param {string} path
   * @returns {Promise<Response>}
   */
  #get(path) {
    if (!isSecureContext) return this.#download(path);
    const [address, listed] = [this.#site + path, this.#files[path]];
    return new Promise((give, fail) => {
      inTurn(address, async () => {
        const kept = await findKept(address, listed).catch(console.warn);
        if (kept) {
          this.#count(path, listed.size);
          return give(kept);
        }
        const response = await this.#download(path);
        give(response.clone());
        const content = await response.blob();
        // The service worker moves it to its own cache, and deletes this one.
        const cache = await caches.open(`${cachePrefix(this.#site)}first`);
        await cache.put(address, responseOf(content, listed));
        // If the caches are full, Python has its file all the same, and the start page says so.
      }).catch(fail);
    });
  }

  /**
   * The response's body ends in an error if it is not this version's file.
   * @param {string} path
   */
  async #download(path) {
    const listed = this.#files[path];
    const response = await this.#fetch(this.#site + path, { cache: "no-cache" });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const content = new Uint8Array(listed.size);
    let size = 0;
    const checker = new TransformStream({
      transform: (chunk, stream) => {
        content.set(chunk, size);
        // The last byte counts once the whole has been checked.
        this.#count(path, (size += chunk.length) - 1);
        stream.enqueue(chunk);
      },
      flush: async () => {
        if (isSecureContext && (await hashOf(content)) !== listed.hash)
          throw new Error("another version's file");
        this.#count(path, size);
      },
    });
    return responseOf(response.body.pipeThrough(checker), listed);
  }

  /**
   * @param {string} path
   * @param {number} bytes
   */
  #count(path, bytes) {
    this.#received[path] = bytes;
    this.#onProgress(path);
  }
}
