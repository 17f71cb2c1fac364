"""Runs pip, reports its downloads in bytes, and tries again when one breaks off."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import sys
import threading
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from secret_addresses import SecretAddresses

ATTEMPTS = 3
UNITS = {"bytes": 1, "kB": 10**3, "MB": 10**6, "GB": 10**9}
DOWNLOAD = re.compile(r"Downloading (\S+(?:\.whl|\.tar\.gz)) \(([\d.]+) ?(bytes|kB|MB|GB)\)")
# Older pips do not notice that a download broke off, and find a wrong hash or a bad archive.
BROKEN_DOWNLOAD = re.compile(
    r"DO NOT MATCH THE HASHES|Wheel .* is invalid|BadZipFile|IncompleteRead|incomplete-download"
    r"|Read timed out|Connection broken|ConnectionResetError"
)
UNREACHABLE = re.compile(r"Retrying \(Retry\(|Max retries exceeded|SSLError|ProxyError")
INDEX_FAULT = re.compile(r"Could not fetch URL \S+ (?!40[34] )")
REFUSED = re.compile(r"401 Client Error|HTTP error 401")
NOT_ON_INDEX = re.compile(r"No matching distribution found|ResolutionImpossible")


class InstallError(Exception):
    """A failure that is explained by its message."""

    def __init__(self, message: str, code: str = "install-failed") -> None:
        super().__init__(message)
        self.code = code


class NotAvailable(InstallError):
    """The index answered, but does not have what was asked for."""


class DownloadMeter:
    """Watches the files that pip writes, since it shows no progress unless on a terminal."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._expected: dict[str, int] = {}
        self._arrived: dict[str, int] = {}
        self._shown = 0

    def notice(self, line: str) -> None:
        match = DOWNLOAD.search(line)
        if match:
            # pip fetches one file after another, so the earlier ones are complete.
            self._arrived = dict(self._expected)
            name = unquote(match[1].rsplit("/", 1)[-1])
            self._expected = {**self._expected, name: int(float(match[2]) * UNITS[match[3]])}

    def show(self) -> None:
        expected, arrived = self._expected, self._arrived
        for folder, _, names in os.walk(self._folder):
            for name in expected.keys() & names:
                try:
                    arrived[name] = min(os.path.getsize(os.path.join(folder, name)), expected[name])
                except OSError:
                    pass  # pip has just moved it
        done, total = sum(arrived.values()), sum(expected.values())
        if total and abs(done - self._shown) >= total / 200:
            self._shown = done
            sys.stdout.write(f"[{done}/{total} bytes]\n")
            sys.stdout.flush()


class Indexes(NamedTuple):
    """Addresses as the plan shows them. Without a main one, the user's usual index is asked."""

    main: str = ""
    extra: tuple[str, ...] = ()


class Pip:
    def __init__(self, work: Path, secrets: SecretAddresses) -> None:
        self._secrets = secrets
        # The system's temporary folder is often too small for these wheels.
        self._temporary = work / "tmp"
        self._temporary.mkdir(parents=True, exist_ok=True)
        self._meter = DownloadMeter(self._temporary)

    def run(self, *arguments: str, indexes: Indexes = Indexes(),
            watches_index: bool = False) -> str:
        # pip's cache holds a whole wheel in memory, and older ones fail on wheels over 4 GB.
        # Without -s, pip outside a virtual environment uninstalls the torch in ~/.local.
        command = [sys.executable, "-s", "-u", "-m", "pip", "--disable-pip-version-check",
                   "--no-input", "--no-cache-dir", *arguments]
        # Only its log tells an index that is down from one that lacks a package. It also takes a
        # build's errors off the console, so it is kept for the first request, which builds nothing.
        log = self._temporary / "pip.log"
        if watches_index:
            command += ["--log", str(log)]
        for _ in range(ATTEMPTS):
            log.write_bytes(b"")
            log.chmod(0o600)
            status, output = self.stream(command, self._variables_for(indexes))
            logged = log.read_text("utf-8", "replace")
            log.write_text(self._secrets.hidden_in(logged), "utf-8")
            if status == 0:
                return output
            if not BROKEN_DOWNLOAD.search(output):
                break
            print("A download broke off.")
        if BROKEN_DOWNLOAD.search(output):
            raise InstallError(f"A download broke off {ATTEMPTS} times. Check the network.")
        if REFUSED.search(output + logged):
            raise InstallError("The package index wants a user name and password, or other ones.")
        if UNREACHABLE.search(output) or INDEX_FAULT.search(logged):
            raise InstallError("The package index cannot be reached. Check the network and proxy.")
        if NOT_ON_INDEX.search(output):
            raise NotAvailable("The index does not have these packages for this Python.")
        raise InstallError(f"pip failed with exit status {status}.")

    def _variables_for(self, indexes: Indexes) -> dict[str, str]:
        """Not as options, because every user of the machine can read a command line."""
        variables = self._secrets.variables()
        if indexes.main:
            variables["PIP_INDEX_URL"] = self._secrets.for_pip(indexes.main)
        if indexes.extra:
            variables["PIP_EXTRA_INDEX_URL"] = " ".join(
                [os.environ.get("PIP_EXTRA_INDEX_URL", ""),
                 *map(self._secrets.for_pip, indexes.extra)]).strip()
        return variables

    def stream(self, command: list[str], variables: dict[str, str]) -> tuple[int, str]:
        print("$", shlex.join(command))
        ended = threading.Event()

        def measure() -> None:
            while not ended.wait(0.25):
                self._meter.show()

        meter = threading.Thread(target=measure, daemon=True)
        meter.start()
        lines = []
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              encoding="utf-8", errors="replace",
                              env={**os.environ, **variables,
                                   "TMPDIR": str(self._temporary)}) as process:
            for line in process.stdout or []:
                sys.stdout.write(self._secrets.hidden_in(line))
                sys.stdout.flush()
                self._meter.notice(line)
                lines.append(line)
        ended.set()
        meter.join()
        return process.returncode, "".join(lines)
