"""Adds a further component to a setup, or repairs it."""

from __future__ import annotations

import argparse

import records
from errors import InstallError
from index_pages import Indexes
from installer import Installer, Wanted
from selection import SpecifierSet


def is_offered(options: argparse.Namespace, release: records.Json) -> bool:
    """A release that the plan did not list has no stack."""
    if release["stack"]:
        return release["stack"] in options.stack
    return bool(SpecifierSet(options.unlisted_rocm).contains(release["rocm"], True))


def add_component(installer: Installer) -> None:
    options, release = installer.options, records.load(installer.release_file)
    if options.stack and not is_offered(options, release):
        raise InstallError(f"It does not exist for ROCm {release['rocm']}.")
    extra = [release["index"]] if options.torch_index == "extra" else []
    wanted = Wanted([text.replace("{rocm}", release.get("rocm", ""))
                     for text in options.requirements],
                    Indexes(release["index"] if options.torch_index == "only" else "",
                            tuple(extra + ([options.extra_index] if options.extra_index else []))))
    damaged = installer.damaged(options.step)
    selection = installer.select(wanted, damaged, installer.intact(damaged))
    installer.apply(selection, wanted, options.step)
    installer.ours.set_requirements(options.step, wanted.requirements)
