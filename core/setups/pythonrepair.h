#pragma once

#include "core/plan/plan.h"

// For stored plans that are run again. Each leaves a plan that it does not concern as it is.

// With this release's installer of wheels. What it may replace stays as it was agreed.
Plan withCurrentInstaller(Plan plan);

// On a Python that is there, if its own is gone. Blocks.
Result<Plan> withWorkingPython(Plan plan);

// Both, and with what is in the installer's way now, for the user to review. Blocks.
Result<Plan> withPythonRepairs(const Plan &plan);
