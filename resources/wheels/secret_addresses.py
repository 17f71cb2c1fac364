"""Knows the passwords and tokens that the plan shows as ***, and keeps them out of logs."""

from __future__ import annotations

import re
from pathlib import Path

import records
from errors import InstallError

MASK = "***"


class SecretAddresses:
    def __init__(self, file: Path) -> None:
        self._real: dict[str, str] = records.load(file).get("addresses", {})
        self._secrets: list[str] = []
        for shown, real in self._real.items():
            match = re.fullmatch("(.*)".join(map(re.escape, shown.split(MASK))), real)
            self._secrets += filter(None, match.groups()) if match else []

    def real(self, shown: str) -> str:
        if MASK in shown and shown not in self._real:
            raise InstallError(f"The password for {shown} is lost. Install again with --index.")
        return self._real.get(shown, shown)

    def hidden_in(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, MASK)
        # pip hides a password, but not the user name beside it, which can be the token.
        return re.sub(r"://[^/\s]+@", f"://{MASK}@", text)
