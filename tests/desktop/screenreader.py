"""Finds and presses a window's controls through AT-SPI."""

import sys
import time
from contextlib import suppress

import pyatspi
from gi.repository import GLib

# Debian 13's AT-SPI calls a push button "button".
CONTROLS = {"push button", "button", "check box", "radio button", "combo box", "text",
            "spin button", "tree", "table", "list", "progress bar", "toggle button"}


def showing(node):
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            if child.getRoleName() not in ("combo box", "spin button"):
                yield from showing(child)


def controls():
    return [node for application in pyatspi.Registry.getDesktop(0) for node in showing(application)
            if node.getRoleName() in CONTROLS]


def press(name, seconds=30):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        for node in reversed(controls()):
            if node.name.startswith(name) and node.getState().contains(pyatspi.STATE_ENABLED):
                node.queryAction().doAction(0)
                return
        time.sleep(0.2)
    sys.exit(f"There is nothing called “{name}” to press.")


def labels():
    return [node.name for application in pyatspi.Registry.getDesktop(0)
            for node in showing(application) if node.getRoleName() == "label"]


def wait_for_label(start, seconds=30, to_vanish=False):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        # A widget may be deleted while the page is read.
        with suppress(GLib.GError):
            found = [label for label in labels() if label.startswith(start)]
            if bool(found) != to_vanish:
                return "".join(found)
        time.sleep(1)
    sys.exit(f"“{start}” is {'still' if to_vanish else 'not'} shown.")
