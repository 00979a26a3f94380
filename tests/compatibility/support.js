// What MDN's data says of a feature in the oldest browsers that the client supports.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST = { Chrome: 108, Safari: 16, Firefox: 121 };
const IDS = { Chrome: ["chrome", "chrome_android"], Safari: ["safari", "safari_ios"], Firefox: ["firefox"] };

/** The browsers that lack it, even under one of these prefixes. A feature unknown to MDN has none. */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const works = (name) => (range) =>
    parseFloat(String(range.version_added).replace("≤", "")) <= OLDEST[name]
    && !(parseFloat(range.version_removed) <= OLDEST[name])
    && !range.flags
    && !range.alternative_name
    && (!range.prefix || prefixes.includes(range.prefix));
  return Object.keys(OLDEST).filter((name) => !IDS[name].every((id) => [support[id]].flat().some(works(name))));
}

export function offence(line, name, browsers) {
  return `${line}: ${name} is not in ${browsers.map((each) => `${each} ${OLDEST[each]}`).join(", ")}`;
}
