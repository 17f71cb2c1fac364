#pragma once

#include "plan.h"

// Where a recipe's commands find the base, in terms of their ${variables}.
struct BaseLayout
{
    QString rocm = "${prefix}";
    QString python = "${prefix}"; // the environment
};

// Turns a recipe's build system, options and patches into commands.
PlannedPackage planRecipe(const Recipe &recipe, const BaseLayout &base);

constexpr char SlotLauncher[] = "rocm-assistant-slot";
