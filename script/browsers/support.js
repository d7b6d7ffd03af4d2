// The oldest browsers that Kortbord runs in, and what MDN's data says that they lack.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// The same minimums stand in docs/devices.md, old-browser.js and the text common.old_browser.
const OLDEST = { safari_ios: "15.5", safari: "15.5", chrome: "108", firefox: "121" };

function isReached(version, oldest) {
  const number = String(version).replace("≤", "");
  return /^\d/.test(number) && number.localeCompare(oldest, "en", { numeric: true }) <= 0;
}

/** The oldest browsers that lack a feature. `prefixed` says whether a prefix is written as well. */
export function lacking(feature, prefixed = () => false) {
  const support = feature?.__compat?.support ?? {};
  const has = (browser, oldest) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added, version_removed, prefix, flags, alternative_name }) =>
          isReached(version_added, oldest) &&
          !isReached(version_removed, oldest) &&
          !flags &&
          !alternative_name &&
          (!prefix || prefixed(prefix)),
      );
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => support[browser] && !has(browser, oldest))
    .map(([browser, oldest]) => `${data.browsers[browser].name} ${oldest}`);
}
