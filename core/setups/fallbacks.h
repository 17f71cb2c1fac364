#pragma once

#include "core/planner/planner.h"
#include "core/run/runstate.h"

// What to try when a setup fails to install or to pass its checks.
std::optional<Choice> nextAlternative(const Catalogue &catalogue, const Machine &machine,
                                      const Setup &failed);

// Whether the run was an update, and failed because the index lacks its release.
bool isUpdateToMissingRelease(const RunState &run);
// Removes the folder that such a run has begun, and returns the update to the release before.
// Blocks.
Result<Goal::Update> fallBackFrom(const Setup &failedUpdate);
