"""Has pip choose the wheels for some requirements, at the cost of little more than metadata."""

from __future__ import annotations

import io
import os
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import Callable

from download import CannotPieceTogether, Download
from errors import DamagedWheel, InstallError
from index_pages import Indexes, IndexPages, Link
from inventory import Wheel, metadata_in
from local_index import LocalIndex
from network import Network
from pip_runner import Pip
from selection import PLACEHOLDER, write_empty_wheel
from wheel_cache import WheelCache
from wheel_report import WheelReport

# Up to this size a wheel is fetched at once. pip may need it whole, to build a package of its own.
SMALL = 2 << 20


class RemoteWheel(Wheel):
    """Has the metadata of a wheel that is not here yet."""

    def __init__(self, path: Path, download: Download) -> None:
        super().__init__(path, download.link.index_url)
        self.download = download


class RemoteFile(io.RawIOBase):
    """Fetches the parts that are read."""

    def __init__(self, download: Download) -> None:
        self._download = download
        self._position = 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._download.size)[whence]
        return self._position

    def read(self, size: int = -1) -> bytes:
        data = self._download.read(self._position, size if size >= 0 else self._download.size)
        self._position += len(data)
        return data


def listed_name(link: Link) -> str:
    """A source package is listed as the wheel that pip likes least, and built when it is wanted."""
    if link.is_wheel:
        return link.file
    return f"{link.project.replace('-', '_')}-{link.version}-py30-none-any.whl"


class Resolver:
    def __init__(self, work: Path, pip: Pip, network: Network, pages: IndexPages, cache: WheelCache,
                 report: WheelReport) -> None:
        self.first_hashes: dict[str, str] = {}  # by file, for an index that publishes none
        self._work = work / "resolving"
        shutil.rmtree(self._work, ignore_errors=True)
        self._work.mkdir(parents=True)
        self._pip, self._network, self._pages = pip, network, pages
        self._cache, self._report = cache, report
        self._downloads: dict[str, Download] = {}
        self._offered: dict[str, Wheel] = {}
        self._server: LocalIndex | None = None
        self._indexes = Indexes()
        self._accepts: Callable[[Link], bool] = lambda link: True

    def resolve(self, arguments: list[str], indexes: Indexes,
                accepts: Callable[[Link], bool]) -> dict[str, Wheel]:
        self._indexes, self._accepts = indexes, accepts
        self._offered.clear()
        wheels = [self._offered.get(path.name) or Wheel(self._cache.add(path, path.name))
                  for path in self._run_pip("resolve", arguments)
                  if not path.name.endswith(PLACEHOLDER)]
        return {wheel.name: wheel for wheel in wheels}

    def was_downloaded(self, wheel: Wheel) -> bool:
        return any(download.path == wheel.path for download in self._downloads.values())

    def close(self) -> None:
        for download in self._downloads.values():
            download.leave()

    def _run_pip(self, purpose: str, arguments: list[str]) -> list[Path]:
        server = self._server = self._server or LocalIndex(self._list_files, self._get_file)
        folder = Path(tempfile.mkdtemp(dir=self._work))
        try:
            self._pip.run("wheel", "--wheel-dir", str(folder), "--progress-bar", "off", *arguments,
                          variables=server.variables(purpose))
        finally:
            failure, server.failure = server.failure, None
            if failure:
                raise failure
        return sorted(folder.glob("*.whl"))

    def _list_files(self, purpose: str, project: str) -> dict[str, Link]:
        return {listed_name(link) if purpose == "resolve" else link.file: link
                for link in self._pages.links(self._indexes, project) if self._accepts(link)}

    def _get_file(self, purpose: str, link: Link) -> Path:
        found = self._locate(link)
        if purpose == "build":
            return found if isinstance(found, Path) else found.complete()
        stand_in = self._work / listed_name(link)
        if isinstance(found, Download) and link.is_wheel and found.size > SMALL and found.gaps():
            try:
                write_empty_wheel(stand_in, metadata_in(RemoteFile(found)))
                self._offered[stand_in.name] = RemoteWheel(stand_in, found)
                return stand_in
            except (CannotPieceTogether, zipfile.BadZipFile, zlib.error):
                found.fetch_in_one_piece()
        path = found if isinstance(found, Path) else found.complete()
        wheel = Wheel(path, link.index_url) if link.is_wheel else self._build(path, link)
        self._offered[stand_in.name] = wheel
        try:
            write_empty_wheel(stand_in, metadata_in(wheel.path))
        except (zipfile.BadZipFile, zlib.error) as error:
            self._cache.discard(wheel.path)
            raise DamagedWheel(f"{wheel.path.name} is damaged: {error}") from error
        return path if link.is_wheel and path.stat().st_size <= SMALL else stand_in

    def _locate(self, link: Link) -> Path | Download:
        first = self.first_hashes.get(link.file) or self._cache.first_hash_at(link.place)
        if first and not link.hash:
            link = link._replace(hash=("sha256", first))
        sha256 = link.hash[1] if link.hash and link.hash[0] == "sha256" else first
        if path := self._cache.find(sha256, link.file):
            return path
        download = self._downloads.get(link.place)
        if not download or download.path:
            download = Download(link, self._network, self._cache, self._report.note)
            self._downloads[link.place] = download
        self._report.watch(download)
        download.begin()
        return download

    def _build(self, source: Path, link: Link) -> Wheel:
        try:
            [built] = self._run_pip("build", ["--no-deps", str(source)])
        except InstallError as error:
            # That says nothing about the release, so it is no reason to take an older one.
            raise InstallError(f"{link.file} could not be built. {error}", error.code) from error
        return Wheel(self._cache.add(built, built.name), link.index_url, source.parent.name)
