"""window.py BUILD_FOLDER: the first paint, and the event loop under a flood of log lines."""

import os
import subprocess
import sys
import time
from pathlib import Path

from bench import Home, Report, median_seconds

FRAME_MS = 1000 / 60
FLOOD = """python3 -uc "import time
start = time.time()
for tick in range(2000):
    lines = [f'[{tick}/2000] gemm.cpp:{n}: warning: unused variable' for n in range(1000)]
    print(chr(10).join(lines))
    time.sleep(max(0, start + tick / 100 - time.time()))" """

build = Path(sys.argv[1]).resolve()
if "UNDER_XVFB" not in os.environ:
    subprocess.run(["cmake", "--build", build, "--target", "empty-window", "window-probe"],
                   check=True, stdout=subprocess.DEVNULL)
    os.execvp("xvfb-run", ["xvfb-run", "--auto-servernum", "env", "UNDER_XVFB=1", sys.executable,
                           "-B", *sys.argv])

home = Home(build)
window = build / "libexec/rocm-assistant/rocm-assistant-window"
desktop = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY")} | home.environment
probed = desktop | {"LD_PRELOAD": str(build / "bin/libwindow-probe.so"), "LANG": "C.UTF-8",
                    "XDG_RUNTIME_DIR": str(home.path)}
report = Report()

ours, empty = median_seconds([[window], [build / "bin/empty-window"]], 21,
                             probed | {"PROBE": "paint"})
report.at_most("First paint, against an empty window", ours / empty, 2.5, f"{ours * 1000:.0f} ms")

home.add_recipe("loud", FLOOD)
stalls = home.path / "stalls"
with subprocess.Popen([home.program, "install", "--yes", *home.arguments("loud")],
                      env=home.environment, stdout=subprocess.DEVNULL), stalls.open("w") as output:
    time.sleep(1)
    with subprocess.Popen([window], env=probed, stdout=output) as process:
        time.sleep(2)
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "ROCm",
                        "windowfocus", "key", "alt+p"], env=desktop, check=True, timeout=10)
        time.sleep(2)
        before = len(stalls.read_text().split())
        time.sleep(13)
        status = Path(f"/proc/{process.pid}/status").read_text()
        process.terminate()
waits = [float(line) for line in stalls.read_text().split()[before:]]
report.at_least("Turns of the event loop that drew the log", sum(wait > 1 for wait in waits), 50)
report.at_most("Longest stall at 100,000 lines a second, in frames", max(waits) / FRAME_MS, 3)
report.at_most("The window's MB", int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6, 200)
report.exit()
