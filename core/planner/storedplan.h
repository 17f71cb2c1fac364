#pragma once

#include "planner.h"

// Repairing and resuming start from a setup's latest plan, so they need neither the recipes nor
// the catalogue that it was made from.

// With the packages of earlier plans, and on another Python if its own is gone.
Result<Plan> planRepair(const QString &prefix, const Catalogue &catalogue, const Machine &machine);
Result<Proposal> planResume(const Goal::Resume &goal);
