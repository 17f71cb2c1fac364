"""From requirements to wheels that are ready to be moved in: from the cache, or else the index."""

from __future__ import annotations

import argparse
import os
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import Distribution
from pathlib import Path
from typing import Callable, Iterable

import records
from downloader import Downloader
from errors import InstallError
from index_pages import Indexes, IndexPages, Link
from inventory import Wheel
from network import Network
from pip_runner import Pip
from resolver import RemoteWheel, Resolver
from secret_addresses import SecretAddresses
from selection import TAG, Selection, is_for_this_python, write_placeholders
from unpacker import Unpacker
from wheel_cache import WheelCache, key_for
from wheel_report import WheelReport

MOST_UNPACKERS = 4


class WheelSupply:
    def __init__(self, options: argparse.Namespace, cache: WheelCache) -> None:
        self._options = options
        self._cache = cache
        secrets = SecretAddresses(options.secrets)
        pip = Pip(options.work, secrets)
        self._network = Network()
        self.pages = IndexPages(self._network, secrets)
        self.unpacker = Unpacker(options.records / "unpacking", cache, pip)
        self._report = WheelReport(options.work, options.logs)
        self._resolver = Resolver(options.work, pip, self._network, self.pages, cache, self._report)

    def close(self) -> None:
        self._resolver.close()
        self._report.close()
        self.unpacker.clear()

    def cached(self, entries: dict[str, dict[str, str]]) -> dict[str, Wheel]:
        """Of the wheels that a record names. Those that are gone have to come back unchanged."""
        wheels = {}
        for name, entry in entries.items():
            if "file" not in entry or not is_for_this_python(entry["file"]):
                continue
            if not entry["source_sha256"]:
                self._resolver.first_hashes[entry["file"]] = entry["sha256"]
            if path := self._cache.find(entry["sha256"], entry["file"]):
                wheels[name] = Wheel(path, entry["index"], entry["source_sha256"])
        return wheels

    def remember(self, requirements: list[str], indexes: Indexes, wheels: Iterable[Wheel]) -> None:
        """So that the same request can be met while the index cannot be reached."""
        file = self._memory_of(requirements, indexes)
        entries = {wheel.name: wheel.entry() for wheel in wheels}
        records.save(file, {"wheels": {**records.load(file).get("wheels", {}), **entries}})

    def remembered(self, requirements: list[str], indexes: Indexes) -> dict[str, Wheel]:
        return self.cached(records.load(self._memory_of(requirements, indexes)).get("wheels", {}))

    def _memory_of(self, requirements: list[str], indexes: Indexes) -> Path:
        return self._cache.resolved / f"{key_for(repr((requirements, indexes, str(TAG))))}.json"

    def resolve(self, wanted: list[str], usable: dict[str, Distribution], fixed: Iterable[str],
                indexes: Indexes, accepts: Callable[[Link], bool]) -> Selection:
        """The packages that are usable stay if they can, and the fixed ones in any case."""
        installed = self._options.work / "installed"
        versions = write_placeholders(installed, usable)
        constraints = installed / "constraints.txt"
        constraints.write_text("".join(f"{name}=={versions[name]}\n"
                                       for name in versions.keys() & fixed))
        wheels = self._resolver.resolve(
            ["--find-links", installed.as_uri(), "--constraint", constraints.as_uri(),
             *["--pre"] * self._options.pre, *wanted], indexes, accepts)
        selection = Selection(wanted, usable, wheels)
        if selection.unmet:
            raise InstallError(f"pip did not choose {', '.join(selection.unmet)}.")
        return selection

    def fetch(self, wheels: list[Wheel], unpacks: bool) -> list[Wheel]:
        """Returns the whole wheels."""
        remote = {wheel.download: wheel for wheel in wheels if isinstance(wheel, RemoteWheel)}
        self._report.expect(list(remote))
        self.unpacker.clear()
        pool = ThreadPoolExecutor(min(MOST_UNPACKERS, os.cpu_count() or 1))
        jobs = [pool.submit(self._finish, wheel, unpacks)
                for wheel in wheels if not isinstance(wheel, RemoteWheel)]
        try:
            for download in Downloader(list(remote), self._network).arrivals():
                jobs.append(pool.submit(self._finish, remote[download], unpacks))
            return [job.result() for job in jobs]
        finally:
            for job in jobs:
                job.cancel()
            pool.shutdown()

    def _finish(self, wheel: Wheel, unpacks: bool) -> Wheel:
        if isinstance(wheel, RemoteWheel):
            self._report.set_state(wheel.name, wheel.download.size, "preparing")
            wheel = Wheel(wheel.download.complete(), wheel.index)
        size = wheel.path.stat().st_size
        origin = "made" if self._resolver.was_downloaded(wheel) else "cache"
        self._report.set_state(wheel.name, size, "preparing", origin)
        if origin == "cache":
            self._report.note(wheel.name, f"{wheel.path} is in the cache.")
        if unpacks:
            self._report.note(wheel.name, self.unpacker.prepare(wheel))
        self._report.set_state(wheel.name, size, "done")
        return wheel
