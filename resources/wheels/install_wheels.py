"""Changes the packages of the Python that runs this script: a base, a component, or the user's.

Running it again checks the environment, and repairs whatever is missing or was swapped. Of the
user's packages and files it replaces only those in agreed.json beside it, and keeps a copy.
"""

from __future__ import annotations

import argparse
import contextlib
import os
import sys
from pathlib import Path

import find_pip
from errors import DamagedWheel, InstallError
from wheel_cache import WheelCache


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--step", required=True, help="the name of this package in the plan")
    parser.add_argument("--records", type=Path, required=True, help="the setup's record folder")
    parser.add_argument("--work", type=Path, required=True, help="a folder for scratch files")
    parser.add_argument("--backups", type=Path, required=True, help="for what is replaced")
    parser.add_argument("--secrets", type=Path, required=True, help="the addresses behind ***")
    # From the worker, since they can differ each time that a stored plan is run.
    parser.set_defaults(cache=Path(os.environ["ROCM_ASSISTANT_WHEELS"]),
                        logs=Path(os.environ["ROCM_ASSISTANT_LOGS"]), pre=False,
                        download_only=bool(os.environ.get("ROCM_ASSISTANT_DOWNLOAD_ONLY")))
    actions = parser.add_subparsers(dest="action", required=True)

    base = actions.add_parser("torch")
    base.add_argument("--candidate", nargs="+", action="append", required=True,
                      help="STACK ROCM INDEX REQUIREMENT...; tried in the order given")
    base.add_argument("--require", action="append", default=[], help="must be in the result")
    base.add_argument("--rocm", help="the version that the user named")
    base.add_argument("--pytorch", help="the version that the user named")
    base.add_argument("--not-rocm", action="append", default=[], help="versions known to fail")
    base.add_argument("--variable", action="append", default=[],
                      help="NAME=VALUE, that an environment of the user's needs for the GPU")
    base.add_argument("--pre", action="store_true", help="allow preview releases")

    add = actions.add_parser("add")
    add.add_argument("--torch-index", choices=["only", "extra"], help="use the index of torch")
    add.add_argument("--extra-index")
    add.add_argument("--stack", action="append", default=[], help="a stack that it exists for")
    add.add_argument("--unlisted-rocm", default="", help="the other versions that it exists for")
    add.add_argument("requirements", nargs="+")

    application = actions.add_parser("application")
    application.add_argument("--file", type=Path, action="append", default=[],
                             help="of requirements")
    application.add_argument("requirements", nargs="*")

    remove = actions.add_parser("remove")
    remove.add_argument("names", nargs="+", help="of components")

    carry = actions.add_parser("carry")
    carry.add_argument("--site", type=Path, required=True, help="of the earlier environment")
    carry.add_argument("names", nargs="+", help="of packages")
    return parser.parse_args()


def run(options: argparse.Namespace) -> None:
    cache = WheelCache(options.cache)
    find_pip.make_importable(cache, options.work)
    # Only now, because they use the libraries inside pip.
    from application import install_application
    from base import install_base
    from carry import carry_over
    from component import add_component
    from installer import Installer
    from removal import remove_components
    from wheel_supply import WheelSupply

    action = {"torch": install_base, "add": add_component, "remove": remove_components,
              "application": install_application, "carry": carry_over}[options.action]
    for attempts_left in (1, 0):
        try:
            with contextlib.closing(WheelSupply(options, cache)) as supply:
                return action(Installer(options, supply))
        except DamagedWheel as error:
            if not attempts_left:
                raise
            print(f"{error}. It is downloaded again.")


def main() -> int:
    try:
        run(parse_arguments())
    except InstallError as error:
        print(f"rocm-assistant: [{error.code}] {error}")
        return 1
    except OSError as error:
        print(f"rocm-assistant: {error}")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
