#pragma once

#include "core/store/setup.h"

#include <QProcessEnvironment>

// Ways to put a finished setup to use.

// A virtual environment that sees the setup's PyTorch without copying its gigabytes, and keeps its
// own packages to itself. Blocks.
Result<> createProjectEnvironment(const Setup &setup, const QString &folder);

// Starts the desktop's terminal, with the setup active or as told.
Result<> openTerminal(const Setup &setup);
Result<> openTerminal(const QString &folder, const QProcessEnvironment &environment);
