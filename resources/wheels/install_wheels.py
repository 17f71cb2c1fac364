"""Changes the packages of the Python that runs this script: a base, a component, or the user's.

Running it again checks the environment, and repairs whatever is missing or was swapped. Of the
user's packages and files it replaces only those in agreed.json beside it, and keeps a copy.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from carry import carry_over
from installer import Installer
from pip_runner import InstallError
from removal import remove_components


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--step", required=True, help="the name of this package in the plan")
    parser.add_argument("--records", type=Path, required=True, help="the setup's record folder")
    parser.add_argument("--work", type=Path, required=True, help="a folder for downloads")
    parser.add_argument("--backups", type=Path, required=True, help="for what is replaced")
    parser.add_argument("--secrets", type=Path, required=True, help="the addresses behind ***")
    parser.add_argument("--uv", help="unpack with this uv, which is faster than pip")
    actions = parser.add_subparsers(required=True)

    base = actions.add_parser("torch")
    base.set_defaults(action=Installer.install_base)
    base.add_argument("--candidate", nargs="+", action="append", required=True,
                      help="STACK ROCM INDEX REQUIREMENT...; tried in the order given")
    base.add_argument("--require", action="append", default=[], help="must be in the result")
    base.add_argument("--rocm", help="the version that the user named")
    base.add_argument("--pytorch", help="the version that the user named")
    base.add_argument("--pre", action="store_true", help="allow preview releases")

    add = actions.add_parser("add")
    add.set_defaults(action=Installer.add_component, pre=False)
    add.add_argument("--torch-index", choices=["only", "extra"], help="use the index of torch")
    add.add_argument("--extra-index")
    add.add_argument("--stack", action="append", default=[], help="a stack that it exists for")
    add.add_argument("requirements", nargs="+")

    remove = actions.add_parser("remove")
    remove.set_defaults(action=remove_components)
    remove.add_argument("names", nargs="+", help="of components")

    carry = actions.add_parser("carry")
    carry.set_defaults(action=carry_over, pre=False)
    carry.add_argument("--site", type=Path, required=True, help="of the earlier environment")
    carry.add_argument("names", nargs="+", help="of packages")
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    try:
        options.action(Installer(options))
    except InstallError as error:
        print(f"rocm-assistant: [{error.code}] {error}")
        return 1
    except OSError as error:
        print(f"rocm-assistant: {error}")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
