"""Chooses the fewest wheels that meet some requirements, keeping what is installed.

pip decides that only while it installs: the version that Ubuntu 22.04 has cannot do a dry run.
"""

from __future__ import annotations

import re
import shutil
import zipfile
from importlib.metadata import Distribution
from pathlib import Path
from typing import Iterable

from pip._vendor.packaging.requirements import Requirement
from pip._vendor.packaging.specifiers import SpecifierSet
from pip._vendor.packaging.tags import parse_tag, sys_tags

from inventory import Wheel, canonical

__all__ = ["Requirement", "SpecifierSet", "sys_tags"]

TAGS = set(sys_tags())
# Of two wheels of one version, pip takes that with the closest tag, and then the higher build.
TAG = next(iter(sys_tags()))
PLACEHOLDER = f"-9999installed-{TAG}.whl"
VERSION = re.compile(r"\d+(\.\d+)*((a|b|rc)\d+)?(\.post\d+)?(\.dev\d+)?(\+[a-z\d]+(\.[a-z\d]+)*)?")


def name_in(requirement: str) -> str:
    return canonical(Requirement(requirement).name)


def is_for_this_python(wheel_file: str) -> bool:
    return not TAGS.isdisjoint(parse_tag("-".join(wheel_file[:-len(".whl")].split("-")[-3:])))


def allows(requirement: Requirement, version: str) -> bool:
    try:
        return not requirement.specifier or bool(
            requirement.specifier.contains(version, prereleases=True))
    except ValueError:  # a version that follows no standard
        return False


def write_empty_wheel(path: Path, metadata: str) -> None:
    folder = "-".join(path.name.split("-")[:2]) + ".dist-info"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(f"{folder}/METADATA", metadata)
        archive.writestr(f"{folder}/WHEEL", "Wheel-Version: 1.0\n")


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
        write_empty_wheel(folder / (stem + PLACEHOLDER), "\n".join(lines) + "\n")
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
        elif name in self._available and allows(requirement, self._available[name].version):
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
        return distribution is not None and allows(requirement, distribution.version)
