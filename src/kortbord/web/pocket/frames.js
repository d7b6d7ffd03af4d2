// Shows each page in a new frame, so that its scripts start afresh as on a server, while the
// shell and its worker stay. The old page remains until the new one has loaded.

/** @import {Host} from "../scripts/common/host.js" */

/** @typedef {Window & typeof globalThis & {kortbordHost?: Host}} PageWindow */

export class Frames {
  /** @type {HTMLIFrameElement | null} */
  #shown = null;
  /** @type {HTMLIFrameElement | null} */
  #coming = null;

  constructor() {
    // Printing from the browser's menu takes the shell, which must then be as long as the page.
    addEventListener("beforeprint", () =>
      this.#setHeight(`${this.page?.document.documentElement.scrollHeight}px`),
    );
    addEventListener("afterprint", () => this.#setHeight(""));
  }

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
      document.body.style.backgroundColor = page.getComputedStyle(
        page.document.body,
      ).backgroundColor;
    };
    new page.MutationObserver(mirror).observe(page.document.head, {
      childList: true,
      subtree: true,
    });
    page.document.addEventListener("display", mirror);
    mirror();
  }

  /** @param {string} height */
  #setHeight(height) {
    if (this.#shown) this.#shown.style.height = height;
  }
}
