"""Gives pip the passwords and tokens that the plan shows as ***, and keeps them out of logs."""

from __future__ import annotations

import netrc
import os
import re
import tempfile
from pathlib import Path
from urllib.parse import unquote, urlsplit

import records

MASK = "***"


class SecretAddresses:
    def __init__(self, file: Path) -> None:
        self._real: dict[str, str] = records.load(file).get("addresses", {})
        self._secrets: list[str] = []
        self._without_login: dict[str, str] = {}
        # pip puts its indexes on the command line of another pip when it builds a package, so a
        # login goes into a netrc file instead. This one has no name, and ends with the process.
        self._netrc = tempfile.TemporaryFile()
        self._netrc_path = f"/proc/{os.getpid()}/fd/{self._netrc.fileno()}"
        users_netrc = Path(os.environ.get("NETRC", "~/.netrc")).expanduser()
        self._logins = users_netrc.read_bytes() if os.access(users_netrc, os.R_OK) else b""
        for shown, real in self._real.items():
            match = re.fullmatch("(.*)".join(map(re.escape, shown.split(MASK))), real)
            self._secrets += filter(None, match.groups()) if match else []
            self._move_login_to_netrc(shown, real)

    def _move_login_to_netrc(self, shown: str, real: str) -> None:
        parts = urlsplit(real)
        if not parts.username or not parts.hostname:
            return
        login = [unquote(parts.username), unquote(parts.password or "")]
        # Quotes are understood from Python 3.11 on.
        for words in (login, ['"' + re.sub(r'(["\\])', r"\\\1", word) + '"' for word in login]):
            entry = f"\n\nmachine {parts.hostname} login {words[0]} password {words[1]}\n"
            Path(self._netrc_path).write_bytes(self._logins + entry.encode())
            try:
                found = netrc.netrc(self._netrc_path).authenticators(parts.hostname)
            except (netrc.NetrcParseError, UnicodeError):
                continue
            if found and [found[0], found[2]] == login:
                self._logins += entry.encode()
                host = parts.netloc.rpartition("@")[2]
                self._without_login[shown] = parts._replace(netloc=host).geturl()
                break
        Path(self._netrc_path).write_bytes(self._logins)

    def is_lost(self, shown: str) -> bool:
        return MASK in shown and shown not in self._real

    def for_pip(self, shown: str) -> str:
        return self._without_login.get(shown, self._real.get(shown, shown)).replace(" ", "%20")

    def variables(self) -> dict[str, str]:
        return {"NETRC": self._netrc_path} if self._without_login else {}

    def hidden_in(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, MASK)
        # pip hides a password, but not the user name beside it, which can be the token.
        return re.sub(r"://[^/\s]+@", f"://{MASK}@", text)
