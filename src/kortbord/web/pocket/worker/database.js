// What the pocket edition stores: rows of text by key, in IndexedDB.
//
// The tab that opened the database last is its owner. Each write checks that in its own
// transaction, so a tab that was asleep when another took over cannot write either.

const NAME = "kortbord";
const VERSION = 1;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error("The write was given up"));
  });
}

export class Database {
  #me = crypto.getRandomValues(new Uint32Array(4)).join("-");
  #tabs = new BroadcastChannel(NAME);
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #onReplaced;

  /** @param {() => void} onReplaced Called when another tab has become the owner. */
  constructor(onReplaced) {
    this.#onReplaced = onReplaced;
  }

  /** Become the owner, and tell the other tabs. */
  async claim() {
    const transaction = await this.#begin("readwrite");
    transaction.objectStore("tabs").put(this.#me, "owner");
    await committed(transaction);
    this.#tabs.onmessage = () => this.checkOwner();
    this.#tabs.postMessage("claimed");
  }

  async checkOwner() {
    const transaction = await this.#begin("readonly");
    if ((await answer(transaction.objectStore("tabs").get("owner"))) !== this.#me)
      this.#onReplaced();
  }

  /**
   * @param {string} prefix
   * @returns {Promise<Record<string, string>>}
   */
  async read(prefix) {
    const rows = (await this.#begin("readonly")).objectStore("rows");
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([
      answer(rows.getAllKeys(range)),
      answer(rows.getAll(range)),
    ]);
    return Object.fromEntries(keys.map((key, place) => [key, values[place]]));
  }

  /**
   * All or nothing, and on the disk when it returns.
   * @param {Record<string, string | null>} changes Null deletes a row.
   */
  async write(changes) {
    const transaction = await this.#begin("readwrite");
    const owner = transaction.objectStore("tabs").get("owner");
    // If this handler throws, the browser aborts the transaction.
    owner.onsuccess = () => {
      if (owner.result !== this.#me) {
        transaction.abort();
        return this.#onReplaced();
      }
      const rows = transaction.objectStore("rows");
      for (const [key, value] of Object.entries(changes)) {
        if (value === null) rows.delete(key);
        else rows.put(value, key);
      }
    };
    await committed(transaction);
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    const begin = async () =>
      (await this.#connect()).transaction(["rows", "tabs"], mode, { durability: "strict" });
    // Safari may drop the connection while the page is in the background.
    return begin().catch(() => {
      this.#connection = null;
      return begin();
    });
  }

  #connect() {
    if (this.#connection) return this.#connection;
    const opening = indexedDB.open(NAME, VERSION);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("rows");
      opening.result.createObjectStore("tabs");
    };
    return (this.#connection = answer(opening).then((connection) => {
      connection.onversionchange = () => connection.close();
      return connection;
    }));
  }
}
