// Putting a pack's files where Python finds them.

// Small pieces, since WebAssembly's memory never shrinks.
const UNPACK = `
import lzma, os, shutil, zipfile

with open(path, "rb") as file:
    is_xz = file.read(5) == b"\\xfd7zXZ"
if is_xz:
    with lzma.open(path) as packed, open(f"{path}.zip", "wb") as plain:
        shutil.copyfileobj(packed, plain)
    os.replace(f"{path}.zip", path)
with zipfile.ZipFile(path) as pack:
    pack.extractall(folder)
os.remove(path)
`;

/** @param {any} pyodide @param {ArrayBuffer} pack  A zip, which may be in an xz file. */
export function unpack(pyodide, pack) {
  const path = "/tmp/pack";
  pyodide.FS.writeFile(path, new Uint8Array(pack), { canOwn: true });
  const globals = pyodide.toPy({ path, folder: pyodide._api.sitePackages });
  try {
    pyodide.runPython(UNPACK, { globals });
  } finally {
    globals.destroy();
  }
}
