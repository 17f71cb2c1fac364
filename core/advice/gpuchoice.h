#pragma once

#include "core/plan/choice.h"

// The sets of GPUs that a setup could be for, the most desirable first. Just one where the user
// has named GPUs or targets; none where there is nothing to advise on.
Result<QList<QList<Gpu>>> candidateGpuSets(const Catalogue &catalogue, const Machine &machine,
                                           const Request &request);
