"""Installs ROCm and PyTorch: the planned release, or else another that the index has."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

import inventory
import records
from errors import InstallError, NotAvailable
from find_pip import numbers_in
from index_pages import Indexes, Link
from installer import Installer, Wanted
from network import setting
from records import BASE_STEP
from selection import Requirement, Selection, SpecifierSet, allows, name_in

MOST_UNLISTED = 5
BUILT_FOR_ROCM = ("torch", "torchvision", "torchaudio")


class Candidate(NamedTuple):
    stack: str  # empty for a release that the plan does not list
    rocm: str
    index_url: str
    requirements: list[str]

    @property
    def main(self) -> Requirement:
        return Requirement(self.requirements[0])

    def at(self, rocm: str, torch: str) -> Candidate:
        """The same packages, of another release. pip pairs torch with its companions."""
        main, *others = [text.partition("==")[0] if name_in(text) in (*BUILT_FOR_ROCM, "rocm")
                         else text for text in self.requirements]
        version = f"{torch}+rocm{rocm}" if torch else rocm
        return Candidate("", rocm, self.index_url, [f"{main}=={version}", *others])

    def agrees_with(self, pins: dict[str, str]) -> bool:
        return all(allows(Requirement(text), pins[name_in(text)])
                   for text in self.requirements if name_in(text) in pins)


def is_release(wanted: str, version: str) -> bool:
    return bool(re.match(re.escape(wanted) + r"(?!\d)", version + ".0"))


def describe(rocm: str, torch: str) -> str:
    return f"ROCm {rocm} with PyTorch {torch}" if torch else f"ROCm {rocm}"


class BaseInstaller:
    def __init__(self, installer: Installer) -> None:
        self._installer = installer
        self._options = installer.options
        self._planned = [Candidate(c[0], c[1], c[2], c[3:]) for c in self._options.candidate]
        self._record = records.load(installer.release_file)

    def install(self) -> None:
        installed = self._installed_release()
        self._record = self._record if installed else {}
        reasons = []
        for candidate in [installed] if installed else self._candidates():
            try:
                self._install(candidate)
                return
            except NotAvailable as error:
                reasons.append(f"ROCm {candidate.rocm}: {error}")
                print(reasons[-1])
        if self._options.rocm or self._options.pytorch:
            releases = ", ".join(describe(*pair) for pair in self._releases_on(self._planned[0]))
            raise InstallError(
                f"The release that you named cannot be installed. {' '.join(reasons)} "
                f"For this GPU the index has {releases or 'no release'}.", "release-not-on-index")
        raise InstallError("No release can be installed. " + " ".join(reasons))

    def _installed_release(self) -> Candidate | None:
        """An earlier step to another release stands: repairing must not change it."""
        record, first = self._record, self._planned[0]
        for candidate in self._planned if record else []:
            is_same = (candidate.stack == record["stack"] if record["stack"]
                       else candidate.rocm == record["rocm"])
            if is_same and candidate.agrees_with(record["pins"]):
                return candidate
        if record and not record["stack"] and record["instead_of"] == first.stack:
            return first.at(record["rocm"], record["pytorch"])
        return None

    def _candidates(self) -> Iterator[Candidate]:
        """The plan's, and then the newest of those that only the index knows."""
        is_open = not self._planned[0].main.specifier and not self._options.pre
        yield from self._planned[is_open:]
        if self._options.pre:
            return
        tried = [candidate.requirements[0] for candidate in self._planned]
        first_on_index = {candidate.index_url: candidate for candidate in reversed(self._planned)}
        for planned in reversed(first_on_index.values()):
            found = [planned.at(rocm, torch) for rocm, torch in self._releases_on(planned)
                     if self._may_take(rocm, torch)]
            yield from [c for c in found if c.requirements[0] not in tried][:MOST_UNLISTED]

    def _may_take(self, rocm: str, torch: str) -> bool:
        named = ((self._options.rocm, rocm), (self._options.pytorch, torch))
        return (bool(re.fullmatch(r"[\d.]+", rocm + torch))
                and all(not wanted or not found or is_release(wanted, found)
                        for wanted, found in named)
                and not any(SpecifierSet(bad).contains(rocm) for bad in self._options.not_rocm))

    def _releases_on(self, candidate: Candidate) -> list[tuple[str, str]]:
        """Their versions of ROCm and PyTorch, the newest first."""
        name = (self._options.require or [candidate.main.name])[0]
        versions = {link.version for link in self._links(candidate, name)}
        releases = [(version, "") if name == "rocm" else version.partition("+rocm")[::-2]
                    for version in versions if name == "rocm" or "+rocm" in version]
        return sorted(((rocm, torch) for rocm, torch in releases), reverse=True,
                      key=lambda release: [numbers_in(part) for part in release])

    def _links(self, candidate: Candidate, name: str) -> list[Link]:
        if setting("PIP_NO_INDEX").lower() in ("1", "true", "yes", "on"):
            return []
        return self._installer.supply.pages.links(Indexes(candidate.index_url), name)

    def _install(self, candidate: Candidate) -> None:
        installer, record = self._installer, self._record
        pins: dict[str, str] = record.get("pins", {})
        damaged = {name: version for name, version in installer.damaged(BASE_STEP).items()
                   if name in pins or not inventory.is_rocm_specific(name)}
        usable = {name: distribution for name, distribution in installer.intact(damaged).items()
                  if not inventory.is_rocm_specific(name) or pins.get(name) == distribution.version}
        # pip would take a CUDA build with a higher number, or a companion of another ROCm.
        build = re.search(r"\+rocm.*", pins.get("torch") or candidate.requirements[0])
        wanted = Wanted(
            candidate.requirements + [f"{name}=={version}" for name, version in pins.items()],
            Indexes(candidate.index_url),
            lambda link: link.project not in BUILT_FOR_ROCM or (
                link.version.endswith(build[0]) if build else "+rocm" in link.version),
            lambda: self._check_listing(candidate))
        selection = installer.select(wanted, damaged, usable)
        self._check_selection(candidate, selection)
        installer.apply(selection, wanted, BASE_STEP)
        self._save(candidate, selection)

    def _check_listing(self, candidate: Candidate) -> None:
        """So that a release without the GPU costs no more than a page."""
        main = candidate.main
        for name in [] if setting("PIP_FIND_LINKS") else self._options.require:
            if not any(allows(main, link.version) for link in self._links(candidate, name)):
                raise NotAvailable(f"It has no package {name}.")

    def _check_selection(self, candidate: Candidate, selection: Selection) -> None:
        """pip merely warns about an extra that does not exist, and a nightly names no version."""
        versions = selection.versions
        torch, mark, rocm = versions.get("torch", "").partition("+rocm")
        if torch and not mark:
            raise NotAvailable(f"The index offers torch {torch}, which is not a ROCm build.")
        for wanted, found, what in ((self._options.rocm, versions.get("rocm", rocm), "ROCm"),
                                    (self._options.pytorch, torch, "PyTorch")):
            if wanted and found and not is_release(wanted, found):
                raise NotAvailable(f"The index offers {what} {found}, not {wanted}.")
        for name in set(self._options.require) - versions.keys():
            raise NotAvailable(f"It has no package {name}.")
        sdk = selection.wheels.get("rocm")
        if sdk and candidate.main.name == "rocm" and any("-device-" in n for n in sdk.needs()):
            for target in re.findall(r"device-(\w+)", candidate.requirements[0]):
                if not any(need.endswith(f"-device-{target}") for need in sdk.needs()):
                    raise NotAvailable(f"It has no device package for {target}.")

    def _save(self, candidate: Candidate, selection: Selection) -> None:
        record, first = self._record, self._planned[0]
        pins = {n: v for n, v in selection.versions.items() if inventory.is_rocm_specific(n)}
        self._installer.protect(pins)
        # A mirror that was named once goes on serving the components, unless it is
        # on record with its password.
        index = record.get("index", "")
        if selection.wheels or not index or re.search(r"(?<!\*)@", index):
            index = candidate.index_url
        torch = pins.get("torch", "").split("+")[0]
        records.save(self._installer.release_file, {
            "stack": candidate.stack, "instead_of": record.get("instead_of", first.stack),
            "rocm": candidate.rocm, "pytorch": torch, "index": index,
            "requirements": candidate.requirements, "pins": pins,
            "packages": sorted({*selection.versions, *record.get("packages", [])})})
        if not record and candidate != first and first.main.specifier:
            caveat = "" if candidate.stack else " It is not in the catalogue, and untested."
            records.save(self._options.work / "notice.json", {
                "code": "other-release",
                "text": f"For this GPU and Python the index does not have the planned release, so "
                        f"this is {describe(candidate.rocm, torch)}.{caveat}"})


def install_base(installer: Installer) -> None:
    BaseInstaller(installer).install()
