"""Keeps each downloaded file once, in a folder that is named for its SHA-256 hash."""

from __future__ import annotations

import hashlib
import os
import shutil
import zipfile
from pathlib import Path

from inventory import blocks_of


def hash_of(path: Path, algorithm: str = "sha256") -> str:
    digest = hashlib.new(algorithm)
    for block in blocks_of(path):
        digest.update(block)
    return digest.hexdigest()


def key_for(text: str) -> str:
    """Addresses can hold tokens, so none is stored."""
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:32]


class WheelCache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Private, since an index that wants a password may hold private code.
        folder.parent.mkdir(parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
        self.partial = folder / "partial"
        self.resolved = folder / "resolved"
        self.partial.mkdir(exist_ok=True)
        self.resolved.mkdir(exist_ok=True)

    def find(self, sha256: str, file: str) -> Path | None:
        path = self.folder / sha256 / file
        is_whole = zipfile.is_zipfile(path) if path.suffix == ".whl" else path.is_file()
        return path if sha256 and is_whole else None

    def add(self, source: Path, file: str, sha256: str = "") -> Path:
        """Moves it in."""
        path = self.folder / (sha256 or hash_of(source)) / file
        path.parent.mkdir(exist_ok=True)
        with source.open("rb") as contents:
            os.fsync(contents.fileno())
        shutil.move(str(source), path)
        return path

    def discard(self, path: Path) -> None:
        if path.parent.parent == self.folder:
            shutil.rmtree(path.parent, ignore_errors=True)

    def note_address(self, path: Path, address: str) -> None:
        (path.parent / f"from-{key_for(address)}").touch()

    def first_hash_at(self, address: str) -> str:
        """For an index that publishes none."""
        return next((note.parent.name for note in self.folder.glob(f"*/from-{key_for(address)}")),
                    "")
