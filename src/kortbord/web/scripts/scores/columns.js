// How a row of names shares a narrow screen.

const [NARROWEST, WIDEST] = [6, 11];

/**
 * The room that each name should have, in letters: its longest word, within bounds.
 * @param {string[]} names
 */
export function nameWidths(names) {
  const longest = (/** @type {string} */ name) =>
    Math.max(...name.split(/[ -]/).map((word) => word.length));
  const widths = names.map((name) => Math.min(WIDEST, Math.max(NARROWEST, longest(name) + 1)));
  return { widths, letters: widths.reduce((sum, width) => sum + width, 0) };
}
