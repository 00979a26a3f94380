// The journal's place in IndexedDB. Each entry is a row, so two tabs that write at once lose nothing.

// A browser's database can hang instead of failing.
const PATIENCE_MS = 8000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("toutcourt-progress", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("entries", { keyPath: ["person", "game", "kind", "id"] });
      request.result.createObjectStore("people", { keyPath: "id" });
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onversionchange = () => database.close();
      resolve(database);
    };
    request.onerror = () => reject(request.error);
    setTimeout(reject, PATIENCE_MS);
  });
}

/** All of the work is stored, or none.
 * @template T @param {IDBTransactionMode} mode
 * @param {(entries: IDBObjectStore, people: IDBObjectStore) => T} work @returns {Promise<T>} */
export async function transact(mode, work) {
  try {
    const transaction = (await (connection ??= connect())).transaction(["entries", "people"], mode);
    const outcome = work(transaction.objectStore("entries"), transaction.objectStore("people"));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return outcome;
  } catch (/** @type {any} */ error) {
    connection = undefined;
    throw { code: error?.name === "QuotaExceededError" ? "progress_full" : "progress_blocked" };
  }
}
