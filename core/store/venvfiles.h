#pragma once

#include "filetree.h"

// What the venv module and uv put into a new environment beside its packages. Neither keeps a list.
// Paths are relative to the environment.

// Its settings and activation scripts, as far as they exist. Users edit these.
QList<FileEntry> venvFilesIn(const QString &environment);
// Those of them that have not been written to since the environment was made.
QList<FileEntry> untouchedVenvFilesIn(const QString &environment);
// An entry that keeps an edited file on a list, with a size and time that nothing matches.
FileEntry editedFile(const QString &path);
// Its folders, and its links to Python.
QList<FileEntry> venvSkeletonOf(const QString &environment);
