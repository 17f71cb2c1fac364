"""tidy.py BUILD_FOLDER FILE...: runs clang-tidy on the files, many at a time.

Nearly all of its time goes to Qt's headers, so reading those once for each batch is several times
faster. Files that define the same name go into different batches.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FILES_IN_A_BATCH = 32
DEFINITION = re.compile(
    r"^(?:(?:class|struct|enum(?: class)?|using) (\w+)|(?!using)\w[^(=\n]*[ *&](\w+) ?[(=\[{;])",
    re.MULTILINE)
CLASH = re.compile(r".*error: .*(?:redefinition|ambiguous|conflict|cannot be overloaded).*")


class Batch:
    def __init__(self, flags: list[str]) -> None:
        self.flags = flags
        self.generated_folders: list[str] = []
        self.files: list[Path] = []
        self.names: set[str] = set()


def split_flags(command: str) -> tuple[list[str], list[str]]:
    """Those that clang understands, and apart from them the folders of each target's moc files."""
    flags = re.findall(r" (-isystem \S+|-[DI]\S+|-std=\S+)", command)
    words = shlex.split(" ".join(flags))
    return ([word for word in words if "_autogen" not in word],
            [word for word in words if "_autogen" in word])


def make_batches(commands: dict[Path, str], files: list[Path]) -> list[Batch]:
    batches: list[Batch] = []
    for file in files:
        flags, generated_folders = split_flags(commands.get(file) or nearest(commands, file))
        names = {"".join(groups) for groups in DEFINITION.findall(file.read_text())} - {"main"}
        batch = next((batch for batch in batches
                      if batch.flags == flags and not batch.names & names
                      and len(batch.files) < FILES_IN_A_BATCH), None)
        if not batch:
            batch = Batch(flags)
            batches.append(batch)
        batch.generated_folders += generated_folders
        batch.files.append(file)
        batch.names |= names
    return sorted(batches, key=lambda batch: -len(batch.files))


def sources_in(unit: Path) -> list[Path]:
    """The build compiles a folder's files through one that includes them all."""
    if unit.parent.name != "Unity":
        return [unit.resolve()]
    return [Path(name).resolve() for name in re.findall(r'#include "(.+)"', unit.read_text())]


def nearest(commands: dict[Path, str], file: Path) -> str:
    """For a file that the build does not compile."""
    return commands[max(commands, key=lambda other: len(os.path.commonpath([file, other])))]


def tidy(files: list[Path], flags: list[str]) -> str:
    """Returns what is wrong."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        for number, file in enumerate(files):
            unit.write(f'#define main main{number}\n#include "{file}"\n#undef main\n')
        unit.flush()
        source = unit.name if len(files) > 1 else str(files[0])
        result = subprocess.run(
            ["clang-tidy-19", "--quiet", "--config-file=.clang-tidy", source, "--", "-fPIC",
             *flags], capture_output=True, text=True, check=False)
    if len(files) > 1 and (clash := CLASH.search(result.stdout)):
        print("Splitting a batch:", clash[0], flush=True)
        middle = len(files) // 2
        return tidy(files[:middle], flags) + tidy(files[middle:], flags)
    return result.stdout + result.stderr if result.returncode != 0 else ""


def main() -> int:
    entries = json.loads(Path(sys.argv[1], "compile_commands.json").read_text())
    commands = {source: entry["command"] for entry in entries
                for source in sources_in(Path(entry["file"]))}
    batches = make_batches(commands, [Path(name).resolve() for name in sys.argv[2:]])
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        faults = "".join(pool.map(
            lambda batch: tidy(batch.files, batch.flags + batch.generated_folders), batches))
    print(faults, end="")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
