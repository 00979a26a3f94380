// The site's offline copy. The build puts this at the site's root, with one version's list of files written in.
// It serves that version and no other. Files are kept under their hash, so versions share what has not changed.

/** @typedef {object} SiteFile
 * @property {string} path
 * @property {string} hash
 * @property {number} bytes  To download.
 * @property {string} [optional]  If it can wait until it is wanted: a name for it that lasts between versions.
 * @property {string} [gzip]  The path of a compressed copy, since many hosts would not compress it. */

/** @type {{page: string, policy: string, types: Record<string, string>, files: SiteFile[]}} */
const SITE = JSON.parse("{}");

/** The checker knows only a page's globals. @type {any} */
const worker = self;
/** @type {string} */
const ROOT = worker.registration.scope;
const FILES = new Map(SITE.files.map((file) => [ROOT + file.path, file]));
const REQUIRED = SITE.files.filter((file) => !file.optional);
// Notes that are kept beside the files.
const WANTS_EVERYTHING = `${ROOT}notes/wants-everything`;
const CAN_START = `${ROOT}notes/can-start`;
const SILENCE_MS = 30_000;
const STREAMED_BYTES = 200_000;

const openCache = () => caches.open(`toutcourt ${ROOT}`);
const keptKeys = async () => (await (await openCache()).keys()).map((request) => request.url);
/** @param {SiteFile} file */
const placeOf = (file) => `${ROOT}kept/${file.optional ?? file.path}?`;
/** @param {SiteFile} file */
const keyOf = (file) => placeOf(file) + file.hash;
/** @param {string} key */
const note = async (key) => (await openCache()).put(key, new Response(""));
/** @param {SiteFile} file */
const kept = (file) => openCache().then((cache) => cache.match(keyOf(file))).catch(() => undefined);

/** A worker takes its policy from a header, which a static host does not send.
 * @param {BodyInit} body @param {string} path */
function answer(body, path) {
  const headers = new Headers({ "Content-Type": SITE.types[path.slice(path.lastIndexOf("."))] ?? "text/plain" });
  // Browsers show a PDF in a viewer of their own, which the policy would block.
  if (!path.endsWith(".pdf")) headers.set("Content-Security-Policy", SITE.policy);
  return new Response(body, { headers });
}

/** @type {Map<SiteFile, Download>} */
const downloads = new Map();
/** Those that the browser's own cache may hold in another version. @type {Set<SiteFile>} */
const suspects = new Set();

/** One file on its way, shared by all who want it. */
class Download {
  /** @param {SiteFile} file */
  constructor(file) {
    this.file = file;
    /** @type {Uint8Array<ArrayBuffer>[]} */
    this.chunks = [];
    /** @type {Set<() => void>} */
    this.watchers = new Set();
    this.received = 0;
    this.checked = this.receive();
    this.stored = this.checked.then((whole) => this.store(whole)).finally(() => downloads.delete(file));
    this.checked.catch(() => suspects.add(file));
    downloads.set(file, this);
  }

  async receive() {
    const { path, gzip, hash } = this.file;
    const stop = new AbortController();
    let timer = setTimeout(() => stop.abort(), SILENCE_MS);
    const counter = new TransformStream({
      transform: (chunk, output) => {
        clearTimeout(timer);
        timer = setTimeout(() => stop.abort(), SILENCE_MS);
        this.received += chunk.length;
        output.enqueue(chunk);
      },
    });
    try {
      const inflater = gzip && worker.DecompressionStream && new worker.DecompressionStream("gzip");
      const cache = suspects.has(this.file) ? "reload" : "default";
      const response = await fetch(ROOT + (inflater ? gzip : path), { cache, signal: stop.signal });
      if (!response.ok || !response.body) throw this.notOurs();
      const counted = response.body.pipeThrough(counter);
      const reader = (inflater ? counted.pipeThrough(inflater) : counted).getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        this.chunks.push(part.value);
        for (const watcher of this.watchers) watcher();
      }
    } finally {
      clearTimeout(timer);
    }
    const whole = new Blob(this.chunks);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await whole.arrayBuffer()));
    const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (!found.startsWith(hash)) throw this.notOurs();
    return whole;
  }

  /** The host has probably moved on to another version. */
  notOurs() {
    if (worker.registration.active) worker.registration.update().catch(() => {});
    return new Error(`The host does not have this version's ${this.file.path}`);
  }

  /** @param {Blob} whole */
  async store(whole) {
    await (await openCache()).put(keyOf(this.file), answer(whole, this.file.path));
    if (this.file.optional) { for (const page of await worker.clients.matchAll()) page.postMessage("kept"); }
  }

  /** The bytes as they come, so that progress can be shown. It ends in an error if they prove wrong. */
  stream() {
    let [sent, pass] = [0, () => {}];
    return new ReadableStream({
      start: (output) => {
        pass = () => this.chunks.slice(sent).forEach((chunk) => ++sent && output.enqueue(chunk));
        this.watchers.add(pass);
        pass();
        this.checked.then(() => this.watchers.has(pass) && output.close(), (error) => output.error(error));
      },
      cancel: () => void this.watchers.delete(pass),
    });
  }
}

