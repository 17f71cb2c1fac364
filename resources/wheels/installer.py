"""Installs ROCm and PyTorch, or a further component, and repairs them."""

from __future__ import annotations

import argparse
import re
import shutil
import sys
import zipfile
from importlib.metadata import Distribution
from pathlib import Path
from typing import Iterable, NamedTuple

import inventory
import records
from inventory import Wheel
from pip_runner import Indexes, InstallError, NotAvailable, Pip
from records import BASE_STEP, Ownership
from secret_addresses import SecretAddresses
from selection import PLACEHOLDER, Selection, name_in, write_placeholders
from transaction import Obstacles, Transaction, relative


class Candidate(NamedTuple):
    stack: str
    rocm: str
    index_url: str
    requirements: list[str]


def is_release(wanted: str, version: str) -> bool:
    return bool(re.match(re.escape(wanted) + r"(?!\d)", version))


class Installer:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self._secrets = SecretAddresses(options.secrets)
        self._pip = Pip(options.work, self._secrets)
        self._record_file: Path = options.records / "wheels.json"
        self._constraints: Path = options.records / "constraints.txt"
        # An environment of the user's own outlives the setup.
        self._is_own = options.records.parent.resolve() in (inventory.ROOT, inventory.ROOT.parent)
        self._is_of_wheels = "candidate" in options or self._record_file.exists()
        self.ours = Ownership(options.records)
        self._agreed = set(records.load(Path(__file__).with_name("agreed.json")).get("names", []))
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

    def install_base(self) -> None:
        candidates = [Candidate(c[0], c[1], c[2], c[3:]) for c in self.options.candidate]
        record = records.load(self._record_file)
        # An earlier step down stands: repairing must not change the release.
        candidates = [c for c in candidates if c.stack == record.get("stack")] or candidates
        reasons = []
        for candidate in candidates:
            folder = self.options.work / candidate.stack
            try:
                self._install_release(
                    candidate, folder, record if record.get("stack") == candidate.stack else {})
                return
            except NotAvailable as error:
                reasons.append(f"ROCm {candidate.rocm}: {error}")
                print(reasons[-1])
                shutil.rmtree(folder, ignore_errors=True)
        if self.options.rocm or self.options.pytorch:
            raise InstallError(
                "The release that you named cannot be installed. "
                + " ".join([*reasons, self._releases_on_index(candidates[0])]),
                "release-not-on-index")
        raise InstallError("No release can be installed. " + " ".join(reasons))

    def _install_release(self, candidate: Candidate, folder: Path, record: records.Json) -> None:
        pins: dict[str, str] = record.get("pins", {})
        damaged = {name: version for name, version in self.ours.damaged(BASE_STEP).items()
                   if name in pins or not inventory.is_rocm_specific(name)}
        usable = {name: distribution for name, distribution in self._intact(damaged).items()
                  if not inventory.is_rocm_specific(name) or pins.get(name) == distribution.version}
        requirements = candidate.requirements + [f"{n}=={v}" for n, v in pins.items()]
        indexes = Indexes(candidate.index_url)
        if name_in(requirements[0]) not in usable:
            self._check_release(requirements[0], pins, folder, indexes)
        selection = self._select(requirements, damaged, usable, folder, indexes)
        self._check_versions(selection.versions)
        self._require_device_packages(set(selection.versions))
        self._apply(selection, BASE_STEP)

        pins = {n: v for n, v in selection.versions.items() if inventory.is_rocm_specific(n)}
        self._protect(pins)
        # A mirror that was named once goes on serving the components, unless it is
        # on record with its password.
        index = record.get("index", "")
        if selection.wheels or not index or re.search(r"(?<!\*)@", index):
            index = candidate.index_url
        records.save(self._record_file, {
            "stack": candidate.stack, "rocm": candidate.rocm,
            "pytorch": pins.get("torch", "").split("+")[0], "index": index,
            "requirements": candidate.requirements, "pins": pins,
            "packages": sorted({*selection.versions, *record.get("packages", [])})})

    def add_component(self) -> None:
        options, record = self.options, records.load(self._record_file)
        if options.stack and record["stack"] not in options.stack:
            raise InstallError(f"It does not exist for ROCm {record['rocm']}.")
        extra = [record["index"]] if options.torch_index == "extra" else []
        indexes = Indexes(record["index"] if options.torch_index == "only" else "",
                          tuple(extra + ([options.extra_index] if options.extra_index else [])))
        requirements = [text.replace("{rocm}", record.get("rocm", ""))
                        for text in options.requirements]
        damaged = self.ours.damaged(options.step)
        self._apply(self._select(requirements, damaged, self._intact(damaged),
                                 options.work / "wheels", indexes), options.step)
        self.ours.set_requirements(options.step, requirements)

    def fetch(self, requirement: str) -> Selection:
        """From the user's usual index."""
        return self._select([requirement], {}, self._intact({}), self.options.work / "wheels",
                            Indexes())

    def add_as_users(self, wheels: Iterable[Wheel]) -> None:
        """They are not recorded as ours, and nothing makes way for them."""
        wheels = list(wheels)
        obstacles = self._obstacles(wheels, [])
        taken = [*obstacles.versions, *map(relative, [*obstacles.ours, *obstacles.files])]
        if taken:
            raise InstallError(f"It would replace {taken[0]}.")
        self._change(obstacles, wheels, None)

    def uninstall(self, names: set[str]) -> None:
        obstacles = self._obstacles([], names)
        self._require_agreement(obstacles, Selection([], {}, {}), self.options.step)
        record = records.load(self._record_file)
        if record:
            record["pins"] = {n: v for n, v in record["pins"].items() if n not in names}
            self._protect(record["pins"])
            records.save(self._record_file, record)
        self._change(obstacles, [], None)

    @staticmethod
    def _intact(damaged: dict[str, str]) -> dict[str, Distribution]:
        for name in damaged:
            print(f"{name} is missing or damaged.")
        return {name: distribution for name, distribution
                in inventory.visible_distributions().items() if name not in damaged}

    def _download(self, folder: Path, indexes: Indexes, *arguments: str,
                  watches_index: bool = False) -> dict[str, Wheel]:
        for address in filter(self._secrets.is_lost, [indexes.main, *indexes.extra]):
            raise InstallError(f"The password for {address} is lost. Install again with --index.")
        # pip reuses a wheel that it was cut off while saving, unless the index gives a hash.
        for path in folder.glob("*.whl"):
            if not inventory.is_rocm_specific(Wheel(path).name) or not zipfile.is_zipfile(path):
                path.unlink()
        # "wheel", not "download": one of AMD's packages comes as source and is built here.
        self._pip.run("wheel", "--wheel-dir", str(folder), *(["--pre"] * self.options.pre),
                      *arguments, indexes=indexes, watches_index=watches_index)
        for path in folder.glob("*" + PLACEHOLDER):
            path.unlink()
        return inventory.wheels_in(folder)

    def _check_release(self, requirement: str, pins: dict[str, str], folder: Path,
                       indexes: Indexes) -> None:
        """Fetches the main package alone, so that a release without the GPU costs no more."""
        name = name_in(requirement)
        pinned = [f"{name}=={pins[name]}"] if name in pins else []
        wheel = self._download(folder, indexes, "--no-deps", requirement, *pinned,
                               watches_index=name == "torch")[name]
        if name == "torch" and "+rocm" not in wheel.version:
            raise NotAvailable(f"The index offers {wheel.path.name}, which is not a ROCm build.")
        self._check_versions({name: wheel.version})
        # pip merely warns about an extra that does not exist.
        self._require_device_packages(wheel.needs())
        if name == "rocm" and any("-device-" in need for need in wheel.needs()):
            for target in re.findall(r"device-(\w+)", requirement):
                if not any(need.endswith(f"-device-{target}") for need in wheel.needs()):
                    raise NotAvailable(f"It has no device package for {target}.")

    def _check_versions(self, versions: dict[str, str]) -> None:
        """A nightly's requirements name no version, so the index can offer any."""
        torch, _, rocm = versions.get("torch", "").partition("+rocm")
        rocm = versions.get("rocm", rocm)
        for wanted, found, what in ((self.options.rocm, rocm, "ROCm"),
                                    (self.options.pytorch, torch, "PyTorch")):
            if wanted and found and not is_release(wanted, found + ".0"):
                raise NotAvailable(f"The index offers {what} {found}, not {wanted}.")

    def _require_device_packages(self, names: set[str]) -> None:
        for name in self.options.require:
            if name not in names:
                raise NotAvailable(f"It has no package {name}.")

    def _releases_on_index(self, candidate: Candidate) -> str:
        name = (self.options.require or [name_in(candidate.requirements[0])])[0]
        try:
            output = self._pip.run("index", "versions", "--pre", name,
                                   indexes=Indexes(candidate.index_url))
        except InstallError:
            output = ""
        listed = re.findall(r"[^, ]+", "".join(re.findall(r"Available versions: (.*)", output)))
        releases = [f"ROCm {v}" for v in listed] if name == "rocm" else [
            "ROCm {2} with PyTorch {0}".format(*v.partition("+rocm"))
            for v in listed if "+rocm" in v]
        return f"For this GPU the index has {', '.join(releases) or 'no release'}."

    def _select(self, requirements: list[str], damaged: dict[str, str],
                usable: dict[str, Distribution], folder: Path, indexes: Indexes) -> Selection:
        """Downloads what it takes to meet the requirements, and to repair at the same versions."""
        wanted = requirements + [f"{name}=={version}" for name, version in damaged.items()]
        selection = Selection(wanted, usable, {})
        if not selection.unmet:
            return selection
        installed = self.options.work / "installed"
        versions = write_placeholders(installed, usable)
        constraints = installed / "constraints.txt"
        # On a base that was built, the other packages are in its manifests, and must not change.
        fixed = set() if self._is_of_wheels else versions.keys() - self.ours.steps().keys()
        constraints.write_text("".join(f"{name}=={version}\n" for name, version in versions.items()
                                       if inventory.is_rocm_specific(name) or name in fixed))
        try:
            wheels = self._download(folder, indexes, "--find-links", installed.as_uri(),
                                    "--constraint", constraints.as_uri(), *wanted)
        except NotAvailable:
            kept = {n: v for n, v in damaged.items() if self.ours.was_for_this_python(n)}
            if kept == damaged:
                raise
            print("The earlier versions do not all exist for this Python.")
            return self._select(requirements, kept, usable, folder, indexes)
        selection = Selection(wanted, usable, wheels)
        if selection.unmet:
            raise InstallError(f"pip did not fetch {', '.join(selection.unmet)}.")
        return selection

    def _apply(self, selection: Selection, step: str) -> None:
        packages = inventory.packages_in(inventory.SITES)
        # The user may have installed the very same release.
        present = {(p.name, p.version) for p in packages if p.name in selection.wheels
                   and p not in self.ours and not p.lacks_files()}
        wheels = [w for w in selection.wheels.values() if (w.name, w.version) not in present]
        if not wheels:
            print("Everything is installed and intact.")
            return
        obstacles = self._obstacles(wheels, [])
        self._require_agreement(obstacles, selection, step)
        self._change(obstacles, wheels, step)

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
                self._unpack(wheels)
            if step:
                self.ours.add(wheels, step)
        except (InstallError, OSError):
            transaction.roll_back()
            raise
        transaction.commit()
        if self._is_own:
            transaction.discard_if_empty()

    def _require_agreement(self, obstacles: Obstacles, selection: Selection, step: str) -> None:
        """Some changes show only once the wheels are here. The next plan then names them."""
        changes = {name: {"before": version, "after": selection.versions.get(name, "")}
                   for name, version in obstacles.versions.items()}
        for path in set(obstacles.files) - obstacles.identical:
            suppliers = [name for name, wheel in selection.wheels.items() if path in wheel.files]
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

    def _unpack(self, wheels: list[Wheel]) -> None:
        # By name: given a file, pip would list each package under this temporary path for good.
        arguments = ["--no-index", "--no-deps", "--find-links", wheels[0].path.parent.as_uri(),
                     *(f"{wheel.name}=={wheel.version}" for wheel in wheels)]
        if self.options.uv and Path(self.options.uv).exists():
            status, _ = self._pip.stream([self.options.uv, "pip", "install", "--no-config",
                                          "--no-cache", "--python", sys.executable, *arguments], {})
            if status != 0:
                raise InstallError(f"uv failed with exit status {status}.")
        else:
            self._pip.run("install", "--ignore-installed", *arguments)
        installed = {(p.name, p.version): p for p in inventory.packages_in(inventory.SITES)}
        for wheel in wheels:
            package = installed.get((wheel.name, wheel.version))
            if not package or package.lacks_files():
                raise InstallError(f"The installer reported success, but {wheel.name} "
                                   f"{wheel.version} is not in {inventory.ROOT}.")

    def _protect(self, pins: dict[str, str]) -> None:
        """Keeps a later "pip install" from putting another torch in place of this one."""
        records.write_atomically(self._constraints, "".join(f"{n}=={v}\n" for n, v in pins.items()))
        settings = Path(sys.prefix, "pip.conf")
        if self._is_own and not settings.exists():
            # As an address, because pip splits this setting at spaces.
            records.write_atomically(
                settings, f"[install]\nconstraint = {self._constraints.as_uri()}\n")
