"""What a setup's record folder says about its Python packages."""

from __future__ import annotations

import json
import os
import sysconfig
from pathlib import Path
from typing import Any, Dict, Iterable

import inventory
from inventory import Package, Wheel

Json = Dict[str, Any]

BASE_STEP = "torch"
PYTHON = sysconfig.get_python_version()


def write_atomically(path: Path, text: str) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    with partial.open("w", encoding="utf-8") as file:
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


class Ownership:
    """The packages that we installed. At any other version, a package is the user's."""

    def __init__(self, records: Path) -> None:
        self._file = records / "installed.json"
        self.was_recorded = self._file.exists()
        record = load(self._file)
        self._entries: dict[str, dict[str, str]] = record.get("packages", {})
        # A step can ask for what another has brought.
        self.requirements: dict[str, list[str]] = record.get("requirements", {})
        if not self.was_recorded:
            self._save()

    def _save(self) -> None:
        save(self._file, {"packages": self._entries, "requirements": self.requirements})

    def add(self, wheels: Iterable[Wheel], step: str) -> None:
        for wheel in wheels:
            self._entries[wheel.name] = {"version": wheel.version, "step": step, "python": PYTHON}
        self._save()

    def set_requirements(self, step: str, requirements: list[str]) -> None:
        self.requirements[step] = requirements
        self._save()

    def hand_over(self, name: str, step: str | None) -> None:
        """To another step, or with none out of the record."""
        if step:
            self._entries[name]["step"] = step
        else:
            del self._entries[name]
        self._save()

    def steps(self) -> dict[str, str]:
        """The step that brought each package."""
        return {name: entry["step"] for name, entry in self._entries.items()}

    def __contains__(self, package: Package) -> bool:
        return self._entries.get(package.name, {}).get("version") == package.version

    def was_for_this_python(self, name: str) -> bool:
        return self._entries[name]["python"] == PYTHON

    def damaged(self, step: str) -> dict[str, str]:
        """The versions that a step installed, and that are now missing or changed."""
        installed = inventory.packages_in(inventory.SITES)
        names = {package.name for package in installed}
        ours = [package for package in installed if package in self]
        edited = inventory.edited_files(ours)
        changed = {p.name for p in ours if p.lacks_files() or not edited.isdisjoint(p.files)}
        return {name: entry["version"] for name, entry in self._entries.items()
                if entry["step"] == step and (name in changed or name not in names)}
