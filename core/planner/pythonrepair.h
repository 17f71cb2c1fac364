#pragma once

#include "core/plan/plan.h"

// For stored plans that are run again. Each leaves a plan that it does not concern as it is.

// On a Python that is there, if its own is gone. Blocks.
Result<Plan> withWorkingPython(Plan plan);

// Also with this release's installer, and with what is in its way now for the user to review.
Result<Plan> withPythonRepairs(const Plan &plan);
