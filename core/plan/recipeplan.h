#pragma once

#include "core/recipes/selection.h"
#include "plan.h"

// From selected recipes to the packages of a plan: for a base that is built, and for add-ons on
// any.

// The variables of a recipe that are known before a run.
StringMap knownValues(const Choice &choice, const QString &release);

// Puts the user's archives in the place of sources. The keys are from localSourceName().
Result<> useLocalFiles(Selection &selection, const StringMap &files);
QString localSourceName(const QString &package, const Source &source);

// The plan's setup must say already where its ROCm and its Python environment are.
Result<> addRecipePackages(Plan &plan, const Selection &selection);

// Lets the user's programs find what is built into the prefix.
void addOwnFolders(Setup &setup);
