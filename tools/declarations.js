// From JSON Schema to TypeScript. tools/wire_types.py runs this on the files that it writes.

import { compile } from "json-schema-to-typescript";
import { readFileSync, writeFileSync } from "node:fs";

const OPTIONS = {
  additionalProperties: false,
  bannerComment: "// Written by tools/wire_types.py from the Python structs.",
  maxItems: -1,
  unknownAny: false,
  unreachableDefinitions: true,
};

/** The library wants a tuple's `items` as a list, and must be told that a plain `dict` is open. */
function respell(_, value) {
  if (value?.prefixItems) return { ...value, items: value.prefixItems };
  return value?.type === "object" && !value.properties ? { additionalProperties: true, ...value } : value;
}

/** @param {string} json  A schema. */
export async function declarations(json) {
  const text = await compile(JSON.parse(json, respell), "Routes", OPTIONS);
  // Unlike an interface, an alias passes for a `Record`, such as a sentence's values.
  return text.replace(/^export interface (\w+)/gm, "export type $1 =");
}

if (process.argv[1] === import.meta.filename) {
  for (const path of process.argv.slice(2)) {
    writeFileSync(path.replace(/json$/, "d.ts"), await declarations(readFileSync(path, "utf8")));
  }
}
