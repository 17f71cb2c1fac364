#pragma once

#include "core/plan/plan.h"
#include "core/store/manifest.h"

// Plans that put a prefix together from archives, with no compiling.

PlannedPackage archivedPackage(const Manifest &manifest, const QStringList &needs = {});

// Adds what other installs have put into the plan's prefix.
Plan withEarlierInstalls(Plan plan);
Plan planRestoration(const Setup &setup, const QList<Manifest> &packages);

Result<Plan> planRollback(const QString &prefix, int point);
