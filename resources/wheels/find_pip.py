"""Brings a pip along for an environment that has none, or a very old one.

The other modules use the libraries inside pip, so this one has only the standard library.
"""

from __future__ import annotations

import base64
import html
import os
import re
import sys
import sysconfig
import urllib.request
from importlib import metadata
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from errors import InstallError
from wheel_cache import WheelCache

OLDEST = (22, 0)
WHEEL = re.compile(r"pip-(\d+(?:\.\d+)+)-py3-none-any\.whl")


def numbers_in(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)))


def version_of(file: str) -> tuple[int, ...]:
    match = WHEEL.fullmatch(file)
    return numbers_in(match[1]) if match else ()


def usual_index() -> str:
    return (os.environ.get("PIP_INDEX_URL") or os.environ.get("PIP_PYPI_URL")
            or "https://pypi.org/simple")


def read(address: str) -> bytes:
    parts = urlsplit(address)
    login, _, host = parts.netloc.rpartition("@")
    request = urllib.request.Request(parts._replace(netloc=host).geturl())
    if login:
        request.add_unredirected_header(
            "Authorization", "Basic " + base64.b64encode(unquote(login).encode()).decode())
    with urllib.request.urlopen(request, timeout=30) as response:
        return bytes(response.read())


def download_newest(cache: WheelCache, work: Path) -> Path:
    page = usual_index().rstrip("/") + "/pip/"
    found = []
    for anchor in re.findall(r"<a\s[^>]*>", read(page).decode("utf-8", "replace")):
        attributes = {k: html.unescape(v) for k, v in re.findall(r'([\w-]+)="([^"]*)"', anchor)}
        address, _, sha256 = attributes.get("href", "").partition("#sha256=")
        file = address.rpartition("/")[2]
        if "data-yanked" not in anchor and \
                numbers_in(attributes.get("data-requires-python", ""))[:2] <= sys.version_info[:2]:
            found.append((version_of(file), file, urljoin(page, address), sha256))
    version, file, address, sha256 = max(found, default=((), "", "", ""))
    if version < OLDEST or not sha256:
        raise OSError("it lists no current pip with its hash")
    (work / file).write_bytes(read(address))
    path = cache.add(work / file, file)
    if path.parent.name != sha256:
        cache.discard(path)
        raise OSError(f"its {file} does not have the hash that it lists")
    return path


def make_importable(cache: WheelCache, work: Path) -> None:
    try:
        if numbers_in(metadata.version("pip")) >= OLDEST:
            return
    except metadata.PackageNotFoundError:
        pass
    at_hand = [*Path(sysconfig.get_path("stdlib"), "ensurepip/_bundled").glob("pip-*.whl"),
               *Path("/usr/share/python-wheels").glob("pip-*.whl")]
    # One that was downloaded is named for the Python that it was chosen for.
    address = f"pip for Python {sysconfig.get_python_version()}"
    wheel = max(at_hand, key=lambda path: version_of(path.name), default=None)
    if not wheel or version_of(wheel.name) < OLDEST:
        wheel = next(cache.folder.glob(f"{cache.first_hash_at(address) or '-'}/pip-*.whl"), None)
    if not wheel:
        try:
            wheel = download_newest(cache, work)
        except OSError as error:
            raise InstallError("This environment has no current pip, and your usual index did not "
                               f"supply one: {error}") from error
        cache.note_address(wheel, address)
    print(f"This environment has no current pip, so {wheel.name} is used from outside it.")
    sys.path.insert(0, str(wheel))
