#pragma once

#include "checkcontext.h"

// Whether the libraries have code for the GPU. Nothing is run.
CheckResult checkGpuCode(const CheckContext &context);
