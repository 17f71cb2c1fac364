#pragma once

#include "core/plan/installoptions.h"
#include "core/plan/plan.h"

// A Python environment, ROCm and PyTorch in it, and a package for each further component. Returns
// what the system needs for that.
Result<SystemChanges> addWheelPackages(Plan &plan, const Catalogue &catalogue,
                                       const Machine &machine, const Choice &choice,
                                       const InstallOptions &options);

// Whether a release may stand in for the chosen one.
bool hasNamedVersions(const Choice &choice, const QString &rocm, const QString &pytorch);

// The scripts of resources/wheels, and the start of each command that runs them.
QMap<QString, QByteArray> installerFiles();
QStringList installerCommand(const Setup &setup);
// Where they keep what they replaced in a Python environment, with a journal of each install.
QString environmentBackupFolder(const QString &environment);

// The same packages as bare pip commands, without the checks and the stepping down.
QList<QStringList> plainPipCommands(const Catalogue &catalogue, const Choice &choice,
                                    const InstallOptions &options);
// What the components need on the library path, inside a Python environment.
QStringList componentLibraryFolders(const Catalogue &catalogue, const Choice &choice,
                                    const QString &environment);
