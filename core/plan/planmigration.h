#pragma once

#include "plan.h"

// Turns a plan of release 0.1.0 into one of today. Only planFromJson() calls it.
Plan migratedPlan(Plan plan);
