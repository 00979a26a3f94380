// What the site's screens may know and ask of the engine.

export { engine, retry, start } from "./link.js";

/** @returns {Promise<Blob>} */
export async function saveEverything() {
  return (await import("./everything.js")).save();
}

/** @param {Blob} file @returns {Promise<{tables: number}>} */
export async function restoreEverything(file) {
  return (await import("./everything.js")).restore(file);
}
