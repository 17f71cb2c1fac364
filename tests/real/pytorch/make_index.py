"""make_index.py BUILT_WHEELS FOLDER: writes a package index that is laid out like AMD's.

It holds the ROCm of /usr, and the PyTorch that was built on it. As in AMD's wheels, the libraries
are there under their sonames only, and find each other by run paths.
"""
import base64
import email
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

ROCM = "6.4.4"
TARGET = "gfx900"
SYSTEM = Path("/usr/lib/x86_64-linux-gnu")
CORE = Path("_rocm_sdk_core/lib")
DEPENDENCIES = CORE / "rocm_sysdeps/lib"
LIBRARIES = Path("_rocm_sdk_libraries/lib")
IN_CORE = "hsa-runtime64 amdhip64 amd_comgr hiprtc hiprtc-builtins roctx64".split()
IN_LIBRARIES = ("rocblas rocfft rocrand rocsolver rocsparse MIOpen "
                "hipblas hipblaslt hipfft hiprand hipsolver hipsparse").split()
# What a manylinux wheel may take from the system.
FROM_SYSTEM = re.compile(r"(ld-linux.*|lib(c|m|mvec|dl|rt|pthread|resolv|gcc_s|stdc\+\+|z))\.so")
BACKEND = """import glob, os, shutil
def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    return os.path.basename(shutil.copy(glob.glob("*.whl")[0], wheel_directory))
"""


def by_soname(name):
    return next(SYSTEM.glob(f"lib{name}.so.[0-9]"))


def needed_by(files):
    """The libraries that these load from /usr, directly or not."""
    listed = subprocess.run(["ldd", *files], capture_output=True, check=True, text=True).stdout
    return {Path(path) for name, path in re.findall(r"(\S+) => (/(?:usr/)?lib/\S+)", listed)
            if not FROM_SYSTEM.match(name)}


def set_run_path(tree, file):
    folders = [file.parent, *(tree / f for f in ("torch/lib", CORE, DEPENDENCIES, LIBRARIES))]
    run_path = ":".join(f"$ORIGIN/{os.path.relpath(folder, file.parent)}" for folder in folders)
    subprocess.run(["patchelf", "--set-rpath", run_path, file], check=True)


def add_binaries(tree, folder, files):
    (tree / folder).mkdir(parents=True, exist_ok=True)
    for file in files:
        set_run_path(tree, Path(shutil.copy(file, tree / folder)))


