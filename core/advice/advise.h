#pragma once

#include "core/plan/choice.h"

// A pure function of its arguments. Fails only when a wish cannot be met, and then says why.
Result<Advice> advise(const Catalogue &catalogue, const Machine &machine,
                      const Wishes &wishes = {});

// Finds the misspelt names among the wishes, for which no machine is needed.
Result<> checkNames(const Catalogue &catalogue, const Wishes &wishes);

// For callers that cannot go on without one: its absence becomes an error with the cause.
Result<Advice> withRecommendation(const Advice &advice);

// The machine's findings, with those of a choice other than the recommended one.
Findings findingsWith(const Advice &advice, const Choice &choice);
// The components that at least one of the choices could include.
QStringList availableComponents(const Catalogue &catalogue, const Advice &advice);
QStringList defaultComponents(const Catalogue &catalogue);
