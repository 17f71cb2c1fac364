#pragma once

#include "advice.h"

// Fits every stack of the catalogue to the machine and the request, and ranks those that fit. It is
// a pure function of its arguments. It fails only when the request cannot be met, and then says
// why.
Result<Advice> advise(const Catalogue &catalogue, const Machine &machine,
                      const Request &request = {});

// Finds the misspelt names in a request, for which no machine is needed.
Result<> checkNames(const Catalogue &catalogue, const Request &request);

// For callers that cannot go on without one: its absence becomes an error with the cause.
Result<Advice> withRecommendation(const Advice &advice);

// The components that at least one of the choices could include.
QStringList availableComponents(const Catalogue &catalogue, const Advice &advice);
