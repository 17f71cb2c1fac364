#pragma once

#include "core/recipes/selection.h"
#include "core/routes/route.h"

// The recipes that an install asks for, fitted to its targets, its base and its Python, with the
// user's local files in place of their sources.
Result<Selection> resolveRecipes(const PlanInput &input);

Result<> addSourcePackages(Plan &plan, const Selection &selection);

// A build has its Python's version compiled in, so only another copy of that will do.
Result<> moveToAnotherPython(Plan &plan, const Machine &machine);
