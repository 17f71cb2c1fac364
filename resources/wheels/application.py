"""Installs what an application requires into its own environment, which sees the base's torch."""

from __future__ import annotations

import re
from importlib.metadata import Distribution
from pathlib import Path
from typing import Any

import inventory
from errors import InstallError
from installer import Installer, Wanted
from selection import Requirement, name_in, needs_of_extras


class AbsentTriton(Distribution):
    """For a base without one. The usual index has only the build that goes with CUDA's torch."""

    def read_text(self, filename: str) -> str | None:
        return "Name: triton\nVersion: 999\n" if filename == "METADATA" else None

    def locate_file(self, path: Any) -> Any:
        raise FileNotFoundError(path)


def requirements_in(file: Path) -> list[str]:
    found = []
    for number, line in enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1):
        text = re.sub(r"(^|\s)#.*", "", line).strip()
        if not text:
            continue
        try:
            requirement = Requirement(text)
        except ValueError:
            requirement = None
        # An option or an address could bring a torch from anywhere.
        if not requirement or requirement.url:
            raise InstallError(f"Line {number} of {file.name} is not a name with versions: {text}")
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            found.append(text.partition(";")[0].strip())
    return found


def shared_or_own(visible: dict[str, Distribution]) -> dict[str, Distribution]:
    """Anything else of the base's may be old, or be removed, so the application gets its own."""
    names = {package.name for package in inventory.packages_in(inventory.SITES)}
    # PyTorch does not ask for NumPy, but an old one works only with the base's.
    wanted = ["numpy", *filter(inventory.is_rocm_specific, visible)]
    shared: set[str] = set()
    while wanted:
        name = wanted.pop()
        if name in visible and name not in shared:
            shared.add(name)
            needs = set(visible[name].requires or []).difference(needs_of_extras(visible[name]))
            wanted += map(name_in, needs)
    return {name: visible[name] for name in visible.keys() & (names | shared)}


def install_application(installer: Installer) -> None:
    options = installer.options
    wanted = Wanted(options.requirements
                    + [text for file in options.file for text in requirements_in(file)])
    usable: dict[str, Distribution] = {"triton": AbsentTriton()}
    usable.update(shared_or_own(installer.intact({})))
    selection = installer.select(wanted, {}, usable)
    installer.apply(selection, wanted, options.step)
