#pragma once

#include "core/plan/plan.h"

// What would stop a plan on this machine as it is now: a folder that is not ours to take, too
// little space, missing build tools. Any finding here keeps the run from starting.
Findings preflight(const Catalogue &catalogue, const Machine &machine, const Plan &plan);
// The part of it that protects what is in the folder, as an error. The worker starts with this.
Result<> checkLocation(const Plan &plan);
