#pragma once

#include "core/plan/plan.h"

// No setting keeps uv from upgrading torch in an environment that is not activated. So the swap is
// looked for before a setup is used, and taken back.

struct TorchGuardReport
{
    QList<Text> notices = {};
    // Puts the setup's own PyTorch back, with no network, no root and no other change.
    std::optional<Plan> restoration = {};
};

// Sees to the setup's projects at once. Takes a few small reads where all is well; blocks.
TorchGuardReport guardTorch(const Setup &setup);
