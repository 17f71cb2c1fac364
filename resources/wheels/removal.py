"""Removes a component, with the packages that it brought and that nothing else needs."""

from __future__ import annotations

from importlib.metadata import Distribution
from typing import Iterable

import inventory
from errors import InstallError
from installer import Installer
from inventory import canonical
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


def everything_needed_by(roots: Iterable[Requirement],
                         installed: dict[str, Distribution]) -> set[str]:
    seen: set[tuple[str, str]] = set()
    pending = list(roots)
    while pending:
        need = pending.pop()
        name = canonical(need.name)
        for extra in ("", *need.extras):
            if name in installed and (name, extra) not in seen:
                seen.add((name, extra))
                pending += needs_of(installed[name], extra)
    return {name for name, _ in seen}


def brought_by(components: Iterable[str], steps: dict[str, str]) -> set[str]:
    """A companion of torch is a package of the base, and has its GPU code in further ones."""
    return {name for name, step in steps.items() for component in components
            if component in (name, step) or name.startswith(f"amd-{component}-device-")}


def remove_components(installer: Installer) -> None:
    components, ours = installer.options.names, installer.ours
    steps = ours.steps()
    brought = brought_by(components, steps)
    leaving = {package.name for package in inventory.packages_in(inventory.SITES)
               if package.name in brought and package in ours}
    installed = inventory.visible_distributions()

    # What is still needed passes to the step that needs it, or else to the user.
    staying = [(steps.get(name), needs_of(installed[name])) for name in installed.keys() - leaving]
    staying += [(step, list(map(Requirement, requirements)))
                for step, requirements in ours.requirements.items() if step not in components]
    heirs: dict[str, str | None] = {}
    for step, needs in staying:
        for name in everything_needed_by(needs, installed) & leaving:
            heirs[name] = heirs.get(name) or step
    for name in heirs.keys() & components:
        raise InstallError(f"Other packages need {name}. Uninstall those first.")
    if heirs:
        print(f"These stay, since other packages need them: {', '.join(sorted(heirs))}.")

    installer.uninstall(leaving - heirs.keys())
    for name in brought:
        ours.hand_over(name, heirs.get(name))
    for component in ours.requirements.keys() & components:
        ours.set_requirements(component, [])
