#pragma once

#include "core/machine/machine.h"

// Everything worth knowing about a machine before any stack is chosen, the most severe first.
Findings machineFindings(const Catalogue &catalogue, const Machine &machine);

// Those among them that only wait for a new login or a restart.
Findings awaitedFindings(const Catalogue &catalogue, const Machine &machine);

// The pages that an APU should be allowed to use, if its present limit is low.
std::optional<qint64> advisedApuPages(const Machine &machine, const Gpu &gpu);
