#pragma once

#include "core/plan/plan.h"

// A stored plan of wheels, made fit to run again: with this release's installer, and with what is
// in its way now. Any other plan stays as it is. Blocks.
Plan withCurrentInstaller(Plan plan);

// Moves a stored plan to a Python that is there, if its own is gone. Blocks.
Result<Plan> withWorkingPython(Plan plan);
