// A name that changes in Python must fail `tsc`. Run by `npm test`, after `npm run check` has written the schemas.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { declarations } from "../../tools/declarations.js";

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, resolve());
const parsed = new Map();

/** The codes of the errors in one of a game's scripts, once `change` has had its way with the game's structs. */
async function errors(game, script, change) {
  const schema = JSON.parse(readFileSync(`.wire-types/${game}.json`, "utf8"));
  change((title) => Object.values(schema.$defs).find((struct) => struct.title === title));
  const changed = await declarations(JSON.stringify(schema));
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getSourceFile = (path, version) => {
    if (basename(path) === `${game}.d.ts`) return ts.createSourceFile(path, changed, version);
    if (!parsed.has(path)) parsed.set(path, getSourceFile(path, version));
    return parsed.get(path);
  };
  const path = fileNames.find((name) => name.endsWith(`/${game}/browser/${script}`));
  const program = ts.createProgram([path], options, host);
  return program.getSemanticDiagnostics(program.getSourceFile(path)).map(({ code }) => code);
}

function rename(struct, field) {
  if (field === "type") {
    struct.properties.type.enum = ["renamed"];
  } else {
    struct.properties.renamed = struct.properties[field];
    delete struct.properties[field];
    struct.required = struct.required.map((name) => (name === field ? "renamed" : name));
  }
}

for (
  const [game, script, title, field] of [
    ["mot", "moves.js", "AnnounceAction", "type"],
    ["mot", "moves.js", "AnnounceAction", "text"],
    ["mot", "news.js", "RollEnded", "type"],
    ["mot", "news.js", "RollEnded", "points"],
    ["versailles", "favours.js", "FavourAction", "amount"],
    ["versailles", "words.js", "Audience", "leader"],
  ]
) {
  test(`renaming ${title}.${field} fails ${game}'s ${script}`, async () => {
    assert.deepEqual(await errors(game, script, () => {}), []);
    assert.notDeepEqual(await errors(game, script, (struct) => rename(struct(title), field)), []);
  });
}
