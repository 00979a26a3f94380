"""What a server would answer, as plain files."""

from itertools import product
from pathlib import Path

import msgspec

from toutcourt import __version__, art, catalog, i18n, printing
from toutcourt.service.tables import Info
from toutcourt.site.sources import Files
from toutcourt.table import views
from toutcourt.web import site
from toutcourt.web.assets import TYPES

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
_AT_THE_ROOT = ("index.html", "manifest.webmanifest")


def client(server: str | None) -> Files:
    homes = {"client": site.STATIC}
    homes |= {f"client/{game}": catalog.folder(game) / "browser" for game in catalog.GAMES}
    files = {
        f"{place}/{name}": site.client_asset(folder, name).body
        for place, folder in homes.items()
        for name in _names(folder)
    }
    files |= {name: files.pop(f"client/{name}") for name in _AT_THE_ROOT}
    files["index.html"] = _marked(files["index.html"].decode()).encode()
    files["colours.css"] = site.colours_asset().body
    for folder in reversed(art.folders()):
        files |= {f"art/{name}": (folder / name).read_bytes() for name in _names(folder)}
    for language, game in product(i18n.LANGUAGES, site.TEXT_PARTS):
        name = ".".join(filter(None, (language, game, "json")))
        files[f"i18n/{name}"] = site.catalogue_asset(language, game).body
    return files | {"api/info.json": _info(server)}


def booklets() -> Files:
    variants = product(catalog.having("booklet"), i18n.LANGUAGES, printing.PAPERS, printing.INKS)
    return {f"api/print/{'-'.join(variant)}.pdf": printing.pdf(*variant) for variant in variants}


def _names(folder: Path) -> list[str]:
    found = (file for file in folder.rglob("*") if file.suffix in TYPES)
    return [file.relative_to(folder).as_posix() for file in found]


def _marked(page: str) -> str:
    charset = '<meta charset="utf-8" />'
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}" />'
    return page.replace("<html", "<html data-site", 1).replace(charset, f"{charset}\n    {policy}")


def _info(server: str | None) -> bytes:
    names = {code: i18n.translate(code, "language.name") for code in i18n.LANGUAGES}
    info = Info(__version__, views.games(), i18n.LANGUAGES, "", True, True, names)
    return msgspec.json.encode(msgspec.to_builtins(info) | {"site": {"server": server}})
