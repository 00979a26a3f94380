"""Runs inside Pyodide: compiles `job.zip` into `done.zip`, and lists what each module imports."""

import ast
import marshal
import zipfile
from collections.abc import Iterator
from importlib import util
from json import dumps

_UNCHECKED = (1).to_bytes(4, "little")  # the kind of .pyc that needs no source beside it


def imports(node: ast.AST, package: str, at_load: bool = True) -> Iterator[tuple[str, bool]]:
    """An import in a function or under an `if` may never happen."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, at_load) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        above = package.rsplit(".", node.level - 1)[0] if node.level else ""
        module = ".".join(filter(None, (above, node.module)))
        yield module, at_load
        yield from ((f"{module}.{alias.name}", at_load) for alias in node.names)
    elif not isinstance(node, ast.expr):
        at_load &= not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.If)
        for child in ast.iter_child_nodes(node):
            yield from imports(child, package, at_load)


def main() -> None:
    found = {}
    with zipfile.ZipFile("job.zip") as job, zipfile.ZipFile("done.zip", "w") as done:
        optimize = int(job.read("optimize"))
        for path in (name for name in job.namelist() if name.endswith(".py")):
            source = job.read(path)
            tree = ast.parse(source, path)
            code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
            header = util.MAGIC_NUMBER + _UNCHECKED + util.source_hash(source)
            done.writestr(f"{path}c", header + marshal.dumps(code))
            package = path.rpartition("/")[0].replace("/", ".")
            found[path] = dict(sorted(imports(tree, package)))
        done.writestr("imports.json", dumps(found))


if __name__ == "__main__":
    main()
