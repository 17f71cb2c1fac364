"""What is in a wheel, and what is installed in this environment."""

from __future__ import annotations

import base64
import configparser
import csv
import hashlib
import os
import re
import sys
import sysconfig
import zipfile
from email.parser import HeaderParser
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import Any, Iterable, NamedTuple, cast

ROOT = Path(sys.prefix).resolve()
SITE = Path(sysconfig.get_path("purelib")).resolve()
SITES = sorted({SITE, Path(sysconfig.get_path("platlib")).resolve()})


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def is_rocm_specific(name: str) -> bool:
    """Whether a package of the same name from another index would break the setup."""
    return bool(re.match(r"(torch|torchvision|torchaudio|rocm)$|amd-|rocm-|(.*-)?triton\b", name))


def blocks_of(path: Path) -> Iterable[bytes]:
    with path.open("rb") as file:
        yield from iter(lambda: file.read(1 << 20), b"")


def programs_in(entry_points: str) -> list[Path]:
    parser = configparser.ConfigParser(delimiters=["="], strict=False, interpolation=None)
    parser.optionxform = str  # type: ignore[assignment]
    parser.read_string(entry_points)
    return [ROOT / "bin" / name for group in ("console_scripts", "gui_scripts")
            if group in parser for name in parser[group]]


def metadata_in(wheel: Any, file: str = "METADATA") -> str:
    """The wheel is a path or an open file."""
    with zipfile.ZipFile(wheel) as archive:
        return "".join(archive.read(name).decode("utf-8", "replace")
                       for name in archive.namelist() if name.endswith(f".dist-info/{file}")
                       and name.count("/") == 1)


class Wheel:
    def __init__(self, path: Path, index: str = "", source_sha256: str = "") -> None:
        self.path = path
        name, self.version = path.name.split("-")[:2]
        self.name = canonical(name)
        self.index = index  # as the plan shows it; empty for the user's usual one
        self.source_sha256 = source_sha256  # of the archive that it was built from
        # Only a wheel in the cache has one.
        self.sha256 = path.parent.name if re.fullmatch(r"[\da-f]{64}", path.parent.name) else ""

    def entry(self) -> dict[str, str]:
        """What a record keeps of it."""
        return {"version": self.version, "file": self.path.name, "sha256": self.sha256,
                "source_sha256": self.source_sha256, "index": self.index}

    def distribution(self) -> metadata.Distribution:
        [folder] = [entry for entry in zipfile.Path(self.path).iterdir()
                    if entry.name.endswith(".dist-info")]
        return metadata.PathDistribution(cast(Any, folder))

    @cached_property
    def requires(self) -> list[str]:
        return HeaderParser().parsestr(metadata_in(self.path)).get_all("Requires-Dist") or []

    def needs(self) -> set[str]:
        """Every package that it can ask for, whichever extras are chosen."""
        return {canonical(re.split(r"[^\w.-]", need)[0]) for need in self.requires}

    @cached_property
    def files(self) -> dict[Path, int | None]:
        """What installing it writes, each with its CRC-32 unless the installer makes the file."""
        places = {"scripts": ROOT / "bin", "data": ROOT}
        files: dict[Path, int | None] = dict.fromkeys(
            programs_in(metadata_in(self.path, "entry_points.txt")))
        with zipfile.ZipFile(self.path) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
        for member in members:
            top, *rest = member.filename.split("/")
            if top.endswith(".dist-info"):
                files[SITE / top] = None
            elif top.endswith(".data") and rest:
                path = places.get(rest[0], SITE).joinpath(*rest[1:])
                files[path] = None if rest[0] == "scripts" else member.CRC
            else:
                files[SITE / member.filename] = member.CRC
        return files


class RecordedFile(NamedTuple):
    digest: str
    size: str
    recorded_at: float

    def matches(self, path: Path, trusts_times: bool = True) -> bool:
        if path.suffix == ".pyc" or (not self.size and path.is_symlink()):
            return True
        if not path.is_file():
            return False
        status = path.stat()
        if self.size and status.st_size != int(self.size):
            return False
        is_untouched = status.st_mtime <= self.recorded_at
        if not self.digest.startswith("sha256=") or (is_untouched and trusts_times):
            return is_untouched
        digest = hashlib.sha256()
        for block in blocks_of(path):
            digest.update(block)
        return self.digest[7:] == base64.urlsafe_b64encode(digest.digest()).decode().rstrip("=")


class Package:
    """A distribution in one of this environment's own folders."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._distribution = metadata.PathDistribution(folder)
        name, _, rest = folder.stem.partition("-")
        self.name = canonical(name)
        self.version = rest.partition("-")[0]

    def _read(self, file: str) -> str:
        return self._distribution.read_text(file) or ""

    # Not Distribution.files, which leaves out missing files from Python 3.12 on.
    @cached_property
    def files(self) -> dict[Path, RecordedFile]:
        rows = [row for row in csv.reader(self._read("RECORD").splitlines()) if len(row) >= 3]
        recorded_at = (self.folder / "RECORD").stat().st_mtime if rows else 0
        files = {Path(os.path.normpath(self.folder.parent / row[0])):
                 RecordedFile(row[1], row[2], recorded_at) for row in rows}
        return {path: file for path, file in files.items()
                if ROOT in path.parents and (file.size or path.is_symlink() or not path.is_dir())}

    def paths(self) -> set[Path]:
        """Its files. Of a package with no list of them, as some of conda's are, its folders."""
        if self.files:
            return {self.folder, *self.files}
        modules = [self.folder.parent / (name + suffix) for suffix in ("", ".py")
                   for name in self._read("top_level.txt").split() if name.isidentifier()]
        return {self.folder, *modules, *programs_in(self._read("entry_points.txt"))}

    def lacks_files(self) -> bool:
        # "rocm-sdk init" deletes the archive that it has unpacked.
        return not self.files or any(
            file.size and not re.search(r"(\.pyc|/_devel\.tar[.a-z]*)$", str(path))
            and not path.exists() for path, file in self.files.items())


def packages_in(sites: Iterable[Path]) -> list[Package]:
    return [Package(folder) for site in sites for pattern in ("*.dist-info", "*.egg-info")
            for folder in sorted(site.glob(pattern))]


def packages_of_other_pythons() -> list[Package]:
    """What is left from a Python that the environment was made with before."""
    sites = {site.resolve() for site in ROOT.glob("lib*/python3*/site-packages")}
    return packages_in(sorted(sites.difference(SITES)))


def visible_distributions() -> dict[str, metadata.Distribution]:
    """What Python finds, which can be the system's packages too."""
    found: dict[str, metadata.Distribution] = {}
    for distribution in metadata.distributions():
        fields = distribution.metadata
        if fields and "Name" in fields and "Version" in fields:
            found.setdefault(canonical(fields["Name"]), distribution)
    return found


def edited_files(packages: list[Package], trusts_times: bool = True) -> set[Path]:
    """Where two packages supply a file of the same name, either one's will do."""
    unchanged, present = set(), set()
    for package in packages:
        for path, file in package.files.items():
            if path.is_file() and package.folder not in path.parents:
                present.add(path)
                if file.matches(path, trusts_times):
                    unchanged.add(path)
    return present - unchanged
