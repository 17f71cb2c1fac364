"""Chooses the fewest wheels that meet some requirements, keeping what is installed.

pip decides that only while it installs: the version that Ubuntu 22.04 has cannot do a dry run.
"""

from __future__ import annotations

import re
import shutil
import sys
import zipfile
from importlib.metadata import Distribution
from pathlib import Path
from typing import Iterable

from inventory import Wheel, canonical

try:
    from pip._vendor.packaging.requirements import Requirement
    from pip._vendor.packaging.tags import sys_tags
except ModuleNotFoundError:
    sys.exit("rocm-assistant: [install-failed] This environment has no pip. Add it with "
             "“python -m ensurepip” or “uv pip install pip”, and install again.")

__all__ = ["PLACEHOLDER", "Requirement", "Selection", "name_in", "sys_tags", "write_placeholders"]

# Of two wheels of one version, pip takes that with the closest tag, and then the higher build.
TAG = next(iter(sys_tags()))
PLACEHOLDER = f"-9999installed-{TAG}.whl"
VERSION = re.compile(r"\d+(\.\d+)*((a|b|rc)\d+)?(\.post\d+)?(\.dev\d+)?(\+[a-z\d]+(\.[a-z\d]+)*)?")


def name_in(requirement: str) -> str:
    return canonical(Requirement(requirement).name)


def needs_of_extras(distribution: Distribution) -> list[str]:
    """What else an installed package needs is not looked into: it is there, and works as it is."""
    return [need for need in distribution.requires or [] if re.search(r";.*\bextra\b", need)]


def write_placeholders(folder: Path, installed: dict[str, Distribution]) -> dict[str, str]:
    """Empty wheels that stand for installed packages, so that pip need not download those.

    Returns their versions.
    """
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    versions = {}
    for name, distribution in installed.items():
        version = distribution.version
        if not VERSION.fullmatch(version) or not re.fullmatch(r"[a-z\d-]+", name):
            continue
        stem = f"{name.replace('-', '_')}-{version}"
        extras = distribution.metadata.get_all("Provides-Extra") or []
        lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}",
                 *(f"Provides-Extra: {extra}" for extra in extras),
                 *(f"Requires-Dist: {need}" for need in needs_of_extras(distribution))]
        versions[name] = version
        with zipfile.ZipFile(folder / (stem + PLACEHOLDER), "w") as archive:
            archive.writestr(f"{stem}.dist-info/METADATA", "\n".join(lines) + "\n")
            archive.writestr(f"{stem}.dist-info/WHEEL", f"Wheel-Version: 1.0\nTag: {TAG}\n")
    return versions


class Selection:
    def __init__(self, requirements: Iterable[str], installed: dict[str, Distribution],
                 wheels: dict[str, Wheel]) -> None:
        self.wheels: dict[str, Wheel] = {}
        self.versions: dict[str, str] = {}  # of all that is needed, installed or not
        self.unmet: list[str] = []
        self._installed = installed
        self._available = wheels
        self._visited: set[tuple[str, str, str]] = set()
        for requirement in requirements:
            self._meet(Requirement(requirement))

    def _meet(self, requirement: Requirement) -> None:
        name = canonical(requirement.name)
        if name not in self.wheels and self._is_installed(requirement):
            version = self._installed[name].version
            needs = needs_of_extras(self._installed[name])
        elif name in self._available:
            wheel = self.wheels[name] = self._available[name]
            version, needs = wheel.version, wheel.requires
        else:
            self.unmet.append(str(requirement))
            return
        self.versions[name] = version
        for extra in ["", *requirement.extras]:
            if (name, version, extra) in self._visited:
                continue
            self._visited.add((name, version, extra))
            # Older versions of the library compare the names of extras letter by letter.
            spellings = [{"extra": text} for text in (extra, extra.replace("-", "_"))]
            for need in map(Requirement, needs):
                if not need.marker or any(map(need.marker.evaluate, spellings)):
                    self._meet(need)

    def _is_installed(self, requirement: Requirement) -> bool:
        distribution = self._installed.get(canonical(requirement.name))
        if distribution is None:
            return False
        try:
            return not requirement.specifier or bool(
                requirement.specifier.contains(distribution.version, prereleases=True))
        except ValueError:  # a version that follows no standard
            return False
