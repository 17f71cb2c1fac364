"""Holds the code to the folders' order in docs/architecture.md, and keeps routes to themselves."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ROUTES = ROOT / "core/routes"
# Where a route is listed, where its data is read, and where a release stored its name.
MAY_NAME_ROUTES = {"core/routes/routes.cpp", "core/catalogue/stackparser.cpp",
                   "core/store/migrations.cpp"}


def folders_in_order() -> list[str]:
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    return re.findall(r"(?m)^\| `(core/\w+|ui|app)` \|", page)


def folder_of(path: Path) -> str:
    parts = path.relative_to(ROOT).parts
    return "/".join(parts[:2]) if parts[0] == "core" else parts[0]


def route_of(path: Path) -> str | None:
    return path.parent.name if path.parent.parent == ROUTES else None


def faults_in(path: Path, order: list[str]) -> Iterator[str]:
    if folder_of(path) not in order:
        yield "its folder is not in docs/architecture.md"
        return
    text = path.read_text(encoding="utf-8")
    named = set(re.findall(r'[rR]oute\W* [=!]= "(\w+)"', text))
    for name in re.findall(r'(?m)^#include "(.+)"', text):
        header = (path.parent / name if (path.parent / name).exists() else ROOT / name).resolve()
        if folder_of(header) not in order[:order.index(folder_of(path)) + 1]:
            yield f"{name} is in a later folder"
        named.add(route_of(header))
    if str(path.relative_to(ROOT)) not in MAY_NAME_ROUTES:
        for route in named - {None, route_of(path)}:
            yield f"it names the route {route}; ask what a route can do instead"


def main() -> int:
    order = folders_in_order()
    faults = [f"{path.relative_to(ROOT)}: {fault}" for top in ("core", "ui", "app")
              for path in sorted((ROOT / top).rglob("*")) if path.suffix in (".cpp", ".h")
              for fault in faults_in(path, order)]
    print(*faults, sep="\n", end="\n" if faults else "")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
