#pragma once

#include "core/machine/machine.h"

constexpr char OverrideVariable[] = "HSA_OVERRIDE_GFX_VERSION";
constexpr char VisibilityVariable[] = "ROCR_VISIBLE_DEVICES";

// Variables that hide or disguise GPUs to the user's harm.
Findings variableFindings(const Catalogue &catalogue, const Machine &machine);

// The plain variable and its per-node forms, as far as they are set.
QStringList overrideVariablesIn(const StringMap &environment);
QStringList visibilityVariables();
QString ownOverrideVariable(const Gpu &gpu);
// The variable that the runtime reads for this GPU.
QString overrideVariableFor(const Machine &machine, const Gpu &gpu);
