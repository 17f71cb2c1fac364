#pragma once

#include "core/plan/applicationpackage.h"

// The file work of installing an application's package. All of it blocks, and can be repeated.

bool isApplicationPackageInstalled(const PlannedPackage &package);
// Moves the staged files into the application's new folder, and makes its environment.
Result<> placeApplicationPackage(const Plan &plan, const PlannedPackage &package,
                                 const QString &staged, const Backup &backup);
Result<> recordApplicationPackage(const PlannedPackage &package);

// At the end of a run: switches to the applications that it has installed. An update that lacks
// one of its packages leaves the present version in use.
Result<> switchToNewApplications(const Plan &plan, const Backup &backup);
