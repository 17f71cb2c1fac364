#pragma once

#include "core/routes/route.h"

// A Python environment, ROCm and PyTorch in it, and a package for each component that the channel
// offers. Returns what the system needs for that.
Result<SystemChanges> addWheelPackages(Plan &plan, const PlanInput &input);
