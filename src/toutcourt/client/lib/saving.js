// Handing the browser a file that was made or fetched by the page.

const KEEP_FILE_MS = 60_000;

/** @param {Blob} file @param {string} [name]  By default, its own. */
export function saveFile(file, name = /** @type {File} */ (file).name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
