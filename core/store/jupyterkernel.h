#pragma once

#include "setup.h"

// Lists a setup as a kernel in every Jupyter of this user, with the setup's variables. Both leave
// a kernel alone that the user has edited.
Result<> installJupyterKernel(const Setup &setup);
Result<> removeJupyterKernel(const QString &prefix);
