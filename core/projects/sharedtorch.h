#pragma once

#include "core/store/setup.h"

// uv does not follow a .pth file, so it would not see a project's shared PyTorch, and would install
// another in front of it. Each project therefore has metadata for those packages, with no files.

bool isDeclaration(const QString &folder); // of a .dist-info
Result<> declareSharedTorch(const Setup &setup, const QString &project);
Result<> undeclareSharedTorch(const QString &project);
// For a base that was built, which has no constraints of its own.
QByteArray constraintsOnSharedTorch(const Setup &setup);

// If the project has been given a PyTorch that is not for ROCm, moves that and its companions to
// the backups, and answers with their folder.
Result<QString> uncoverSharedTorch(const Setup &setup, const QString &project);
