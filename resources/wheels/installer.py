"""Brings packages into the environment and takes them out, with the user's agreement."""

from __future__ import annotations

import argparse
import sys
from importlib.metadata import Distribution
from pathlib import Path
from typing import Callable, Iterable, NamedTuple

import inventory
import records
from errors import InstallError, NotAvailable, Unreachable
from guard import write_guard
from index_pages import Indexes, Link
from inventory import Wheel
from records import Ownership
from selection import Selection
from transaction import Obstacles, Transaction, relative
from wheel_supply import WheelSupply


class Wanted(NamedTuple):
    requirements: list[str]
    indexes: Indexes = Indexes()
    accepts: Callable[[Link], bool] = lambda link: True
    # Raises NotAvailable where the index's pages show that pip need not be asked.
    check_listing: Callable[[], None] = lambda: None


class Installer:
    def __init__(self, options: argparse.Namespace, supply: WheelSupply) -> None:
        self.options = options
        self.supply = supply
        self.release_file: Path = options.records / "wheels.json"
        self._constraints: Path = options.records / "constraints.txt"
        # An environment of the user's own outlives the setup.
        self._is_own = options.records.parent.resolve() in (inventory.ROOT, inventory.ROOT.parent)
        self._may_replace_others = (options.action in ("torch", "application")
                                    or self.release_file.exists())
        self.ours = Ownership(options.records)
        agreement = records.load(Path(__file__).with_name("agreed.json"))
        self._agreed = set(agreement.get("names", []))
        self._leftovers: list[str] = agreement.get("leftovers", [])
        self._imported = records.load(Path(__file__).with_name("imported.json")).get("wheels", {})
        self._take_back_unfinished()

    def _take_back_unfinished(self) -> None:
        for transaction in Transaction.all_in(self.options.backups):
            if not transaction.is_unfinished:
                continue
            if self._is_own and not self.ours.was_recorded:
                # It belongs to a setup that was deleted.
                transaction.set_state("abandoned")
                continue
            print("Taking back an install that was cut off.")
            # This plan could not name them, because they had been moved away.
            self._agreed.update(transaction.journal["replaced"], transaction.journal["files"])
            transaction.roll_back()

    def damaged(self, step: str) -> dict[str, str]:
        return {} if self.options.download_only else self.ours.damaged(step)

    def intact(self, damaged: dict[str, str]) -> dict[str, Distribution]:
        for name in damaged:
            print(f"{name} is missing or damaged.")
        present = inventory.visible_distributions()
        if self.options.download_only:
            present.update((name, wheel.distribution())
                           for name, wheel in self.supply.cached(self.ours.entries).items())
        return {name: distribution for name, distribution in present.items() if name not in damaged}

    def select(self, wanted: Wanted, damaged: dict[str, str],
               usable: dict[str, Distribution]) -> Selection:
        """What it takes to meet the requirements, and to repair at the same versions."""
        requirements = wanted.requirements + [f"{n}=={version}" for n, version in damaged.items()]
        known = self.supply.cached({**self._imported, **self.ours.entries})
        selection = Selection(requirements, usable, known)
        if not selection.unmet:
            return selection
        # On a base that was built, the other packages are in its manifests, and must not change.
        fixed = {name for name in usable if inventory.is_rocm_specific(name)
                 or not (self._may_replace_others or name in self.ours.entries)}
        try:
            wanted.check_listing()
            return self.supply.resolve(requirements, usable, fixed, wanted.indexes, wanted.accepts)
        except Unreachable as error:
            earlier = self.supply.remembered(wanted.requirements, wanted.indexes)
            selection = Selection(requirements, usable, {**earlier, **known})
            if selection.unmet:
                raise
            print(f"{error} The wheels that it gave last time are in the cache, and are used.")
            return selection
        except NotAvailable:
            kept = {n: v for n, v in damaged.items() if self.ours.was_for_this_python(n)}
            if kept == damaged:
                raise
            print("The earlier versions do not all exist for this Python.")
            return self.select(wanted, kept, usable)

    def apply(self, selection: Selection, wanted: Wanted, step: str) -> None:
        packages = inventory.packages_in(inventory.SITES)
        # The user may have installed the very same release.
        present = {(p.name, p.version) for p in packages if p.name in selection.wheels
                   and p not in self.ours and not p.lacks_files()}
        wheels = [w for w in selection.wheels.values() if (w.name, w.version) not in present]
        if not wheels:
            print("Everything is installed and intact.")
            return
        wheels = self.supply.fetch(wheels, unpacks=not self.options.download_only)
        self.supply.remember(wanted.requirements, wanted.indexes, wheels)
        if self.options.download_only:
            self.ours.add(wheels, step)
            return
        replaces_torch = any(wheel.name == "torch" for wheel in wheels)
        obstacles = self._obstacles(wheels, self._leftovers if replaces_torch else [])
        self._require_agreement(obstacles, selection.versions, wheels, step)
        self._change(obstacles, wheels, step)

    def find(self, requirement: str) -> Selection:
        """On the user's usual index."""
        return self.select(Wanted([requirement]), {}, self.intact({}))

    def add_as_users(self, wheels: Iterable[Wheel]) -> None:
        """They are not recorded as ours, and nothing makes way for them."""
        wheels = self.supply.fetch(list(wheels), unpacks=True)
        obstacles = self._obstacles(wheels, [])
        taken = [*obstacles.versions, *map(relative, [*obstacles.ours, *obstacles.files])]
        if taken:
            raise InstallError(f"It would replace {taken[0]}.")
        self._change(obstacles, wheels, None)

    def uninstall(self, names: set[str]) -> None:
        obstacles = self._obstacles([], names)
        self._require_agreement(obstacles, {}, [], self.options.step)
        record = records.load(self.release_file)
        if record:
            record["pins"] = {n: v for n, v in record["pins"].items() if n not in names}
            self.protect(record["pins"])
            records.save(self.release_file, record)
        self._change(obstacles, [], None)

    def _obstacles(self, wheels: list[Wheel], leaving: Iterable[str]) -> Obstacles:
        packages = inventory.packages_in(inventory.SITES)
        packages += [p for p in inventory.packages_of_other_pythons() if p in self.ours]
        return Obstacles([*leaving, *(wheel.name for wheel in wheels)],
                         {path: crc for wheel in wheels for path, crc in wheel.files.items()},
                         packages, [p for p in packages if p in self.ours])

    def _change(self, obstacles: Obstacles, wheels: list[Wheel], step: str | None) -> None:
        transaction = Transaction.begin(self.options.backups, obstacles, wheels)
        try:
            transaction.make_way()
            if wheels:
                self.supply.unpacker.install(wheels)
            if step:
                self.ours.add(wheels, step)
        except (InstallError, OSError):
            transaction.roll_back()
            raise
        transaction.commit()
        if self._is_own:
            transaction.discard_if_empty()

    def _require_agreement(self, obstacles: Obstacles, versions: dict[str, str],
                           wheels: list[Wheel], step: str) -> None:
        """Some changes show only once the wheels are here. The next plan then names them."""
        changes = {name: {"before": version, "after": versions.get(name, "")}
                   for name, version in obstacles.versions.items()}
        for path in set(obstacles.files) - obstacles.identical:
            suppliers = [wheel.name for wheel in wheels if path in wheel.files]
            changes[relative(path)] = {"after": "".join(suppliers[:1])}
        pending = self.options.records / "further-changes" / f"{step}.json"
        unagreed = [f"{name} {change.get('before', '')}".strip()
                    for name, change in changes.items() if name not in self._agreed]
        if not unagreed:
            pending.unlink(missing_ok=True)
            return
        pending.parent.mkdir(exist_ok=True)
        records.save(pending, {"changes": changes})
        raise InstallError(
            f"This would replace your {', '.join(unagreed)}, which the plan did not say, so "
            "nothing was changed. Install again, or repair the setup, to review that and go on.",
            "changes-not-agreed")

    def protect(self, pins: dict[str, str]) -> None:
        """Keeps a later "pip install" from putting another torch in place of this one."""
        constraints = "".join(f"{name}=={version}\n" for name, version in pins.items())
        records.write_atomically(self._constraints, constraints)
        if not self._is_own:
            write_guard(self.options.backups, constraints, vars(self.options).get("variable"),
                        "pip.conf" in self._agreed)
        settings = Path(sys.prefix, "pip.conf")
        if self._is_own and not settings.exists():
            # As an address, because pip splits this setting at spaces.
            records.write_atomically(
                settings, f"[install]\nconstraint = {self._constraints.as_uri()}\n")
