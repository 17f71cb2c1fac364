#pragma once

#include "core/model/request.h"
#include "core/plan/choice.h"

// What root has to do to install the stack and its components.
Result<SystemChanges> changesForStack(const Catalogue &catalogue, const Choice &choice,
                                      const Request &request);
