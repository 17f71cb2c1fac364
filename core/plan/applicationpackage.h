#pragma once

#include "core/recipes/selection.h"
#include "core/store/installedapplication.h"
#include "plan.h"

// An application is installed by one package of its own name, and one for each further back end.

constexpr char ApplicationFile[] = "application.json";

// The application that a selected recipe is, or is a back end of; null if there is none.
const Recipe *applicationOf(const Recipe &recipe, const Selection &selection);
// Has a recipe's package install into the next folder of that application.
void makeApplicationPackage(PlannedPackage &package, const Recipe &application, Plan &plan);
// Adds the packages that plug-ins have installed for the version that the setup in `prefix` uses.
void carryPluginPackages(PlannedPackage &package, const QString &prefix);
