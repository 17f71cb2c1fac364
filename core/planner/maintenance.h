#pragma once

#include "core/plan/plan.h"

// A setup's last plan, with the packages of those before it. Running it resumes or repairs.
Result<Plan> planRepair(const QString &prefix);

// The wishes that lead to today's best for what a setup was made for.
Wishes wishesForUpdate(const Catalogue &catalogue, const Setup &setup);
// What would take the setup's place, in a folder of its own; nothing if it is up to date.
Result<std::optional<Choice>> findUpdate(const Catalogue &catalogue, const Machine &machine,
                                         const Setup &setup);

// What to try when a setup fails to install or to pass its checks.
std::optional<Choice> nextAlternative(const Catalogue &catalogue, const Machine &machine,
                                      const Setup &failed);
