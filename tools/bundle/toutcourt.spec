# PyInstaller runs this as Python. It makes one file, which works even from inside its archive,
# and which a system that distrusts it asks about only once.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from tools.bundle import contents, licences

found = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    pathex=[str(contents.PACKAGE.parent)],
    hiddenimports=[*contents.modules(), *collect_submodules("textual.widgets")],
    datas=[
        *contents.data(),
        *collect_data_files("chardet"),
        *collect_data_files("textual"),
        *copy_metadata("textual"),
    ],
    excludes=contents.left_out(),
)

held = [*found.scripts, *found.pure, *found.binaries, *found.datas]
files = [Path(source) for _, source, kind in held if kind != "SYMLINK" and source not in (None, "-")]
Path(DISTPATH, licences.FILE_NAME).write_text(licences.document(files), "utf-8")

EXE(
    PYZ(found.pure),
    found.scripts,
    [(name, contents.lighter(name, source, Path(workpath)), kind) for name, source, kind in found.binaries],
    found.datas,
    name="toutcourt",
    console=True,
    upx=False,
    icon=str(contents.PACKAGE / "art" / "app-icon-512.png") if sys.platform == "win32" else None,
)
