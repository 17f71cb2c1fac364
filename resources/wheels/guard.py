"""Guards the torch in an environment of the user's from inside, so that it needs no activation.

The files outlive the setup, and an undo takes them out again.
"""

from __future__ import annotations

import re
import zlib
from pathlib import Path

import records
from inventory import ROOT, SITE
from transaction import Obstacles, Transaction

CONSTRAINTS = ROOT / "rocm-constraints.txt"
PIP_SETTINGS = ROOT / "pip.conf"
START_UP = SITE / "rocm-guard.pth"


def with_constraint(settings: str) -> str:
    """Keeps all else as it is written. The address has no space, at which pip would split it."""
    address = CONSTRAINTS.as_uri()
    if address in settings:
        return settings
    line = r"(?m)^constraint[ \t]*[=:][^\r\n]*"
    extended = re.sub(line, lambda found: f"{found[0]} {address}", settings)
    if extended != settings:
        return extended
    section = re.search(r"(?m)^\[install\].*\n?", settings)
    if not section:
        return f"{settings.rstrip()}\n\n[install]\nconstraint = {address}\n".lstrip()
    before, after = settings[:section.end()], settings[section.end():]
    return f"{before.rstrip()}\nconstraint = {address}\n{after}"


def start_up_line(variables: list[str]) -> str:
    """For the GPU, and for a uv that its programs run. An active setup sets its own."""
    values = {name: value for name, _, value in (text.partition("=") for text in variables)}
    values["UV_CONSTRAINT"] = CONSTRAINTS.as_uri() if " " in str(ROOT) else str(CONSTRAINTS)
    return ("import os; 'ROCM_ASSISTANT_SETUP' in os.environ or "
            f"list(map(os.environ.setdefault, {list(values)!a}, {list(values.values())!a}))\n")


def text_of(path: Path) -> str | None:
    return path.read_text(encoding="utf-8-sig") if path.is_file() else None


def write_guard(backups: Path, constraints: str, variables: list[str] | None,
                may_edit_settings: bool) -> None:
    texts = {CONSTRAINTS: constraints}
    if variables is not None:
        texts[START_UP] = start_up_line(variables)
    if may_edit_settings or not PIP_SETTINGS.exists():
        texts[PIP_SETTINGS] = with_constraint(text_of(PIP_SETTINGS) or "")
    texts = {path: text for path, text in texts.items() if text != text_of(path)}
    if not texts:
        return
    # The settings can hold a password.
    modes = {path: path.stat().st_mode for path in texts if path.exists()}
    written: dict[Path, int | None] = {p: zlib.crc32(text.encode()) for p, text in texts.items()}
    transaction = Transaction.begin(backups, Obstacles([], written, [], []), [], written)
    try:
        transaction.make_way()
        for path, text in texts.items():
            records.write_atomically(path, text, modes.get(path))
    except OSError:
        transaction.roll_back()
        raise
    transaction.commit()
