#pragma once

#include "planner.h"

// Fails with every reason why the exported build does not fit this machine.
Result<Plan> planImport(const Goal::Import &goal, const Catalogue &catalogue,
                        const Machine &machine);
