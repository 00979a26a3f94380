// Where the site keeps its tables: IndexedDB, or memory where that is refused. See docs/formats.md.
// Failures are `Refusal`s.

const NAME = "toutcourt";
const VERSION = 1;
const STORES = ["entries", "heads", "device"];
// A browser's database can hang instead of failing.
const PATIENCE_MS = 20_000;

/** @typedef {[at: number, body: string]} Entry */
/** @typedef {{code: string, length: number, at: number, stamp?: string, summaries?: unknown}} Head */
/** @typedef {Record<string, IDBObjectStore>} Stores */
/** @typedef {GameStore | MemoryGameStore} AnyGameStore */

/** @returns {Promise<AnyGameStore>} */
export async function openGameStore() {
  try {
    return new GameStore(await connect());
  } catch (/** @type {any} */ error) {
    if (error?.name === "VersionError") throw { code: "stored_by_newer" };
    // Games may be there, so a database that is only slow is not taken for a missing one.
    if (error?.name === "TimeoutError") throw { code: "storage_failed" };
    return new MemoryGameStore();
  }
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", { keyPath: ["code", "seq"] });
    request.result.createObjectStore("heads", { keyPath: "code" }).createIndex("at", "at");
    request.result.createObjectStore("device");
  };
  return inTime(result(request));
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Counted in steps, so that a sleeping phone or a long computation uses up only one.
 * @template T @param {Promise<T>} promise @returns {Promise<T>} */
function inTime(promise) {
  return new Promise((resolve, reject) => {
    let steps = 10;
    const timer = setInterval(() => --steps || reject({ name: "TimeoutError" }), PATIENCE_MS / steps);
    promise.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

class GameStore {
  durable = true;
  /** @type {IDBDatabase | null} */
  #database = null;
  #writer = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #claimed = false;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#use(database);
  }

  /** Become the one writer. On a full disk that is left to the first write that fits. */
  async claim() {
    await this.#write(async () => {}).catch(() => {});
  }

  async isWriter() {
    const writer = await this.#run("readonly", ({ device }) => result(device.get("writer")));
    return writer === this.#writer;
  }

  /** False if `start` is not the log's length. The earlier entries from `erased` on become `blank`.
   * @param {string} code @param {number} start @param {Entry[]} added */
  extend(code, start, added, erased = start, blank = "") {
    return this.#write(async ({ entries, heads }) => {
      if (((await result(heads.get(code)))?.length ?? 0) !== start) return false;
      for (let seq = erased; seq < start; seq++) entries.put({ code, seq, at: added[0][0], body: blank });
      added.forEach(([at, body], index) => entries.add({ code, seq: start + index, at, body }));
      heads.put({ code, length: start + added.length, at: added[added.length - 1][0] });
      return true;
    });
  }

  /** @param {string} code @param {number} start @param {number} [limit] @returns {Promise<[number, ...Entry][]>} */
  async read(code, start, limit) {
    const range = IDBKeyRange.bound([code, start], [code, Infinity]);
    const rows = await this.#run("readonly", ({ entries }) => result(entries.getAll(range, limit)));
    return rows.map(({ seq, at, body }) => [seq, at, body]);
  }

  /** Of those that exist. @param {string[]} codes @returns {Promise<Head[]>} */
  async heads(codes) {
    const found = await this.#run("readonly", ({ heads }) => Promise.all(codes.map((code) => result(heads.get(code)))));
    return found.filter(Boolean);
  }

  /** The codes of the tables last played at, latest first. @param {number} count @returns {Promise<string[]>} */
  recent(count) {
    return this.#run("readonly", async ({ heads }) => {
      const request = heads.index("at").openKeyCursor(null, "prev");
      const codes = [];
      for (let cursor = await result(request); cursor && codes.length < count; cursor = await result(request)) {
        codes.push(String(cursor.primaryKey));
        cursor.continue();
      }
      return codes;
    });
  }

  /** Keep a table's summary, if there is room. @param {string} code @param {string} stamp @param {unknown} summaries */
  async note(code, stamp, summaries) {
    const noting = this.#write(async ({ heads }) => {
      heads.put({ ...(await result(heads.get(code))), stamp, summaries });
    });
    await noting.catch(() => {});
  }

  preferences() {
    return this.#run("readonly", ({ device }) => result(device.get("preferences")));
  }

  /** Any tab may, since all have the same. @param {unknown} copy */
  async keepPreferences(copy) {
    await this.#run("readwrite", ({ device }) => result(device.put(copy, "preferences")));
  }

  /** The check and the change are one transaction, so two tabs can never both write.
   * @template T @param {(stores: Stores) => Promise<T>} change */
  async #write(change) {
    const outcome = await this.#run("readwrite", async (stores) => {
      const writer = this.#claimed && (await result(stores.device.get("writer")));
      if (!writer) stores.device.put(this.#writer, "writer");
      else if (writer !== this.#writer) throw { code: "other_tab" };
      return change(stores);
    });
    this.#claimed = true;
    return outcome;
  }

  /** Settles once the work is on disk.
   * @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work @returns {Promise<T>} */
  async #run(mode, work) {
    try {
      const database = this.#database ?? this.#use(await connect());
      const transaction = database.transaction(STORES, mode, { durability: "strict" });
      const stored = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
      return (await inTime(Promise.all([work(stores), stored])))[0];
    } catch (/** @type {any} */ error) {
      if (typeof error?.code === "string") throw error;
      if (error?.name === "QuotaExceededError") throw { code: "device_full" };
      // Safari can lose its connection without saying so.
      this.#database?.close();
      this.#database = null;
      throw { code: error?.name === "VersionError" ? "stored_by_newer" : "storage_failed" };
    }
  }

  /** @param {IDBDatabase} database */
  #use(database) {
    database.onclose = database.onversionchange = () => {
      database.close();
      if (this.#database === database) this.#database = null;
    };
    return (this.#database = database);
  }
}

/** It lasts as long as the tab, and no other tab sees it. */
class MemoryGameStore {
  durable = false;
  /** The one last played at comes last. @type {Map<string, Entry[]>} */
  #logs = new Map();

  /** @param {string} code @param {number} start @param {Entry[]} added */
  async extend(code, start, added, erased = start, blank = "") {
    const log = this.#logs.get(code) ?? [];
    if (log.length !== start) return false;
    this.#logs.delete(code);
    this.#logs.set(code, log.fill([added[0][0], blank], erased).concat(added));
    return true;
  }

  /** @param {string} code @param {number} start @returns {Promise<[number, ...Entry][]>} */
  async read(code, start, limit = Infinity) {
    return (this.#logs.get(code) ?? []).slice(start, start + limit).map((entry, index) => [start + index, ...entry]);
  }

  /** @param {string[]} codes @returns {Promise<Head[]>} */
  async heads(codes) {
    return codes.flatMap((code) => {
      const log = this.#logs.get(code);
      return log ? [{ code, length: log.length, at: log[log.length - 1][0] }] : [];
    });
  }

  /** @param {number} count */
  async recent(count) {
    return [...this.#logs.keys()].reverse().slice(0, count);
  }

  async note() {}
}

/** Every table's log, latest table first. @param {AnyGameStore} games @returns {Promise<[string, Entry[]][]>} */
export async function allTables(games) {
  /** @type {[string, Entry[]][]} */
  const tables = [];
  for (const code of await games.recent(Infinity)) {
    tables.push([code, (await games.read(code, 0)).map(([, at, body]) => [at, body])]);
  }
  return tables;
}

/** @param {AnyGameStore} games @returns {games is GameStore} */
export function isDurable(games) {
  return games.durable;
}
