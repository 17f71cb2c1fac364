#pragma once

#include "planner.h"

Result<Plan> planChange(const Goal::Change &goal, const Catalogue &catalogue,
                        const Machine &machine);

// Packages that are named for the folder of a ready-made base go on top of it.
std::optional<Goal::Change> asChange(const Request &request);

// A component or an add-on that a setup has, or could have.
struct SetupPart
{
    QString id;
    Text name;
    bool isInstalled = false;
    bool isFixed = false; // a part of the base, which cannot be removed alone
};
QList<SetupPart> partsOf(const Setup &setup, const Catalogue &catalogue);
