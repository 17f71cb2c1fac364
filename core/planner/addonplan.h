#pragma once

#include "core/routes/route.h"

// Puts the add-ons behind the packages of a base that is not built. On one that is, they are simply
// among its recipes.
Result<> addAddOnPackages(Plan &plan, const PlanInput &input);
