"""HTTP with the user's settings for pip: proxies, logins, certificates and trusted hosts."""

from __future__ import annotations

import os
import re
import shutil
import ssl
import subprocess
import time
from typing import Any, Iterator
from urllib.parse import SplitResult, unquote, urlsplit

from pip._vendor import requests, urllib3

from errors import InstallError, Unreachable

MOST_CONNECTIONS = 8
MOST_REFUSALS = 10
LONGEST_WAIT = 120
BLOCK = 1 << 17
PASSING_FAULTS = (408, 500, 502, 503, 504, 520, 527)

Response = Any


class BrokenTransfer(Exception):
    pass


def setting(*names: str) -> str:
    return next(filter(None, map(os.environ.get, names)), "")


def certificates() -> str | bool:
    """The system's, since that is where an organisation puts its own."""
    system = ssl.get_default_verify_paths()
    folder = system.capath if system.capath and os.listdir(system.capath) else ""
    place = setting("PIP_CERT", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE") or system.cafile or folder
    return place if place else True


def is_trusted(parts: SplitResult) -> bool:
    return bool({parts.hostname, parts.netloc} & set(setting("PIP_TRUSTED_HOST").split()))


def require_secure(address: str) -> None:
    parts = urlsplit(address)
    is_loopback = re.fullmatch(r"localhost|127(\.\d+){3}|::1", parts.hostname or "")
    if parts.scheme not in ("https", "file") and not is_loopback and not is_trusted(parts):
        raise InstallError(f"{parts.hostname} is not reached over https. If you trust it, name it "
                           "in pip's setting trusted-host.")


def blocks_in(response: Response) -> Iterator[bytes]:
    try:
        while block := response.raw.read(BLOCK):
            yield block
    except (urllib3.exceptions.HTTPError, OSError) as error:
        raise BrokenTransfer from error


def local_file(path: str) -> Response:
    response = requests.Response()
    path += "index.html" if path.endswith("/") else ""
    response.url = "file://" + requests.utils.quote(path)
    response.status_code = 200 if os.path.isfile(path) else 404
    response.raw = open(path if response.ok else os.devnull, "rb")
    return response


class Network:
    """For several threads at once."""

    def __init__(self) -> None:
        self.connections = MOST_CONNECTIONS
        self._quiet_until = 0.0
        self._logins: dict[str, tuple[str, str]] = {}
        self._session = requests.Session()
        self._session.headers["User-Agent"] = "rocm-assistant"
        self._session.cert = setting("PIP_CLIENT_CERT") or None
        self._timeout = float(setting("PIP_TIMEOUT", "PIP_DEFAULT_TIMEOUT") or 30)
        self._certificates = certificates()
        self.retries = int(setting("PIP_RETRIES") or 4)
        urllib3.disable_warnings(urllib3.exceptions.InsecureRequestWarning)

    def get(self, address: str, headers: dict[str, str]) -> Response:
        """Waits out passing faults. The caller closes the answer, and judges its status."""
        parts = self._without_login(address)
        if parts.scheme == "file":
            return local_file(unquote(parts.path))
        require_secure(parts.geturl())
        failures = refusals = 0
        while True:
            time.sleep(max(0, self._quiet_until - time.monotonic()))
            try:
                response = self._send(parts, headers)
                if response.status_code not in (401, 429, *PASSING_FAULTS):
                    require_secure(response.url)
                    return response
                response.close()
                status, fault = response.status_code, f"answers {response.status_code}"
            except requests.exceptions.RequestException as error:
                if "CERTIFICATE_VERIFY_FAILED" in str(error):
                    raise InstallError(
                        f"The certificate of {parts.hostname} is not trusted. Name its issuer's "
                        "in pip's setting cert, or add that to the system's.") from error
                is_proxy = isinstance(error, requests.exceptions.ProxyError)
                status, fault = 0, "is refused by the proxy" if is_proxy else "does not answer"
            if status == 401:
                self._ask_keyring(parts)
            elif status == 429 and refusals < MOST_REFUSALS:
                refusals += 1
                self._slow_down(response.headers.get("Retry-After", ""), refusals)
            elif failures < self.retries:
                time.sleep(min(0.25 * 2**failures, LONGEST_WAIT))
                failures += 1
            else:
                raise Unreachable(f"The package index cannot be reached: {parts.hostname} {fault}. "
                                  "Check the network and proxy.")

    def _without_login(self, address: str) -> SplitResult:
        """A login in an index's address holds for that host's files too, and for no other host."""
        parts = urlsplit(address)
        host = parts.netloc.rpartition("@")[2]
        if parts.username:
            self._logins.setdefault(f"{parts.scheme}://{host}",
                                    (unquote(parts.username), unquote(parts.password or "")))
        return parts._replace(netloc=host, fragment="")

    def _send(self, parts: SplitResult, headers: dict[str, str]) -> Response:
        proxy = setting("PIP_PROXY")
        login = self._logins.get(f"{parts.scheme}://{parts.netloc}")
        return self._session.get(
            parts.geturl(), headers=headers, stream=True, timeout=self._timeout,
            auth=login and tuple(word.encode() for word in login),
            proxies={"http": proxy, "https": proxy} if proxy else None,
            verify=not is_trusted(parts) and self._certificates)

    def _ask_keyring(self, parts: SplitResult) -> None:
        origin = f"{parts.scheme}://{parts.netloc}"
        user, password = self._logins.get(origin, ("", ""))
        if user and not password and shutil.which("keyring") \
                and setting("PIP_KEYRING_PROVIDER") in ("import", "subprocess"):
            for service in (parts.geturl(), parts.netloc):
                password = subprocess.run(["keyring", "get", service, user], capture_output=True,
                                          text=True, check=False).stdout.rstrip("\n")
                if password:
                    self._logins[origin] = (user, password)
                    return
        raise InstallError("The package index wants a user name and password, or other ones.")

    def _slow_down(self, retry_after: str, refusals: int) -> None:
        if time.monotonic() < self._quiet_until:
            return
        seconds = min(int(retry_after) if retry_after.isdigit() else 2**refusals, LONGEST_WAIT)
        self._quiet_until = time.monotonic() + max(seconds, 1)
        self.connections = max(1, self.connections // 2)
        print(f"The server asks for fewer requests. Going on in {seconds} s with at most "
              f"{self.connections} at a time.")
