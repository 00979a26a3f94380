// The whole client, held to the oldest browsers that the manual names. Run by `npm test`.

import { parse } from "acorn";
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { scriptOffences } from "./scripts.js";
import { styleOffences } from "./styles.js";
import { OLDEST } from "./support.js";

const NOTICE = "src/toutcourt/client/unfit.js";
const SERVED = /\b(client|browser)\b/;

const read = (path) => readFileSync(path, "utf8");

function files(ending) {
  const paths = ["src", "examples"]
    .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => join(root, name)))
    .filter((path) => SERVED.test(path) && path.endsWith(ending));
  assert.ok(paths.length > 0);
  return paths;
}

test("the stylesheets use nothing newer", () => {
  assert.deepEqual(files(".css").flatMap((path) => styleOffences(read(path)).map((each) => `${path}:${each}`)), []);
});

test("the scripts use nothing newer", () => {
  for (const path of files(".js")) parse(read(path), { ecmaVersion: 2022, sourceType: "module", sourceFile: path });
  const found = Object.entries(scriptOffences(files(".js")));
  assert.deepEqual(found.flatMap(([path, offences]) => offences.map((each) => `${path}:${each}`)), []);
});

test("the notice for older browsers is ES3", () => {
  parse(read(NOTICE), { ecmaVersion: 3 });
});

test("the manual and the notice name the same browsers", () => {
  for (const path of ["docs/playing.md", NOTICE]) {
    const text = read(path).replace(/\s+/g, " ");
    for (const [name, version] of Object.entries(OLDEST)) {
      assert.ok(text.includes(`${name} ${version}`), `${path} omits ${name} ${version}`);
    }
  }
});

test("newer styles are noticed, unless they have a fallback", () => {
  const newer = [
    "a { b { top: 0 } }",
    "a { top: 0; .b { top: 0 } }",
    "a { b:hover { top: 0 } }",
    "a { &:hover { top: 0 } }",
    "a { @media (width: 0) { top: 0 } }",
    "a { --tint: color-mix(in srgb, red, blue) }",
    "a { color: red; color: color-mix(in srgb, var(--tint), blue) }",
    "a { color: rgb(from red r g b) }",
    "a { top: round(1px, 2px) }",
    "a { top: 1lh }",
    "a { user-select: none }",
    "a { grid-template-rows: subgrid }",
    "a { align-items: safe center }",
    "a:popover-open { top: 0 }",
    "@starting-style { a { top: 0 } }",
    "@media (width < 9px) { a { top: 0 } }",
    "@container style(--wide: 1) { a { top: 0 } }",
  ];
  assert.deepEqual(newer.filter((source) => styleOffences(source).length === 0), []);
  const safe =
    "a { top: 1em; top: 1lh; -webkit-user-select: none; user-select: none } @supports (top: 1lh) { a { top: 1lh } }";
  assert.deepEqual(styleOffences(safe), []);
});

test("newer scripts are noticed, unless they ask first", (context) => {
  const newer = [
    "[1].toSorted();",
    "Object.groupBy([], String);",
    "new Set().union(new Set());",
    "new Map().keys().map(String);",
    "AbortSignal.any([]);",
    "document.body.showPopover();",
    "new Intl.Segmenter();",
    "requestIdleCallback(() => {});",
    "/(?<=a)b/;",
    "class A { static {} }",
  ];
  const folder = mkdtempSync(join(tmpdir(), "toutcourt-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "sample.js");
  writeFileSync(path, [...newer, "document.startViewTransition?.();", "[1].at(-1);"].join("\n"));
  const lines = new Set(scriptOffences([path])[path].map((each) => parseInt(each, 10)));
  assert.deepEqual([...lines], newer.map((_, index) => index + 1));
});
