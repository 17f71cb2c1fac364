#pragma once

#include "checkcontext.h"

// Whether the install is all there. The other checks look only at what they find, so without this
// one a part that is lost would go unnoticed.

// For a setup, and for a Python environment.
bool needsInstallCheck(const InstallUnderTest &install);
CheckResult checkInstall(const CheckContext &context);

// Why the install's Python cannot import what was installed for it.
std::optional<Finding> pythonFault(const CheckContext &context);
