#pragma once

#include "core/plan/installoptions.h"
#include "core/plan/plan.h"
#include "core/recipes/selection.h"

// The recipes that an install asks for, fitted to its targets, its base and its Python, with the
// user's local files in place of their sources.
Result<Selection> resolveRecipes(const Choice &choice, const InstallOptions &options);
// Whether the install has only recipes of the user's own, which need no advice.
Result<bool> usesOnlyOwnRecipes(const Stack &stack, const InstallOptions &options);

Result<> addSourcePackages(Plan &plan, const Selection &selection);

// How a source is named when a local file is supplied for it.
QString localSourceName(const QString &package, const Source &source);
