"""Runs pip, with its output going to the log."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pip

from errors import InstallError, NotAvailable
from secret_addresses import SecretAddresses

NOT_ON_INDEX = re.compile(r"No matching distribution found|ResolutionImpossible")


class Pip:
    def __init__(self, work: Path, secrets: SecretAddresses) -> None:
        self._secrets = secrets
        # The system's temporary folder is often too small for a build.
        self._temporary = work / "tmp"
        self._temporary.mkdir(parents=True, exist_ok=True)

    def run(self, *arguments: str, variables: dict[str, str] | None = None) -> None:
        place = Path(pip.__file__).parent
        # Without -s, pip outside a virtual environment uninstalls the torch in ~/.local.
        command = [sys.executable, "-s", "-u", *(["-m", "pip"] if place.is_dir() else [str(place)]),
                   "--disable-pip-version-check", "--no-input", "--no-cache-dir", *arguments]
        print("$", shlex.join(command))
        is_missing = False
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              encoding="utf-8", errors="replace",
                              env={**os.environ, **(variables or {}),
                                   "TMPDIR": str(self._temporary)}) as process:
            for line in process.stdout or []:
                sys.stdout.write(self._secrets.hidden_in(line))
                is_missing = is_missing or bool(NOT_ON_INDEX.search(line))
        if process.returncode != 0 and is_missing:
            raise NotAvailable("The index does not have these packages for this Python.")
        if process.returncode != 0:
            raise InstallError(f"pip failed with exit status {process.returncode}.")
