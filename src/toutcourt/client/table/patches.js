//# allFunctionsCalledOnLoad
// Applies the folded JSON Patch that docs/protocol.md describes.

/**
 * A copy with the patch applied, which shares all that did not change. Null if the patch does not fit.
 * @param {any} old @param {Record<string, any>} patch @returns {any}
 */
export function patched(old, patch) {
  if (typeof old !== "object" || !old) return null;
  const isArray = Array.isArray(old);
  const copy = isArray ? [...old] : { ...old };
  for (const [key, value] of Object.entries(patch)) {
    const sign = /^[-+=]/.test(key) ? key[0] : "";
    const name = sign === "+" ? key.slice(1) : memberOf(old, key.slice(sign.length));
    if (name === undefined || name === "__proto__") return null;
    if (sign === "-") {
      if (!isArray) delete copy[name];
      else if (name === `${copy.length - 1}`) copy.pop();
      else return null;
    } else if (sign === "+") {
      if (isArray ? name !== `${copy.length}` : Object.hasOwn(old, name)) return null;
      copy[name] = value;
    } else if (!sign && value && typeof value === "object" && !Array.isArray(value)) {
      copy[name] = patched(old[name], value);
      if (!copy[name]) return null;
    } else copy[name] = value;
  }
  return copy;
}

/** The member that has this name, or else the only one whose name begins so. @param {any} old @param {string} start */
function memberOf(old, start) {
  if (Array.isArray(old)) return /^\d+$/.test(start) && start in old ? start : undefined;
  if (Object.hasOwn(old, start)) return start;
  const found = Object.keys(old).filter((name) => name.startsWith(start));
  return found.length === 1 ? found[0] : undefined;
}
