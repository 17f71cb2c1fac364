#pragma once

#include "checkcontext.h"

// Which libraries have no code for a GPU, and what helps. Every check takes that advice from here,
// so that no two of them disagree.

// For the context's GPU, from the files alone.
std::optional<Finding> missingCode(const CheckContext &context);
// A program without code for the GPU crashes, writes nothing, or prints an error whose usual cure
// may not suit this install. The files know better, so such a failure gets their finding.
CheckResult withMissingCodeAsCause(CheckContext context, const QString &checkId,
                                   CheckResult result);
