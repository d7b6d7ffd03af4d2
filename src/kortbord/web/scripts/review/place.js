// The place in the record is kept in the address, so a reload or the back button comes back to it.

const SETTLE_MS = 250;

/** @type {number | undefined} */
let timer;
const query = new URLSearchParams(location.search);

/**
 * A number from the address that the page was opened with.
 * @param {string} name
 */
export function asked(name) {
  const value = query.get(name) ?? "";
  return /^\d{1,6}$/.test(value) ? Number(value) : null;
}

/** @param {Record<string, number>} place */
export function remember(place) {
  for (const [name, value] of Object.entries(place)) query.set(name, `${value}`);
  // Safari throws if the address is changed more than a hundred times in a few seconds.
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", `?${query}`), SETTLE_MS);
}
