// What the device remembers. Storage may be blocked or full; then it lasts for this page only.

/** @typedef {ReturnType<typeof createStore>} Store */

/** @param {() => Pick<Storage, "getItem" | "setItem">} storage Even asking for it may throw. */
export function createStore(storage) {
  /** @type {Map<string, string>} */
  const unsaved = new Map();

  /**
   * @template T
   * @param {string} key
   * @param {T} fallback
   * @returns {T}
   */
  function load(key, fallback) {
    try {
      return (
        JSON.parse(unsaved.get(key) ?? storage().getItem(`kortbord.${key}`) ?? "null") ?? fallback
      );
    } catch {
      return fallback;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  function save(key, value) {
    try {
      storage().setItem(`kortbord.${key}`, JSON.stringify(value));
      unsaved.delete(key);
    } catch {
      unsaved.set(key, JSON.stringify(value));
    }
  }

  return { load, save };
}

export const { load, save } = createStore(() => localStorage);
