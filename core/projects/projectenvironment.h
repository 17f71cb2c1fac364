#pragma once

#include "core/store/setup.h"

// A virtual environment that sees a setup's PyTorch without copying its gigabytes, and keeps its
// own packages to itself. All of these block.

// In its site-packages, and leads Python to the setup's.
constexpr char ProjectLinkFile[] = "rocm-setup.pth";

bool isProjectEnvironment(const QString &folder);
Result<> createProjectEnvironment(const Setup &setup, const QString &folder);
// For an application: on any base with a Python, in a folder that is ours. It can be repeated.
Result<> createSharingEnvironment(const Setup &setup, const QString &folder);

// Its packages are for one version of Python, so only a setup with the same will do.
Result<> checkCanRedirect(const Setup &setup, const QString &folder);
// Makes it use this setup instead of its present one. The files that change are backed up.
Result<> redirectProjectEnvironment(const Setup &setup, const QString &folder);
