"""Unpacks wheels beside the environment while others are still downloading, and moves them in.

pip gets each wheel without the files that are merely copied, and writes its programs and records.
"""

from __future__ import annotations

import csv
import fcntl
import io
import os
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

import inventory
from errors import DamagedWheel, InstallError
from inventory import SITE, Wheel
from pip_runner import Pip
from transaction import move
from wheel_cache import WheelCache

FICLONE = 0x40049409  # from linux/fs.h


def is_for_pip(member: zipfile.ZipInfo) -> bool:
    top, slash, _ = member.filename.partition("/")
    return bool(slash) and top.endswith((".dist-info", ".data"))


def create(folder: Path, member: zipfile.ZipInfo) -> io.FileIO:
    path = folder / member.filename
    path.parent.mkdir(parents=True, exist_ok=True)
    mode = 0o777 if member.external_attr >> 16 & 0o111 else 0o666
    return io.FileIO(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, mode), "w")


def extract(archive: zipfile.ZipFile, members: list[zipfile.ZipInfo], folder: Path) -> None:
    for member in members:
        with archive.open(member) as source, io.BufferedWriter(create(folder, member)) as target:
            shutil.copyfileobj(source, target, 1 << 20)


def write_rest(archive: zipfile.ZipFile, members: list[zipfile.ZipInfo], path: Path) -> None:
    with zipfile.ZipFile(path, "w") as rest:
        for member in filter(is_for_pip, archive.infolist()):
            copy = zipfile.ZipInfo(member.filename)
            copy.external_attr, copy.file_size = member.external_attr, member.file_size
            with archive.open(member) as source, rest.open(copy, "w") as target:
                if not member.filename.endswith(".dist-info/RECORD"):
                    shutil.copyfileobj(source, target, 1 << 20)
                    continue
                # pip would add the files that a wheel has left out of its list.
                rows = list(filter(None, csv.reader(source.read().decode().splitlines())))
                listed = {row[0] for row in rows}
                rows += [[m.filename, "", ""] for m in members if m.filename not in listed]
                text = io.StringIO()
                csv.writer(text).writerows(rows)
                target.write(text.getvalue().encode())


def merge(source: Path, target: Path) -> None:
    if source.is_dir() and target.is_dir():
        for entry in list(source.iterdir()):
            merge(entry, target / entry.name)
    else:
        move(source, target)


class Unpacker:
    def __init__(self, folder: Path, cache: WheelCache, pip: Pip) -> None:
        self._folder = folder
        self._cache = cache
        self._pip = pip

    def clear(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def prepare(self, wheel: Wheel) -> str:
        """Returns how it was done. Several threads may each prepare a wheel."""
        files = self._folder / "files" / wheel.name
        for folder in (files, self._folder / "rest"):
            folder.mkdir(parents=True, exist_ok=True)
        try:
            with zipfile.ZipFile(wheel.path) as archive:
                for name in archive.namelist():
                    if name.startswith("/") or ".." in name.split("/"):
                        raise InstallError(f"{wheel.path.name} would write to {name}, which is "
                                           "outside the environment.")
                members = [m for m in archive.infolist() if not m.is_dir() and not is_for_pip(m)]
                write_rest(archive, members, self._folder / "rest" / wheel.path.name)
                if not self._can_share(wheel):
                    extract(archive, members, files)
                    return f"Unpacked {len(members)} files."
                self._clone(archive, members, wheel.path.with_name("unpacked"), files)
                return f"Its {len(members)} files share their blocks with the cache until edited."
        except (zipfile.BadZipFile, zlib.error) as error:
            self._cache.discard(wheel.path)
            raise DamagedWheel(f"{wheel.path.name} is damaged: {error}") from error

    def install(self, wheels: list[Wheel]) -> None:
        for wheel in wheels:
            merge(self._folder / "files" / wheel.name, SITE)
        # By name: given a file, pip would list each package under this temporary path for good.
        self._pip.run("install", "--ignore-installed", "--no-index", "--no-deps", "--find-links",
                      (self._folder / "rest").as_uri(),
                      *(f"{wheel.name}=={wheel.version}" for wheel in wheels),
                      variables={"PIP_FIND_LINKS": ""})
        installed = {(p.name, p.version): p for p in inventory.packages_in(inventory.SITES)}
        for wheel in wheels:
            package = installed.get((wheel.name, wheel.version))
            if not package or package.lacks_files():
                raise InstallError(f"The installer reported success, but {wheel.name} "
                                   f"{wheel.version} is not in {inventory.ROOT}.")

    def _can_share(self, wheel: Wheel) -> bool:
        """By copy-on-write. Through a hard link, an edit in one setup would reach the others."""
        with wheel.path.open("rb") as source, tempfile.TemporaryFile(dir=self._folder) as probe:
            try:
                fcntl.ioctl(probe, FICLONE, source.fileno())
            except OSError:
                return False
        return bool(wheel.sha256)

    @staticmethod
    def _clone(archive: zipfile.ZipFile, members: list[zipfile.ZipInfo], shared: Path,
               folder: Path) -> None:
        def is_intact(member: zipfile.ZipInfo) -> bool:
            path = shared / member.filename
            return (path.is_file() and path.stat().st_size == member.file_size
                    and path.stat().st_mtime <= finished.stat().st_mtime)

        finished = shared.with_name("unpacked-at")
        with open(str(archive.filename), "rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not finished.exists() or not all(map(is_intact, members)):
                finished.unlink(missing_ok=True)
                extract(archive, members, shared)
                finished.touch()
            for member in members:
                with open(shared / member.filename, "rb") as source, create(folder, member) as file:
                    fcntl.ioctl(file, FICLONE, source.fileno())
