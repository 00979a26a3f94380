// What scripts use that the oldest browsers lack. TypeScript knows which interface a name belongs to.

import ts from "typescript";
import { data, lacking, offence } from "./support.js";

const { builtins, classes, regular_expressions: patterns } = data.javascript;

function findInterface(name) {
  const plain = name.replace(/^Readonly|Constructor$/g, "").replace(/^IteratorObject$/, "Iterator");
  return builtins[plain] ?? builtins.Intl[plain] ?? data.api[plain];
}

function lineage(type) {
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name ?? "", ...bases.flatMap(lineage)];
}

/** [name, feature], if this node uses something of the browser's. */
function use(node, program) {
  if (ts.isClassStaticBlockDeclaration(node)) return ["static {}", classes.static.initialization_blocks];
  if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
    return ["(?<=)", patterns.lookbehind_assertion];
  }
  if (!ts.isIdentifier(node) || ts.isPropertyAssignment(node.parent)) return undefined;
  const checker = program.getTypeChecker();
  const [declaration] = checker.getSymbolAtLocation(node)?.declarations ?? [];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return undefined;

  const name = node.text;
  const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  if (isTestedFirst(isMember ? node.parent : node)) return undefined;
  if (!isMember) return [name, findInterface(name) ?? data.api[name] ?? data.api.Window[name]];
  const owner = checker.getTypeAtLocation(node.parent.expression).getNonNullableType();
  const members = [node.parent.expression.getText(), declaration.parent.name?.text ?? "", ...lineage(owner)]
    .map(findInterface)
    .map((found) => found?.[name] ?? found?.[`${name}_static`]);
  return [name, members.find(Boolean) ?? (ts.isVariableDeclaration(declaration) ? findInterface(name) : undefined)];
}

/** The same file asks whether it is there: `x?.`, `!x`, `x &&`, `if (x)` or `"x" in`. */
function isTestedFirst(node) {
  const name = node.name?.text ?? node.text;
  const tests = new RegExp(`\\b${name}(\\?\\.| &&| \\? )|(!|if \\()[\\w.]*\\b${name}[ )]|"${name}" in `);
  return tests.test(node.getSourceFile().text) || Boolean(node.questionDotToken && isTestedFirst(node.expression));
}

/** {path: offences} */
export function scriptOffences(paths) {
  const newest = { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.Preserve };
  const program = ts.createProgram(paths, { allowJs: true, strict: true, types: [], ...newest });
  program.getTypeChecker();
  const offencesOf = (file) => {
    const found = [];
    const visit = (node) => {
      const [name, feature] = use(node, program) ?? [];
      const browsers = lacking(feature);
      if (browsers.length) {
        found.push(offence(file.getLineAndCharacterOfPosition(node.getStart()).line + 1, name, browsers));
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
    return found;
  };
  return Object.fromEntries(paths.map((path) => [path, offencesOf(program.getSourceFile(path))]));
}
