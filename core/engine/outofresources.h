#pragma once

#include "core/base/result.h"

constexpr char OutOfMemoryCode[] = "build-out-of-memory";

// A step's error, reworded if the step failed for lack of memory or disk space. Reads the log, if
// there is one, and looks at the disks of the places that the step writes to.
Error explainIfOutOfResources(const Error &error, const QString &logFile,
                              const QStringList &places);
