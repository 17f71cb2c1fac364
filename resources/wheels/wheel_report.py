"""Tells the worker how far each large wheel is, in a file that it watches, and keeps their logs."""

from __future__ import annotations

import json
import os
import sys
import threading
from pathlib import Path

from download import Download
from inventory import is_rocm_specific

TICK = 0.2
TICKS_BETWEEN_SAVES = 5
MOST_FOR_METADATA = 4 << 20


def is_large(name: str, size: int) -> bool:
    return size >= (500_000 if is_rocm_specific(name) else 20_000_000)


class WheelReport:
    def __init__(self, work: Path, logs: Path) -> None:
        self._file = work / "wheels.json"
        self._log_folder = logs
        self._lock = threading.RLock()
        self._rows: dict[str, dict[str, str | int]] = {}
        self._downloads: dict[str, Download] = {}
        self._notes: dict[str, list[str]] = {}
        self._logged: set[str] = set()
        self._total = 0
        self._shown = -1
        self._ended = threading.Event()
        self._ticker = threading.Thread(target=self._tick, daemon=True)
        self._ticker.start()

    def watch(self, download: Download) -> None:
        with self._lock:
            self._downloads[download.link.project] = download

    def expect(self, downloads: list[Download]) -> None:
        """All that the step needs, from which its own progress follows."""
        with self._lock:
            self._downloads = {download.link.project: download for download in downloads}
            self._total = sum(download.size for download in downloads)
            for download in sorted(downloads, key=lambda download: -download.size):
                self.set_state(download.link.project, download.size, "waiting")

    def set_state(self, name: str, size: int, state: str, origin: str = "made") -> None:
        with self._lock:
            if is_large(name, size):
                row = self._rows.setdefault(name, {"name": name, "origin": origin, "done": 0})
                row.update(state=state, total=size)
                if name in self._downloads:
                    row.update(done=self._downloads[name].done)
                elif row["origin"] == "made":  # small enough to have come while pip was choosing
                    row.update(done=size)

    def note(self, name: str, line: str) -> None:
        with self._lock:
            self._notes.setdefault(name, []).append(line + "\n")

    def close(self) -> None:
        self._ended.set()
        self._ticker.join()
        self._write()
        sys.stdout.writelines(f"{name}: {line}" for name, lines in self._notes.items()
                              for line in lines if "broke off" in line)

    def _tick(self) -> None:
        ticks = 0
        while not self._ended.wait(TICK):
            ticks += 1
            try:
                self._write()
                for download in list(self._downloads.values()):
                    if ticks % TICKS_BETWEEN_SAVES == 0:
                        download.save()
            except OSError:
                pass  # a full disk is reported by the download that meets it

    def _write(self) -> None:
        with self._lock:
            for name, download in self._downloads.items():
                # Reading a wheel's metadata gives it no row yet, since pip may choose another.
                row = self._rows.get(name, {"state": "waiting", "done": MOST_FOR_METADATA})
                if download.done > int(row["done"]) and row["state"] in ("waiting", "downloading"):
                    self.set_state(name, download.size, "downloading")
            for name in self._rows.keys() & self._notes.keys():
                mode = "a" if name in self._logged else "w"
                with (self._log_folder / f"{name}.wheel.log").open(mode, encoding="utf-8") as log:
                    log.writelines(self._notes.pop(name))
                self._logged.add(name)
            partial = self._file.with_suffix(".part")
            partial.write_text(json.dumps({"schema": 1, "wheels": list(self._rows.values())}))
            os.replace(partial, self._file)
            done = sum(download.done for download in self._downloads.values())
            if self._total and done != self._shown and (
                    done == self._total or abs(done - self._shown) >= self._total / 500):
                self._shown = done
                sys.stdout.write(f"[{done}/{self._total} bytes]\n")
