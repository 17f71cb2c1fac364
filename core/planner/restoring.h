#pragma once

#include "core/plan/plan.h"
#include "core/store/manifest.h"

// Plans that put a prefix together from archives, with no compiling.

// Adds what other installs have put into the plan's prefix.
Plan withEarlierInstalls(Plan plan);
Plan planRestoration(const Setup &setup, const QList<Manifest> &packages);
// Back to a point of the prefix's history. Later points are kept, so it can be undone. Blocks.
Result<Plan> planRollback(const QString &prefix, int point);
