// Shows each page in a new frame, so that its scripts start afresh as on a server, while the
// shell and its worker stay. The old page remains until the new one has loaded.

/** @import {Host} from "../scripts/common/host.js" */

/** @typedef {Window & typeof globalThis & {kortbordHost?: Host}} PageWindow */

export class Frames {
  /** @type {HTMLIFrameElement | null} */
  #shown = null;
  /** @type {HTMLIFrameElement | null} */
  #coming = null;

  get page() {
    return /** @type {PageWindow | null} */ (this.#shown?.contentWindow ?? null);
  }

  /**
   * Resolves when the page shows, and never if another overtakes it.
   * @param {string} html
   * @param {string} fragment
   * @param {(page: PageWindow) => void} prepare Called before the page's own scripts run.
   * @returns {Promise<void>}
   */
  show(html, fragment, prepare) {
    this.#coming?.remove();
    const frame = (this.#coming = document.createElement("iframe"));
    frame.className = "coming";
    frame.src = `page.html${fragment}`;
    frame.addEventListener("empty", () => {
      const page = /** @type {PageWindow} */ (frame.contentWindow);
      prepare(page);
      page.document.write(html);
    });
    document.body.prepend(frame);
    return new Promise((resolve) => {
      frame.onload = () => {
        const page = /** @type {PageWindow} */ (frame.contentWindow);
        // The frame has been led away, such as by a file that was dropped on it.
        if (frame !== this.#coming) return page.kortbordHost || location.reload();
        this.#swap(frame);
        resolve();
      };
    });
  }

  clear() {
    this.#coming?.remove();
    this.#shown?.remove();
    this.#coming = this.#shown = null;
  }

  /** @param {HTMLIFrameElement} frame */
  #swap(frame) {
    this.#shown?.remove();
    [this.#shown, this.#coming] = [frame, null];
    frame.className = "shown";
    const page = /** @type {PageWindow} */ (frame.contentWindow);
    page.focus();
    const mirror = () => {
      document.title = frame.title = page.document.title;
      document.documentElement.lang = page.document.documentElement.lang;
      // This colour fills the edges of the screen that lie outside a phone's safe area.
      const colour = page.getComputedStyle(page.document.body).backgroundColor;
      document.body.style.setProperty("--edges", colour);
    };
    new page.MutationObserver(mirror).observe(page.document.head, {
      childList: true,
      subtree: true,
    });
    page.document.addEventListener("display", mirror);
    mirror();
  }
}
