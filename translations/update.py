#!/usr/bin/env python3
"""Brings the Qt Linguist files up to date with the code and the data files.

With --check it changes nothing, and fails if a sentence lacks its translation. lupdate is not used,
because it reads no TOML.
"""

from __future__ import annotations

import argparse
import re
import sys
import tomllib
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent
LITERAL = r'"(?:[^"\\]|\\.)*"'
CALL = re.compile(rf"(?:\btr\(|\btranslate\(\s*{LITERAL},|\bQT_TR_NOOP\()((?:\s*{LITERAL})+)")
PLACEHOLDER = re.compile(r"%\d|\{\w+\}")
# The keys whose values are shown, and the tables in which a name is a title and not an id.
SHOWN_KEYS = {"title", "remedy", "cost", "lost", "note", "otherwise", "summary"}
TITLED_TABLES = {"channel", "stack", "component"}


def sentences_in_code(text: str) -> Iterator[str]:
    for call in CALL.finditer(text):
        joined = "".join(literal[1:-1] for literal in re.findall(LITERAL, call[1]))
        yield re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else escape[1], joined)


def sentences_in_data(value: object, table: str = "") -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from sentences_in_data(item, table)
    elif isinstance(value, dict):
        for key, item in value.items():
            if not isinstance(item, str):
                yield from sentences_in_data(item, key)
            elif key in SHOWN_KEYS or (key == "name" and table in TITLED_TABLES):
                yield item


def all_sentences() -> dict[str, str]:
    """Each with the first file that has it."""
    found: dict[str, str] = {}
    for pattern in ("ui/**/*.cpp", "app/**/*.cpp", "app/**/*.h", "core/**/*.cpp",
                    "resources/**/*.toml", "recipes/**/*.toml"):
        for path in sorted(ROOT.glob(pattern)):
            text = path.read_text(encoding="utf-8")
            is_data = path.suffix == ".toml"
            for sentence in (sentences_in_data(tomllib.loads(text)) if is_data
                             else sentences_in_code(text)):
                found.setdefault(sentence, str(path.relative_to(ROOT)))
    found.pop("", None)
    return found


def read_translations(path: Path) -> dict[str, str]:
    return {message.findtext("source", ""): message.findtext("translation", "")
            for message in ElementTree.parse(path).iter("message")
            if message.find("translation[@type]") is None}


def write_translations(path: Path, sentences: dict[str, str], known: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=path.stem, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "Text"
    for sentence, origin in sentences.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../{origin}")
        ElementTree.SubElement(message, "source").text = sentence
        translation = ElementTree.SubElement(message, "translation")
        translation.text = known.get(sentence)
        if not translation.text:
            translation.set("type", "unfinished")
    ElementTree.indent(root)
    path.write_text('<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
                    "<!-- Model-translated. No native speaker has reviewed it. -->\n"
                    + ElementTree.tostring(root, encoding="unicode") + "\n", encoding="utf-8")


def faults(sentences: dict[str, str], known: dict[str, str]) -> Iterator[str]:
    for sentence in sentences:
        translation = known.get(sentence)
        if not translation:
            yield f"no translation of: {sentence}"
        elif set(PLACEHOLDER.findall(sentence)) != set(PLACEHOLDER.findall(translation)):
            yield f"other placeholders than in: {sentence}"
    for sentence in known.keys() - sentences.keys():
        yield f"no longer used: {sentence}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    only_checks = parser.parse_args().check
    sentences = all_sentences()
    found: list[str] = []
    for path in sorted(FOLDER.glob("*.ts")):
        if not only_checks:
            write_translations(path, sentences, read_translations(path))
        found += [f"{path.name}: {fault}" for fault in faults(sentences, read_translations(path))]
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
