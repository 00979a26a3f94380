// Starting Pyodide from the site's own files, and adding packs to it.

import { download } from "./downloads.js";
import { unpack } from "./unpacking.js";

/** @typedef {{path: string, bytes: number, provides: string[]}} Pack */
/** @typedef {{pyodide: string, stdlib: string, packs: Record<string, Pack>}} Manifest */

// Roughly what the interpreter and its library weigh as they are read, which is after any compression by the host.
const RUNTIME_BYTES = 12_000_000;
const DOWNLOADING = 0.85;
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/** @param {URL} root @param {(fraction: number) => void} onProgress @param {(error: unknown) => void} onCrash */
export async function startPython(root, onProgress, onCrash) {
  await requireWebAssembly();
  /** @type {Manifest} */
  const manifest = await (await download(new URL("site.json", root))).json();
  const folder = new URL(manifest.pyodide.replace(/\/?$/, "/"), root);

  /** @type {Map<string, number>} */
  const received = new Map();
  /** @param {string | URL} path */
  const counted = (path) =>
    download(new URL(path, root), (bytes) => {
      received.set(String(path), bytes);
      const sum = [...received.values()].reduce((a, b) => a + b);
      onProgress(DOWNLOADING * Math.min(1, sum / (RUNTIME_BYTES + manifest.packs.core.bytes)));
    });
  const urls = [
    new URL("pyodide.asm.wasm", folder),
    new URL(manifest.stdlib, root),
    new URL("pyodide-lock.json", folder),
  ];
  const [{ loadPyodide }, , core, ...responses] = await Promise.all([
    importScript(new URL("pyodide.mjs", folder)),
    importScript(new URL("pyodide.asm.mjs", folder)),
    counted(manifest.packs.core.path),
    ...urls.map(counted),
  ]);

  // Pyodide neither retries nor reports a download that fails, so it is handed those that are done.
  const done = new Map(urls.map((url, index) => [url.href, responses[index]]));
  const network = globalThis.fetch;
  globalThis.fetch = async (url, options) => done.get(String(url)) ?? network(url, options);
  // It also waits for ever when the browser cannot compile it.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const response = await source;
    const compiling = response.headers.get("Content-Type") === "application/wasm"
      ? instantiateStreaming(response, imports)
      : WebAssembly.instantiate(await response.arrayBuffer(), imports);
    compiling.catch(onCrash);
    return compiling;
  };
  const pyodide = await loadPyodide({
    indexURL: folder.href,
    stdLibURL: urls[1].href,
    packageBaseUrl: folder.href,
  });
  globalThis.fetch = network;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  done.clear();
  pyodide._api.on_fatal = onCrash;

  /** @param {string} name @param {(fraction: number) => void} onProgress */
  async function install(name, onProgress) {
    const { path, bytes } = manifest.packs[name];
    const pack = await download(new URL(path, root), (received) => onProgress(received / bytes));
    unpack(pyodide, await pack.arrayBuffer());
  }

  unpack(pyodide, await core.arrayBuffer());
  onProgress((1 + DOWNLOADING) / 2);
  const later = Object.entries(manifest.packs).filter(([name]) => name !== "core");
  return { pyodide, install, provides: Object.fromEntries(later.map(([name, pack]) => [name, pack.provides])) };
}

/** A script that did not arrive cannot be asked for again, except by a new worker. @param {URL} url */
function importScript(url) {
  return import(url.href).catch((error) => Promise.reject(error instanceof TypeError ? { code: "no_script" } : error));
}

async function requireWebAssembly() {
  try {
    await WebAssembly.compile(EMPTY_MODULE);
  } catch {
    throw { code: "no_webassembly" };
  }
}
