"""Removes a component, with the packages that it brought and that nothing else needs."""

from __future__ import annotations

from importlib.metadata import Distribution
from typing import Iterable

import inventory
from installer import Installer
from inventory import canonical
from pip_runner import InstallError
from selection import Requirement


def needs_of(distribution: Distribution, extra: str = "") -> list[Requirement]:
    """Those that apply here. One that follows no standard is passed over, as pip does."""
    needs = []
    for text in distribution.requires or []:
        try:
            need = Requirement(text)
        except ValueError:
            continue
        if not need.marker or need.marker.evaluate({"extra": extra}):
            needs.append(need)
    return needs


def everything_needed_by(name: str, installed: dict[str, Distribution]) -> set[str]:
    seen: set[tuple[str, str]] = set()
    pending = [(name, "")]
    while pending:
        entry = pending.pop()
        if entry in seen or entry[0] not in installed:
            continue
        seen.add(entry)
        pending += [(canonical(need.name), extra)
                    for need in needs_of(installed[entry[0]], entry[1])
                    for extra in ("", *need.extras)]
    return {needed for needed, _ in seen}


def brought_by(components: Iterable[str], steps: dict[str, str]) -> set[str]:
    """A companion of torch is a package of the base, and has its GPU code in further ones."""
    return {name for name, step in steps.items() for component in components
            if component in (name, step) or name.startswith(f"amd-{component}-device-")}


def users_of(leaving: set[str], installed: dict[str, Distribution]) -> dict[str, list[str]]:
    """For each of them that is still needed, the packages that stay and need it."""
    users: dict[str, list[str]] = {}
    for name in sorted(installed.keys() - leaving):
        for needed in everything_needed_by(name, installed) & leaving:
            users.setdefault(needed, []).append(name)
    return users


def remove_components(installer: Installer) -> None:
    names, steps = installer.options.names, installer.ours.steps()
    present = inventory.packages_in(inventory.SITES)
    brought = brought_by(names, steps)
    leaving = {p.name for p in present if p.name in brought and p in installer.ours}
    users = users_of(leaving, inventory.visible_distributions())
    for name in users.keys() & names:
        raise InstallError(f"{name} is needed by {', '.join(users[name])}. Uninstall that first.")
    installer.uninstall(leaving - users.keys())
    for name in sorted(brought):
        if name in users:
            print(f"{name} stays, because {', '.join(users[name])} needs it.")
        heirs = [steps[user] for user in users.get(name, []) if user in steps]
        installer.ours.hand_over(name, heirs[0] if heirs else None)