/** @param {SiteFile} file */
const downloadOf = (file) => downloads.get(file) ?? new Download(file);

/** @param {SiteFile} file @param {(bytes: number) => void} [onProgress] */
async function keep(file, onProgress = () => {}) {
  const attempt = async () => {
    if (!downloads.has(file) && await kept(file)) return;
    const download = downloadOf(file);
    download.watchers.add(() => onProgress(Math.min(download.received, file.bytes)));
    await download.stored;
  };
  await attempt().catch(attempt);
}

/** A full disk does not stop a file from being served. @param {SiteFile} file @param {any} event */
async function serve(file, event) {
  const attempt = async () => {
    const found = !downloads.has(file) && await kept(file);
    if (found) return found;
    const download = downloadOf(file);
    event.waitUntil(download.stored.catch(() => {}));
    const streamed = file.bytes > STREAMED_BYTES && !event.request.destination;
    return answer(streamed ? download.stream() : await download.checked, file.path);
  };
  return attempt().catch(() => downloads.get(file)?.stored.catch(() => {}).then(attempt) ?? attempt());
}

/** What is really in the cache now, since a browser may empty it. */
async function survey() {
  const keys = new Set(await keptKeys());
  const missing = SITE.files.filter((file) => !keys.has(keyOf(file)));
  if (!keys.has(CAN_START) && missing.every((file) => file.optional)) await note(CAN_START);
  return { missing, wantsEverything: keys.has(WANTS_EVERYTHING) };
}

/** Each page holds this lock while it shows a game. @returns {Promise<boolean>} */
function takeOverUnlessPlaying() {
  return navigator.locks.request(`toutcourt playing ${ROOT}`, { ifAvailable: true }, (free) => {
    if (free) worker.skipWaiting();
    return Boolean(free);
  });
}

/** The version before was never finished and now cannot be, so its page may be unable to offer this one. */
async function replaceUnfinished() {
  return !(await keptKeys()).includes(CAN_START) && takeOverUnlessPlaying();
}

/** A first version is filled while it serves. An update must first hold all that the one before it held. */
async function install() {
  if (!worker.registration.active) return;
  const keys = await keptKeys();
  const held = (/** @type {SiteFile} */ file) => keys.some((key) => key.startsWith(placeOf(file)));
  const queue = keys.includes(WANTS_EVERYTHING)
    ? [...SITE.files]
    : [...REQUIRED, ...SITE.files.filter((file) => file.optional && held(file))];
  const lane = async () => {
    for (let file = queue.shift(); file; file = queue.shift()) await keep(file);
  };
  await Promise.all([lane(), lane(), lane(), lane()]);
  await replaceUnfinished();
}

async function dropOtherVersions() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const ours = new Set([...SITE.files.map(keyOf), WANTS_EVERYTHING, CAN_START]);
  const cache = await openCache();
  await Promise.all((await keptKeys()).filter((key) => !ours.has(key)).map((key) => cache.delete(key)));
}

/** What offline.js asks. @param {{ask: string, path: string}} message @param {MessagePort} port */
async function reply({ ask, path }, port) {
  if (ask === "keep")
    return keep(/** @type {SiteFile} */ (FILES.get(ROOT + path)), (bytes) => port.postMessage({ bytes }));
  if (ask === "take over") return takeOverUnlessPlaying();
  if (ask === "replace unfinished") return replaceUnfinished();
  if (ask === "want everything") return note(WANTS_EVERYTHING);
  return survey();
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(Promise.allSettled([worker.clients.claim(), dropOtherVersions()]));
});

worker.addEventListener("message", (/** @type {any} */ event) => {
  const [port] = event.ports;
  const outcome = reply(event.data, port).then((value) => ({ value }), (error) => ({ error: String(error) }));
  event.waitUntil(outcome.then((message) => port.postMessage(message)));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method !== "GET") return;
  const [address] = event.request.url.split(/[?#]/);
  const file = FILES.get(address);
  // The page is part of this script, because some hosts add to the pages that they serve.
  if (address === ROOT || address === `${ROOT}index.html`) event.respondWith(answer(SITE.page, "index.html"));
  else if (file) event.respondWith(serve(file, event).catch(() => Response.error()));
});
