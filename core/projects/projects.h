#pragma once

#include "core/store/setup.h"

// A project's environment takes Python and PyTorch from a setup, and stops working without it.
// All of these block.

// Makes the environment, or takes over one of another setup, and remembers where.
Result<> addProject(const Setup &setup, const QString &folder);
// For an update: a folder that is no longer a project environment is left alone.
Result<> takeOverProject(const Setup &setup, const QString &folder);
// The environments that depend on the setup now.
QStringList projectsOf(const QString &prefix);
// Those of them that are known without a search of the home folder.
QStringList recordedProjectsOf(const Setup &setup);
