"""wheels.py BUILD_FOLDER: installs from a loopback index with wheels in AMD's proportions."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

from bench import Home, Report, measure

MB = 10**6
BLOCK = 1 << 17
# The catalogue's sizes for gfx1100. It has the sum of the first two, which is split evenly.
MEGABYTES = {"rocm-sdk-core": 340, "rocm-sdk-libraries": 340, "rocm-sdk-device-gfx1100": 230,
             "torch": 203, "amd-torch-device-gfx1100": 50, "triton": 427}


class Pace:
    def __init__(self, rate):
        self._rate, self._free_at, self._lock = rate, 0, threading.Lock()

    def wait_for(self, count):
        if self._rate:
            with self._lock:
                # A little slack, or every late wake-up would be lost time.
                self._free_at = max(self._free_at, time.monotonic() - 0.02) + count / self._rate
                until = self._free_at
            time.sleep(max(0, until - time.monotonic()))


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self):
        super().setup()
        self.pace = Pace(self.server.connection_rate)

    def do_HEAD(self):
        path = self.server.folder / unquote(self.path)[1:]
        path = path / "index.html" if path.is_dir() else path
        if not path.exists():
            return self.send_error(404)
        start, end = 0, (size := path.stat().st_size)
        asked = re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
        self.send_response(206 if asked else 200)
        if asked:
            start, end = int(asked[1]), min(int(asked[2] or size) + 1, size)
            self.send_header("Content-Range", f"bytes {start}-{end - 1}/{size}")
        self.send_header("Content-Type", "text/html" if path.suffix == ".html" else "binary")
        self.send_header("Accept-Ranges", "bytes")
        self.send_header("Content-Length", str(end - start))
        self.end_headers()
        return path, start, end

    def do_GET(self):
        path, start, end = self.do_HEAD() or (None, 0, 0)
        server, cuts = self.server, self.server.cuts
        with open(path or os.devnull, "rb") as file:
            for offset in range(start, end, BLOCK):
                count = min(BLOCK, end - offset)
                self.pace.wait_for(count)
                server.link.wait_for(count)
                self.connection.sendfile(file, offset, count)
                with server.lock:
                    server.sent[path.name] = sent = server.sent.get(path.name, 0) + count
                    is_due = path.parent.name in server.to_cut and sent > 0.9 * path.stat().st_size
                    if is_due:
                        server.to_cut.remove(path.parent.name)
                        server.cuts += 1
                if server.cuts != cuts:  # every open transfer goes down with it
                    self.close_connection = True
                    return

    def log_message(self, *arguments):
        pass


class Index(ThreadingHTTPServer):
    def __init__(self, folder, connection_rate=0, link_rate=0, to_cut=()):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.connection_rate, self.link = folder, connection_rate, Pace(link_rate)
        self.to_cut, self.cuts, self.sent, self.lock = set(to_cut), 0, {}, threading.Lock()
        self.url = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request, address):
        pass  # a client that has read what it wanted


def make_index(folder, megabytes):
    """The tests' index, whose wheels for one release are filled up with random bytes."""
    script = Path(__file__).parent.parent / "support/make_index.py"
    subprocess.run([sys.executable, script, folder, "--no-hashes", "--complete"], check=True)
    noise = os.urandom(MB)
    for name, size in megabytes.items():
        [wheel] = (folder / name).glob("*10.2.0*.whl")
        with zipfile.ZipFile(wheel, "a", zipfile.ZIP_DEFLATED, compresslevel=0) as archive, \
                archive.open(f"bulk/{name}.bin", "w", force_zip64=True) as member:
            for _ in range(size):
                member.write(noise)
    return sum(megabytes.values()) * MB


def install(home, index, prefix="prefix"):
    return measure([home.program, "install", "--yes", "--targets", "gfx1100", "--skip", "system",
                    "--components", "torch", "--index", index.url, "--prefix", home.path / prefix],
                   env=home.environment, stdout=subprocess.DEVNULL)


def install_with_uv(home, index):
    environment = {**home.environment, "UV_DEFAULT_INDEX": index.url}
    commands = ([uv, "venv", "--quiet", "--python", "/usr/bin/python3"],
                [uv, "pip", "install", "--quiet", "torch[device-gfx1100]==2.15.0+rocm10.2.0"])
    return sum(measure(command, env=environment, cwd=home.path).seconds for command in commands)


build = Path(sys.argv[1]).resolve()
uv = shutil.which("uv") or build / "uv/bin/uv"
report, store = Report(), Home(build)
folder = store.path / "index"
size = make_index(folder, MEGABYTES)

ours = install(Home(build), Index(folder, connection_rate=5 * MB)).seconds
theirs = install_with_uv(Home(build), Index(folder, connection_rate=5 * MB))
report.at_most("At 5 MB/s a connection, against uv", ours / theirs, 0.8,
               f"{ours:.0f} s against {theirs:.0f} s")

LINK = 12.5 * MB
ours = install(Home(build), Index(folder, link_rate=LINK)).seconds
report.at_most("On a link of 100 Mbit/s, against size / rate", ours / (size / LINK), 1.15,
               f"{ours:.0f} s")

home, index = Home(build), Index(folder, connection_rate=50 * MB, to_cut=["torch", "triton"])
install(home, index)
report.at_least("Cuts", index.cuts, 2)
report.at_most("Bytes with two downloads cut at 90%", sum(index.sent.values()) / size, 1.1)
index.sent.clear()
install(home, index, "second")
report.at_most("Percent of the bytes for a second setup", sum(index.sent.values()) / size * 100, 2,
               f"{sum(index.sent.values())} bytes")

del home
shutil.rmtree(folder)
make_index(folder, {"torch": 6000})
report.at_most("MB of the largest process with a 6 GB wheel",
               install(Home(build), Index(folder)).peak_bytes / MB, 150)
report.exit()
