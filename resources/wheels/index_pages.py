"""Reads which files the package indexes list for a project."""

from __future__ import annotations

import hashlib
import os
import re
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from pip._vendor import requests

from errors import InstallError, Unreachable
from find_pip import usual_index
from inventory import canonical, is_rocm_specific
from network import Network, setting
from secret_addresses import SecretAddresses
from selection import VERSION, is_for_this_python

LARGEST_PAGE = 64 << 20


class Indexes(NamedTuple):
    """Addresses as the plan shows them. Without a main one, the user's usual index is asked."""

    main: str = ""
    extra: tuple[str, ...] = ()


class Link(NamedTuple):
    project: str
    version: str
    file: str
    address: str
    index_url: str  # as the plan shows it; empty for one from pip's settings
    hash: tuple[str, str] | None  # the algorithm and the value
    attributes: dict[str, str]  # those that decide whether pip may take it

    @property
    def is_wheel(self) -> bool:
        return self.file.endswith(".whl")

    @property
    def place(self) -> str:
        """The address without a login or a signature, which may differ from day to day."""
        parts = urlsplit(self.address)
        return parts.netloc.rpartition("@")[2] + parts.path


class Anchors(HTMLParser):
    def __init__(self, page: str, address: str) -> None:
        super().__init__()
        self.base = address
        self.found: list[dict[str, str]] = []
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag == "base":
            self.base = urljoin(self.base, attributes.get("href"))
        elif tag == "a" and "href" in attributes:
            self.found.append(attributes)


def link_for(project: str, index: str, base: str, anchor: dict[str, str]) -> Link | None:
    """None for what this Python cannot install."""
    address, _, fragment = urljoin(base, anchor["href"]).partition("#")
    file = unquote(urlsplit(address).path.rpartition("/")[2])
    match = (re.fullmatch(r"([\w.]+)-([\w.+!]+)(-[\w.]+){3,4}\.whl", file)
             or re.fullmatch(rf"([\w.-]+)-({VERSION.pattern})\.(tar\.gz|zip)", file))
    if not match or canonical(match[1]) != project \
            or (file.endswith(".whl") and not is_for_this_python(file)) \
            or (address.startswith("file:") and not base.startswith("file:")):
        return None
    algorithm, _, value = fragment.partition("=")
    is_hash = algorithm in hashlib.algorithms_guaranteed and re.fullmatch(r"[\da-fA-F]+", value)
    return Link(project, match[2], file, address, index,
                (algorithm, value.lower()) if is_hash else None,
                {name: anchor[name] for name in ("data-requires-python", "data-yanked")
                 if name in anchor})


def page_address(index: str, project: str) -> str:
    parts = urlsplit(Path(index).as_uri() if os.path.isabs(index) else index)
    return parts._replace(path=f"{parts.path.rstrip('/')}/{project}/").geturl()


class IndexPages:
    def __init__(self, network: Network, secrets: SecretAddresses) -> None:
        self._network = network
        self._secrets = secrets
        self._pages: dict[str, list[Link]] = {}
        self._further = setting("PIP_EXTRA_INDEX_URL").split()

    def links(self, indexes: Indexes, project: str) -> list[Link]:
        """Of two files with one name, that of the earlier index."""
        named = [index for index in (indexes.main, *indexes.extra) if index]
        links = [link for index in named
                 for link in self._links(self._secrets.real(index), project, index)]
        # PyPI has other packages under the names of ROCm's.
        if not named or not is_rocm_specific(project):
            links += [] if indexes.main else self._links(usual_index(), project)
            for index in list(self._further):
                try:
                    links += self._links(index, project)
                except Unreachable as error:
                    print(f"An extra-index-url of pip's settings is passed over. {error}")
                    self._further.remove(index)
        return list({link.file: link for link in reversed(links)}.values())

    def _links(self, index: str, project: str, shown: str = "") -> list[Link]:
        address = page_address(index, project)
        if address not in self._pages:
            self._pages[address] = self._read(address, project, shown)
        return self._pages[address]

    def _read(self, address: str, project: str, shown: str) -> list[Link]:
        with self._network.get(address, {"Accept": "text/html"}) as response:
            # Indexes in object stores answer 403 for a project that they lack.
            if response.status_code in (403, 404, 410):
                return []
            if not response.ok:
                raise InstallError(f"The package index answers {response.status_code}.")
            page = bytearray()
            try:
                for block in response.iter_content(1 << 16):
                    page += block
                    if len(page) > LARGEST_PAGE:
                        raise InstallError(f"The index's page for {project} is over 64 MiB.")
            except requests.exceptions.RequestException as error:
                raise Unreachable(f"The index's page for {project} broke off.") from error
            anchors = Anchors(page.decode("utf-8", "replace"), response.url)
        links = (link_for(project, shown, anchors.base, anchor) for anchor in anchors.found)
        return [link for link in links if link]
