import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import scripts from "./script/browsers/scripts.js";
import styles from "./script/browsers/styles.js";

// Refinements that a page works as well without, in a browser that ignores them.
const OPTIONAL_STYLES = [
  ...[
    "cursor",
    "resize",
    "overscroll-behavior",
    "text-size-adjust",
    "ui-monospace",
    "forced-colors",
  ],
  ...["forced-color-adjust", "@page", "break-after", "break-before"],
];

export default [
  { plugins: { css, "oldest-browsers": { rules: { scripts, styles } } } },
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A player's text must stay text: build elements with el().",
        })),
      ],
    },
  },
  {
    files: ["**/web/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    rules: { "oldest-browsers/scripts": "error" },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    languageOptions: { tolerant: true },
    rules: { "oldest-browsers/styles": ["error", { optional: OPTIONAL_STYLES }] },
  },
  {
    files: ["**/old-browser.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
];
