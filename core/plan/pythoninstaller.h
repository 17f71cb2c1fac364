#pragma once

#include "plan.h"

// Steps that change a setup's Python environment in place, with the scripts in resources/wheels.
// Those download first, keep what they replace, and take a failed change back.

QMap<QString, QByteArray> installerFiles();

QStringList installerCommand(const Setup &setup, const QStringList &arguments);
// Runs the command that creates the environment, unless the environment works.
QStringList environmentCommand(const Setup &setup, const QStringList &creation);
QStringList creationCommandOf(const PlannedPackage &environment);

PlannedPackage inPlacePackage(const QString &name, const Text &title, const QStringList &command);
PlannedPackage installerPackage(const QString &name, const Text &title, const Setup &setup,
                                const QStringList &arguments);
bool runsInstaller(const PlannedPackage &package);

// Two installers must not write to one environment at once, so this makes the package wait for the
// plan's builds that install Python packages.
void waitForPythonBuilds(PlannedPackage &package, const Plan &plan);

// A plan carries its scripts. This gives a stored one those of this release; what they may replace
// stays as it was agreed.
Plan withCurrentScripts(Plan plan);
