// A WebSocket that mends itself. A locked phone may drop one without a close event, so it
// keeps a heartbeat, and checks again whenever the page wakes.

const HEARTBEAT_MS = 15_000;
const ANSWER_MS = 4_000;
const LONGEST_RETRY_MS = 4_000;
/** The close code for a table or a sheet that the server has, but cannot read. */
export const DAMAGED = 4500;
const FINAL_CODES = [DAMAGED, 4403, 4404];

/**
 * @typedef {object} SocketHandlers
 * @property {() => void} open Called on every connection, to send the first message.
 * @property {(message: any) => void} message
 * @property {(online: boolean) => void} status
 * @property {(code: number) => void} refused The server will not have us; there is no retry.
 */

export class LiveSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #stopped = false;
  #url;
  #handlers;

  /**
   * @param {string} path
   * @param {SocketHandlers} handlers
   */
  constructor(path, handlers) {
    this.#url = location.origin.replace(/^http/, "ws") + path;
    this.#handlers = handlers;
    const wake = () => {
      if (!document.hidden && !this.#stopped) this.#check();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", wake);
    addEventListener("online", wake);
    addEventListener("offline", wake);
    this.#connect();
  }

  /**
   * Send, if connected.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  stop() {
    this.#stopped = true;
    this.#discard();
  }

  #connect() {
    this.#discard();
    const socket = (this.#socket = new WebSocket(this.#url));
    this.#after(2 * ANSWER_MS, () => this.#lost());
    socket.onopen = () => this.#handlers.open();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#after(HEARTBEAT_MS, () => this.#check());
      if (message.type === "error") return;
      this.#failures = 0;
      this.#handlers.status(true);
      if (message.type !== "pong") this.#handlers.message(message);
    };
    socket.onclose = ({ code }) => {
      if (!FINAL_CODES.includes(code)) return this.#lost();
      this.stop();
      this.#handlers.refused(code);
    };
  }

  #check() {
    if (!this.#socket) return this.#connect();
    if (this.#socket.readyState === WebSocket.CONNECTING) return;
    this.send({ type: "ping" });
    this.#after(ANSWER_MS, () => this.#lost());
  }

  #lost() {
    this.#discard();
    this.#handlers.status(false);
    const wait = Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.#failures++);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
  }

  #discard() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
