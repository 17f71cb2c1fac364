"""undo.py BACKUPS: puts the environment that runs it back as it was before we changed it."""

from __future__ import annotations

import os
import sys
from pathlib import Path

import inventory
from inventory import ROOT
from transaction import Obstacles, Transaction, crc_of


def undo(backups: Path) -> None:
    for transaction in Transaction.all_in(backups):
        if transaction.is_unfinished:
            transaction.roll_back()
    done = [t for t in Transaction.all_in(backups) if t.journal["state"] == "done"]

    # Only the first copy of a package or file is the original.
    added: set[tuple[str, str]] = set()
    seen: set[str] = set()
    names: set[str] = set()
    loose: dict[str, set[int]] = {}
    returning: list[tuple[Transaction, list[str]]] = []
    for transaction in done:
        for name, package in transaction.journal["replaced"].items():
            if name not in seen and os.path.lexists(transaction.kept / package["paths"][-1]):
                names.add(name)
                returning.append((transaction, package["paths"]))
        originals = [path for path in transaction.journal["files"]
                     if path not in seen and path not in transaction.journal["edited"]]
        returning.append((transaction, originals))
        for path, crc in transaction.journal.get("loose", {}).items():
            # Unless an undo that was cut off has brought the original back already.
            if path in loose or path not in seen and (
                    path not in originals or os.path.lexists(transaction.kept / path)):
                loose.setdefault(path, set()).add(crc)
        seen.update(transaction.journal["replaced"], originals,
                    transaction.journal.get("loose", {}))
        added.update(transaction.journal["added"].items())

    packages = inventory.packages_in(inventory.SITES)
    ours = [package for package in packages if (package.name, package.version) in added]
    for path, versions in loose.items():
        if (ROOT / path).is_file() and crc_of(ROOT / path) in versions:
            (ROOT / path).unlink()
    leaving = Obstacles(names | {package.name for package in ours},
                        dict.fromkeys(ROOT / path for path in loose), packages, ours)
    clearing = Transaction.begin(backups, leaving, [])
    clearing.make_way()
    clearing.commit("undone")
    for transaction, paths in returning:
        transaction.put_back(paths)
    for transaction in [*done, clearing]:
        transaction.set_state("undone")
    for transaction in [*done, clearing]:
        transaction.discard_if_empty()
    print(f"{ROOT} is as it was.")


if __name__ == "__main__":
    undo(Path(sys.argv[1]))
