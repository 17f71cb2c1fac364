"""What a setup's record folder says about its Python packages."""

from __future__ import annotations

import json
import os
import re
import sysconfig
import threading
from pathlib import Path
from typing import Any, Dict, Iterable

import inventory
from inventory import Package, Wheel

Json = Dict[str, Any]

BASE_STEP = "torch"
PYTHON = sysconfig.get_python_version()


def write_atomically(path: Path, text: str, mode: int | None = None) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}")
    with partial.open("w", encoding="utf-8") as file:
        if mode is not None:
            os.fchmod(file.fileno(), mode)
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    os.replace(partial, path)


def load(path: Path) -> Json:
    try:
        return dict(json.loads(path.read_text(encoding="utf-8")))
    except (OSError, ValueError):
        return {}


def save(path: Path, document: Json) -> None:
    write_atomically(path, json.dumps({**document, "schema": 1}, indent=1))


def lock_for(entries: dict[str, dict[str, str]]) -> str:
    """A requirements file. pip wants a hash on every line, or on none."""
    indexes = list(dict.fromkeys(entry.get("index", "") for entry in entries.values()))
    lines = [f"# For Python {PYTHON}: pip install --no-deps -r requirements.lock"]
    for position, index in enumerate(filter(None, indexes)):
        option = "--extra-index-url" if position or "" in indexes else "--index-url"
        lines.append(f"{option} {re.sub('://[^/]*@', '://', index).replace(' ', '%20')}")
    has_hashes = all(entry.get("sha256") for entry in entries.values())
    for name, entry in sorted(entries.items()):
        hashes = [entry["sha256"], entry["source_sha256"]] if has_hashes else []
        lines.append(" ".join([f"{name}=={entry['version']}",
                               *(f"--hash=sha256:{value}" for value in hashes if value)]))
    return "\n".join(lines) + "\n"


class Ownership:
    """The packages that we installed. At any other version, a package is the user's."""

    def __init__(self, records: Path) -> None:
        self._file = records / "installed.json"
        self.was_recorded = self._file.exists()
        record = load(self._file)
        self.entries: dict[str, dict[str, str]] = record.get("packages", {})
        # A step can ask for what another has brought.
        self.requirements: dict[str, list[str]] = record.get("requirements", {})
        if not self.was_recorded:
            self._save()

    def _save(self) -> None:
        save(self._file, {"packages": self.entries, "requirements": self.requirements})
        write_atomically(self._file.with_name("requirements.lock"), lock_for(self.entries))

    def add(self, wheels: Iterable[Wheel], step: str) -> None:
        for wheel in wheels:
            self.entries[wheel.name] = {**wheel.entry(), "step": step, "python": PYTHON}
        self._save()

    def set_requirements(self, step: str, requirements: list[str]) -> None:
        self.requirements[step] = requirements
        self._save()

    def hand_over(self, name: str, step: str | None) -> None:
        """To another step, or with none out of the record."""
        if step:
            self.entries[name]["step"] = step
        else:
            del self.entries[name]
        self._save()

    def steps(self) -> dict[str, str]:
        """The step that brought each package."""
        return {name: entry["step"] for name, entry in self.entries.items()}

    def __contains__(self, package: Package) -> bool:
        return self.entries.get(package.name, {}).get("version") == package.version

    def was_for_this_python(self, name: str) -> bool:
        return self.entries[name]["python"] == PYTHON

    def damaged(self, step: str) -> dict[str, str]:
        """The versions that a step installed, and that are now missing or changed."""
        installed = inventory.packages_in(inventory.SITES)
        names = {package.name for package in installed}
        ours = [package for package in installed if package in self]
        edited = inventory.edited_files(ours)
        changed = {p.name for p in ours if p.lacks_files() or not edited.isdisjoint(p.files)}
        return {name: entry["version"] for name, entry in self.entries.items()
                if entry["step"] == step and (name in changed or name not in names)}
