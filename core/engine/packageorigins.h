#pragma once

#include "core/run/events.h"

#include <QProcessEnvironment>

struct PackageOrigin
{
    QString key;
    QString keysOfNeeds;
    Origin origin = Origin::Made;
};

// Finds what is still to do, for each package of the plan. The journal is only history: the answer
// follows from the files themselves. Blocks.
Result<QList<PackageOrigin>> findPackageOrigins(const Plan &plan,
                                                const QProcessEnvironment &environment);
// Ends what a killed worker left running, and puts the tools of a build in place. Blocks.
Result<> prepareForBuilding(const Plan &plan);
