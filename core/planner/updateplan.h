#pragma once

#include "planner.h"

// The step that takes the user's own Python packages over from the earlier setup.
constexpr char CarryOverPackage[] = "your-packages";

// The plan's notes say what cannot be taken over.
Result<Proposal> planUpdate(const Goal::Update &goal, const Catalogue &catalogue,
                            const Machine &machine);