def write_metadata(tree, name, version, needs=(), extras=()):
    info = tree / f"{name.replace('-', '_')}-{version}.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
    (info / "WHEEL").write_text("Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
    add_requirements(info, needs, extras)


def add_requirements(info, needs, extras):
    lines = [f"Requires-Dist: {need}\n" for need in needs]
    for extra, need in extras:
        lines += [f"Provides-Extra: {extra}\n", f'Requires-Dist: {need}; extra == "{extra}"\n']
    first, rest = (info / "METADATA").read_text().split("\n", 1)
    (info / "METADATA").write_text(f"{first}\n{''.join(lines)}{rest}")


def project_folder(index, name):
    folder = index / re.sub(r"[-_.]+", "-", name).lower()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def pack(tree, index):
    """Uncompressed and as a stream: "wheel pack" takes minutes and gigabytes for these."""
    info = next(tree.glob("*.dist-info"))
    tag = email.message_from_string((info / "WHEEL").read_text())["Tag"]
    wheel = project_folder(index, info.name.split("-")[0]) / f"{info.stem}-{tag}.whl"
    (info / "RECORD").unlink(missing_ok=True)
    record = f"{info.name}/RECORD,,\n"
    with zipfile.ZipFile(wheel, "w", strict_timestamps=False) as archive:
        for file in sorted(filter(Path.is_file, tree.rglob("*"))):
            with file.open("rb") as contents:
                digest = base64.urlsafe_b64encode(hashlib.file_digest(contents, "sha256").digest())
            name = file.relative_to(tree)
            record += f"{name},sha256={digest.decode().rstrip('=')},{file.stat().st_size}\n"
            archive.write(file, name)
        archive.writestr(f"{info.name}/RECORD", record)
    shutil.rmtree(tree)
    return wheel


def publish_pytorch(built, tree, index):
    """Returns the libraries that it takes from /usr."""
    needed = set()
    for wheel in sorted(built.glob("*.whl")):
        name, version = wheel.name.split("-")[:2]
        subprocess.run([sys.executable, "-m", "wheel", "unpack", "--dest", tree.parent, wheel],
                       check=True)
        (tree.parent / f"{name}-{version}").rename(tree)
        binaries = list(tree.rglob("*.so"))
        needed |= needed_by(binaries)
        for binary in binaries:
            set_run_path(tree, binary)
        device = f"amd-{name}-device-{TARGET}"
        has_device = name != "torchaudio"
        add_requirements(next(tree.glob("*.dist-info")), [f"rocm[libraries]=={ROCM}"],
                         [(f"device-{TARGET}", f"{device}=={version}")] if has_device else [])
        pack(tree, index)
        if has_device:
            # AMD's hold the kernels. Ours are inside the libraries, as with every ROCm 6.
            write_metadata(tree, device, version, [f"rocm[device-{TARGET}]=={ROCM}"])
            pack(tree, index)
    return needed


def publish_rocm(needed_by_pytorch, tree, index):
    core = list(map(by_soname, IN_CORE))
    libraries = list(map(by_soname, IN_LIBRARIES))
    opencl, rocminfo = by_soname("amdocl64"), Path("/usr/bin/rocminfo")
    ours = core + libraries + [opencl, rocminfo]
    names = {file.name for file in ours}
    others = {file for file in needed_by(ours) | needed_by_pytorch if file.name not in names}

    add_binaries(tree, CORE, core)
    add_binaries(tree, CORE / "opencl", [opencl])
    add_binaries(tree, CORE.parent / "bin", [rocminfo])
    add_binaries(tree, DEPENDENCIES, others)
    write_metadata(tree, "rocm-sdk-core", ROCM)
    pack(tree, index)

    add_binaries(tree, LIBRARIES, libraries)
    write_metadata(tree, "rocm-sdk-libraries", ROCM)
    pack(tree, index)

    kernels = next(SYSTEM.glob("rocblas/*/library"))
    shutil.copytree(kernels, tree / LIBRARIES / "rocblas/library",
                    ignore=lambda _, files: [f for f in files if "gfx" in f and TARGET not in f])
    write_metadata(tree, f"rocm-sdk-device-{TARGET}", ROCM)
    pack(tree, index)

    extras = [(extra, f"rocm-sdk-{extra}=={ROCM}") for extra in ("libraries", f"device-{TARGET}")]
    write_metadata(tree, "rocm", ROCM, [f"rocm-sdk-core=={ROCM}"], extras)
    as_source(pack(tree, index), tree)


def as_source(wheel, tree):
    """AMD's "rocm" package comes as source only."""
    tree.mkdir()
    shutil.move(wheel, tree)
    (tree / "backend.py").write_text(BACKEND)
    (tree / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n')
    with tarfile.open(wheel.with_name(f"rocm-{ROCM}.tar.gz"), "w:gz") as archive:
        archive.add(tree, f"rocm-{ROCM}")


def publish_modules(index):
    """AMD's index mirrors what PyTorch needs from PyPI."""
    for source in Path("/srv/sources").glob("*.tar"):
        if source.stem == "python" or source.stem.endswith("-modules"):
            with tarfile.open(source) as archive:
                for member in filter(tarfile.TarInfo.isfile, archive):
                    name = Path(member.name).name
                    wheel = project_folder(index, name.split("-")[0]) / name
                    wheel.write_bytes(archive.extractfile(member).read())


def main():
    built, index = map(Path, sys.argv[1:])
    with tempfile.TemporaryDirectory(dir=index.parent) as temporary:
        tree = Path(temporary) / "tree"
        publish_rocm(publish_pytorch(built, tree, index), tree, index)
    publish_modules(index)


if __name__ == "__main__":
    main()
