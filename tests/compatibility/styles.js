// What a stylesheet uses that the oldest browsers lack. `@supports`, or an earlier declaration, is a fallback.

import { generate, parse, walk } from "css-tree";
import { data, lacking, offence } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** Where these are ignored, the page only looks a little plainer. */
const POLISH = /^(cursor|forced-color-adjust|overflow-anchor|scrollbar-|text-size-adjust|text-wrap|-webkit-t(ap|ouch))/;

const UNITS = [
  [/^cq/, types.length.container_query_length_units],
  [/^[dls]v/, types.length.viewport_percentage_units_dynamic],
];

/** MDN files some functions under their type: `color-mix` under `color`. */
function findFunction(name) {
  return [types, types.color, types.gradient, types.image, types["easing-function"], types["basic-shape"]]
    .map((group) => group?.[name])
    .find(Boolean);
}

/** [name, feature] for each thing that this node uses. */
function uses(node, { declaration, rule, atrule }) {
  const { type, name } = node;
  const isRule = type === "Rule" || type === "Atrule" || isUnparsedRule(node, declaration);
  if (type === "NestingSelector" || (rule && isRule)) return [["nesting", selectors.nesting]];
  if (type === "Atrule") return [[`@${name}`, atRules[name]]];
  if (type === "PseudoElementSelector" && name.startsWith("-webkit-")) return [];
  if (type === "PseudoClassSelector" || type === "PseudoElementSelector") return [[`:${name}`, selectors[name]]];
  if (type === "Nth" && node.selector) return [[":nth-child(of)", selectors["nth-child"].of_syntax]];
  if (type === "FeatureRange" && atrule.name === "media") return [["a range in @media", atRules.media.range_syntax]];
  if (type === "Feature" && atrule.name === "media") return [[name, atRules.media[name]]];
  if (type === "FeatureFunction") return [["style()", atRules.container.style_queries_for_custom_properties]];
  if (type === "Dimension") {
    return [[node.unit, UNITS.find(([pattern]) => pattern.test(node.unit))?.[1] ?? types.length[node.unit]]];
  }
  if (type === "Function") {
    const relative = node.children.first?.name === "from" && findFunction(name)?.relative_syntax;
    return [[`${name}()`, relative || findFunction(name)]];
  }
  if (type === "Identifier" && declaration) {
    // MDN lists the values of a shorthand under its parts.
    const property = declaration.property.replace(/^place-/, "align-");
    return [[`${declaration.property}: ${name}`, properties[property]?.[name]]];
  }
  return type === "Declaration" ? [[node.property, properties[node.property]]] : [];
}

/** The parser leaves a nested rule that has no `&` as raw text. */
function isUnparsedRule(node, declaration) {
  return node.type === "Raw" && node.value.includes("{") && !declaration?.property.startsWith("--");
}

/** A value with `var()` is judged too late to fall back on an earlier one. */
function hasFallback(declaration, block) {
  if (!declaration || !block || declaration.property.startsWith("--")) return false;
  const first = block.children.toArray().find((each) => each.property === declaration.property);
  return first !== declaration && !generate(declaration).includes("var(");
}

export function styleOffences(source) {
  const found = [];
  walk(parse(source, { positions: true, parseCustomProperty: true }), function(node) {
    // A custom property works without its `@property`.
    if (node.type === "Atrule" && ["supports", "property"].includes(node.name)) return this.skip;
    if (node.type === "Declaration" && POLISH.test(node.property)) return this.skip;
    if (node.type !== "Raw" && hasFallback(this.declaration, this.block)) return undefined;
    const twin = node.property && this.block?.children.some((each) => each.property === `-webkit-${node.property}`);
    for (const [name, feature] of uses(node, this)) {
      const browsers = lacking(feature, twin ? ["-webkit-"] : []);
      if (browsers.length) found.push(offence(node.loc.start.line, name, browsers));
    }
    return undefined;
  });
  return [...new Set(found)];
}
