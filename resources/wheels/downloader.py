"""Fetches files in parallel ranges, the largest first, so that little is left to unpack."""

from __future__ import annotations

import queue
import threading
from typing import Iterator

from download import CannotPieceTogether, Download
from network import Network

SMALLEST_PIECE = 1 << 19
LARGEST_PIECE = 32 << 20


class Downloader:
    def __init__(self, downloads: list[Download], network: Network) -> None:
        self._downloads = sorted(downloads, key=lambda download: -download.size)
        self._network = network
        self._lock = threading.Lock()
        self._pending = [(d, start, end) for d in self._downloads for start, end in d.gaps()]
        self._running = dict.fromkeys(downloads, 0)
        self._in_one_piece: set[Download] = set()
        self._results: queue.Queue[Download | Exception] = queue.Queue()

    def arrivals(self) -> Iterator[Download]:
        """Each download as its last byte arrives."""
        for download in self._downloads:
            if not download.gaps():
                self._results.put(download)
        for number in range(self._network.connections):
            # A cancelled install must not wait for a server.
            threading.Thread(target=self._work, args=[number], daemon=True).start()
        try:
            for _ in self._downloads:
                result = self._results.get()
                if isinstance(result, Exception):
                    raise result
                yield result
        finally:
            with self._lock:
                self._pending.clear()

    def _work(self, number: int) -> None:
        try:
            while number < self._network.connections and (piece := self._take()):
                self._fetch(*piece)
        except Exception as error:  # raised again in the caller's thread
            self._results.put(error)

    def _take(self) -> tuple[Download, int, int] | None:
        """The pieces shrink towards the end, so that all connections finish together."""
        with self._lock:
            if not self._pending:
                return None
            share = sum(end - start for _, start, end in self._pending) // self._network.connections
            download, start, end = self._pending.pop(0)
            cut = min(end, start + max(SMALLEST_PIECE, min(share // 2, LARGEST_PIECE)))
            if cut < end:
                self._pending.insert(0, (download, cut, end))
            self._running[download] += 1
            return download, start, cut

    def _fetch(self, download: Download, start: int, end: int) -> None:
        try:
            download.fetch(start, end)
        except CannotPieceTogether:
            with self._lock:
                self._in_one_piece.add(download)
                self._pending = [piece for piece in self._pending if piece[0] is not download]
        with self._lock:
            self._running[download] -= 1
            if self._running[download] or any(piece[0] is download for piece in self._pending):
                return
        if download in self._in_one_piece:
            download.fetch_in_one_piece()
        if not download.gaps():
            self._results.put(download)
