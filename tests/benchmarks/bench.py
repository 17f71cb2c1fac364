"""What the benchmarks share: stopwatches, a home of their own, and the report."""

import contextlib
import ctypes
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

PR_SET_CHILD_SUBREAPER = 36


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_bytes: int


def measure(command, **options):
    """Runs a command, and counts the worker that it leaves behind too."""
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)
    before = os.times()
    start = time.perf_counter()
    subprocess.run(command, check=True, **options)
    seconds = time.perf_counter() - start
    peak = 0
    with contextlib.suppress(ChildProcessError):
        while True:
            peak = max(peak, os.wait3(0)[2].ru_maxrss * 1024)
    after = os.times()
    return Cost(seconds, sum(after[2:4]) - sum(before[2:4]), peak)


def measure_silently(command, environment=None):
    """For short programs: finer than measure(), and without what they leave running."""
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    # rocm-smi ends with 2 for any sensor that a card lacks.
    if child.returncode not in ((0, 2) if re.search("rocm.smi", str(command)) else (0,)):
        raise subprocess.CalledProcessError(child.returncode, command)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime,
                usage.ru_maxrss * 1024)


def median_seconds(commands, rounds, environment=None):
    """The commands take turns, so that a change in the machine's load hits them alike."""
    runs = [[measure_silently(command, environment).seconds for command in commands]
            for _ in range(rounds)]
    return [statistics.median(times) for times in zip(*runs)]


class Home:
    def __init__(self, build):
        self._folder = tempfile.TemporaryDirectory()
        self.path = Path(self._folder.name)
        self.program = Path(build).resolve() / "bin/rocm-assistant"
        (self.path / "recipes").mkdir()
        self.environment = {"HOME": str(self.path), "PATH": "/usr/bin:/bin",
                            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={self.path}/bus",
                            # Nothing listens there, so no real index can be reached.
                            "https_proxy": "http://127.0.0.1:1"}

    def add_recipe(self, name, script, needs=(), minutes=1):
        (self.path / f"recipes/{name}.toml").write_text(f"""schema = 1
            name = "{name}"
            version = "1"
            needs = {list(needs)}
            [build]
            system = "commands"
            cpu_minutes = {minutes}
            build = [["sh", "-c", '''{script}''']]
            install = [["install", "-D", "/dev/null", "${{destdir}}${{prefix}}/share/${{name}}"]]
            """)

    def arguments(self, *more):
        return ["--recipes", self.path / "recipes", "--prefix", self.path / "prefix", *more]

    def install(self, *more):
        return measure([self.program, "install", "--yes", *self.arguments(*more)],
                       env=self.environment, stdout=subprocess.DEVNULL)


class Report:
    def __init__(self):
        self._has_missed = False

    def at_most(self, what, value, limit, detail=""):
        self._add(value <= limit, f"{what}: {value:.2f} (at most {limit:g})", detail)

    def at_least(self, what, value, limit, detail=""):
        self._add(value >= limit, f"{what}: {value:.2f} (at least {limit:g})", detail)

    def _add(self, is_met, text, detail):
        self._has_missed |= not is_met
        print("met   " if is_met else "MISSED", text, detail, flush=True)

    def exit(self):
        sys.exit(self._has_missed)
