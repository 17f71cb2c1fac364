#pragma once

#include "checkcontext.h"

// The driver and the HSA runtime.

CheckResult checkDriver(const CheckContext &context);
// Leaves the GPUs that it found in the context.
CheckResult checkHsaRuntime(CheckContext &context);
CheckResult checkGpuKernel(const CheckContext &context);

// With the install's own compiler, for a target that ours did not know.
Result<QByteArray> compileTestKernel(const CheckContext &context, const QString &target);
