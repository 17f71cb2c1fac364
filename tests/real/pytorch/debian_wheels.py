"""debian_wheels.py FOLDER PACKAGE...: packs installed Python packages of Debian's as wheels.

Debian packages that are joined by "+" make one wheel.
"""
import importlib.metadata
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

SITE = Path("/usr/lib/python3/dist-packages")


def top_level(packages):
    listed = subprocess.check_output(["dpkg-query", "--listfiles", *packages], text=True)
    return [path for path in map(Path, listed.splitlines()) if path.parent == SITE]


def write_metadata(tree, distribution):
    name = distribution.name.replace("-", "_")
    info = tree / f"{name}-{distribution.version}.dist-info"
    info.mkdir()
    lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {distribution.version}"]
    lines += [f"Requires-Dist: {need}" for need in distribution.requires or []]
    (info / "METADATA").write_text("\n".join(lines) + "\n")
    if entry_points := distribution.read_text("entry_points.txt"):
        (info / "entry_points.txt").write_text(entry_points)
    is_pure = not any(tree.rglob("*.so"))
    python = "cp" + sysconfig.get_config_var("py_version_nodot")
    tag = "py3-none-any" if is_pure else f"{python}-{python}-linux_x86_64"
    (info / "WHEEL").write_text(
        f"Wheel-Version: 1.0\nRoot-Is-Purelib: {str(is_pure).lower()}\nTag: {tag}\n")


def pack(packages, folder):
    with tempfile.TemporaryDirectory() as temporary:
        tree = Path(temporary)
        paths = top_level(packages)
        metadata = [path for path in paths if path.name.endswith("-info")]
        for path in set(paths) - set(metadata):
            if path.is_dir():
                shutil.copytree(path, tree / path.name, ignore_dangling_symlinks=True,
                                ignore=shutil.ignore_patterns("__pycache__"))
            else:
                shutil.copy(path, tree)
        write_metadata(tree, importlib.metadata.PathDistribution(metadata[0]))
        subprocess.run([sys.executable, "-m", "wheel", "pack", "--dest-dir", folder, tree],
                       check=True)


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    for group in sys.argv[2:]:
        pack(group.split("+"), sys.argv[1])
