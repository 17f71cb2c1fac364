#pragma once

#include "plan.h"

#include <QProcessEnvironment>

// The worker passes this on to all that it starts, with a value for its run folder.
constexpr char RunMarkVariable[] = "ROCM_ASSISTANT_RUN";

// The user's environment, less whatever would lead a build to another ROCm or Python, and with
// messages in English so that logs can be read by rules and by other people.
QProcessEnvironment buildEnvironment(const Plan &plan);
QProcessEnvironment packageEnvironment(QProcessEnvironment environment,
                                       const PlannedPackage &package, const StringMap &variables);
// Holds the slot launcher, and is on the path of every build.
QString toolFolderOf(const Plan &plan);
