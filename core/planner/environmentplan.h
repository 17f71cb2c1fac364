#pragma once

#include "planner.h"

// Installing into a Python environment of the user's.

// Adds the companions of torch that it has, which would not work beside another torch, and picks
// the best stack that can go into it. Does nothing for a request without an environment.
Result<> fitToEnvironment(Request &request, const Catalogue &catalogue, const Machine &machine);
// Each environment gets a setup of its own, for the records.
QString prefixForEnvironment(const Choice &choice, const QString &environment);

Result<Proposal> planEnvironmentFix(const Goal::FixEnvironment &goal, const Catalogue &catalogue,
                                    const Machine &machine);
