// The engine's downloads, which are tried again when they break or stall.

const RETRY_MS = [300, 1000, 3000];
const SILENCE_MS = 20_000;

/** The response once all of it has come. It is the browser's own, which lets it reuse compiled WebAssembly.
 * @param {URL} url @param {(bytes: number) => void} [onProgress] */
export async function download(url, onProgress = () => {}) {
  for (const wait of [...RETRY_MS, 0]) {
    const response = await attempt(url, onProgress).catch(() => null);
    if (response) return response;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  throw { code: "download_failed" };
}

/** @param {URL} url @param {(bytes: number) => void} onProgress */
async function attempt(url, onProgress) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), SILENCE_MS);
  try {
    const response = await fetch(url, { signal: stop.signal });
    const reader = response.ok && response.clone().body?.getReader();
    if (!reader) return null;
    for (let bytes = 0, part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), SILENCE_MS);
      onProgress(bytes += part.value.length);
    }
    return response;
  } finally {
    clearTimeout(timer);
  }
}
