#pragma once

#include "core/plan/choice.h"

// What pip is asked for.

// ROCm alone, or torch and its chosen companions, at the versions of this release.
QStringList baseRequirements(const Catalogue &catalogue, const Choice &choice, const Stack &stack,
                             const TorchRelease &release);
// They may still hold {rocm}, since the install can step down.
QStringList requirementsOf(const Offer &offer, const Choice &choice);

// Whether a release may stand in for the chosen one.
bool hasNamedVersions(const Choice &choice, const QString &rocm, const QString &pytorch);

// What the components need on the library path, inside a Python environment.
QStringList componentLibraryFolders(const Catalogue &catalogue, const Choice &choice,
                                    const QString &environment);
