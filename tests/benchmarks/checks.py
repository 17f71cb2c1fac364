"""checks.py BUILD_FOLDER: detect and the quick checks, against rocminfo and rocm-smi."""

import os
import sys
import tempfile
from pathlib import Path

from bench import Report, median_seconds

programs = Path(sys.argv[1]).resolve() / "bin"
assistant = programs / "rocm-assistant"
if "simulated-driver" not in os.environ.get("LD_PRELOAD", ""):
    os.execv(programs / "simgpu", ["simgpu", "gfx1030", sys.executable, *sys.argv])

with tempfile.TemporaryDirectory() as home:
    # The system's Python for rocm-smi, since a version manager's shim would slow it down.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    environment["HOME"] = home
    rocminfo, smi, detect, verify = median_seconds(
        [["rocminfo"], ["/usr/bin/python3", os.path.realpath("/usr/bin/rocm-smi")],
         [assistant, "detect"], [assistant, "verify", "--quick"]], 21, environment)

report = Report()
report.at_most("detect / rocminfo", detect / rocminfo, 2,
               f"{detect * 1000:.0f} ms against {rocminfo * 1000:.0f} ms")
report.at_most("quick checks / (rocminfo + rocm-smi)", verify / (rocminfo + smi), 3,
               f"{verify * 1000:.0f} ms against {(rocminfo + smi) * 1000:.0f} ms")
report.exit()
