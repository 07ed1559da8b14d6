// Checks the site's scripts and styles against the browserslist in package.json.

import css from "@eslint/css";
import parser from "@typescript-eslint/parser";
import escompat from "eslint-plugin-escompat";
import scripts from "./tools/browser_support/scripts.js";
import styles from "./tools/browser_support/styles.js";

const supported = { rules: { scripts, styles } };

/** A browser that lacks one of these ignores it, and the page is only a little less polished. */
const OPTIONAL_STYLES = [
  "cursor",
  "field-sizing",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
];

export default [
  { linterOptions: { reportUnusedDisableDirectives: "error" } },
  {
    files: ["{arcade,games}/**/*.js"],
    plugins: { escompat },
    rules: escompat.configs["flat/recommended"].rules,
  },
  {
    files: ["{arcade,games}/**/*.js"],
    ignores: ["**/vendor/**"],
    languageOptions: { parser, parserOptions: { project: true } },
    plugins: { supported },
    rules: { "supported/scripts": "error" },
  },
  {
    files: ["{arcade,games}/**/*.css"],
    language: "css/css",
    plugins: { css, supported },
    rules: { "supported/styles": ["error", { optional: OPTIONAL_STYLES }] },
  },
];
