// Fetches the large files, and counts their bytes as they come.

/** @import {Sizes} from "./messages.js" */

import { inflate } from "./runtime.js";

export class DownloadError extends Error {}

export class Downloads {
  /** @type {Record<string, number>} */
  #received = {};
  #fetch = fetch.bind(globalThis);
  #site;
  #sizes;
  #onProgress;

  /**
   * @param {string} site
   * @param {Sizes} sizes
   * @param {(path: string) => void} onProgress
   */
  constructor(site, sizes, onProgress) {
    this.#site = site;
    this.#sizes = sizes;
    this.#onProgress = onProgress;
  }

  /**
   * How much of these files has come, from 0 to 1.
   * @param {string[]} paths
   */
  share(paths) {
    /** @param {Record<string, number>} bytes */
    const sum = (bytes) => paths.reduce((total, path) => total + (bytes[path] ?? 0), 0);
    return sum(this.#received) / sum(this.#sizes);
  }

  /** @param {string} path */
  async pack(path) {
    try {
      return await inflate(await this.#counted(path));
    } catch (error) {
      throw new DownloadError(`${path}: ${error}`);
    }
  }

  /**
   * Pyodide fetches and compiles this file itself, with no progress, and waits for ever if that fails.
   * @param {string} path
   * @returns {Promise<never>} Rejects if it does.
   */
  watchProgram(path) {
    return new Promise((_, reject) => {
      const program = this.#counted(path).then(
        (body) => new Response(body, { headers: { "Content-Type": "application/wasm" } }),
      );
      program.catch((error) => reject(new DownloadError(`${path}: ${error}`)));
      globalThis.fetch = (address, options) =>
        String(address) === this.#site + path ? program : this.#fetch(address, options);
      const instantiate = WebAssembly.instantiateStreaming;
      WebAssembly.instantiateStreaming = (...given) => {
        const instance = instantiate(...given);
        instance.catch((error) =>
          reject(this.share([path]) < 1 ? new DownloadError(`${path}: ${error}`) : error),
        );
        return instance;
      };
    });
  }

  /** @param {string} path */
  async #counted(path) {
    this.#received[path] = 0;
    const response = await this.#fetch(this.#site + path);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const counter = new TransformStream({
      transform: (chunk, stream) => {
        this.#received[path] += chunk.length;
        this.#onProgress(path);
        stream.enqueue(chunk);
      },
    });
    return response.body.pipeThrough(counter);
  }
}
