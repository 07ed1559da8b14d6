// The lint refuses what an old iPhone lacks, and nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

// In CI the parser would otherwise read each file from the disk, and not the text that it is given.
const parserOptions = { disallowAutomaticSingleRunInference: true };
const eslint = new ESLint({ overrideConfig: { languageOptions: { parserOptions } } });

/** Lints one example on each line, as if they were the content of `filePath`. */
async function expectRefusals(filePath, refused, allowed) {
  const lines = [...refused, ...allowed];
  const [{ messages }] = await eslint.lintText(lines.join("\n"), { filePath });
  assert.deepEqual([...new Set(messages.map(({ line }) => lines[line - 1]))], refused);
}

test("styles", () =>
  expectRefusals(
    "arcade/web/static/arcade/css/base.css",
    [
      ".a { color: light-dark(#fff, #000) }",
      ".a { --shade: color-mix(in srgb, red, blue) }",
      ".a { color: var(--ink, light-dark(#fff, #000)) }",
      ".a { color: rgb(from red r g b) }",
      ".a { user-select: none }",
      ".a { height: 3lh }",
      ".a { justify-content: safe center }",
      ".a { &:hover { color: red } }",
      ".a { .b { color: red } }",
      ".a { @media (min-width: 1px) { color: red } }",
      ".a:user-invalid { color: red }",
      "@media (width < 900px) { .a { color: red } }",
      "@starting-style { .a { opacity: 0 } }",
    ],
    [
      ".a { -webkit-user-select: none; user-select: none }",
      "@container (width < 900px) { .a:has(.b) { height: 100dvh } }",
    ],
  ));

test("scripts", () =>
  expectRefusals(
    "arcade/web/static/arcade/chime.js",
    [
      'document.createElement("p").showPopover();',
      'document.querySelector("p")?.showPopover();',
      "new Intl.Segmenter();",
      "AbortSignal.any([]);",
      "requestIdleCallback(() => {});",
      "navigator.vibrate(200);",
      "document.body.checkVisibility();",
      "/(?<=a)b/;",
      "class A { static {} }",
      'import data from "./data.json" with { type: "json" };',
    ],
    ['document.querySelector("p")?.showPopover?.();', "[2, 1].toSorted();", "AbortSignal.timeout(1);"],
  ));
