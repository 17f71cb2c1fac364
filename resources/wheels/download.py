"""One file on its way into the cache: a sparse file, and a record of the ranges that it has."""

from __future__ import annotations

import fcntl
import os
import re
import threading
import time
import zipfile
from functools import partial
from pathlib import Path
from typing import Callable, Tuple
from urllib.parse import urlsplit

import records
from errors import InstallError
from index_pages import Link
from network import BrokenTransfer, Network, Response, blocks_in
from wheel_cache import WheelCache, hash_of, key_for

Range = Tuple[int, int]  # the end is not included

FIRST_PIECE = 1 << 16
WORTH_KEEPING = 1 << 20
# Otherwise a server could compress it, and the ranges would count other bytes.
HEADERS = {"Accept-Encoding": "identity"}


class CannotPieceTogether(Exception):
    """The file has changed on the server, or that has stopped giving ranges."""


class Download:
    """Several threads may fetch different ranges at once."""

    def __init__(self, link: Link, network: Network, cache: WheelCache,
                 note: Callable[[str, str], None]) -> None:
        self.link = link
        self.path: Path | None = None  # in the cache, once it is finished
        self._network = network
        self._cache = cache
        self._note = partial(note, link.project)
        self._lock = threading.RLock()
        self._part = cache.partial / f"{key_for(link.place)}.part"
        self._file = self._part.open("r+b" if self._part.exists() else "w+b", buffering=0)
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            # Another install is fetching it, and may stay paused for days.
            self._file.close()
            self._part = self._part.with_name(f"{self._part.stem}-{os.getpid()}.part")
            self._file = self._part.open("w+b", buffering=0)
        self._record = self._part.with_suffix(".json")
        record = records.load(self._record)
        self._have: list[Range] = [(start, end) for start, end in record.get("ranges", [])]
        if self._have and self._have[-1][1] > os.fstat(self._file.fileno()).st_size:
            record, self._have = {}, []
        self.size: int = record.get("size", 0)
        self._version: str = record.get("version", "")
        self._saved = self.done
        self._is_pieced = True
        self._note(f"{link.file} from {urlsplit(link.address).hostname or 'a folder'}")
        if self._have:
            self._note(f"{self.done} of {self.size} bytes are here from an earlier try.")

    @property
    def done(self) -> int:
        return sum(end - start for start, end in self._have)

    def gaps(self, start: int = 0, end: int | None = None) -> list[Range]:
        end = self.size if end is None else min(end, self.size)
        edges = [0, *(edge for have in self._have for edge in have), self.size]
        gaps = ((max(a, start), min(b, end)) for a, b in zip(edges[::2], edges[1::2]))
        return [(a, b) for a, b in gaps if a < b]

    def begin(self) -> None:
        """Learns the size. A server without ranges answers with the whole file."""
        if self.size:
            return
        try:
            self.fetch(0, FIRST_PIECE)
        except CannotPieceTogether:
            self.fetch_in_one_piece()

    def read(self, start: int, count: int) -> bytes:
        for gap in self.gaps(start, start + count):
            self.fetch(gap[0], self.gaps(gap[0], max(gap[1], gap[0] + FIRST_PIECE))[0][1])
        return os.pread(self._file.fileno(), count, start)

    def fetch(self, start: int, end: int) -> None:
        failures = 0
        while start < min(end, self.size or end):
            before = start
            with self._get({"Range": f"bytes={start}-{end - 1}"}) as response:
                if response.status_code == 200 and not self.size and self._take_whole(response):
                    return
                self._check_is_same_file(response, start)
                start = self._write(response, start, min(end, self.size))
            if start < min(end, self.size):
                # On a poor line it may break many times and still arrive.
                failures = 0 if start > before else failures + 1
                self._recover_from_cut(start, failures)

    def fetch_in_one_piece(self) -> None:
        self._note("It cannot be fetched in ranges, so it starts again in one piece.")
        failures = 0
        while True:
            with self._get({}) as response:
                if self._take_whole(response):
                    return
            failures += 1
            self._recover_from_cut(self.done, failures)

    def _get(self, headers: dict[str, str]) -> Response:
        response = self._network.get(self.link.address, {**HEADERS, **headers})
        if response.status_code in (200, 206, 416):
            return response
        response.close()
        raise InstallError(f"The index lists {self.link.file}, but the server answers "
                           f"{response.status_code} for it.", "network-failure")

    def _check_is_same_file(self, response: Response, start: int) -> None:
        match = re.fullmatch(r"bytes (\d+)-\d+/(\d+)", response.headers.get("Content-Range", ""))
        if response.status_code != 206 or not match or int(match[1]) != start:
            raise CannotPieceTogether
        version = response.headers.get("ETag") or response.headers.get("Last-Modified", "")
        if not self.size:
            self.size, self._version = int(match[2]), version
        if (self.size, self._version) != (int(match[2]), version):
            self._note("It has changed on the server.")
            raise CannotPieceTogether

    def _take_whole(self, response: Response) -> bool:
        with self._lock:
            self._is_pieced, self._have = False, []
            self._record.unlink(missing_ok=True)
            self._file.truncate(0)
        self.size = int(response.headers.get("Content-Length", 0))
        end = self._write(response, 0, self.size or 1 << 62)
        self.size = self.size or end
        return end == self.size

    def _write(self, response: Response, offset: int, end: int) -> int:
        try:
            for block in blocks_in(response):
                rest = block[:end - offset]
                while rest:
                    count = os.pwrite(self._file.fileno(), rest, offset)
                    self._mark(offset, offset + count)
                    offset, rest = offset + count, rest[count:]
                if offset == end:
                    break
        except BrokenTransfer:
            pass
        return offset

    def _mark(self, start: int, end: int) -> None:
        with self._lock:
            touching = [have for have in self._have if have[0] <= end and start <= have[1]]
            edges = [start, end, *(edge for have in touching for edge in have)]
            others = [have for have in self._have if have not in touching]
            self._have = sorted([(min(edges), max(edges)), *others])

    def _recover_from_cut(self, offset: int, failures: int) -> None:
        self._note(f"The transfer broke off at byte {offset}.")
        if failures > self._network.retries:
            raise InstallError(f"The download of {self.link.file} broke off {failures} times. "
                               "Check the network.", "network-failure")
        time.sleep(0.25 * failures)

    def save(self) -> None:
        """The bytes reach the disk before the record of them, so that a power cut is survived."""
        with self._lock:
            if self._file.closed or not self._is_pieced or self.done == self._saved:
                return
            ranges, self._saved = self._have, self.done
            descriptor = os.dup(self._file.fileno())
        try:
            os.fdatasync(descriptor)
        finally:
            os.close(descriptor)
        with self._lock:
            if not self._file.closed and self._is_pieced:
                records.save(self._record,
                             {"size": self.size, "version": self._version, "ranges": ranges})

    def complete(self) -> Path:
        """Fetches what is missing, checks the file, and moves it into the cache."""
        if self.path:
            return self.path
        try:
            self.begin()
            for gap in self.gaps():
                self.fetch(*gap)
        except CannotPieceTogether:
            self.fetch_in_one_piece()
        sha256 = hash_of(self._part)
        fault = self._fault_of(sha256)
        if fault and self._is_pieced and self.size > FIRST_PIECE:
            self._note(str(fault))
            self.fetch_in_one_piece()
            return self.complete()
        with self._lock, self._file:
            self._record.unlink(missing_ok=True)
            if fault:
                self._part.unlink()
                raise fault
            self.path = self._cache.add(self._part, self.link.file, sha256)
            self._cache.note_address(self.path, self.link.place)
        self._note(f"{self.size} bytes, with the SHA-256 hash {sha256}. "
                   + ("That is as expected." if self.link.hash else "The index gives none."))
        return self.path

    def _fault_of(self, sha256: str) -> InstallError | None:
        algorithm, expected = self.link.hash or ("sha256", sha256)
        actual = sha256 if algorithm == "sha256" else hash_of(self._part, algorithm)
        if actual != expected:
            return InstallError(
                f"{self.link.file} has the {algorithm} hash {actual}, but its index or its first "
                f"download gave {expected}.", "checksum-mismatch")
        if self.link.is_wheel and not zipfile.is_zipfile(self._part):
            return InstallError(f"What the server sends as {self.link.file} is not a wheel.")
        return None

    def leave(self) -> None:
        """For the next try, if enough of it is here."""
        if self._file.closed:
            return
        if self._is_pieced and self.done >= WORTH_KEEPING:
            self.save()
        else:
            self._record.unlink(missing_ok=True)
            self._part.unlink(missing_ok=True)
