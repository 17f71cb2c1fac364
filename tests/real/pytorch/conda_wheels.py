"""conda_wheels.py INDEX ENVIRONMENT...: publishes the Python packages of conda environments.

Their compiled modules go on using the environment's libraries.
"""
import json
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from make_index import pack

PYTHON = "cp" + sysconfig.get_config_var("py_version_nodot")


def is_module(path):
    return path.parts[2:3] == ("site-packages",)


def publish(environment, files, tree, index):
    info = next((f.parent for f in files if f.name == "METADATA" and len(f.parts) == 5), None)
    if not info or info.name.startswith(("numpy-", "pip-")):
        return
    for file in files:
        if is_module(file) and file.suffix != ".pyc" and file.name != "direct_url.json":
            target = tree.joinpath(*file.parts[3:])
        elif file.parts[:2] in (("share", "jupyter"), ("etc", "jupyter")):
            target = tree / f"{info.stem}.data/data" / file
        else:
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(environment / file, target)
        if target.suffix == ".so":
            subprocess.run(["patchelf", "--set-rpath", environment / "lib", target], check=True)
        if target.name == "kernel.json":  # conda writes its own Python's path into it
            kernel = json.loads(target.read_text())
            target.write_text(json.dumps({**kernel, "argv": ["python", *kernel["argv"][1:]]}))
    (tree / info.name / "WHEEL").write_text(
        f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {PYTHON}-{PYTHON}-linux_x86_64\n")
    pack(tree, index)


def main():
    index, *environments = map(Path, sys.argv[1:])
    for environment in environments:
        for record in environment.glob("conda-meta/*.json"):
            files = list(map(Path, json.loads(record.read_text())["files"]))
            with tempfile.TemporaryDirectory() as temporary:
                publish(environment, files, Path(temporary, "tree"), index)


if __name__ == "__main__":
    main()
