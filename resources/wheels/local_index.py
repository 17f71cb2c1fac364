"""An index on the loopback address that stands between pip and the real ones.

Under /resolve a large wheel is only its metadata, so any pip resolves without downloading it. Under
/build, where pip gets the tools to build a source package, the files are whole.
"""

from __future__ import annotations

import base64
import hmac
import html
import os
import secrets
import shutil
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Callable, Mapping
from urllib.parse import quote, unquote

from index_pages import Link

HOST = "127.0.0.1"


class LocalIndex(ThreadingHTTPServer):
    def __init__(self, list_files: Callable[[str, str], Mapping[str, Link]],
                 get_file: Callable[[str, Link], Path]) -> None:
        super().__init__((HOST, 0), Handler)
        self.list_files = list_files
        self.get_file = get_file
        self.failure: Exception | None = None
        # Other users of the machine must not reach a private index through this one. pip puts its
        # index on the command line of another pip, so the password is in a netrc file with no name.
        password = secrets.token_hex(16)
        self.login = b"Basic " + base64.b64encode(f"pip:{password}".encode())
        users = Path(os.environ.get("NETRC", "~/.netrc")).expanduser()
        self._netrc = tempfile.TemporaryFile(buffering=0)
        if os.environ.get("PIP_FIND_LINKS") and os.access(users, os.R_OK):
            self._netrc.write(users.read_bytes() + b"\n\n")
        self._netrc.write(f"machine {HOST} login pip password {password}\n".encode())
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def server_bind(self) -> None:
        """Without the look-up of the machine's name, which can take seconds."""
        self.socket.bind(self.server_address)

    def variables(self, purpose: str) -> dict[str, str]:
        """pip itself still fetches what find-links, or a requirement with an address, names."""
        proxy = os.environ.get("PIP_PROXY")
        exempt = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
        return {"PIP_INDEX_URL": f"http://{HOST}:{self.socket.getsockname()[1]}/{purpose}/",
                "PIP_PYPI_URL": "", "PIP_EXTRA_INDEX_URL": "", "PIP_PROXY": "",
                # An answer can take as long as a download or a build.
                "PIP_TIMEOUT": "86400", "PIP_DEFAULT_TIMEOUT": "86400", "PIP_RETRIES": "0",
                "NETRC": f"/proc/{os.getpid()}/fd/{self._netrc.fileno()}",
                "no_proxy": exempt if exempt == "*" else ",".join(filter(None, [HOST, exempt])),
                **({"http_proxy": proxy, "https_proxy": proxy} if proxy else {})}


def page_of(files: Mapping[str, Link]) -> bytes:
    lines = ["<!DOCTYPE html>"]
    for file, link in files.items():
        attributes = "".join(f' {name}="{html.escape(value)}"'
                             for name, value in link.attributes.items())
        lines.append(f'<a href="{quote(file)}"{attributes}>{file}</a>')
    return "\n".join(lines).encode()


class Handler(BaseHTTPRequestHandler):
    server: LocalIndex
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if not hmac.compare_digest(self.headers.get("Authorization", "").encode(),
                                   self.server.login):
            return self.send_error(401)
        try:
            # After a failure pip would go on to an older version, as if this one did not exist.
            if self.server.failure:
                return self.send_error(404)
            _, purpose, project, file = unquote(self.path).split("/")
            files = self.server.list_files(purpose, project)
            path = self.server.get_file(purpose, files[file]) if file else None
        except Exception as error:  # raised again when pip has ended
            self.server.failure = self.server.failure or error
            return self.send_error(404)
        page = b"" if path else page_of(files)
        self.send_response(200)
        self.send_header("Content-Type", "application/octet-stream" if path else "text/html")
        self.send_header("Content-Length", str(path.stat().st_size if path else len(page)))
        self.end_headers()
        self.wfile.write(page)
        if path:
            with path.open("rb") as contents:
                shutil.copyfileobj(contents, self.wfile)

    def log_message(self, format: str, *arguments: Any) -> None:
        pass
