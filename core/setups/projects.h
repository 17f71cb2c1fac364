#pragma once

#include "core/store/setup.h"

// A project's environment takes Python and PyTorch from a setup, and stops working without it.
// Both functions block.

// Makes the environment, and remembers where.
Result<> addProject(const Setup &setup, const QString &folder);
// The environments that depend on the setup now.
QStringList projectsOf(const QString &prefix);
