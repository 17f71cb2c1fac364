"""Carries the user's packages over from an earlier environment, for an update.

A copy needs no network, and keeps what no index has: local builds, patches and editable installs.
"""

from __future__ import annotations

import base64
import csv
import hashlib
import io
import os
import re
import zipfile
from importlib.metadata import Distribution, PathDistribution
from pathlib import Path

import inventory
import records
from errors import InstallError, NotAvailable
from installer import Installer
from inventory import Wheel, canonical
from removal import needs_of
from selection import sys_tags

WRITTEN_BY_THE_INSTALLER = ("RECORD", "INSTALLER", "REQUESTED")


class EarlierPackage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._root = folder.parents[3]
        self.distribution = PathDistribution(folder)
        self.version = self.distribution.version
        rows = csv.reader(self._read("RECORD").splitlines())
        self._files = [Path(os.path.normpath(folder.parent / row[0])) for row in rows
                       if row and not row[0].endswith(".pyc")]
        self._is_compiled = any(re.search(r"\.so(\.\d+)*$", path.name) for path in self._files)

    def _read(self, file: str) -> str:
        return self.distribution.read_text(file) or ""

    def objection(self, name: str, present: dict[str, Distribution]) -> str:
        """Why it would harm the new release, or not work with it."""
        if inventory.is_rocm_specific(name) or name.startswith("nvidia-"):
            return "It belongs to the earlier PyTorch."
        for need in needs_of(self.distribution):
            needed = canonical(need.name)
            if not inventory.is_rocm_specific(needed):
                continue
            if self._is_compiled:
                return f"It was compiled for the earlier {needed}."
            if needed not in present or not need.specifier.contains(present[needed].version, True):
                return f"It needs {need.name}{need.specifier}."
        return ""

    def repack(self, name: str, folder: Path) -> Wheel | None:
        """None if it is not for this Python, lacks files, or relies on conda's libraries."""
        supported = set(map(str, sys_tags()))
        tags = [tag for tag in re.findall(r"(?m)^Tag: *(\S+)", self._read("WHEEL"))
                if tag in supported]
        is_whole = all(path.is_file() and self._root in path.parents for path in self._files)
        is_condas = self._is_compiled and self._read("INSTALLER").strip() == "conda"
        if not tags or not self._files or not is_whole or is_condas:
            return None
        folder.mkdir(parents=True, exist_ok=True)
        target = folder / f"{name.replace('-', '_')}-{self.version}-{tags[0]}.whl"
        record = io.StringIO()
        with zipfile.ZipFile(target, "w") as archive:
            for path, member in self._members().items():
                contents = path.read_bytes()
                if path.parent == self._root / "bin":
                    contents = re.sub(rb"\A#!.*python.*", b"#!python", contents)
                archive.writestr(
                    zipfile.ZipInfo.from_file(path, member, strict_timestamps=False), contents)
                digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).decode()
                csv.writer(record).writerow([member, "sha256=" + digest.rstrip("="), len(contents)])
            listing = f"{self._folder.name}/RECORD"
            archive.writestr(listing, f"{record.getvalue()}{listing},,\n")
        return Wheel(target)

    def _members(self) -> dict[Path, str]:
        """Each file's name in the wheel. The installer writes the entry points' programs anew."""
        site, programs = self._folder.parent, self._root / "bin"
        left_out = {self._folder / name for name in WRITTEN_BY_THE_INSTALLER}.union(
            programs / path.name for path in inventory.programs_in(self._read("entry_points.txt")))
        data = self._folder.stem + ".data"
        members = {}
        for path in set(self._files) - left_out:
            if site in path.parents:
                members[path] = str(path.relative_to(site))
            elif path.parent == programs:
                members[path] = f"{data}/scripts/{path.name}"
            else:
                members[path] = f"{data}/data/{path.relative_to(self._root)}"
        return members


def packages_in(site: Path) -> dict[str, EarlierPackage]:
    return {package.name: EarlierPackage(package.folder)
            for package in inventory.packages_in([site]) if package.folder.suffix == ".dist-info"}


def install_from_index(installer: Installer, name: str, version: str) -> None:
    try:
        selection = installer.find(f"{name}=={version}")
    except NotAvailable:
        selection = installer.find(name)
    if selection.wheels:
        installer.add_as_users(selection.wheels.values())


def complete(installer: Installer, package: EarlierPackage) -> None:
    """Adds what it needs, and had from a component that the new setup lacks."""
    for need in needs_of(package.distribution):
        present = inventory.visible_distributions().get(canonical(need.name))
        if not present:
            installer.add_as_users(installer.find(str(need)).wheels.values())
        elif not need.specifier.contains(present.version, True):
            raise InstallError(f"It needs {need.name}{need.specifier}, not {present.version}.")


def carry_over(installer: Installer) -> None:
    options = installer.options
    earlier = packages_in(options.site)
    present = inventory.visible_distributions()
    problems: dict[str, str] = {}
    copied, to_fetch = [], []
    for name in options.names:
        package = earlier.get(name)
        try:
            if not package:
                raise InstallError("It is no longer in the earlier setup.")
            if name in present and present[name].version == package.version:
                continue
            if name in present:
                raise InstallError(f"The new setup has version {present[name].version}.")
            if objection := package.objection(name, present):
                raise InstallError(objection)
            if wheel := package.repack(name, options.work / "copies"):
                installer.add_as_users([wheel])
                wheel.path.unlink()
                copied.append(name)
            else:
                to_fetch.append(name)
        except InstallError as error:
            problems[name] = f"Not carried over. {error}"
    for name in to_fetch:
        try:
            install_from_index(installer, name, earlier[name].version)
        except InstallError as error:
            problems[name] = f"Not carried over. It could not be copied. {error}"
    for name in copied:
        try:
            complete(installer, earlier[name])
        except InstallError as error:
            problems[name] = f"Carried over, but it may not work. {error}"

    lines = [f"{name}: {problem}" for name, problem in sorted(problems.items())]
    print("\n".join(lines) or "All of your packages are here.")
    if lines:
        records.save(options.work / "notice.json", {
            "code": "not-carried", "evidence": lines,
            "text": f"These need your attention: {', '.join(sorted(problems))}."})
